/*
 * Blood, sparks and stains. They are only for show, but the original makes them with the game's
 * generator, so each must use up exactly its draws. They are inline so that the skips fold.
 */
#pragma once

#include "sim/emit.h"
#include "sim/rng.h"

#define EFFECT static inline __attribute__((always_inline)) void

/* Lasting bloodstains, scattered within `reach`. */
EFFECT effect_decals(World *world, int count, Vec2 pos, float reach)
{
    rng_skip(world, DRAW_DECAL, 4 * count);
    emit_cue(world, CUE_DECAL, count, pos, reach);
}

EFFECT effect_blood(World *world, int splatters, Vec2 pos)
{
    rng_skip(world, DRAW_BLOOD, 10 * splatters);
    emit_cue(world, CUE_BLOOD, splatters, pos, 0.0f);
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
    rng_skip(world, label, count);
    rng_skip(world, DRAW_SHARD, 6 * count);
    emit_cue(world, CUE_ICE, count, pos, 0.0f);
}

/* A frozen body breaks up: eight shards, then four large pieces and four more shards. */
EFFECT effect_shatter(World *world, DrawLabel label, Vec2 pos)
{
    effect_shards(world, label, 8, pos);
    rng_skip(world, label, 1);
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
