/* Each trick that makes the step fast, against the plain way. */
#include "tests/unit/worlds.h"

#include <stdio.h>
#include <string.h>

#include "sim/array.h"
#include "sim/creatures/crowd.h"
#include "sim/creatures/internal.h"
#include "sim/lanes.h"
#include "sim/modes/modes.h"
#include "sim/rng.h"
#include "sim/trig.h"

static void a_skip_is_that_many_draws(void **state)
{
    World *world = world_of(SIM_SURVIVAL);

    (void)state;
    for (int32_t draws = 0; draws < 8192; draws += 1 + draws / 8) {
        const uint32_t start = world->rng_state;

        rng_skip(world, DRAW_FRAME, draws);

        const uint32_t skipped = world->rng_state;

        world->rng_state = start;
        for (int32_t i = 0; i < draws; i++)
            rng_draw(world, DRAW_FRAME);
        assert_int_equal(skipped, world->rng_state);
    }
}

/* Half a unit in a double's last place, and a little for the long double's own error. */
static void assert_rounded(double value, long double truth)
{
    const long double last_place = (long double)(nextafter(fabs(value), INFINITY) - fabs(value));

    assert_true(fabsl((long double)value - truth) <= last_place * 0.502L);
}

static void the_slow_trigonometry_is_correctly_rounded(void **state)
{
    uint64_t seed = 1;

    (void)state;
    for (int i = 0; i < 5000; i++) {
        const double a = (double)dice_float(&seed, -5000, 5000),
                     b = (double)dice_float(&seed, -9, 9);

        assert_rounded(trig_direction(a).cos, cosl((long double)a));
        assert_rounded(trig_direction(b).sin, sinl((long double)b));
        assert_rounded(trig_atan2(a / 512, b), atan2l((long double)a / 512, (long double)b));
    }
}

static void assert_polar(Vec2 got, float angle, float length)
{
    const Direction d = trig_direction((double)angle);

    assert_same_float(got.x, (float)(d.cos * (double)length));
    assert_same_float(got.y, (float)(d.sin * (double)length));
}

static void assert_angle(float got, Vec2 v, float offset)
{
    assert_same_float(got, (float)(trig_atan2((double)v.y, (double)v.x) + (double)offset));
}

/* Often near a multiple of a quarter turn, or on an axis, where estimates are at their worst. */
static float awkward(uint64_t *seed, float range)
{
    const float quarter = (float)dice(seed, 9) * QUARTER_TURN - FULL_TURN;

    return dice(seed, 4) ? dice_float(seed, -range, range) : quarter + (float)dice(seed, 2) * 1e-6f;
}

static void estimates_round_like_the_slow_trigonometry(void **state)
{
    uint64_t seed = 2;

    (void)state;
    for (int i = 0; i < 50000; i++) {
        const float angle = awkward(&seed, i % 2 ? 7.0f : 5000.0f), length = awkward(&seed, 900);
        const Vec2 v = {awkward(&seed, 600), length};

        assert_polar(fmath_polar(angle, length), angle, length);
        assert_angle(fmath_angle(v, -QUARTER_TURN), v, -QUARTER_TURN);
    }
}

#if HAVE_LANES
/* Returns how many lanes were sure of their results. */
static LANES_ENTRY int check_lanes(uint64_t *seed)
{
    Floats angle = {0}, x = {0}, y = {0};
    Ints sure = angle == 0.0f;

    for (int i = 0; i < LANE_COUNT; i++) {
        angle[i] = awkward(seed, i % 2 ? 7.0f : 5000.0f);
        x[i] = awkward(seed, 600);
        y[i] = awkward(seed, 600);
    }

    const Points polar = lanes_polar(angle, x, &sure);
    const Floats bearing = lanes_angle((Points){x, y}, QUARTER_TURN, &sure);

    for (int i = 0; i < LANE_COUNT; i++) {
        if (sure[i]) {
            assert_polar(vec(polar.x[i], polar.y[i]), angle[i], x[i]);
            assert_angle(bearing[i], vec(x[i], y[i]), QUARTER_TURN);
        }
    }
    return __builtin_popcount(lanes_bits(sure));
}

