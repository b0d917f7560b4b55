libcrimson_a_SOURCES += \
	src/devices/devices.c \
	src/devices/devices.h \
	src/devices/helper.c \
	src/devices/helper.h \
	src/devices/protocol.h

helperdir = $(libexecdir)/$(PACKAGE)

BUILT_SOURCES += data/helper_path.h

data/helper_path.h: Makefile
	$(AM_V_GEN)$(MKDIR_P) $(@D) && \
	echo "#define INSTALLED_HELPER \"$(helperdir)/$$(echo crimson-sdl | sed '$(transform)')\"" >$@

unit_tests += tests/unit/sound/pad
