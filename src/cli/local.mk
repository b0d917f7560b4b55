libcrimson_a_SOURCES += \
	src/cli/debug.c src/cli/debug.h \
	src/cli/batch.c src/cli/batch.h src/cli/bench.c src/cli/cli.c src/cli/cli.h \
	src/cli/diff.c src/cli/info.c src/cli/options.c src/cli/options.h src/cli/play.c \
	src/cli/report.c src/cli/report.h src/cli/verify.c
