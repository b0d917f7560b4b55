/*
 * Blood, sparks and stains. They are only for show, but the original makes them with the game's
 * generator, so each must use up exactly its draws. They are inline so that the skips fold.
 */
#pragma once

#include "sim/emit.h"
#include "sim/rng.h"

#define EFFECT static inline __attribute__((always_inline)) void

/*
 * Lasting bloodstains within `reach`: `rounds` lots of `each`, with `lead` drawn before every lot.
 */
EFFECT effect_scatter(World *world, DrawRun lead, int rounds, int each, Vec2 pos, float reach)
{
    rng_skip_rounds(world, rounds, lead, (DrawRun){DRAW_DECAL, 4 * each});
    emit_cue(world, CUE_DECAL, rounds * each, pos, reach);
}

EFFECT effect_decals(World *world, int count, Vec2 pos, float reach)
{
    effect_scatter(world, (DrawRun){DRAW_DECAL, 0}, 1, count, pos, reach);
}

/* Splatters of blood, with `lead` drawn before each. */
EFFECT effect_spray(World *world, DrawRun lead, int splatters, Vec2 pos)
{
    rng_skip_rounds(world, splatters, lead, (DrawRun){DRAW_BLOOD, 10});
    emit_cue(world, CUE_BLOOD, splatters, pos, 0.0f);
}

EFFECT effect_blood(World *world, int splatters, Vec2 pos)
{
    effect_spray(world, (DrawRun){DRAW_BLOOD, 0}, splatters, pos);
}

EFFECT effect_burst(World *world, int sparks, Vec2 pos)
{
    rng_skip(world, DRAW_BURST, 4 * sparks);
    emit_cue(world, CUE_BURST, sparks, pos, 0.0f);
}

EFFECT effect_explosion(World *world, Vec2 pos, float scale)
{
    rng_skip(world, DRAW_EXPLOSION, 22);
    emit_cue(world, CUE_EXPLOSION, 0, pos, scale);
}

/* Splinters of ice, each thrown at an angle that is drawn under `label`. */
EFFECT effect_shards(World *world, DrawLabel label, int count, Vec2 pos)
{
    rng_skip_rounds(world, count, (DrawRun){label, 1}, (DrawRun){DRAW_SHARD, 6});
    emit_cue(world, CUE_ICE, count, pos, 0.0f);
}

/*
 * A frozen body breaks up: eight shards, then four large pieces and four more shards. `lead` is
 * drawn before each of those nine.
 */
EFFECT effect_shatter(World *world, DrawRun lead, Vec2 pos)
{
    rng_skip_rounds(world, 8, lead, (DrawRun){DRAW_SHARD, 6});
    emit_cue(world, CUE_ICE, 8, pos, 0.0f);
    rng_skip(world, lead.label, lead.count);
    rng_skip(world, DRAW_SHATTER, 12);
    rng_skip(world, DRAW_SHARD, 24);
}

/* A sound with several takes, one of which is drawn under `label`. */
EFFECT effect_random_sound(World *world, DrawLabel label, SoundId sound, Vec2 pos)
{
    rng_skip(world, label, 1);
    emit_sound(world, sound, pos);
}

/* Puffs of smoke. Their alphas are kept exactly, since a puff costs more in a full pool. */
void effect_smoke(World *world, Vec2 pos, float alpha);
void smoke_update(World *world);

/* A hit starts the tune if none is playing, and then has no sound of its own. */
bool tune_starts(World *world, Vec2 pos);
void tune_change(World *world, Tune tune);
