libcrimson_a_SOURCES += \
	src/play/attempt.c \
	src/play/attempt.h \
	src/play/live_run.c \
	src/play/live_run.h \
	src/play/seat.c \
	src/play/seat.h

unit_tests += tests/unit/live_run
