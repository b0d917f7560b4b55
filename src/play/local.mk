libcrimson_a_SOURCES += \
	src/play/chronicle.c \
	src/play/chronicle.h \
	src/play/followed.c \
	src/play/followed.h \
	src/play/hosted.c \
	src/play/hosted.h \
	src/play/seat.c \
	src/play/seat.h \
	src/play/venue.h \
	src/play/weapon_facts.c \
	src/play/weapon_facts.h

unit_tests += tests/unit/screens/chronicle tests/unit/screens/weapon_facts
EXTRA_DIST += tests/unit/runs.h
