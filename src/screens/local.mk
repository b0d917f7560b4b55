libcrimson_a_SOURCES += \
	src/screens/app.c \
	src/screens/app.h \
	src/screens/arsenal_screen.c \
	src/screens/bindings_screen.c \
	src/screens/coach.c \
	src/screens/coach.h \
	src/screens/controls.c \
	src/screens/controls.h \
	src/screens/go.c \
	src/screens/go.h \
	src/screens/help_screen.c \
	src/screens/keymap.c \
	src/screens/keymap.h \
	src/screens/launch.c \
	src/screens/launch.h \
	src/screens/login_screen.c \
	src/screens/loop.c \
	src/screens/loop.h \
	src/screens/menu.c \
	src/screens/menu.h \
	src/screens/options_screen.c \
	src/screens/pause_screen.c \
	src/screens/perk_screen.c \
	src/screens/play_screen.c \
	src/screens/quests_screen.c \
	src/screens/replay_screen.c \
	src/screens/results_screen.c \
	src/screens/scores_screen.c \
	src/screens/screen.h \
	src/screens/screens.h \
	src/screens/session.c \
	src/screens/session.h \
	src/screens/settings.c \
	src/screens/settings.h \
	src/screens/stage.c \
	src/screens/stage.h \
	src/screens/taps.c \
	src/screens/taps.h \
	src/screens/title_screen.c \
	src/screens/ui.c \
	src/screens/ui.h

EXTRA_DIST += tests/tty/tmux.sh build-aux/screenshots build-aux/ansi-to-svg.awk
dist_man_MANS += man/crimson.6 man/crimsonrc.5
unit_tests += tests/unit/controls tests/unit/session tests/unit/settings
shell_tests += tests/tty/play.sh tests/tty/screens.sh tests/tty/quest.sh tests/tty/saving.sh \
	tests/tty/replay.sh tests/tty/kiosk.sh tests/tty/ssh.sh
