libcrimson_a_SOURCES += \
	src/sound/hearing.c \
	src/sound/hearing.h \
	src/sound/limiter.c \
	src/sound/limiter.h \
	src/sound/mixer.c \
	src/sound/mixer.h \
	src/sound/synth.c \
	src/sound/synth.h \
	src/sound/tunes.c \
	src/sound/tunes.h \
	src/sound/voices.c \
	src/sound/voices.h \
	src/sound/wav.c \
	src/sound/wav.h

sound_tables = data/sound/bars data/sound/layers data/sound/mix data/sound/patterns
BUILT_SOURCES += $(sound_tables:=.rows) data/sound/patterns.ids
EXTRA_DIST += $(sound_tables:=.tsv)

unit_tests += tests/unit/sound/mixer
shell_tests += tests/wav.sh
dist_man_MANS += man/crimson-sound.7
