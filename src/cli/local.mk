libcrimson_a_SOURCES += \
	src/cli/cli.c \
	src/cli/cli.h \
	src/cli/connect.c \
	src/cli/debug.c \
	src/cli/debug.h \
	src/cli/kiosk.c \
	src/cli/lab/bench.c \
	src/cli/lab/fuzz.c \
	src/cli/lab/fuzz_report.c \
	src/cli/lab/fuzz_report.h \
	src/cli/lab/run_operand.c \
	src/cli/lab/run_operand.h \
	src/cli/lab/solve.c \
	src/cli/lab/sweep.c \
	src/cli/lab/test.c \
	src/cli/live.c \
	src/cli/live.h \
	src/cli/options.c \
	src/cli/options.h \
	src/cli/plain_prompt.c \
	src/cli/plain_prompt.h \
	src/cli/play.c \
	src/cli/replay/diff.c \
	src/cli/replay/export.c \
	src/cli/replay/info.c \
	src/cli/replay/list.c \
	src/cli/replay/shrink.c \
	src/cli/replay/verify.c \
	src/cli/replay/verify_options.c \
	src/cli/replay/verify_options.h \
	src/cli/report.c \
	src/cli/report.h

shell_tests += tests/export.sh

# Under this name the program is a kiosk's login shell.
kiosk = $(call installed_name,crimson-kiosk)
dist_man_MANS += man/crimson-kiosk.6

install-exec-hook:
	cd '$(DESTDIR)$(bindir)' && rm -f $(kiosk) && $(LN_S) $(call installed_name,crimson)$(EXEEXT) $(kiosk)

# Bash looks a completion up by its command's name.
completiondir = $(datadir)/bash-completion/completions
completion = $(DESTDIR)$(completiondir)/$(call installed_name,crimson)
EXTRA_DIST += data/crimson.bash

install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(completiondir)'
	sed '$$s/crimson$$/$(call installed_name,crimson)/' $(srcdir)/data/crimson.bash >'$(completion)'
	chmod 644 '$(completion)'

uninstall-hook:
	rm -f '$(DESTDIR)$(bindir)/$(kiosk)' '$(completion)'
