libcrimson_a_SOURCES += \
	src/screens/debugger/input_pane.c \
	src/screens/debugger/input_pane.h \
	src/screens/debugger/layout.c \
	src/screens/debugger/log_pane.c \
	src/screens/debugger/log_pane.h \
	src/screens/debugger/screen.c \
	src/screens/debugger/screen.h \
	src/screens/debugger/state.h \
	src/screens/debugger/status_line.c \
	src/screens/debugger/timeline_pane.c \
	src/screens/debugger/timeline_pane.h \
	src/screens/debugger/typing.c \
	src/screens/debugger/typing.h \
	src/screens/debugger/watch_pane.c \
	src/screens/debugger/watch_pane.h \
	src/screens/game/banner.c \
	src/screens/game/banner.h \
	src/screens/game/build.c \
	src/screens/game/build.h \
	src/screens/game/game_view.c \
	src/screens/game/game_view.h \
	src/screens/game/hands.c \
	src/screens/game/hands.h \
	src/screens/game/hints.c \
	src/screens/game/hints.h \
	src/screens/game/pause.c \
	src/screens/game/perk.c \
	src/screens/game/play.c \
	src/screens/game/view_choices.c \
	src/screens/game/view_choices.h \
	src/screens/launch.c \
	src/screens/launch.h \
	src/screens/live/attach.c \
	src/screens/live/company.c \
	src/screens/live/company.h \
	src/screens/live/guest.c \
	src/screens/live/lobby.c \
	src/screens/live/remote.c \
	src/screens/live/remote.h \
	src/screens/live/roster.c \
	src/screens/live/roster.h \
	src/screens/live/watch.c \
	src/screens/menus/arsenal.c \
	src/screens/menus/bindings.c \
	src/screens/menus/help.c \
	src/screens/menus/login.c \
	src/screens/menus/options.c \
	src/screens/menus/quests.c \
	src/screens/menus/scores.c \
	src/screens/menus/statistics.c \
	src/screens/menus/title.c \
	src/screens/replays/race.c \
	src/screens/replays/race.h \
	src/screens/replays/replay.c \
	src/screens/replays/seek_bar.c \
	src/screens/replays/seek_bar.h \
	src/screens/replays/transport.c \
	src/screens/replays/transport.h \
	src/screens/results/charts.c \
	src/screens/results/charts.h \
	src/screens/results/results.c \
	src/screens/results/summary.c \
	src/screens/results/summary.h \
	src/screens/screens.h

EXTRA_DIST += tests/tty/tmux.sh build-aux/screenshots build-aux/ansi-to-svg.awk
dist_man_MANS += man/crimson.6
unit_tests += tests/unit/screens/race tests/unit/screens/transport
shell_tests += \
	tests/tty/another_go.sh \
	tests/tty/debugger.sh \
	tests/tty/input_pane.sh \
	tests/tty/paste.sh \
	tests/tty/kiosk.sh \
	tests/tty/play.sh \
	tests/tty/quest.sh \
	tests/tty/replay.sh \
	tests/tty/saving.sh \
	tests/tty/screens.sh \
	tests/tty/ssh.sh
