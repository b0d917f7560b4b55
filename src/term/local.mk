libcrimson_a_SOURCES += \
	src/term/decoder.c src/term/decoder.h \
	src/term/display.c src/term/display.h \
	src/term/keys.h \
	src/term/link.c src/term/link.h \
	src/term/pen.c src/term/pen.h \
	src/term/signals.c src/term/signals.h \
	src/term/term.c src/term/term.h \
	src/term/tty.c src/term/tty.h
