libcrimson_a_SOURCES += \
	src/expr/eval.c \
	src/expr/evaluator.c \
	src/expr/explain.c \
	src/expr/expr.h \
	src/expr/format.c \
	src/expr/format.h \
	src/expr/gap.c \
	src/expr/gap.h \
	src/expr/marks.c \
	src/expr/marks.h \
	src/expr/names.c \
	src/expr/ops.c \
	src/expr/parse.c \
	src/expr/parse_names.c \
	src/expr/parser.h \
	src/expr/phrase.c \
	src/expr/phrase.h \
	src/expr/tree.h \
	src/expr/value.c \
	src/expr/value.h \
	src/expr/variables.c \
	src/expr/variables.h \
	src/expr/walk.h
