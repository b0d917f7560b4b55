/* Each trick that makes the step fast, against the plain way. kernels.c has those in lanes. */
#include "tests/unit/worlds.h"

#include "sim/fast/flanks.h"
#include "sim/modes/modes.h"
#include "sim/progress.h"
#include "sim/queries.h"
#include "sim/rng.h"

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

static void estimates_round_like_the_slow_trigonometry(void **state)
{
    uint64_t seed = 2;

    (void)state;
    for (int i = 0; i < 50000; i++) {
        const float angle = dice_awkward(&seed, i % 2 ? 7.0f : 5000.0f),
                    length = dice_awkward(&seed, 900);
        const Vec2 v = {dice_awkward(&seed, 600), length};

        assert_polar(fmath_polar(angle, length), angle, length);
        assert_angle(fmath_angle(v, -QUARTER_TURN), v, -QUARTER_TURN);
    }
}

static void each_flank_is_the_rules_direction(void **state)
{
    (void)state;
    for (int32_t seed = 0; seed < FLANK_SEEDS; seed++) {
        const Direction d = trig_direction((double)((float)seed * 3.7f * HALF_TURN));

        if (flanks[seed].cos != d.cos || flanks[seed].sin != d.sin)
            fail_msg("row %d should be %.17g, %.17g", seed, d.cos, d.sin);
    }
}

static void squares_compare_as_their_roots_do(void **state)
{
    (void)state;
    for (int whole = 1; whole < 4096; whole++) {
        const float length = (float)whole;
        const float least = least_square_of(length), most = most_square_of(length);

        assert_true(sqrtf(nextafterf(least, 0.0f)) < length && sqrtf(least) == length);
        assert_true(sqrtf(nextafterf(most, INFINITY)) > length && sqrtf(most) == length);
    }
}

static int32_t level_after(World *world, int32_t level, int32_t experience)
{
    world->player[0].level = level;
    world->player[0].experience = experience;
    progress_level_up(world);
    return world->player[0].level;
}

static void every_level_comes_just_past_its_threshold(void **state)
{
    World *world = world_of(SIM_SURVIVAL);

    (void)state;
    for (int32_t level = -3; level < 3295; level++) {
        assert_int_equal(level_after(world, level, level_threshold(level)), level);
        assert_int_equal(level_after(world, level, level_threshold(level) + 1), level + 1);
    }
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
        cmocka_unit_test(each_flank_is_the_rules_direction),
        cmocka_unit_test(squares_compare_as_their_roots_do),
        cmocka_unit_test(every_level_comes_just_past_its_threshold),
        cmocka_unit_test(wasted_spawns_leave_the_same_world),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
