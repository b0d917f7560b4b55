AC_PREREQ([2.69])
AC_INIT([crimson-tty], [1.2.0])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_SRCDIR([sim/sim.h])
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_PROG_AWK
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_LN_S
AC_CHECK_PROGS([GNU_MAKE], [gmake make])
AS_IF([$GNU_MAKE --version 2>/dev/null | grep GNU >/dev/null], [],
  [AC_MSG_ERROR([the build needs GNU make, as make or gmake])])
AC_REQUIRE_AUX_FILE([tap-driver.sh])

AC_MSG_CHECKING([for C11 with the extensions of gcc and clang])
crimson_cflags=$CFLAGS
CFLAGS="-std=c11 $CFLAGS"
AC_COMPILE_IFELSE([AC_LANG_PROGRAM([[#include <stdatomic.h>]], [[
typedef int Four __attribute__((vector_size(16)));
static atomic_int count;
return _Generic(count + 0, int: __builtin_ctzll(sizeof(Four)));
]])], [AC_MSG_RESULT([yes])], [AC_MSG_ERROR([$CC lacks them])])
CFLAGS=$crimson_cflags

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
# A constant in an enum is a number like any other, though clang's -Wconversion says not.
AC_CHECK_DECL([__clang__], [WARN_CFLAGS="$WARN_CFLAGS -Wno-enum-float-conversion"])
AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "$enable_werror" = yes], [WARN_CFLAGS="$WARN_CFLAGS -Werror"])
AC_SUBST([WARN_CFLAGS])

# Both installed libraries are the core linked into one object, whose hidden names are then made
# local. Apple's linker does that by itself; for ELF it takes objcopy.
AC_CHECK_DECL([__APPLE__], [OBJCOPY=:], [AC_CHECK_TOOLS([OBJCOPY], [objcopy llvm-objcopy])])
AS_IF([test -z "$OBJCOPY"], [AC_MSG_ERROR([the library needs objcopy, which is in binutils])])
AM_CONDITIONAL([MACH_O], [test "$ac_cv_have_decl___APPLE__" = yes])
# Neither gcc's -flto bytecode nor a name that i386 objects share could be made local.
crimson_ldflags=$LDFLAGS
for crimson_flag in -flinker-output=nolto-rel -Wl,--force-group-allocation; do
  AC_MSG_CHECKING([whether $CC takes $crimson_flag])
  LDFLAGS="$crimson_ldflags $crimson_flag"
  AC_LINK_IFELSE([AC_LANG_PROGRAM()],
    [PRELINK_FLAGS="$PRELINK_FLAGS $crimson_flag"; AC_MSG_RESULT([yes])], [AC_MSG_RESULT([no])])
done
LDFLAGS=$crimson_ldflags
AC_SUBST([PRELINK_FLAGS])
AC_ARG_ENABLE([shared], [AS_HELP_STRING([--disable-shared], [build only the static library])])
AM_CONDITIONAL([SHARED], [test "$enable_shared" != no])
# A program must find the shared library wherever it was installed, as it found the static one.
AS_IF([test "$enable_shared" != no && test "$prefix" != /usr],
  [AC_SUBST([SIM_RPATH], [' -Wl,-rpath,${libdir}'])])
# Without arguments, a BSD's ldconfig forgets every folder. macOS and musl keep no list.
AC_ARG_VAR([LDCONFIG], [the command that tells the loader of a new library])
AC_CHECK_DECL([__GLIBC__], [: ${LDCONFIG=/sbin/ldconfig}], [], [[#include <limits.h>]])
AC_CHECK_DECL([__FreeBSD__], [: ${LDCONFIG='/sbin/ldconfig -m ${libdir}'}])
: ${LDCONFIG=:}

PKG_CHECK_MODULES([DEPS], [ncursesw >= 6.1 libedit jansson >= 2.13 zlib >= 1.2.9 libsodium])
# ncurses asks for its wide functions by naming an old standard, which on a BSD hides all later calls.
DEPS_CFLAGS="-DNCURSES_WIDECHAR=1 $(echo " $DEPS_CFLAGS" | sed -E 's/ -D_(XOPEN|POSIX_C)_SOURCE=[[^ ]]*//g')"
PKG_CHECK_MODULES([CMOCKA], [cmocka], [], [AC_MSG_WARN([without cmocka, make check cannot run])])
PKG_INSTALLDIR

AC_ARG_WITH([sdl], [AS_HELP_STRING([--without-sdl], [leave out crimson-sdl: sound and gamepads])])
AS_IF([test "$with_sdl" != no], [PKG_CHECK_MODULES([SDL], [sdl2 >= 2.0.14], [with_sdl=yes],
  [AS_IF([test "$with_sdl" = yes], [AC_MSG_ERROR([$SDL_PKG_ERRORS])]); with_sdl=no])])
AM_CONDITIONAL([SDL], [test "$with_sdl" = yes])

# What a system may be too old or too strict for, and nothing stands in for.
AC_CHECK_FUNCS([flock getentropy getopt_long open_memstream posix_openpt uselocale], [],
  [AC_MSG_ERROR([the C library lacks $ac_func()])])

# What POSIX lacks. Only src/base/compat.c reads the answers.
AC_CHECK_DECLS([sched_getaffinity, fopencookie, funopen, getpeereid, SO_PEERCRED, ppoll,
  memfd_create, clock_getcpuclockid], [], [], [[
#define _GNU_SOURCE
#include <poll.h>
#include <sched.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>
]])
AS_IF([test "$ac_cv_have_decl_fopencookie$ac_cv_have_decl_funopen" = nono],
  [AC_MSG_ERROR([the C library has neither fopencookie nor funopen])])
AS_IF([test "$ac_cv_have_decl_getpeereid$ac_cv_have_decl_SO_PEERCRED" = nono],
  [AC_MSG_ERROR([the C library has neither getpeereid nor SO_PEERCRED])])

AC_CONFIG_FILES([Makefile sim/library/crimson-sim.pc])
AC_OUTPUT
AS_IF([test "$with_sdl" = no],
  [AC_MSG_WARN([without SDL2, crimson-sdl is left out: there will be no sound or gamepads in play])])
