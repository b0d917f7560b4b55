/* Folds events and cues into the scene. */
#include "scene/scene.h"

#include <string.h>

enum {
    START_MS = 600 * 1000, /* so that a time of 0 is too long ago to show */
    MAX_TICK_MS = 20,      /* which keeps a day's stains within 16 bits */
    SAME_WOUND_MS = 2000,
    MAX_DROPS = 4,
    DROP_UNITS = 2,
    POOL_UNITS = 26,
};

#define FAR_AWAY 4096.0f

static uint32_t next_random(Scene *scene)
{
    scene->random = scene->random * 1664525u + 1013904223u;
    return scene->random >> 16;
}

/* From -1 to 1, and most often near 0. */
static float scatter(Scene *scene)
{
    const uint32_t bits = next_random(scene);

    return (float)((int)(bits & 0xff) - (int)(bits >> 8)) / 255.0f;
}

/* NaN becomes `low`. */
static float within(float value, float low, float high)
{
    return value > low ? (value < high ? value : high) : low;
}

static void stain(Scene *scene, Vec2 pos, int units)
{
    if (!(pos.x >= 0.0f && pos.x < ARENA_SIZE && pos.y >= 0.0f && pos.y < ARENA_SIZE))
        return;

    uint16_t *dry_at = &scene->dry_at[(int)(pos.y * (STAIN_ROWS / ARENA_SIZE))]
                                     [(int)(pos.x * (STAIN_COLUMNS / ARENA_SIZE))];
    const int now = scene->now_ms / STAIN_UNIT_MS, latest = now + STAIN_MAX_MS / STAIN_UNIT_MS;
    const int later = (*dry_at > now ? *dry_at : now) + units;

    *dry_at = (uint16_t)(later < latest ? later : latest);
}

static void spatter(Scene *scene, Vec2 centre, float reach, int drops, int units)
{
    for (int i = 0; i < drops; i++) {
        const float x = scatter(scene), y = scatter(scene);

        stain(scene, vec_add(centre, vec_scale(vec(x, y), reach)), units);
    }
}

static Trace trace_of(Scene *scene, const Cue *cue)
{
    return (Trace){
        .born_ms = scene->now_ms,
        .x = (int16_t)within(cue->pos.x, -FAR_AWAY, FAR_AWAY),
        .y = (int16_t)within(cue->pos.y, -FAR_AWAY, FAR_AWAY),
        .id = cue->id,
        .seed = (uint16_t)next_random(scene),
        .size = within(cue->size, 0.0f, ARENA_SIZE),
        .kind = (uint8_t)cue->kind,
    };
}

static uint8_t turn_of(float heading)
{
    return (uint8_t)(int)within(heading * (256 / 6.2831855f), -1e6f, 1e6f);
}

/* It lies as the creature did, which is still in its slot. */
static Trace corpse_of(Scene *scene, const World *world, const Cue *cue)
{
    Trace trace = trace_of(scene, cue);

    FOR_EACH_SLOT (slot, &world->active.creatures) {
        const Creature *creature = &world->creatures[slot];

        if (creature->pos.x != cue->pos.x || creature->pos.y != cue->pos.y)
            continue;
        trace.turn = turn_of(creature->heading);
        if ((creature->flags & (FLAG_DEN | FLAG_LONG_ANIMATION)) == FLAG_DEN)
            trace.id = CREATURE_TYPES;
        break;
    }
    return trace;
}

/* It is thrown from the gun of the nearer player. */
static Trace casing_of(Scene *scene, const World *world, const Cue *cue)
{
    const Player *one = &world->player[0], *two = &world->player[1];
    const bool second = world->settings.players > 1 &&
                        vec_distance(two->pos, cue->pos) < vec_distance(one->pos, cue->pos);
    Trace trace = trace_of(scene, cue);

    trace.turn = turn_of((second ? two : one)->aim_heading);
    return trace;
}

/* A crowd's like sounds mustn't push others out. Two are kept, since each player may make one. */
static void add_noise(Scene *scene, int32_t tick, const Cue *cue)
{
    const Noise *earlier;
    int alike = 0;

    scene->heard_ms[cue->id] = scene->now_ms;
    for (int back = 0; (earlier = scene_noise(scene, back)) && earlier->tick == tick; back++) {
        if (earlier->sound == cue->id && ++alike == SIM_MAX_PLAYERS)
            return;
    }

    Noise *noise = &scene->noises[scene->noises_made++ % SCENE_NOISES];

    noise->tick = tick;
    noise->x = (int16_t)within(cue->pos.x, -FAR_AWAY, FAR_AWAY);
    noise->y = (int16_t)within(cue->pos.y, -FAR_AWAY, FAR_AWAY);
    noise->sound = (uint8_t)cue->id;
}

