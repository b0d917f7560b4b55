libcrimson_a_SOURCES += \
	src/run/changes.c \
	src/run/internal.h \
	src/run/keyframes.c \
	src/run/keyframes.h \
	src/run/moment.h \
	src/run/pacer.c \
	src/run/pacer.h \
	src/run/run.c \
	src/run/run.h \
	src/run/seal.c \
	src/run/seal.h \
	src/run/timeline.c \
	src/run/timeline.h

unit_tests += tests/unit/run
