/* Weighing waves. */
#include "search/model/waves.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/bot/danger.h"
#include "sim/creatures/creatures.h"

#define SPACING 40.0f /* between those of one entry */

static void add_the_living(Job *job, const World *world, float times)
{
    FOR_EACH_SLOT (slot, &world->active.creatures) {
        if (is_alive(&world->creatures[slot]))
            job_add(job, load_of(&world->creatures[slot]), times);
    }
}

/* They stand in a line along the edge, and the last two are at its ends. */
static float last_walk_in(const Creature *creature, const QuestSpawn *spawn)
{
    const float reach = SPACING * (float)(spawn->count - 1);
    const Vec2 shift =
        spawn->x < 0.0f || spawn->x > ARENA_SIZE ? vec(0.0f, reach) : vec(reach, 0.0f);
    const Vec2 middle = vec(ARENA_SIZE / 2, ARENA_SIZE / 2);

    return at_least(seconds_to_walk_in(creature, vec_add(creature->pos, shift), middle),
                    seconds_to_walk_in(creature, vec_sub(creature->pos, shift), middle));
}

static void add_entry(Wave *wave, World *scratch, const QuestSpawn *spawn)
{
    const Vec2 place = vec(spawn->x, spawn->y);
    const float before = job_load(&wave->job).count, line = SPACING * (float)(spawn->count - 1);

    scratch->active.creatures = (SlotSet){0};
    creature_spawn(scratch, spawn->template_id, place, spawn->heading, (Cause){0});
    add_the_living(&wave->job, scratch, (float)spawn->count);

    FOR_EACH_SLOT (slot, &scratch->active.creatures)
        wave->job.walk_in =
            at_least(wave->job.walk_in, last_walk_in(&scratch->creatures[slot], spawn));

    const float share = 1.0f - before / at_least(job_load(&wave->job).count, 0.01f);
    const Vec2 shift = vec_sub(place, wave->centre);
    const float apart = shift.x * shift.x + shift.y * shift.y;

    wave->centre = vec_add(wave->centre, vec_scale(shift, share));
    wave->scatter = (1.0f - share) * (wave->scatter + share * apart) + share * line * line / 3.0f;
}

static int by_due(const void *a, const void *b)
{
    const Wave *one = a, *other = b;

    return one->due != other->due ? (one->due > other->due) * 2 - 1 : one->entry - other->entry;
}

void waves_survey(Waves *waves, const World *world)
{
    const QuestSpawn *spawns = world->quest.spawns;
    World *scratch = memory_zeroed(sizeof *scratch);
    Wave *wave = NULL;

    *scratch = *world;
    waves->count = 0;
    for (int entry = 0; entry < world->quest.spawn_count; entry++) {
        if (spawns[entry].count <= 0)
            continue;
        if (!wave || spawns[wave->entry].trigger_ms != spawns[entry].trigger_ms) {
            wave = &waves->items[waves->count++];
            *wave = (Wave){.due = (float)spawns[entry].trigger_ms / 1000.0f, .entry = entry};
        }
        add_entry(wave, scratch, &spawns[entry]);
    }
    qsort(waves->items, (size_t)waves->count, sizeof *wave, by_due);
    free(scratch);
}

const Wave *waves_next(const Waves *waves, const World *world)
{
    const float long_past = quest_seconds(world) - 1.0f;
    const Wave *wave = waves->items, *end = wave + waves->count;

    while (end - wave > 16 && wave[16].due < long_past)
        wave += 16;
    for (; wave < end; wave++) {
        if (wave_is_waiting(wave, world))
            return wave;
    }
    return NULL;
}

float waves_health_left(const Waves *waves, const World *world)
{
    Job living = {0};
    float health = 0.0f;

    add_the_living(&living, world, 1.0f);
    for (const Wave *wave = waves->items; wave < waves->items + waves->count; wave++)
        health += wave_is_waiting(wave, world) ? job_load(&wave->job).health : 0.0f;
    return health + job_load(&living).health;
}
