# The only program that links SDL.
sdl_sources = src/sdl/main.c src/sdl/pads.c src/sdl/pads.h src/sdl/speaker.c src/sdl/speaker.h

if SDL
helper_PROGRAMS = crimson-sdl
crimson_sdl_SOURCES = $(sdl_sources)
crimson_sdl_CPPFLAGS = $(AM_CPPFLAGS) $(SDL_CFLAGS)
crimson_sdl_LDADD = libcrimson.a libcore.a $(SDL_LIBS) -lm

# The same, with SDL's virtual joysticks to plug in.
check_PROGRAMS += tests/sdl/helper
tests_sdl_helper_SOURCES = $(sdl_sources) tests/sdl/virtual_pads.c
tests_sdl_helper_CPPFLAGS = $(crimson_sdl_CPPFLAGS) -DSDL_PumpEvents=pump_virtual_pads
tests_sdl_helper_LDADD = $(crimson_sdl_LDADD)
device_scripts = tests/sdl/devices.sh
endif

bench_programs += tests/bench/sound
EXTRA_DIST += tests/sdl/devices.sh tests/bench/sound.sh
