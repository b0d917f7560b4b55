libcrimson_a_SOURCES += \
	src/lab/verification.c \
	src/lab/verification.h
