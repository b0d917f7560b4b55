libcrimson_a_SOURCES += \
	src/wire/host_status.c \
	src/wire/host_status.h \
	src/wire/record.c \
	src/wire/record.h \
	src/wire/request.h \
	src/wire/run_reader.c \
	src/wire/run_reader.h \
	src/wire/run_writer.c \
	src/wire/run_writer.h
