libcrimson_a_SOURCES += \
	src/net/address.c \
	src/net/address.h \
	src/net/channel.c \
	src/net/channel.h \
	src/net/chat.c \
	src/net/chat.h \
	src/net/follower.c \
	src/net/follower.h \
	src/net/lobby.c \
	src/net/lobby.h \
	src/net/server.c \
	src/net/server.h \
	src/net/vigil.c \
	src/net/vigil.h

unit_tests += tests/unit/match/host
EXTRA_DIST += tests/tty/sshd.sh
dist_man_MANS += man/crimson-live.7

bench_programs += tests/bench/live
tests_bench_live_SOURCES = tests/bench/live.c tests/bench/meter.h $(mock_terminal)
EXTRA_DIST += tests/bench/live.sh
