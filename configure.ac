AC_PREREQ([2.69])
AC_INIT([crimson-tty], [1.1.0])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_SRCDIR([sim/sim.h])
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_PROG_AWK
AM_PROG_AR
AC_PROG_RANLIB
AC_REQUIRE_AUX_FILE([tap-driver.sh])

# The rules round every operation to float, so nothing may fuse, reorder or widen them.
SIM_CFLAGS="-fno-fast-math -ffp-contract=off -fno-math-errno -fwrapv"
AC_DEFUN([CRIMSON_IF_PLAIN_FLOATS], [
  crimson_cflags=$CFLAGS
  CFLAGS="$CFLAGS $1"
  AC_COMPILE_IFELSE([AC_LANG_SOURCE([[
#include <float.h>
#if FLT_EVAL_METHOD != 0 && FLT_EVAL_METHOD != 16
#error floats are evaluated in higher precision
#endif
]])], [CFLAGS=$crimson_cflags; $2], [CFLAGS=$crimson_cflags; $3])])
AC_MSG_CHECKING([how to evaluate floats as floats])
CRIMSON_IF_PLAIN_FLOATS([], [AC_MSG_RESULT([by default])],
  [CRIMSON_IF_PLAIN_FLOATS([-msse2 -mfpmath=sse],
    [CFLAGS="$CFLAGS -msse2 -mfpmath=sse"; AC_MSG_RESULT([with SSE2])],
    [AC_MSG_ERROR([this target evaluates floats in higher precision, so runs would not replay])])])
AC_SUBST([SIM_CFLAGS])

WARN_CFLAGS="-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2"
WARN_CFLAGS="$WARN_CFLAGS -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wundef -Wvla"
AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "$enable_werror" = yes], [WARN_CFLAGS="$WARN_CFLAGS -Werror"])
AC_SUBST([WARN_CFLAGS])

PKG_CHECK_MODULES([DEPS], [ncursesw libedit jansson >= 2.13 zlib libsodium])
AC_SEARCH_LIBS([openpty], [util])
PKG_CHECK_MODULES([CMOCKA], [cmocka], [], [AC_MSG_WARN([without cmocka, make check cannot run])])
PKG_INSTALLDIR

# What POSIX lacks. Only src/base/compat.c reads the answers.
AC_CHECK_DECLS([sched_getaffinity, fopencookie, funopen, getpeereid, SO_PEERCRED], [], [], [[
#define _GNU_SOURCE
#include <sched.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>
]])
AS_IF([test "$ac_cv_have_decl_fopencookie$ac_cv_have_decl_funopen" = nono],
  [AC_MSG_ERROR([the C library has neither fopencookie nor funopen])])
AS_IF([test "$ac_cv_have_decl_getpeereid$ac_cv_have_decl_SO_PEERCRED" = nono],
  [AC_MSG_ERROR([the C library has neither getpeereid nor SO_PEERCRED])])

AC_CONFIG_FILES([Makefile sim/crimson-sim.pc])
AC_OUTPUT
