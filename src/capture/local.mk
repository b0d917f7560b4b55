libcrimson_a_SOURCES += \
	src/capture/branches.c \
	src/capture/capture.h \
	src/capture/checkpoints.c \
	src/capture/compare.c \
	src/capture/compare.h \
	src/capture/compose.c \
	src/capture/compose.h \
	src/capture/compose_checkpoints.c \
	src/capture/diff.c \
	src/capture/entries.c \
	src/capture/entries.h \
	src/capture/leeway.c \
	src/capture/leeway.h \
	src/capture/print.c \
	src/capture/print.h \
	src/capture/read.c \
	src/capture/save.c \
	src/capture/save.h \
	src/capture/source.c \
	src/capture/source.h \
	src/capture/verbatim.c \
	src/capture/verbatim.h \
	src/capture/verify.c \
	src/capture/verify.h \
	src/capture/write.c

unit_tests += tests/unit/base/atomic_file tests/unit/run/verify
shell_tests += tests/revisions.sh tests/files.sh tests/save.sh
dist_man_MANS += man/crimson-capture.5
