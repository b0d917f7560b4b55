libcrimson_a_SOURCES += \
	src/render/arena/arena.c \
	src/render/arena/arena.h \
	src/render/arena/beyond.c \
	src/render/arena/bodies/bodies.c \
	src/render/arena/bodies/bodies.h \
	src/render/arena/bodies/creatures.c \
	src/render/arena/bodies/creatures.h \
	src/render/arena/bodies/letters.c \
	src/render/arena/bodies/pixels.c \
	src/render/arena/bodies/pixels.h \
	src/render/arena/bodies/sprites.c \
	src/render/arena/canvas.c \
	src/render/arena/canvas.h \
	src/render/arena/effects.c \
	src/render/arena/figures.c \
	src/render/arena/ground/glow.c \
	src/render/arena/ground/ground.c \
	src/render/arena/ground/terrain.c \
	src/render/arena/labels.c \
	src/render/arena/light.c \
	src/render/arena/light.h \
	src/render/arena/shots.c \
	src/render/arena/steering.c \
	src/render/arena/steering.h \
	src/render/arena/strokes.c \
	src/render/arena/strokes.h \
	src/render/arena/viewport.c \
	src/render/blocks.c \
	src/render/blocks.h \
	src/render/color.c \
	src/render/color.h \
	src/render/grid.c \
	src/render/grid.h \
	src/render/hud/hud.c \
	src/render/hud/legend.c \
	src/render/hud/legend.h \
	src/render/hud/minimap.c \
	src/render/hud/news.c \
	src/render/hud/panel.c \
	src/render/hud/panel.h \
	src/render/look.c \
	src/render/look.h \
	src/render/things.c \
	src/render/things.h

render_tables = data/bodies data/captions data/figures data/folds data/lamps data/looks data/shots \
	data/terrains
BUILT_SOURCES += $(render_tables:=.rows) data/lamps.ids data/looks.ids
EXTRA_DIST += $(render_tables:=.tsv)

unit_tests += tests/unit/render/arena tests/unit/render/grid tests/unit/render/picture \
	tests/unit/render/steering
