libcrimson_a_SOURCES += \
	src/search/advice.c \
	src/search/advice.h \
	src/search/beam.c \
	src/search/beam.h \
	src/search/crew.c \
	src/search/crew.h \
	src/search/cull.c \
	src/search/cull.h \
	src/search/dice.h \
	src/search/game.c \
	src/search/game.h \
	src/search/gunner.c \
	src/search/gunner.h \
	src/search/line.c \
	src/search/line.h \
	src/search/model/firepower.c \
	src/search/model/firepower.h \
	src/search/model/forecast.c \
	src/search/model/forecast.h \
	src/search/model/pickings.c \
	src/search/model/pickings.h \
	src/search/model/queue.c \
	src/search/model/queue.h \
	src/search/model/waves.c \
	src/search/model/waves.h \
	src/search/model/workload.c \
	src/search/model/workload.h \
	src/search/orders.c \
	src/search/orders.h \
	src/search/perks.c \
	src/search/perks.h \
	src/search/pilot.c \
	src/search/pilot.h \
	src/search/referee.c \
	src/search/referee.h \
	src/search/rescue.c \
	src/search/rescue.h \
	src/search/search.h \
	src/search/solve.c \
	src/search/standing.c

unit_tests += tests/unit/search/search
shell_tests += tests/search.sh
dist_man_MANS += man/crimson-search.7
EXTRA_DIST += tests/bench/quests tests/bench/search.sh tests/bench/tables.sh tests/solved
