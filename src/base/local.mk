libcrimson_a_SOURCES += \
	src/base/atomic_file.c \
	src/base/atomic_file.h \
	src/base/memory.c \
	src/base/memory.h \
	src/base/status.h \
	src/base/text.c \
	src/base/text.h
