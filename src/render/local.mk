libcrimson_a_SOURCES += \
	src/render/arena.h \
	src/render/color.c src/render/color.h \
	src/render/grid.c src/render/grid.h \
	src/render/legend.c src/render/legend.h \
	src/render/look.c src/render/look.h \
	src/render/utf8.c src/render/utf8.h

BUILT_SOURCES += data/folds.rows data/looks.ids data/looks.rows
EXTRA_DIST += data/folds.tsv data/looks.tsv
