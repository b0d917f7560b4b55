/* The timing domains of a tick, each derived from the one before. */
#include "sim/timing.h"

#include "sim/fmath.h"

#define LONGEST_FRAME 0.1f
#define SLOW_MOTION 0.3f
#define SLOW_MOVEMENT 0.6f

static void set_delta(World *world, float dt)
{
    world->dt = dt;
    world->dt_ms = to_ms(dt);
}

static float supplied_delta(const Gates *gates)
{
    if (gates->engine_frozen)
        return 0.0f;
    if (gates->frame_ms < 0.0f)
        return 1.0f / TICKS_PER_SECOND;
    return at_most(gates->frame_ms * 0.001f, LONGEST_FRAME);
}

void timing_open(World *world)
{
    Clock *clock = &world->clock;
    const SimMode mode = world->settings.mode;
    const bool playing = world->run_active && mode != SIM_TYPO;

    clock->game_time_ms += world->dt_ms; /* Oddity: the last tick's */
    clock->dt = supplied_delta(&world->gates);
    clock->dt_ms = to_ms(clock->dt);
    clock->dt_outer =
        playing && has_perk(world, PERK_REFLEX_BOOSTED) ? clock->dt * 0.9f : clock->dt;
    clock->dt_outer_ms = to_ms(clock->dt_outer);
    clock->dt_audio = clock->dt_outer;
    clock->game_time_s += clock->dt_outer;
    if (playing && !world->gates.console_open) {
        clock->play_time_ms += clock->dt_ms;
        clock->time_played_ms += mode == SIM_TUTORIAL ? 0 : clock->dt_outer_ms;
    }

    set_delta(world, clock->dt_outer);
    if (world->gates.console_open)
        world->dt = 0.0f; /* Oddity: the milliseconds keep running */
}

static void derive_world_delta(World *world, float slow_motion, bool paused)
{
    Clock *clock = &world->clock;
    const bool slowed = world->time_scale_active;

    clock->time_scale = slowed ? slow_motion : 1.0f;
    if (slowed)
        set_delta(world, world->dt * slow_motion);
    if (paused)
        set_delta(world, 0.0f);
    clock->dt_sim = world->dt;
    clock->dt_sim_ms = world->dt_ms;
    clock->dt_move = slowed ? SLOW_MOVEMENT / slow_motion * world->dt : world->dt;
}

void timing_world_delta(World *world)
{
    /* The last second eases out. It isn't clamped, so the last tick is usually a little fast. */
    const float left = world->reflex_boost_timer;
    const float scale = left < 1.0f ? (1.0f - left) * 0.7f + SLOW_MOTION : SLOW_MOTION;

    derive_world_delta(world, scale, world->gates.paused);
}

void timing_typo_delta(World *world)
{
    derive_world_delta(world, SLOW_MOTION, false);
}

static void count_down(float *timer, float dt)
{
    if (*timer > 0.0f)
        *timer -= dt;
}

static void advance_run_time(World *world)
{
    world->elapsed_ms += world->dt_ms;
    world->weapon_usage_time[world->player[0].weapon.id] += world->dt_ms;
}

void timing_timers(World *world)
{
    world->time_scale_active = world->reflex_boost_timer > 0.0f;
    count_down(&world->weapon_power_up_timer, world->dt);
    count_down(&world->energizer_timer, world->dt);
    count_down(&world->reflex_boost_timer, world->dt);
    advance_run_time(world);
}

void timing_typo_timers(World *world)
{
    world->weapon_power_up_timer = world->reflex_boost_timer = 0.0f;
    world->time_scale_active = false;
    advance_run_time(world);
}

void timing_close(World *world)
{
    set_delta(world, world->gates.console_open ? 0.0f : world->clock.dt_outer);
    if (world->outcome != OUTCOME_RUNNING)
        world->run_down_ms -= world->dt_ms;
}

void timing_enter_movement(World *world)
{
    if (world->time_scale_active)
        world->dt = SLOW_MOVEMENT / world->clock.time_scale * world->dt;
}

void timing_leave_movement(World *world)
{
    /* Oddity: the way back is inexact, and the rest of the tick runs on the result. */
    if (world->time_scale_active)
        world->dt = world->clock.time_scale * world->dt * 1.6666666f;
}
