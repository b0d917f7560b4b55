# Every test speaks TAP. The local.mk of the folder under test adds a cmocka program
# tests/unit/NAME (built from NAME.c) to unit_tests, a bash script to shell_tests, and a
# script for `crimson test` to debugger_tests.

TEST_EXTENSIONS = .sh .crimson
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
LOG_COMPILER = bash $(top_srcdir)/tests/unit/tap_filter.sh
SH_LOG_DRIVER = $(LOG_DRIVER)
SH_LOG_COMPILER = bash
CRIMSON_LOG_DRIVER = $(LOG_DRIVER)
CRIMSON_LOG_COMPILER = ./crimson test --tap --timeout 600
AM_TESTS_ENVIRONMENT = export CMOCKA_MESSAGE_OUTPUT=TAP CRIMSON_SDL= CRIMSON='$(abs_top_builddir)/crimson' \
	TOP_SRCDIR='$(abs_top_srcdir)' TOP_BUILDDIR='$(abs_top_builddir)' CC='$(CC)' CFLAGS='$(CFLAGS)' \
	MAKE='$(MAKE_COMMAND)' SHARED_LIBRARY='$(shared_library)';

# Its rule fails when a test does, and .DELETE_ON_ERROR would take the report with it.
.PRECIOUS: $(TEST_SUITE_LOG)

# These play in real time, so they start first, and the longest first of all.
terminal_scripts = tests/tty/together.sh tests/tty/company.sh tests/tty/live.sh \
	tests/tty/quest.sh tests/tty/connect.sh tests/tty/play.sh tests/tty/kiosk.sh \
	tests/tty/another_go.sh tests/tty/screens.sh tests/tty/debugger.sh tests/tty/ssh.sh \
	tests/tty/saving.sh tests/tty/keyboards.sh tests/tty/attach.sh tests/tty/replay.sh \
	tests/tty/input_pane.sh tests/tty/plain_prompt.sh tests/tty/paste.sh tests/tty/absence.sh \
	tests/tty/no_terminal.sh
terminal_programs = tests/tty/terminal tests/tty/endings

check_PROGRAMS += $(terminal_programs) $(unit_tests)
TESTS = $(terminal_programs) $(terminal_scripts) $(device_scripts) $(shell_tests) $(debugger_tests) \
	$(unit_tests)
EXTRA_DIST += $(terminal_scripts) $(shell_tests) $(debugger_tests) tests/tap.sh tests/unit/tap_filter.sh \
	tests/unit/unit.h tests/captures

shell_tests += tests/captures.sh tests/cli.sh tests/completion.sh tests/docs.sh tests/hostile.sh tests/install.sh \
	tests/layers.sh

# Programs that only build-aux/fuzz, build-aux/matrix and `make bench` build.
bench_programs += tests/bench/cost tests/bench/hour tests/bench/seek
EXTRA_PROGRAMS += $(bench_programs) tests/matrix/flatten tests/matrix/stepper \
	tests/fuzz/captures tests/fuzz/commands tests/fuzz/keys tests/fuzz/peers tests/fuzz/pokes
tests_fuzz_captures_LDFLAGS = -fsanitize=fuzzer
tests_fuzz_commands_LDFLAGS = -fsanitize=fuzzer
tests_fuzz_keys_LDFLAGS = -fsanitize=fuzzer
tests_fuzz_peers_LDFLAGS = -fsanitize=fuzzer
tests_fuzz_pokes_LDFLAGS = -fsanitize=fuzzer
CLEANFILES += $(EXTRA_PROGRAMS)
EXTRA_DIST += tests/bench/run tests/fuzz/seeds build-aux/fuzz build-aux/lint build-aux/matrix \
	build-aux/unpack-sshd

bench: all
	$(MAKE) $(AM_MAKEFLAGS) $(bench_programs) tests/bench/wire
	$(top_srcdir)/tests/bench/run $(PARTS)

fuzz:
	$(top_srcdir)/build-aux/fuzz

.PHONY: bench fuzz
