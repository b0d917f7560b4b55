# What sim.h promises, and the two installed libraries.

libcore_a_SOURCES += \
	sim/library/c_locale.c \
	sim/library/c_locale.h \
	sim/library/capture.c \
	sim/library/handles.c \
	sim/library/sim.c

pkginclude_HEADERS = sim/sim.h
pkgconfig_DATA = sim/library/crimson-sim.pc

# An archive shows a hidden name to whoever links it, so the core becomes one object in which only
# sim.h's names are global. clang would link a sanitizer's runtime into it.
crimson-sim.o: libcore.a
	$(AM_V_CCLD)$(CC) $(filter-out -fsanitize%,$(CFLAGS)) -r -nostdlib $(PRELINK_FLAGS) -o $@ \
		$(libcore_a_OBJECTS)
	$(AM_V_at)$(OBJCOPY) --localize-hidden $@

lib_LIBRARIES = libcrimson-sim.a
libcrimson_sim_a_SOURCES =
libcrimson_sim_a_LIBADD = crimson-sim.o

# The number changes only if a program built against an earlier sim.h would break.
if MACH_O
shared_link = libcrimson-sim.dylib
shared_library = libcrimson-sim.1.dylib
shared_flags = -dynamiclib -install_name $(libdir)/$(shared_library)
else
shared_link = libcrimson-sim.so
shared_library = libcrimson-sim.so.1
shared_flags = -shared -Wl,-soname,$(shared_library)
endif

CLEANFILES += $(shared_library) $(shared_link)

dist_man_MANS += man/crimson-sim.3
unit_tests += tests/unit/sim/library tests/unit/sim/library_capture
shell_tests += tests/library/static.sh
bench_programs += tests/bench/columns
tests_bench_columns_LDADD = libcrimson-sim.a -lm
EXTRA_DIST += tests/bench/library.sh tests/library/guest.c tests/library/rig.sh \
	tests/library/shared.sh

if SHARED
shell_tests += tests/library/shared.sh

all-local: $(shared_library)

$(shared_library): crimson-sim.o
	$(AM_V_CCLD)$(CC) $(CFLAGS) $(shared_flags) $(LDFLAGS) -o $@ crimson-sim.o -lm
	$(AM_V_at)rm -f $(shared_link) && $(LN_S) $@ $(shared_link)

# A staged install leaves this to its package, and only root may do it.
tell_the_loader = test -n '$(DESTDIR)' || $(LDCONFIG) 2>/dev/null || true

install-exec-local: $(shared_library)
	$(MKDIR_P) '$(DESTDIR)$(libdir)'
	$(INSTALL_PROGRAM) $(shared_library) '$(DESTDIR)$(libdir)'
	cd '$(DESTDIR)$(libdir)' && rm -f $(shared_link) && $(LN_S) $(shared_library) $(shared_link)
	$(tell_the_loader)

uninstall-local:
	rm -f '$(DESTDIR)$(libdir)/$(shared_library)' '$(DESTDIR)$(libdir)/$(shared_link)'
	$(tell_the_loader)
endif
