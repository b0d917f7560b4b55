unit_tests += tests/unit/base/other_systems

libcrimson_a_SOURCES += \
	src/base/atomic_file.c \
	src/base/atomic_file.h \
	src/base/child.c \
	src/base/child.h \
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
	src/base/memory.c \
	src/base/memory.h \
	src/base/player_name.c \
	src/base/player_name.h \
	src/base/pool.c \
	src/base/pool.h \
	src/base/progress.c \
	src/base/progress.h \
	src/base/script_line.c \
	src/base/script_line.h \
	src/base/signals.c \
	src/base/signals.h \
	src/base/status.h \
	src/base/temp_file.c \
	src/base/temp_file.h \
	src/base/text.c \
	src/base/text.h \
	src/base/wait.c \
	src/base/wait.h \
	src/base/walk.c \
	src/base/walk.h
