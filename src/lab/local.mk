libcrimson_a_SOURCES += \
	src/lab/axis.c \
	src/lab/axis.h \
	src/lab/cut.c \
	src/lab/cut.h \
	src/lab/fault.c \
	src/lab/fault.h \
	src/lab/golden.c \
	src/lab/golden.h \
	src/lab/junit.c \
	src/lab/junit.h \
	src/lab/reduction.c \
	src/lab/reduction.h \
	src/lab/samples.c \
	src/lab/samples.h \
	src/lab/shell.c \
	src/lab/shell.h \
	src/lab/shrink.c \
	src/lab/shrink.h \
	src/lab/summary.c \
	src/lab/summary.h \
	src/lab/sweep.c \
	src/lab/sweep.h \
	src/lab/test.c \
	src/lab/test.h \
	src/lab/trial.c \
	src/lab/trial.h \
	src/lab/verification.c \
	src/lab/verification.h

unit_tests += tests/unit/lab/lab
shell_tests += tests/lab/shrink.sh tests/lab/sweep.sh tests/lab/test.sh
debugger_tests += tests/regression/bot.crimson tests/regression/branches.crimson \
	tests/regression/restraints.crimson
dist_man_MANS += man/crimson-lab.7
EXTRA_DIST += tests/bench/lab.sh tests/regression/bot.out
