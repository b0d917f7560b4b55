libcrimson_a_SOURCES += \
	src/term/abilities.c \
	src/term/abilities.h \
	src/term/ansi.c \
	src/term/ansi.h \
	src/term/attendance.c \
	src/term/attendance.h \
	src/term/decoder.c \
	src/term/decoder.h \
	src/term/display.c \
	src/term/display.h \
	src/term/font.c \
	src/term/font.h \
	src/term/keys.h \
	src/term/line.c \
	src/term/line.h \
	src/term/link.c \
	src/term/link.h \
	src/term/lossy_diff.c \
	src/term/lossy_diff.h \
	src/term/multiplexer.c \
	src/term/multiplexer.h \
	src/term/paste.c \
	src/term/paste.h \
	src/term/pen.c \
	src/term/pen.h \
	src/term/sequence.c \
	src/term/sequence.h \
	src/term/term.c \
	src/term/term.h \
	src/term/tty.c \
	src/term/tty.h

mock_terminal = tests/tty/mock.c tests/tty/mock.h tests/tty/vt.c tests/tty/vt.h

unit_tests += tests/unit/term/decoder tests/unit/term/line tests/unit/term/link tests/unit/term/pen
tests_tty_terminal_SOURCES = tests/tty/terminal.c tests/tty/job.c tests/tty/job.h $(mock_terminal)

tests_tty_endings_SOURCES = tests/tty/endings.c tests/tty/job.c tests/tty/job.h $(mock_terminal)

unit_tests += tests/tty/display
tests_tty_display_SOURCES = tests/tty/display.c tests/tty/vt.c tests/tty/vt.h

unit_tests += tests/tty/matrix
tests_tty_matrix_SOURCES = tests/tty/matrix.c $(mock_terminal)

EXTRA_PROGRAMS += tests/bench/wire
tests_bench_wire_SOURCES = tests/bench/wire.c tests/bench/meter.h $(mock_terminal)
EXTRA_DIST += tests/bench/picture.sh
