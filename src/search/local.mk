libcrimson_a_SOURCES += \
	src/search/advice.c \
	src/search/advice.h \
	src/search/beam.c \
	src/search/beam.h \
	src/search/cull.c \
	src/search/cull.h \
	src/search/dice.h \
	src/search/firepower.c \
	src/search/firepower.h \
	src/search/forecast.c \
	src/search/forecast.h \
	src/search/game.c \
	src/search/game.h \
	src/search/gunner.c \
	src/search/gunner.h \
	src/search/line.c \
	src/search/line.h \
	src/search/orders.c \
	src/search/orders.h \
	src/search/perks.c \
	src/search/perks.h \
	src/search/pickings.c \
	src/search/pickings.h \
	src/search/pilot.c \
	src/search/pilot.h \
	src/search/queue.c \
	src/search/queue.h \
	src/search/referee.c \
	src/search/referee.h \
	src/search/rescue.c \
	src/search/rescue.h \
	src/search/search.h \
	src/search/solve.c \
	src/search/standing.c \
	src/search/waves.c \
	src/search/waves.h \
	src/search/workload.c \
	src/search/workload.h

unit_tests += tests/unit/search/search
shell_tests += tests/search.sh
dist_man_MANS += man/crimson-search.7
EXTRA_DIST += tests/bench/quests tests/bench/search.sh
