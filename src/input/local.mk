libcrimson_a_SOURCES += \
	src/input/controls.c \
	src/input/controls.h \
	src/input/key_names.c \
	src/input/key_names.h \
	src/input/keyboard.c \
	src/input/keyboard.h \
	src/input/keymap.c \
	src/input/keymap.h \
	src/input/pad.c \
	src/input/pad.h \
	src/input/taps.c \
	src/input/taps.h

unit_tests += tests/unit/term/controls tests/unit/term/keymap
