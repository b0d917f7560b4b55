libcrimson_a_SOURCES += \
	src/debug/args.c \
	src/debug/call.h \
	src/debug/cmd_edit.c \
	src/debug/cmd_history.c \
	src/debug/cmd_input.c \
	src/debug/cmd_look.c \
	src/debug/cmd_run.c \
	src/debug/cmd_script.c \
	src/debug/cmd_stop.c \
	src/debug/cmd_tick.c \
	src/debug/cmd_time.c \
	src/debug/command.c \
	src/debug/command.h \
	src/debug/complete.c \
	src/debug/debugger.c \
	src/debug/debugger.h \
	src/debug/expected.c \
	src/debug/expr.h \
	src/debug/expr_eval.c \
	src/debug/expr_names.c \
	src/debug/expr_ops.c \
	src/debug/expr_parse.c \
	src/debug/expr_tree.h \
	src/debug/help.c \
	src/debug/marks.c \
	src/debug/marks.h \
	src/debug/motion.c \
	src/debug/phases.c \
	src/debug/phrase.c \
	src/debug/phrase.h \
	src/debug/plot.c \
	src/debug/prompt.h \
	src/debug/reply.c \
	src/debug/script.c \
	src/debug/session.h \
	src/debug/stops.c \
	src/debug/stops.h \
	src/debug/table.c \
	src/debug/value.c \
	src/debug/value.h \
	src/debug/why.c \
	src/screens/debug_desk.h \
	src/screens/debug_draw.c \
	src/screens/debug_log.c \
	src/screens/debug_log.h \
	src/screens/debug_screen.c \
	src/screens/debug_screen.h \
	src/screens/debug_timeline.c \
	src/screens/debug_timeline.h \
	src/screens/debug_watch.c \
	src/screens/debug_watch.h \
	src/term/line.c \
	src/term/line.h

check_PROGRAMS += tests/scripts/manual
unit_tests += tests/unit/line tests/unit/prompt tests/unit/time_travel
shell_tests += tests/scripts/streams.sh tests/scripts/transcripts.sh tests/tty/debugger.sh
dist_man_MANS += man/crimson-debugger.7
EXTRA_DIST += tests/unit/debugger_rig.h $(wildcard $(top_srcdir)/tests/scripts/*.md)
