libcrimson_a_SOURCES += \
	src/play/attempt.c \
	src/play/attempt.h \
	src/play/autosave.c \
	src/play/autosave.h \
	src/play/chronicle.c \
	src/play/chronicle.h \
	src/play/guest_seat.c \
	src/play/guest_seat.h \
	src/play/host.c \
	src/play/host.h \
	src/play/live_run.c \
	src/play/live_run.h \
	src/play/recording.c \
	src/play/recording.h \
	src/play/seat.c \
	src/play/seat.h \
	src/play/weapon_facts.c \
	src/play/weapon_facts.h

unit_tests += tests/unit/match/attempt tests/unit/screens/chronicle tests/unit/match/live_run tests/unit/screens/weapon_facts
EXTRA_DIST += tests/unit/runs.h
