libcrimson_a_SOURCES += \
	src/debug/args.c \
	src/debug/args_text.c \
	src/debug/attachment.c \
	src/debug/attachment.h \
	src/debug/block.c \
	src/debug/block.h \
	src/debug/call.h \
	src/debug/command.c \
	src/debug/command.h \
	src/debug/commands/branches/branch.c \
	src/debug/commands/branches/compare.c \
	src/debug/commands/branches/search.c \
	src/debug/commands/changes/edit.c \
	src/debug/commands/changes/input.c \
	src/debug/commands/changes/listing.c \
	src/debug/commands/commands.h \
	src/debug/commands/history/csv.c \
	src/debug/commands/history/history.c \
	src/debug/commands/history/life.c \
	src/debug/commands/history/plot.c \
	src/debug/commands/history/verify.c \
	src/debug/commands/history/why.c \
	src/debug/commands/looking/draws.c \
	src/debug/commands/looking/events.c \
	src/debug/commands/looking/expected.c \
	src/debug/commands/looking/look.c \
	src/debug/commands/looking/phases.c \
	src/debug/commands/looking/tick.c \
	src/debug/commands/runs/run.c \
	src/debug/commands/runs/save.c \
	src/debug/commands/scripts/define.c \
	src/debug/commands/scripts/flow.c \
	src/debug/commands/scripts/help.c \
	src/debug/commands/scripts/help_rows.c \
	src/debug/commands/scripts/help_rows.h \
	src/debug/commands/scripts/printf.c \
	src/debug/commands/scripts/script.c \
	src/debug/commands/time/motion.c \
	src/debug/commands/time/stop.c \
	src/debug/commands/time/time.c \
	src/debug/completion/complete.c \
	src/debug/completion/expressions.c \
	src/debug/completion/search.h \
	src/debug/conditions.c \
	src/debug/conditions.h \
	src/debug/debugger.c \
	src/debug/debugger.h \
	src/debug/dispatch.c \
	src/debug/growth.c \
	src/debug/interpreter.h \
	src/debug/prompt.h \
	src/debug/reply.c \
	src/debug/reverse.c \
	src/debug/scenario.c \
	src/debug/scenario.h \
	src/debug/script.c \
	src/debug/stops.c \
	src/debug/stops.h \
	src/debug/stretch.c \
	src/debug/stretch.h \
	src/debug/table.c

check_PROGRAMS += tests/scripts/manual
unit_tests += tests/unit/debug/format tests/unit/debug/interpreter tests/unit/debug/prompt tests/unit/debug/questions tests/unit/debug/time_travel
shell_tests += tests/scripts/streams.sh tests/scripts/transcripts.sh
dist_man_MANS += man/crimson-debugger.7
EXTRA_DIST += tests/bench/questions.sh tests/unit/debug/debugger_rig.h $(wildcard $(top_srcdir)/tests/scripts/*.md)
