libcrimson_a_SOURCES += \
	src/base/atomic_file.c \
	src/base/atomic_file.h \
	src/base/clamp.h \
	src/base/clock.c \
	src/base/clock.h \
	src/base/compat.c \
	src/base/compat.h \
	src/base/csv.c \
	src/base/csv.h \
	src/base/descriptor.c \
	src/base/descriptor.h \
	src/base/destination.c \
	src/base/destination.h \
	src/base/draft.c \
	src/base/draft.h \
	src/base/memory.c \
	src/base/memory.h \
	src/base/script_line.c \
	src/base/script_line.h \
	src/base/status.h \
	src/base/text.c \
	src/base/text.h \
	src/base/wait.c \
	src/base/wait.h
