libcrimson_a_SOURCES += \
	src/run/branches.c \
	src/run/branches.h \
	src/run/changes.c \
	src/run/checksum.c \
	src/run/checksum.h \
	src/run/follow.c \
	src/run/follow.h \
	src/run/history.c \
	src/run/history.h \
	src/run/internal.h \
	src/run/keyframes.c \
	src/run/keyframes.h \
	src/run/moment.h \
	src/run/names.c \
	src/run/names.h \
	src/run/pacer.c \
	src/run/pacer.h \
	src/run/run.c \
	src/run/run.h \
	src/run/scan.c \
	src/run/scan.h \
	src/run/setup.c \
	src/run/setup.h \
	src/run/timeline.c \
	src/run/timeline.h \
	src/run/track.c \
	src/run/track.h

EXTRA_DIST += tests/bench/timeline.sh
unit_tests += tests/unit/run/changes tests/unit/run/run tests/unit/run/track
