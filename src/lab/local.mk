libcrimson_a_SOURCES +=
