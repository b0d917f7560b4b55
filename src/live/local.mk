libcrimson_a_SOURCES += \
	src/live/address.c \
	src/live/address.h \
	src/live/card.c \
	src/live/card.h \
	src/live/channel.c \
	src/live/channel.h \
	src/live/follower.c \
	src/live/follower.h \
	src/live/lobby.c \
	src/live/lobby.h \
	src/live/log_file.c \
	src/live/log_file.h \
	src/live/mirror.c \
	src/live/mirror.h \
	src/live/record.c \
	src/live/record.h \
	src/live/run_log.c \
	src/live/run_log.h \
	src/live/scribe.c \
	src/live/scribe.h \
	src/live/server.c \
	src/live/server.h

unit_tests += tests/unit/host tests/unit/run_log
shell_tests += tests/tty/attach.sh tests/tty/live.sh tests/tty/together.sh
EXTRA_DIST += tests/tty/sshd.sh
dist_man_MANS += man/crimson-live.7

bench_programs += tests/bench/live
tests_bench_live_SOURCES = tests/bench/live.c tests/bench/meter.h $(mock_terminal)
EXTRA_DIST += tests/bench/live.sh
