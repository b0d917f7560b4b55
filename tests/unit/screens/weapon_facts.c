/* What the menus say of each weapon, against what it does when it is fired. */
#include "tests/unit/worlds.h"

#include <string.h>

#include "play/weapon_facts.h"
#include "sim/queries.h"

typedef struct {
    int shots;
    float first_hit;
} Trial;

static bool can_drop(int32_t weapon)
{
    const SimSettings everything = sim_default_settings(SIM_SURVIVAL);

    return weapon_is_available(&everything, weapon);
}

/* A shot starts at the muzzle and ends at the creature's edge, which `reach` allows for. */
static Trial fire_at_a_post(int32_t weapon, int ticks)
{
    const float reach = 28.0f;
    const Vec2 post = {512.0f, 512.0f - WEAPON_FACTS_RANGE - reach};
    const SimInput inputs[] = {
        {SIM_KEY_FIRE, .aim = SIM_AIM_POINT, .aim_x = post.x, .aim_y = post.y},
        sim_idle_input(),
    };
    World *world = world_of(SIM_TUTORIAL);
    Trial trial = {0};

    poke(world, phrase("give %d", weapon).text);
    poke(world, "spawn 36 0 0");
    poke(world, "set creatures[0].size 64");
    while (ticks-- > 0) {
        world->creatures[0].pos = post;
        world->creatures[0].health = 1e6f;
        world->tutorial.stage = 0;
        sim_step(world, inputs);
        for (int i = 0; i < world->journal.event_count; i++) {
            const Event *event = &world->journal.events[i];

            trial.shots += event->kind == EVENT_SHOT;
            if (event->kind == EVENT_HIT && trial.first_hit == 0.0f)
                trial.first_hit = event->amount;
        }
    }
    return trial;
}

static void assert_near(int32_t weapon, float said, float found, float share)
{
    if (!(fabsf(said - found) <= share * found))
        fail_msg("%s: said %g, found %g", weapon_spec(weapon)->title, said, found);
}

static void a_hit_does_the_damage_that_is_said(void **state)
{
    int tried = 0;

    (void)state;
    for (int32_t weapon = 1; weapon < WEAPON_IDS; weapon++) {
        const WeaponSpec *spec = weapon_spec(weapon);
        const bool pellets = spec->family == FAMILY_PELLETS;

        if (!can_drop(weapon) ||
            (!pellets && spec->family != FAMILY_SINGLE && spec->family != FAMILY_ROCKET))
            continue;
        assert_near(weapon, weapon_damage(NULL, weapon) / (pellets ? (float)spec->shots : 1.0f),
                    fire_at_a_post(weapon, 300).first_hit, 0.1f);
        tried++;
    }
    assert_int_equal(tried, 22);
}

static void it_fires_as_often_as_is_said(void **state)
{
    enum { SECONDS = 240 };

    (void)state;
    for (int32_t weapon = 1; weapon < WEAPON_IDS; weapon++) {
        if (can_drop(weapon))
            assert_near(weapon, SECONDS * weapon_dps(NULL, weapon) / weapon_damage(NULL, weapon),
                        (float)fire_at_a_post(weapon, SECONDS * TICKS_PER_SECOND).shots, 0.05f);
    }
}

static void every_weapon_that_drops_has_a_line_that_fits_80_columns(void **state)
{
    (void)state;
    for (int32_t weapon = 1; weapon < WEAPON_IDS; weapon++) {
        if (can_drop(weapon))
            assert_string_not_equal(weapon_advice(weapon), weapon_advice(0));
        assert_in_range(strlen(weapon_advice(weapon)), 1, 72);
    }
}

static void one_weapon_is_compared_with_another(void **state)
{
    (void)state;
    assert_string_equal(weapon_comparison(NULL, WEAPON_ASSAULT_RIFLE, WEAPON_PISTOL).text,
                        "+29% dps");
    assert_string_equal(weapon_comparison(NULL, WEAPON_PISTOL, WEAPON_ASSAULT_RIFLE).text,
                        "-23% dps");
    assert_string_equal(weapon_comparison(NULL, WEAPON_SHOTGUN, WEAPON_PISTOL).text, "x3.3 dps");
    assert_string_equal(weapon_comparison(NULL, WEAPON_PISTOL, WEAPON_PISTOL).text, "as held");
    assert_string_equal(weapon_comparison(NULL, WEAPON_PISTOL, 0).text, "167 dps");
}

static void a_runs_own_table_counts(void **state)
{
    World *world = world_of(SIM_SURVIVAL);

    (void)state;
    poke(world, "set weapons[shotgun].shots 24");
    assert_true(weapon_dps(world, WEAPON_SHOTGUN) == 2.0f * weapon_dps(NULL, WEAPON_SHOTGUN));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_runs_own_table_counts),
        cmocka_unit_test(a_hit_does_the_damage_that_is_said),
        cmocka_unit_test(it_fires_as_often_as_is_said),
        cmocka_unit_test(every_weapon_that_drops_has_a_line_that_fits_80_columns),
        cmocka_unit_test(one_weapon_is_compared_with_another),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
