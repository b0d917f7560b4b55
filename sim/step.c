/* The order of a tick. */
#include "sim/step.h"

#include <string.h>

#include "sim/array.h"
#include "sim/bonuses/bonuses.h"
#include "sim/camera.h"
#include "sim/creatures/creatures.h"
#include "sim/emit.h"
#include "sim/error.h"
#include "sim/modes/modes.h"
#include "sim/perks/perks.h"
#include "sim/player/player.h"
#include "sim/progress.h"
#include "sim/projectiles/projectiles.h"
#include "sim/quests/quests.h"
#include "sim/rng.h"
#include "sim/timing.h"
#include "sim/weapons/weapons.h"

/* Oddity: the original changes the world while drawing it. */
static void render_pass(World *world)
{
    weapons_confiscate_unearned(world);
    corpses_clear(world);
    projectiles_free_typeless(world);
    bonuses_telekinetic(world);
}

static void close_tick(World *world)
{
    timing_close(world);
    memset(&world->requests, 0, offsetof(Requests, keystrokes));
    rng_skip(world, DRAW_FRAME, 1);
}

/* clang-format off */
#define BEFORE_THE_MODE                                               \
    {"clock",       timing_open,          0},                         \
    {"world_delta", timing_world_delta,   0},                         \
    {"perks",       perks_update,         GATE_PAUSE | GATE_CONSOLE}, \
    {"creatures",   creatures_update,     GATE_PAUSE},                \
    {"projectiles", projectiles_update,   GATE_PAUSE},                \
    {"players",     players_update,       GATE_PAUSE | GATE_CONSOLE}

#define AFTER_THE_MODE                                                \
    {"score",       progress_copy_score,  0},                         \
    {"timers",      timing_timers,        GATE_PAUSE | GATE_CONSOLE}, \
    {"camera",      camera_update,        0},                         \
    {"render",      render_pass,          0}

#define ENDING                                                        \
    {"death_check", progress_death_check, 0},                         \
    {"level_up",    progress_level_up,    0},                         \
    {"perk_menu",   perks_open_menu,      GATE_PAUSE},                \
    {"bonuses",     bonuses_update,       0},                         \
    {"close",       close_tick,           0}

static const Phase survival_tick[] = {
    BEFORE_THE_MODE,
    {"survival",    survival_update,      GATE_CONSOLE},
    AFTER_THE_MODE,
    ENDING,
};

static const Phase quest_tick[] = {
    BEFORE_THE_MODE,
    {"quest_clock", quest_clock,          GATE_CONSOLE},
    {"quest",       quest_update,         0},
    AFTER_THE_MODE,
    ENDING,
};

static const Phase tutorial_tick[] = {
    BEFORE_THE_MODE,
    AFTER_THE_MODE,
    {"tutorial",    tutorial_update,      GATE_CONSOLE},
    ENDING,
};

static const Phase rush_tick[] = {
    BEFORE_THE_MODE,
    {"rifles",      rush_force_weapons,   0},
    {"rush",        rush_update,          GATE_CONSOLE},
    AFTER_THE_MODE,
    {"death_check", progress_death_check, 0},
    {"bonuses",     bonuses_update,       0},
    {"close",       close_tick,           0},
};

static const Phase typo_tick[] = {
    {"clock",       timing_open,          0},
    {"keystrokes",  typo_keystrokes,      0},
    {"perks",       perks_update,         0},
    {"world_delta", timing_typo_delta,    0},
    {"creatures",   creatures_update,     0},
    {"projectiles", projectiles_update,   0},
    {"players",     typo_player,          GATE_CONSOLE},
    {"shotgun",     typo_force_weapon,    0},
    {"waves",       typo_waves,           0},
    {"score",       progress_copy_score,  0},
    {"timers",      timing_typo_timers,   GATE_CONSOLE},
    {"camera",      camera_update,        0},
    {"render",      render_pass,          0},
    {"bonuses",     bonuses_clear,        0},
    {"death_check", progress_death_check, 0},
    {"tally",       typo_tally,           0},
    {"close",       close_tick,           0},
};
/* clang-format on */

const Phase *step_phases(SimMode mode, int *count)
{
    static const struct {
        const Phase *phases;
        int count;
    } ticks[] = {
        [SIM_SURVIVAL] = {survival_tick, COUNT_OF(survival_tick)},
        [SIM_RUSH] = {rush_tick, COUNT_OF(rush_tick)},
        [SIM_QUEST] = {quest_tick, COUNT_OF(quest_tick)},
        [SIM_TYPO] = {typo_tick, COUNT_OF(typo_tick)},
        [SIM_TUTORIAL] = {tutorial_tick, COUNT_OF(tutorial_tick)},
    };

    *count = ticks[mode].count;
    return ticks[mode].phases;
}

static unsigned open_gates(const World *world)
{
    return (world->gates.paused ? GATE_PAUSE : 0u) |
           (world->gates.console_open ? GATE_CONSOLE : 0u);
}

unsigned step_stopping_gates(const World *world, const Phase *phase)
{
    return phase->stopped_by & open_gates(world);
}

/* Runs up to `limit` phases, and returns whether the tick is finished. */
static bool run_phases(World *world, const SimInput inputs[SIM_MAX_PLAYERS], int limit)
{
    int count;
    const Phase *phases = step_phases(world->settings.mode, &count);
    const unsigned gates = open_gates(world);

    if (world->phase == 0) {
        journal_begin_tick(&world->journal);
        FOR_EACH_PLAYER (i, world)
            world->journal.weapons_before[i] = world->player[i].weapon.id;
        players_take_inputs(world, inputs);
    }
    for (; limit > 0 && world->phase < count; limit--, world->phase++) {
        if (!(phases[world->phase].stopped_by & gates))
            phases[world->phase].run(world);
    }
    if (world->phase < count)
        return false;
    journal_end_tick(&world->journal);
    world->phase = 0;
    world->tick++;
    return true;
}

bool step_one_phase(World *world, const SimInput inputs[SIM_MAX_PLAYERS])
{
    return run_phases(world, inputs, 1);
}

void sim_step(World *world, const SimInput inputs[SIM_MAX_PLAYERS])
{
    run_phases(world, inputs, INT32_MAX);
}
