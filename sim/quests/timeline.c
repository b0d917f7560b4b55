/* Playing a quest: its clock, its releases, its victory and its score. */
#include <stdio.h>

#include "sim/creatures/creatures.h"
#include "sim/effects.h"
#include "sim/progress.h"
#include "sim/queries.h"
#include "sim/quests/quests.h"
#include "sim/weapons/weapons.h"

void quest_lay_terrain(World *world, const QuestSpec *quest)
{
    rng_skip(world, DRAW_TERRAIN, 1700 * 3);
    world->terrain_ground = quest->terrain_ground;
    world->terrain_patches = quest->terrain_patches;
    world->terrain_top = quest->terrain_top;
}

void quest_start(World *world)
{
    const QuestSpec *quest = quest_spec(world->settings.quest);

    rng_skip(world, DRAW_QUEST, 1);
    quest_lay_terrain(world, quest);
    for (int i = 0; i < SIM_MAX_PLAYERS; i++) /* Oddity: both, even in a one-player run */
        weapon_assign(world, &world->player[i], quest->start_weapon);
    quest_build_spawns(world);
}

/* The first entry still waiting whose trigger is below `due_by`, or the end of the list. */
static int first_waiting(const Quest *quest, int64_t due_by)
{
    int entry = 0;

    while (entry < quest->spawn_count &&
           (quest->spawns[entry].count <= 0 || quest->spawns[entry].trigger_ms >= due_by))
        entry++;
    return entry;
}

/*
 * Looks at the arena, and returns whether the quest had a list and has nothing left, not a corpse.
 */
static bool look_for_victory(World *world)
{
    Quest *quest = &world->quest;

    quest->arena_empty = slots_empty(&world->active.creatures);
    return quest->arena_empty && quest->spawn_count > 0 &&
           first_waiting(quest, INT64_MAX) == quest->spawn_count;
}

void quest_clock(World *world)
{
    if (!world->run_active)
        return;
    if (!look_for_victory(world))
        world->quest.timeline_ms += world->dt_ms;
    world->quest.banner_timer_ms += world->dt_ms;
}

/* They stand in a line along the edge, on alternate sides of the entry's own place. */
static void release(World *world, QuestSpawn *spawn, Cause wave)
{
    const bool at_a_side = spawn->x < 0.0f || spawn->x > ARENA_SIZE;

    for (int32_t i = 0; i < spawn->count; i++) {
        const float shift = (float)(i % 2 == 0 ? i * 40 : -i * 40);
        const Vec2 pos =
            at_a_side ? vec(spawn->x, spawn->y + shift) : vec(spawn->x + shift, spawn->y);

        creature_spawn(world, spawn->template_id, pos, spawn->heading, wave);
    }
    spawn->count = 0;
}

/* One group a tick: the first entry that is due, and those straight after it with its trigger. */
static void release_due(World *world)
{
    Quest *quest = &world->quest;
    const bool stalled =
        quest->arena_empty && quest->stall_timer_ms > 3000 && quest->timeline_ms > 1700;
    const int first = first_waiting(quest, stalled ? INT64_MAX : quest->timeline_ms);

    if (first == quest->spawn_count)
        return;

    const QuestSpawn *lead = &quest->spawns[first];

    emit_event(world, EVENT_WAVE, first, vec(lead->x, lead->y));
    for (int i = first; i < quest->spawn_count && quest->spawns[i].trigger_ms == lead->trigger_ms;
         i++)
        release(world, &quest->spawns[i], cause_of(CAUSE_WAVE, NO_SLOT, first));
}

static void win(World *world)
{
    const int32_t ordinal = quest_is(world, QUEST_ARENA) ? 0 : world->settings.quest;

    if (world->unlocked < ordinal)
        world->unlocked = ordinal;
    if (world->settings.hardcore && world->unlocked_hardcore < ordinal)
        world->unlocked_hardcore = ordinal;
    progress_set_outcome(world, OUTCOME_QUEST_COMPLETED);
}

/* Play goes on meanwhile. If a creature appears, this waits where it is. */
static void celebrate(World *world)
{
    int32_t *timer = &world->quest.transition_timer_ms;

    world->reflex_boost_timer = 0.0f;
    if (*timer < 0) {
        tune_change(world, TUNE_SILENCE);
        *timer = 0;
    } else if (*timer > 800 && *timer <= 850) {
        emit_sound(world, SOUND_QUEST_COMPLETE, world->player[0].pos);
        *timer = 851;
    } else if (*timer > 2000 && *timer <= 2050) {
        tune_change(world, TUNE_VICTORY);
        *timer = 2051;
    } else if (*timer > 2500) {
        win(world);
    }
    *timer += world->dt_ms;
}

void quest_update(World *world)
{
    Quest *quest = &world->quest;

    quest->stall_timer_ms = quest->arena_empty ? quest->stall_timer_ms + world->dt_ms : 0;
    release_due(world);
    if (look_for_victory(world))
        celebrate(world);
}

void quest_title(int32_t ordinal, const char *custom, char title[TITLE_SIZE])
{
    const QuestSpec *quest = quest_spec(ordinal);

    if (*custom || ordinal == QUEST_ARENA)
        snprintf(title, TITLE_SIZE, "%s", *custom ? custom : quest->title);
    else
        snprintf(title, TITLE_SIZE, "%s %s", quest->number, quest->title);
}

QuestTime quest_time(const World *world)
{
    QuestTime time = {
        .timeline = world->quest.timeline_ms,
        /* Oddity: only player one's health is truncated first, and a dead partner costs time. */
        .health_bonus = to_int((float)to_int(world->player[0].health) * 50.0f),
        .perk_bonus = world->perks.pending_count * 1000,
    };

    if (world->settings.players == 2)
        time.health_bonus += to_int(world->player[1].health * 50.0f);
    time.final = time.timeline - time.perk_bonus - time.health_bonus;
    if (time.final == 0)
        time.final = 1;
    return time;
}
