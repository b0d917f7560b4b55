# The deterministic core. The game and its tests link this; library/local.mk makes the installed
# libraries of the same objects.

noinst_LIBRARIES += libcore.a
libcore_a_CFLAGS = $(AM_CFLAGS) -fPIC -fvisibility=hidden

libcore_a_SOURCES = \
	sim/array.h \
	sim/bonuses/apply.c \
	sim/bonuses/bonuses.h \
	sim/bonuses/collect.c \
	sim/bonuses/drop.c \
	sim/bot/bot.h \
	sim/bot/choices.c \
	sim/bot/danger.c \
	sim/bot/danger.h \
	sim/bot/steering.c \
	sim/camera.c \
	sim/camera.h \
	sim/content.c \
	sim/content.h \
	sim/creatures/attack.c \
	sim/creatures/creatures.h \
	sim/creatures/damage.c \
	sim/creatures/death.c \
	sim/creatures/formations.c \
	sim/creatures/internal.h \
	sim/creatures/plague.c \
	sim/creatures/pool.c \
	sim/creatures/search.c \
	sim/creatures/steering.c \
	sim/creatures/templates.c \
	sim/creatures/update.c \
	sim/edits/capture_text.c \
	sim/edits/capture_text.h \
	sim/edits/edit.c \
	sim/edits/edit.h \
	sim/edits/edit_text.c \
	sim/edits/fit.c \
	sim/effects.c \
	sim/effects.h \
	sim/emit.c \
	sim/emit.h \
	sim/error.c \
	sim/error.h \
	sim/event_text.c \
	sim/fast/choice.c \
	sim/fast/crowd.c \
	sim/fast/crowd.h \
	sim/fast/crowd_lanes.h \
	sim/fast/danger_lanes.h \
	sim/fast/flanks.c \
	sim/fast/flanks.h \
	sim/fast/herd_lanes.h \
	sim/fast/kernels.c \
	sim/fast/kernels.h \
	sim/fast/lanes_16.c \
	sim/fast/lanes_4.c \
	sim/fast/lanes_8.c \
	sim/fast/moves_lanes.h \
	sim/fast/polars.h \
	sim/fast/polars_lanes.h \
	sim/fast/trig_lanes.h \
	sim/fields/admit.c \
	sim/fields/admit.h \
	sim/fields/fields.c \
	sim/fields/fields.h \
	sim/fields/paths.c \
	sim/fields/table.c \
	sim/fields/tables.c \
	sim/fields/tables.h \
	sim/fmath.c \
	sim/fmath.h \
	sim/ids.h \
	sim/journal.h \
	sim/lanes.h \
	sim/listener.c \
	sim/listener.h \
	sim/modes/modes.h \
	sim/modes/rush.c \
	sim/modes/survival.c \
	sim/modes/survival_creature.c \
	sim/modes/tutorial.c \
	sim/modes/typo.c \
	sim/modes/typo_names.c \
	sim/names.c \
	sim/names.h \
	sim/perks/apply.c \
	sim/perks/offer.c \
	sim/perks/perks.h \
	sim/perks/update.c \
	sim/player/damage.c \
	sim/player/input.c \
	sim/player/movement.c \
	sim/player/player.h \
	sim/player/timed_perks.c \
	sim/player/update.c \
	sim/progress.c \
	sim/progress.h \
	sim/projectiles/flames.c \
	sim/projectiles/flight.c \
	sim/projectiles/hit.c \
	sim/projectiles/projectiles.h \
	sim/projectiles/rockets.c \
	sim/queries.h \
	sim/quests/quests.h \
	sim/quests/spawn_lists.c \
	sim/quests/timeline.c \
	sim/revisions.h \
	sim/rng.h \
	sim/sim.h \
	sim/slots.h \
	sim/step.c \
	sim/step.h \
	sim/timing.c \
	sim/timing.h \
	sim/trig.c \
	sim/trig.h \
	sim/vec.h \
	sim/weapons/arsenal.c \
	sim/weapons/families.c \
	sim/weapons/fire.c \
	sim/weapons/reload.c \
	sim/weapons/weapons.h \
	sim/world.c \
	sim/world.h

unit_tests += tests/unit/sim/arenas
unit_tests += tests/unit/sim/fast_paths tests/unit/sim/field_names tests/unit/sim/fields tests/unit/sim/rules
unit_tests += tests/unit/sim/kernels tests/unit/sim/estimates_4 tests/unit/sim/estimates_8 tests/unit/sim/estimates_16
EXTRA_DIST += tests/unit/dice.h tests/unit/sim/estimates.h tests/unit/worlds.h

# The game, at the width of vector that $LANES names.
check_PROGRAMS += tests/matrix/narrow
tests_matrix_narrow_SOURCES = src/main.c tests/matrix/narrow.c
tests_matrix_narrow_LDADD = $(libraries)
shell_tests += tests/lanes.sh

bench_programs += tests/matrix/narrow
EXTRA_DIST += tests/bench/step.sh
