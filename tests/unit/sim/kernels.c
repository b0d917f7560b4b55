/* The kernels of each width that this processor has, against the plain rules. */
#include "tests/unit/worlds.h"

#include <stdio.h>
#include <string.h>

#include "sim/array.h"
#include "sim/bot/danger.h"
#include "sim/creatures/internal.h"
#include "sim/fast/crowd.h"
#include "sim/fast/polars.h"

static const Kernels *kernels_of(void **state)
{
    const int lanes = *(const int *)*state;

    if (kernels_up_to(lanes)->lanes != lanes)
        skip();
    return kernels_up_to(lanes);
}

/* A busy arena with every template in it, and the perks and bonuses that touch creatures' turns. */
static World *melee(uint64_t *seed)
{
    static const char *const spices[] = {
        "perk plaguebearer",  "perk radioactive",       "perk toxic_avenger",
        "perk final_revenge", "perk evil_eyes",         "bonus energizer",
        "perk mr_melee",      "set player[1].health 0", "dt 100",
        "console open",       "give pulse_gun",         "set player[0].health 9000",
    };
    SimSettings settings = sim_default_settings(dice(seed, 2) ? SIM_SURVIVAL : SIM_RUSH);
    const uint32_t spread = dice(seed, 2) ? 900 : 200, corner = 512 - spread / 2;
    char command[64];

    settings.seed = dice(seed, UINT32_MAX);
    settings.players = 1 + (int32_t)dice(seed, 2);

    World *world = world_from(settings);

    for (int i = 0; i < COUNT_OF(spices); i++) {
        if (dice(seed, 3) == 0)
            poke(world, spices[i]);
    }
    for (uint32_t left = dice(seed, 160); left > 0; left--) {
        const uint32_t template_id = dice(seed, TEMPLATE_IDS), x = corner + dice(seed, spread);

        snprintf(command, sizeof command, "spawn %u %u %u -100", template_id, x,
                 corner + dice(seed, spread));
        poke(world, command);
    }
    return world;
}

/* Sets a field of some creature to a value on an edge of the rules, if the debugger could. */
static void meddle(World *world, uint64_t *seed)
{
    static const double edges[] = {0,   -0.0,  1,    -1,  2,     7,   8,    16,
                                   17,  30,    -10,  -11, 128,   150, 383,  384,
                                   500, 1e-42, 1e-9, 0.3, 70000, 1e9, -3e38};
    const int field = (int)dice(seed, (uint32_t)field_groups[GROUP_CREATURES].field_count);
    const FieldRef ref = field_ref(GROUP_CREATURES, field, (int)dice(seed, 128));
    const double value = edges[dice(seed, COUNT_OF(edges))];

    if (field_accepts(ref, value, NULL))
        field_write(world, ref, value);
}

static void assert_same_turns(const World *world, const Kernels *kernels)
{
    static World plain, fast;
    SlotSet plain_faded = {0}, fast_faded = {0};

    plain = fast = *world;
    creatures_take_turns(&plain);
    kernels->take_turns(&fast);
    assert_int_equal(fields_diff(&plain, &fast, NULL, NULL), 0);
    assert_int_equal(plain.command_hash, fast.command_hash);
    assert_int_equal(plain.journal.event_count, fast.journal.event_count);
    assert_memory_equal(plain.journal.events, fast.journal.events,
                        (size_t)plain.journal.event_count * sizeof(Event));
    corpses_find_faded(&plain, &plain_faded);
    kernels->find_faded(&plain, &fast_faded);
    assert_memory_equal(&plain_faded, &fast_faded, sizeof(SlotSet));
}

static void the_herd_takes_the_same_turns(void **state)
{
    const Kernels *kernels = kernels_of(state);
    uint64_t seed = 4;

    for (int round = 0; round < 24; round++) {
        World *world = melee(&seed);

        for (int tick = 0; tick < 40; tick++) {
            step_holding(world, 3, SIM_KEY_FIRE);
            for (int i = 0; i < round % 2 * 20; i++)
                meddle(world, &seed);
            assert_same_turns(world, kernels);
        }
    }
}

static void poison_can_let_the_plague_in_at_once(void **state)
{
    World *world = world_of(SIM_QUEST);

    poke(world, "perk plaguebearer");
    poke(world, "spawn alien_brute 100 100");
    step(world, 1);
    poke(world, "set creatures[0].plague_infected 1");
    poke(world, "spawn alien_brute 110 100");
    poke(world, "set creatures[1].flags poisoned");
    poke(world, "set creatures[1].health 150.5");
    kernels_of(state)->take_turns(world);
    assert_true(world->creatures[1].plague_infected);
}

static void a_touch_between_bites_still_infects(void **state)
{
    World *world = world_of(SIM_QUEST);

    poke(world, "spawn alien_brute 512 500");
    step(world, 1);
    poke(world, "set player[0].plaguebearer_active 1");
    poke(world, "set creatures[0].attack_cooldown 1");
    poke(world, "set creatures[0].flags poisoned");
    poke(world, "set creatures[0].health 151.5");
    kernels_of(state)->take_turns(world);
    assert_false(world->creatures[0].plague_infected);
    kernels_of(state)->take_turns(world);
    assert_true(world->creatures[0].plague_infected);
}