static void lanes_round_like_the_slow_trigonometry(void **state)
{
    uint64_t seed = 3;
    int sure = 0;

    (void)state;
    if (!lanes_available())
        skip();
    for (int i = 0; i < 8000; i++)
        sure += check_lanes(&seed);
    assert_true(sure > 8000 * LANE_COUNT * 9 / 10);
}
#endif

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
    char command[64];

    settings.seed = dice(seed, UINT32_MAX);
    settings.players = 1 + (int32_t)dice(seed, 2);

    World *world = world_from(settings);

    for (int i = 0; i < COUNT_OF(spices); i++) {
        if (dice(seed, 3) == 0)
            poke(world, spices[i]);
    }
    for (uint32_t left = dice(seed, 160); left > 0; left--) {
        const uint32_t template_id = dice(seed, TEMPLATE_IDS), x = dice(seed, 900);

        snprintf(command, sizeof command, "spawn %u %u %u -100", template_id, x, dice(seed, 900));
        poke(world, command);
    }
    return world;
}

static void the_herd_takes_the_same_turns(void **state)
{
    static World plain, fast;
    uint64_t seed = 4;

    (void)state;
    if (!lanes_available())
        skip();
    for (int round = 0; round < 24; round++) {
        World *world = melee(&seed);

        for (int tick = 0; tick < 60; tick++) {
            step_holding(world, 3, SIM_KEY_FIRE);
            plain = fast = *world;
            creatures_update(&fast);
            plain.creature_update_tick++;
            FOR_EACH_SLOT (slot, &plain.active.creatures)
                creature_take_turn(&plain, slot);
            assert_int_equal(fields_diff(&plain, &fast, NULL, NULL), 0);
            assert_int_equal(plain.command_hash, fast.command_hash);
            assert_int_equal(plain.journal.event_count, fast.journal.event_count);
        }
    }
}

static void poison_can_let_the_plague_in_at_once(void **state)
{
    World *world = world_of(SIM_QUEST);

    (void)state;
    poke(world, "perk plaguebearer");
    poke(world, "spawn alien_brute 100 100");
    poke(world, "set creatures[0].plague_infected 1");
    poke(world, "spawn alien_brute 110 100");
    poke(world, "set creatures[1].flags poisoned");
    poke(world, "set creatures[1].health 150.5");
    step(world, 1);
    assert_true(world->creatures[1].plague_infected);
}

static void the_crowd_finds_the_same_creature(void **state)
{
    static Crowd crowd;
    uint64_t seed = 5;
    int found = 0;

    (void)state;
    for (int round = 0; round < 20; round++) {
        World *world = melee(&seed);

        step(world, 10);
        crowd_begin(&crowd, world);
        for (int i = 0; i < 500; i++) {
            const Vec2 centre = {dice_float(&seed, 0, 900), awkward(&seed, 900) + 450.0f};
            const float radius = dice_float(&seed, -2, 60);
            const int slot = creature_first_touched(world, centre, radius);

            assert_int_equal(crowd_first_touched(&crowd, centre, radius), slot);
            if (slot == NO_SLOT)
                continue;
            found++;
            creature_shove(world, slot, vec(40.0f, -70.0f));
            creature_damage(world, slot, (Damage){.amount = 300.0f});
            crowd_update(&crowd, slot);
        }
    }
    assert_true(found > 1000);
}

static void wasted_spawns_leave_the_same_world(void **state)
{
    static World plain;
    World *world = world_of(SIM_SURVIVAL);

    (void)state;
    for (int i = 0; i < MAX_CREATURES; i++)
        survival_spawn_creature(world);
    for (int32_t count = 0; count < 130; count++) {
        world->player[0].experience = count * 1000;
        world->creatures[OVERFLOW_SLOT].flags = 0;
        plain = *world;
        survival_waste_creatures(world, count);
        survival_spawn_creature(world);
        for (int32_t i = 0; i <= count; i++)
            survival_spawn_creature(&plain);
        assert_int_equal(fields_diff(&plain, world, NULL, NULL), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_skip_is_that_many_draws),
        cmocka_unit_test(the_slow_trigonometry_is_correctly_rounded),
        cmocka_unit_test(estimates_round_like_the_slow_trigonometry),
#if HAVE_LANES
        cmocka_unit_test(lanes_round_like_the_slow_trigonometry),
#endif
        cmocka_unit_test(the_herd_takes_the_same_turns),
        cmocka_unit_test(poison_can_let_the_plague_in_at_once),
        cmocka_unit_test(the_crowd_finds_the_same_creature),
        cmocka_unit_test(wasted_spawns_leave_the_same_world),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
