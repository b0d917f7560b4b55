libcrimson_a_SOURCES += \
	src/render/arena.c \
	src/render/arena.h \
	src/render/canvas.c \
	src/render/canvas.h \
	src/render/color.c \
	src/render/color.h \
	src/render/creatures.c \
	src/render/effects.c \
	src/render/figures.c \
	src/render/grid.c \
	src/render/grid.h \
	src/render/ground.c \
	src/render/hud.c \
	src/render/labels.c \
	src/render/legend.c \
	src/render/legend.h \
	src/render/look.c \
	src/render/look.h \
	src/render/news.c \
	src/render/panel.c \
	src/render/panel.h \
	src/render/shots.c \
	src/render/things.c \
	src/render/things.h \
	src/render/viewport.c

BUILT_SOURCES += data/captions.rows data/folds.rows data/looks.ids data/looks.rows data/shots.rows
EXTRA_DIST += data/captions.tsv data/folds.tsv data/looks.tsv data/shots.tsv

unit_tests += tests/unit/arena tests/unit/grid
