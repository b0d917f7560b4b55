libcrimson_a_SOURCES += \
	src/render/arena.c \
	src/render/arena.h \
	src/render/beyond.c \
	src/render/bodies.c \
	src/render/bodies.h \
	src/render/canvas.c \
	src/render/canvas.h \
	src/render/color.c \
	src/render/color.h \
	src/render/creatures.c \
	src/render/creatures.h \
	src/render/effects.c \
	src/render/figures.c \
	src/render/glow.c \
	src/render/grid.c \
	src/render/grid.h \
	src/render/ground.c \
	src/render/hud.c \
	src/render/labels.c \
	src/render/legend.c \
	src/render/legend.h \
	src/render/letters.c \
	src/render/light.c \
	src/render/light.h \
	src/render/look.c \
	src/render/look.h \
	src/render/minimap.c \
	src/render/news.c \
	src/render/panel.c \
	src/render/panel.h \
	src/render/pixels.c \
	src/render/pixels.h \
	src/render/shots.c \
	src/render/sprites.c \
	src/render/strokes.c \
	src/render/strokes.h \
	src/render/terrain.c \
	src/render/things.c \
	src/render/things.h \
	src/render/viewport.c

render_tables = data/bodies data/captions data/figures data/folds data/lamps data/looks data/shots \
	data/terrains
BUILT_SOURCES += $(render_tables:=.rows) data/lamps.ids data/looks.ids
EXTRA_DIST += $(render_tables:=.tsv)

unit_tests += tests/unit/arena tests/unit/grid tests/unit/picture
