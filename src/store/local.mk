libcrimson_a_SOURCES += \
	src/store/account.c \
	src/store/account.h \
	src/store/code.c \
	src/store/code.h \
	src/store/daily.c \
	src/store/daily.h \
	src/store/document.c \
	src/store/document.h \
	src/store/ending.c \
	src/store/ending.h \
	src/store/log_file.c \
	src/store/log_file.h \
	src/store/log_recovery.c \
	src/store/log_recovery.h \
	src/store/profile.c \
	src/store/profile.h \
	src/store/quota.c \
	src/store/quota.h \
	src/store/rc_file.c \
	src/store/rc_file.h \
	src/store/run_log.c \
	src/store/run_log.h \
	src/store/scores.c \
	src/store/scores.h \
	src/store/screenshot.c \
	src/store/screenshot.h \
	src/store/statistics.c \
	src/store/statistics.h \
	src/store/store.c \
	src/store/store.h \
	src/store/suspended.c \
	src/store/suspended.h

unit_tests += \
	tests/unit/store/account \
	tests/unit/store/daily \
	tests/unit/store/quota \
	tests/unit/store/run_log \
	tests/unit/store/statistics \
	tests/unit/store/store
EXTRA_DIST += tests/unit/home.h tests/samples
