/*
 * What is only seen or heard: stains, corpses, sounds and log lines, from each tick's journal.
 * Nothing here is aged tick by tick. Each thing records when it began, and drawing does the rest.
 */
#pragma once

#include "scene/footing.h"
#include "sim/world.h"

enum {
    STAIN_COLUMNS = 96,
    STAIN_ROWS = 48,
    /* Each is a ring, in which the newest takes the place of the oldest. */
    SCENE_REMAINS = 128,
    SCENE_SPECKS = 128,
    SCENE_FLASHES = 32,
    SCENE_NEWS = 32,
    SCENE_NOISES = 256,
};

/* Something that a cue left at a place. One that never happened has `born_ms` 0, long ago. */
typedef struct {
    int32_t born_ms;
    int16_t x, y;
    int16_t id;    /* the cue's; for a nest's corpse, CREATURE_TYPES */
    uint16_t seed; /* for its scatter */
    float size;    /* the cue's, made finite */
    uint8_t kind;  /* a CueKind */
    uint8_t turn;  /* of a corpse or a gun, in 256ths */
} Trace;

static inline float trace_heading(const Trace *trace)
{
    return (float)trace->turn * (6.2831855f / 256);
}

enum { MANY_KINDS = -1 }; /* the id of the cause of a run of bites from a mixed crowd */

/* An event worth a line in the log. */
typedef struct {
    int32_t born_ms;
    Event event; /* a run of like wounds is one, with their sum */
} News;

typedef struct {
    int32_t tick;
    int16_t x, y;
    uint8_t sound; /* a SoundId */
} Noise;

/* Flat and without pointers, like World: keyframes copy it. */
typedef struct {
    int32_t now_ms; /* slows and stops with the world */
    uint32_t random;
    uint32_t remains_made, specks_made, flashes_made, news_made, noises_made;
    Tune tune, tune_before;
    int32_t tune_tick;                /* when the one gave way to the other */
    int32_t hurt_ms[SIM_MAX_PLAYERS]; /* when each was last hurt */
    int32_t heard_ms[SOUND_IDS];      /* when each last sounded */
    Trace remains[SCENE_REMAINS];     /* corpses and scorches */
    Trace specks[SCENE_SPECKS];       /* blood, sparks, casings, ice and smoke */
    Trace flashes[SCENE_FLASHES];     /* explosions, shockwaves and sparkles */
    News news[SCENE_NEWS];
    Noise noises[SCENE_NOISES];
    Footing footing[SIM_MAX_PLAYERS];
    uint16_t dry_at[STAIN_ROWS][STAIN_COLUMNS]; /* see scene_stain_ms() */
} Scene;

void scene_start(Scene *scene, const World *world);

/* Folds in the tick that `world` has just finished. */
void scene_absorb(Scene *scene, const World *world);

enum { STAIN_UNIT_MS = 2048, STAIN_MAX_MS = 36 * STAIN_UNIT_MS, SCORCH_MS = 25000 };

/* How long the blood on a patch of ground will last, which is also how deep it is. */
static inline int32_t scene_stain_ms(const Scene *scene, int column, int row)
{
    const int32_t left = scene->dry_at[row][column] * STAIN_UNIT_MS - scene->now_ms;

    return left > 0 ? left : 0;
}

/* The log, from 0 for the latest; NULL past its end. */
const News *scene_news(const Scene *scene, int back);

/* Likewise the sounds. */
const Noise *scene_noise(const Scene *scene, int back);

/* The tune at the scene's tick, or at one shortly before. */
static inline Tune scene_tune(const Scene *scene, int32_t tick)
{
    return tick >= scene->tune_tick ? scene->tune : scene->tune_before;
}

/* Where the eye and the ear are: with player `seat`, 1 or 2, or else between those who stand. */
Vec2 scene_focus(const World *world, int seat);
