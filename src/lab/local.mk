libcrimson_a_SOURCES += \
	src/lab/catalog.c \
	src/lab/catalog.h \
	src/lab/fuzz/brief.c \
	src/lab/fuzz/brief.h \
	src/lab/fuzz/fuzz.c \
	src/lab/fuzz/fuzz.h \
	src/lab/fuzz/hands.c \
	src/lab/fuzz/hands.h \
	src/lab/fuzz/invent.c \
	src/lab/fuzz/invent.h \
	src/lab/fuzz/probe.c \
	src/lab/fuzz/probe.h \
	src/lab/fuzz/reach.c \
	src/lab/fuzz/reach.h \
	src/lab/fuzz/suspect.c \
	src/lab/fuzz/suspect.h \
	src/lab/keep.c \
	src/lab/keep.h \
	src/lab/shrink/fault.c \
	src/lab/shrink/fault.h \
	src/lab/shrink/reduction.c \
	src/lab/shrink/reduction.h \
	src/lab/shrink/shell.c \
	src/lab/shrink/shell.h \
	src/lab/shrink/shrink.c \
	src/lab/shrink/shrink.h \
	src/lab/sweep/axis.c \
	src/lab/sweep/axis.h \
	src/lab/sweep/samples.c \
	src/lab/sweep/samples.h \
	src/lab/sweep/summary.c \
	src/lab/sweep/summary.h \
	src/lab/sweep/sweep.c \
	src/lab/sweep/sweep.h \
	src/lab/test/find.c \
	src/lab/test/find.h \
	src/lab/test/golden.c \
	src/lab/test/golden.h \
	src/lab/test/junit.c \
	src/lab/test/junit.h \
	src/lab/test/test.c \
	src/lab/test/test.h \
	src/lab/trial.c \
	src/lab/trial.h \
	src/lab/verification.c \
	src/lab/verification.h

unit_tests += tests/unit/lab/lab
shell_tests += tests/lab/fuzz.sh tests/lab/shrink.sh tests/lab/sweep.sh tests/lab/test.sh tests/lab/verify.sh
debugger_tests += tests/regression/bot.crimson tests/regression/branches.crimson \
	tests/regression/restraints.crimson
dist_man_MANS += man/crimson-lab.7
EXTRA_DIST += tests/bench/faults.tsv tests/bench/fuzz.sh tests/bench/lab.sh tests/regression/bot.out
