# Every test speaks TAP. The local.mk of the folder under test adds a cmocka program
# tests/unit/NAME (built from NAME.c) to unit_tests, and a bash script to shell_tests.

TEST_EXTENSIONS = .sh
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
SH_LOG_DRIVER = $(LOG_DRIVER)
SH_LOG_COMPILER = bash
AM_TESTS_ENVIRONMENT = export CMOCKA_MESSAGE_OUTPUT=TAP CRIMSON='$(abs_top_builddir)/crimson' \
	TOP_SRCDIR='$(abs_top_srcdir)' TOP_BUILDDIR='$(abs_top_builddir)';

check_PROGRAMS += $(unit_tests)
TESTS = $(shell_tests) $(unit_tests)
EXTRA_DIST += $(shell_tests) tests/tap.sh tests/unit/unit.h tests/captures
