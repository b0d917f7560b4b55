libcrimson_a_SOURCES += \
	src/remote/audit.c \
	src/remote/audit.h \
	src/remote/codec.c \
	src/remote/codec.h \
	src/remote/dial.c \
	src/remote/dial.h \
	src/remote/far_seat.c \
	src/remote/far_seat.h \
	src/remote/far_ticks.c \
	src/remote/far_ticks.h \
	src/remote/far_turns.c \
	src/remote/far_venue.c \
	src/remote/far_venue.h \
	src/remote/greeting.c \
	src/remote/greeting.h \
	src/remote/guess.c \
	src/remote/guess.h \
	src/remote/packet.c \
	src/remote/packet.h \
	src/remote/picture.c \
	src/remote/picture.h \
	src/remote/tunnel.c \
	src/remote/tunnel.h \
	src/remote/uplink.c \
	src/remote/uplink.h

check_PROGRAMS += tests/tty/relay
dist_man_MANS += man/crimson-connect.7
unit_tests += tests/unit/remote/comeback tests/unit/remote/link tests/unit/remote/trust
EXTRA_DIST += tests/unit/remote/ends.h tests/unit/remote/players.h
shell_tests += tests/connect.sh

bench_programs += tests/bench/connect
tests_bench_connect_SOURCES = tests/bench/connect.c tests/bench/meter.h $(mock_terminal)
EXTRA_tests_bench_connect_DEPENDENCIES = tests/tty/relay$(EXEEXT)
EXTRA_DIST += tests/bench/connect.sh