static void absorb_cue(Scene *scene, const World *world, const Cue *cue)
{
    switch ((CueKind)cue->kind) {
    case CUE_SOUND:
        if (cue->id >= 0 && cue->id < SOUND_IDS)
            add_noise(scene, world->tick, cue);
        break;
    case CUE_TUNE:
        scene->tune_before = scene->tune;
        scene->tune = (Tune)cue->id;
        scene->tune_tick = world->tick;
        break;
    case CUE_DECAL:
        spatter(scene, cue->pos, cue->size, cue->id < MAX_DROPS ? cue->id : MAX_DROPS, DROP_UNITS);
        break;
    case CUE_CORPSE:
        stain(scene, cue->pos, POOL_UNITS);
        spatter(scene, cue->pos, cue->size * 0.5f, 2 * MAX_DROPS, POOL_UNITS / 2);
        scene->remains[scene->remains_made++ % SCENE_REMAINS] = corpse_of(scene, world, cue);
        break;
    case CUE_SCORCH:
        scene->remains[scene->remains_made++ % SCENE_REMAINS] = trace_of(scene, cue);
        break;
    case CUE_MUZZLE:
        if (weapon_spec(cue->id)->casing)
            scene->specks[scene->specks_made++ % SCENE_SPECKS] = casing_of(scene, world, cue);
        break;
    case CUE_BLOOD:
    case CUE_BURST:
    case CUE_ICE:
    case CUE_IMPACT:
    case CUE_SMOKE:
        scene->specks[scene->specks_made++ % SCENE_SPECKS] = trace_of(scene, cue);
        break;
    case CUE_EXPLOSION:
    case CUE_SHOCKWAVE:
    case CUE_SPARKLE:
        scene->flashes[scene->flashes_made++ % SCENE_FLASHES] = trace_of(scene, cue);
        break;
    default:
        break;
    }
}

static void add_news(Scene *scene, const Event *event)
{
    News *news = &scene->news[scene->news_made++ % SCENE_NEWS];

    news->born_ms = scene->now_ms;
    news->event = *event;
}

static void add_wound(Scene *scene, const Event *event)
{
    News *last = &scene->news[(scene->news_made - 1) % SCENE_NEWS];

    /* Death Clock drains on every tick, which is no blow. */
    if (event->cause.kind == CAUSE_PERK && event->cause.id == PERK_DEATH_CLOCK)
        return;
    scene->hurt_ms[event->player == 1] = scene->now_ms;
    if (scene->now_ms - last->born_ms < SAME_WOUND_MS && last->event.kind == EVENT_HURT &&
        last->event.player == event->player && last->event.cause.kind == event->cause.kind &&
        (last->event.cause.id == event->cause.id || event->cause.kind == CAUSE_BITE)) {
        if (last->event.cause.id != event->cause.id)
            last->event.cause.id = MANY_KINDS;
        last->born_ms = scene->now_ms;
        last->event.amount += event->amount;
    } else {
        add_news(scene, event);
    }
}

static void absorb_event(Scene *scene, const World *world, const Event *event)
{
    switch ((EventKind)event->kind) {
    case EVENT_HURT:
        add_wound(scene, event);
        break;
    case EVENT_WAVE:
        if (world->settings.mode == SIM_SURVIVAL)
            add_news(scene, event);
        break;
    case EVENT_DEATH:
    case EVENT_PICKUP:
    case EVENT_LEVEL:
    case EVENT_PERK:
        add_news(scene, event);
        break;
    default:
        break;
    }
}

void scene_start(Scene *scene, const World *world)
{
    memset(scene, 0, sizeof *scene);
    scene->now_ms = START_MS;
    scene->random = world->settings.seed;
    scene->tune = world->music_tune_latch ? TUNE_GAME : TUNE_SILENCE;
    FOR_EACH_PLAYER (player, world)
        scene->footing[player].pos = world->player[player].pos;
}

void scene_absorb(Scene *scene, const World *world)
{
    const Journal *journal = &world->journal;

    scene->now_ms += (int32_t)(within(world->clock.dt_sim * 1000.0f, 0.0f, MAX_TICK_MS) + 0.5f);
    FOR_EACH_PLAYER (player, world)
        footing_follow(&scene->footing[player], world, player);
    for (int i = 0; i < journal->event_count; i++)
        absorb_event(scene, world, &journal->events[i]);
    for (int i = 0; i < journal->cue_count; i++)
        absorb_cue(scene, world, &journal->cues[i]);
}

const News *scene_news(const Scene *scene, int back)
{
    if (back >= SCENE_NEWS || (uint32_t)back >= scene->news_made)
        return NULL;
    return &scene->news[(scene->news_made - 1 - back) % SCENE_NEWS];
}

const Noise *scene_noise(const Scene *scene, int back)
{
    if (back >= SCENE_NOISES || (uint32_t)back >= scene->noises_made)
        return NULL;
    return &scene->noises[(scene->noises_made - 1 - back) % SCENE_NOISES];
}

Vec2 scene_focus(const World *world, int seat)
{
    const Player *one = &world->player[0], *two = &world->player[1];

    if (seat && seat <= world->settings.players && world->player[seat - 1].health > 0.0f)
        return world->player[seat - 1].pos;
    if (world->settings.players < 2 || two->health <= 0.0f)
        return one->pos;
    return one->health <= 0.0f ? two->pos : vec_scale(vec_add(one->pos, two->pos), 0.5f);
}
