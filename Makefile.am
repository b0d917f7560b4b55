# One Makefile for the whole tree. Each folder lists its own files in a local.mk.

AM_CPPFLAGS = -D_GNU_SOURCE -I$(top_srcdir) -I$(top_srcdir)/src -I$(top_builddir) $(DEPS_CFLAGS) \
	$(CMOCKA_CFLAGS)
AM_CFLAGS = -std=c11 -pthread $(WARN_CFLAGS) $(SIM_CFLAGS)
ARFLAGS = cr
AM_DISTCHECK_CONFIGURE_FLAGS = LDCONFIG=:
libraries = libcrimson.a libcore.a $(DEPS_LIBS) -lm
LDADD = $(libraries) $(CMOCKA_LIBS)

# What --program-suffix and its like make of a name.
installed_name = $(shell echo '$(1)' | sed '$(transform)')

bin_PROGRAMS = crimson
crimson_SOURCES = src/main.c
crimson_LDADD = $(libraries)

# Everything in src/ but main(), so that tests can link it.
noinst_LIBRARIES = libcrimson.a
libcrimson_a_SOURCES =

BUILT_SOURCES =
CLEANFILES = $(BUILT_SOURCES)
EXTRA_DIST = LICENSE NEWS.md README.md play docs build-aux/setup.sh build-aux/deb build-aux/debian
EXTRA_PROGRAMS =
bench_programs =
check_PROGRAMS =
debugger_tests =
dist_man_MANS =
shell_tests =
unit_tests =

include data/local.mk
include sim/local.mk
include sim/library/local.mk
include src/base/local.mk
include src/scene/local.mk
include src/run/local.mk
include src/capture/local.mk
include src/sound/local.mk
include src/render/local.mk
include src/wire/local.mk
include src/store/local.mk
include src/net/local.mk
include src/expr/local.mk
include src/search/local.mk
include src/debug/local.mk
include src/lab/local.mk
include src/term/local.mk
include src/input/local.mk
include src/match/local.mk
include src/devices/local.mk
include src/sdl/local.mk
include src/play/local.mk
include src/remote/local.mk
include src/ui/local.mk
include src/screens/local.mk
include src/cli/local.mk
include tests/local.mk

.PHONY: deb
deb:
	$(top_srcdir)/build-aux/deb

clean-local:
	rm -rf deb *.deb

# Not in EXTRA_DIST, where make would take it for the target of the same name.
dist-hook:
	cp -p $(top_srcdir)/check $(distdir)