static Vec2 dice_point(uint64_t *seed, float low, float high)
{
    const float x = dice_float(seed, low, high);

    return vec(x, dice_float(seed, low, high));
}

/* Searches along a path, harming what it finds. Returns how many it found. */
static int shoot(World *world, Crowd *crowd, uint64_t *seed)
{
    const Vec2 move = dice_point(seed, -9, 9);
    const float radius = dice_float(seed, -2, 30);
    Vec2 pos = dice_point(seed, 200, 800);
    int found = 0;

    for (int i = 0; i < 8; i++, pos = vec_add(pos, move)) {
        const int slot = creature_first_touched(world, pos, radius);

        assert_int_equal(crowd_first_touched_on_way(crowd, pos, radius, move), slot);
        if (i == 7)
            assert_int_equal(crowd_first_touched(crowd, pos, radius), slot);
        if (slot == NO_SLOT)
            continue;
        found++;
        creature_shove(world, slot, dice_point(seed, -30, 30));
        creature_damage(world, slot, (Damage){.amount = 300.0f});
        if (dice(seed, 4) == 0)
            creature_die(world, slot, LEAVE_NOTHING, (Cause){0});
        crowd_update(crowd, slot);
    }
    return found;
}

static void the_crowd_finds_the_same_creature(void **state)
{
    static Crowd crowd;
    uint64_t seed = 5;
    int found = 0;

    for (int round = 0; round < 20; round++) {
        World *world = melee(&seed);

        step(world, 10);
        crowd_begin(&crowd, world);
        crowd.kernels = kernels_of(state);
        for (int i = 0; i < 100; i++)
            found += shoot(world, &crowd, &seed);
    }
    assert_true(found > 1000);
}

static void polars_come_out_the_same_together(void **state)
{
    static const float odd[] = {0.0f, -0.0f, 1e-40f, 1e-25f, 2e5f, 1e30f};
    static Polars polars;
    uint64_t seed = 6;

    for (int count = 0; count <= MAX_FLAMES; count++) {
        Vec2 got[MAX_FLAMES], want[MAX_FLAMES];

        polars_begin(&polars);
        for (int i = 0; i < count; i++) {
            const float angle = i % 7 ? dice_awkward(&seed, 50) : odd[dice(&seed, COUNT_OF(odd))];
            const float length = i % 5 ? dice_awkward(&seed, 90) : odd[dice(&seed, COUNT_OF(odd))];

            polars_add(&polars, &got[i], angle, length);
            want[i] = fmath_polar(angle, length);
        }
        kernels_of(state)->solve(&polars);
        assert_memory_equal(got, want, (size_t)count * sizeof(Vec2));
    }
}

static void dangers_add_up_the_same(void **state)
{
    uint64_t seed = 7;
    int dangerous = 0;

    for (int round = 0; round < 40; round++) {
        World *world = melee(&seed);
        Outlook plain = {0};

        step_holding(world, 20, SIM_KEY_FIRE);
        for (int i = 0; i < round % 2 * 200; i++)
            meddle(world, &seed);
        for (int place = 0; place < OUTLOOK_PLACES; place++) {
            const Vec2 pos = dice_point(&seed, 24, 1000);

            outlook_set(&plain, place, pos, dice_float(&seed, 0, 1));
        }

        Outlook fast = plain;

        outlook_add_creatures(&plain, world);
        kernels_of(state)->add_creatures(&fast, world);
        for (int place = 0; place < OUTLOOK_PLACES; place++) {
            if (!isnan(plain.danger[place]) || !isnan(fast.danger[place]))
                assert_same_float(fast.danger[place], plain.danger[place]);
        }
        dangerous += plain.danger[0] > 0.0f;
    }
    assert_true(dangerous > 20);
}

#define AT(test, lanes)                               \
    {                                                 \
#test " at " #lanes, test, NULL, NULL, &(int) \
        {                                             \
            lanes                                     \
        }                                             \
    }
#define AT_EACH_WIDTH(test) AT(test, 4), AT(test, 8), AT(test, 16)

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_EACH_WIDTH(the_herd_takes_the_same_turns),
        AT_EACH_WIDTH(poison_can_let_the_plague_in_at_once),
        AT(poison_can_let_the_plague_in_at_once, 1),
        AT_EACH_WIDTH(a_touch_between_bites_still_infects),
        AT(a_touch_between_bites_still_infects, 1),
        AT_EACH_WIDTH(the_crowd_finds_the_same_creature),
        AT(the_crowd_finds_the_same_creature, 1),
        AT_EACH_WIDTH(polars_come_out_the_same_together),
        AT_EACH_WIDTH(dangers_add_up_the_same),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
