libcrimson_a_SOURCES += \
	src/match/attempt.c \
	src/match/attempt.h \
	src/match/autosave.c \
	src/match/autosave.h \
	src/match/callers.c \
	src/match/callers.h \
	src/match/custom_quests.c \
	src/match/custom_quests.h \
	src/match/guest_seat.c \
	src/match/guest_seat.h \
	src/match/host.c \
	src/match/host.h \
	src/match/input_queue.c \
	src/match/input_queue.h \
	src/match/internal.h \
	src/match/match.c \
	src/match/match.h \
	src/match/recording.c \
	src/match/recording.h \
	src/match/requests.c \
	src/match/seats.c

unit_tests += tests/unit/match/attempt tests/unit/match/custom tests/unit/match/host tests/unit/match/match
EXTRA_DIST += tests/unit/match/attempt_rig.h
