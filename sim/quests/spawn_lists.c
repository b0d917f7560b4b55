/* Each quest's spawn list: 45 are data, and five are drawn as the quest starts. */
#include "sim/array.h"
#include "sim/error.h"
#include "sim/fmath.h"
#include "sim/quests/quests.h"
#include "sim/rng.h"

/* What must hold for a row to be used. */
enum { WHEN_ALWAYS = 0, WHEN_SOLO = 1, WHEN_COOP = 2, WHEN_NORMAL = 4, WHEN_HARDCORE = 8 };

typedef struct {
    float x, y, heading;
    int32_t template_id, trigger_ms, count;
    unsigned when;
} SpawnRow;

/* A list ends at a row of none. */
#define SPAWN_LIST(...) ((const SpawnRow[]){__VA_ARGS__{.count = 0}})

static const SpawnRow *const lists[QUEST_IDS] = {
#include "data/quest_spawns.rows"
};

static const Vec2 RIGHT = {1088, 512}, LEFT = {-64, 512}, BOTTOM = {512, 1088}, TOP = {512, -64};
static const Vec2 CENTRE = {512, 512};

static int32_t hardcore_count(int32_t template_id, int32_t count)
{
    if (count <= 1 || template_id == TEMPLATE_PLASMA_SPIDER)
        return count;
    return count + (template_id == TEMPLATE_SPRINTING_ALIEN ? 2 : 8);
}

static QuestSpawn *add(World *world, int32_t template_id, int32_t count, Vec2 pos,
                       int32_t trigger_ms)
{
    QuestSpawn *spawn = &world->quest.spawns[world->quest.spawn_count++];

    if (world->settings.hardcore)
        count = hardcore_count(template_id, count);
    *spawn = (QuestSpawn){pos.x, pos.y, 0.0f, template_id, trigger_ms, count};
    return spawn;
}

static void copy_list(World *world, const SpawnRow *list)
{
    const unsigned holds = (world->settings.players == 1 ? WHEN_SOLO : WHEN_COOP) |
                           (world->settings.hardcore ? WHEN_HARDCORE : WHEN_NORMAL);

    for (const SpawnRow *row = list; row->count > 0; row++) {
        if ((row->when & holds) == row->when) {
            add(world, row->template_id, row->count, vec(row->x, row->y), row->trigger_ms)
                ->heading = row->heading;
        }
    }
}

static float draw_angle(World *world)
{
    return rng_steps(world, DRAW_QUEST, 612, 0.01f);
}

static void add_facing_centre(World *world, Vec2 pos, int32_t time)
{
    add(world, TEMPLATE_WAITING_ALIEN, 1, pos, time)->heading = fmath_heading(pos, CENTRE);
}

static void target_practice(World *world)
{
    for (int32_t wave = 0, time = 2000; wave < 30; wave++) {
        const float angle = draw_angle(world);
        const float radius = (float)((rng_draw(world, DRAW_QUEST) % 8 + 2) * 32);

        add_facing_centre(world, vec_add(fmath_polar(angle, radius), CENTRE), time);
        time += wave < 18 ? 2000 - 50 * wave : 1100;
    }
}

/* Waves of four along a spoke: aliens that wait, or dens. */
static void sweep(World *world, int32_t waves, TemplateId template_id)
{
    for (int32_t wave = 0, time = 2000; wave < waves; wave++) {
        const float angle = draw_angle(world);

        for (int32_t radius = 84; radius <= 210; radius += 42) {
            /* Oddity: the cosine is rounded before it is scaled, and the sine after. */
            const Vec2 spoke = {fmath_polar(angle, 1.0f).x * (float)radius,
                                fmath_polar(angle, (float)radius).y};

            if (template_id == TEMPLATE_WAITING_ALIEN)
                add_facing_centre(world, vec_add(spoke, CENTRE), time);
            else
                add(world, template_id, 1, vec_add(spoke, CENTRE), time);
        }
        time += 2000 - 80 * wave;
    }
}

static void the_random_factor(World *world)
{
    const int32_t players = world->settings.players;

    for (int32_t wave = 0, time = 1500; wave < 10; wave++, time += 10000) {
        add(world, TEMPLATE_WEAK_ALIEN, players * 2 + 4, RIGHT, time);
        add(world, TEMPLATE_WEAK_ALIEN, 6, LEFT, time + 200);
        if (rng_draw(world, DRAW_QUEST) % 5 == 3)
            add(world, TEMPLATE_ALIEN_BRUTE, players, BOTTOM, time);
    }
}

static void the_killing(World *world)
{
    const Vec2 sides[] = {RIGHT, LEFT, BOTTOM, TOP};

    for (int32_t wave = 0, time = 2000; wave < 10; wave++, time += 6000) {
        rng_skip(world, DRAW_QUEST, 2); /* Oddity: meant to pick the creature and the side */
        if (wave % 5 < COUNT_OF(sides)) {
            add(world, TEMPLATE_FLANKING_ALIEN + wave % 3, 12, sides[wave % 5], time);
            continue;
        }
        for (int32_t delay = 0; delay <= 2000; delay += 1000) {
            const int32_t y = rng_draw(world, DRAW_QUEST) % 768 + 128;
            const int32_t x = rng_draw(world, DRAW_QUEST) % 768 + 128;

            add(world, TEMPLATE_ALIEN_DEN, 3, vec((float)x, (float)y), time + delay);
        }
    }
}

void quest_build_spawns(World *world)
{
    switch (world->settings.quest) {
    case QUEST_TARGET_PRACTICE:
        target_practice(world);
        break;
    case QUEST_THE_RANDOM_FACTOR:
        the_random_factor(world);
        break;
    case QUEST_SWEEP_STAKES:
        sweep(world, 16, TEMPLATE_WAITING_ALIEN);
        break;
    case QUEST_THE_KILLING:
        the_killing(world);
        break;
    case QUEST_DEJA_VU:
        sweep(world, 18, TEMPLATE_SLOW_LIZARD_DEN);
        break;
    case QUEST_ARENA:
        break;
    default:
        copy_list(world, lists[world->settings.quest]);
    }
}
