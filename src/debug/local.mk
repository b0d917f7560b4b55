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
	src/debug/commands/csv.c \
	src/debug/commands/define.c \
	src/debug/commands/edit.c \
	src/debug/commands/events.c \
	src/debug/commands/expected.c \
	src/debug/commands/flow.c \
	src/debug/commands/help.c \
	src/debug/commands/history.c \
	src/debug/commands/input.c \
	src/debug/commands/look.c \
	src/debug/commands/motion.c \
	src/debug/commands/phases.c \
	src/debug/commands/plot.c \
	src/debug/commands/printf.c \
	src/debug/commands/run.c \
	src/debug/commands/script.c \
	src/debug/commands/stop.c \
	src/debug/commands/tick.c \
	src/debug/commands/time.c \
	src/debug/commands/verify.c \
	src/debug/commands/why.c \
	src/debug/complete.c \
	src/debug/debugger.c \
	src/debug/debugger.h \
	src/debug/dispatch.c \
	src/debug/interpreter.h \
	src/debug/prompt.h \
	src/debug/reply.c \
	src/debug/reverse.c \
	src/debug/script.c \
	src/debug/stops.c \
	src/debug/stops.h \
	src/debug/stretch.c \
	src/debug/stretch.h \
	src/debug/table.c \
	src/debug/timeline/branch.c \
	src/debug/timeline/compare.c \
	src/debug/timeline/growth.c \
	src/debug/timeline/listing.c \
	src/debug/timeline/save.c \
	src/debug/timeline/timeline.h

check_PROGRAMS += tests/scripts/manual
unit_tests += tests/unit/format tests/unit/interpreter tests/unit/prompt tests/unit/time_travel
shell_tests += tests/tty/plain_prompt.sh
shell_tests += tests/scripts/streams.sh tests/scripts/transcripts.sh
dist_man_MANS += man/crimson-debugger.7
EXTRA_DIST += tests/unit/debugger_rig.h $(wildcard $(top_srcdir)/tests/scripts/*.md)
