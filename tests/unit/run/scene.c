/* The scene, from journals made up for the purpose. */
#include <string.h>

#include "scene/scene.h"
#include "tests/unit/unit.h"

static World world;
static Scene scene;

static int start(void **state)
{
    (void)state;
    memset(&world, 0, sizeof world);
    world.clock.dt_sim = 1.0f / TICKS_PER_SECOND;
    scene_start(&scene, &world);
    return 0;
}

static void pass(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        scene_absorb(&scene, &world);
        world.journal.cue_count = world.journal.event_count = 0;
    }
}

static void cue(Cue what)
{
    world.journal.cues[world.journal.cue_count++] = what;
    pass(1);
}

static void happen(Event event)
{
    world.journal.events[world.journal.event_count++] = event;
    pass(1);
}

static int stained_patches(void)
{
    int count = 0;

    for (int i = 0; i < STAIN_ROWS * STAIN_COLUMNS; i++)
        count += scene_stain_ms(&scene, i % STAIN_COLUMNS, i / STAIN_COLUMNS) > 0;
    return count;
}

static void it_is_small_enough_for_every_keyframe(void **state)
{
    (void)state;
    assert_in_range(sizeof scene, 0, 20000);
}

static void a_death_stains_the_ground_until_it_dries(void **state)
{
    (void)state;
    for (int i = 0; i < 50; i++)
        cue((Cue){CUE_CORPSE, CREATURE_ALIEN, {512.0f, 256.0f}, 50.0f});
    assert_in_range(scene_stain_ms(&scene, 48, 12), STAIN_MAX_MS - STAIN_UNIT_MS, STAIN_MAX_MS);
    assert_in_range(stained_patches(), 4, 30);
    pass(STAIN_MAX_MS / 16);
    assert_int_equal(stained_patches(), 0);
}

static void stains_still_work_after_a_day_of_long_frames(void **state)
{
    (void)state;
    world.clock.dt_sim = 0.1f;
    pass(24 * 60 * 60 * TICKS_PER_SECOND);
    assert_int_equal(stained_patches(), 0);
    cue((Cue){CUE_DECAL, 1, {100.0f, 100.0f}, 0.0f});
    assert_int_equal(stained_patches(), 1);
}

static void it_stops_with_the_world(void **state)
{
    const int32_t before = scene.now_ms;

    (void)state;
    world.clock.dt_sim = 0.0f;
    pass(100);
    assert_int_equal(scene.now_ms, before);
}

static void like_wounds_are_one_line_of_the_log(void **state)
{
    const Event bite = {
        .kind = EVENT_HURT, .cause = {CAUSE_BITE, 3, CREATURE_ALIEN, NO_SLOT}, .amount = 4};

    (void)state;
    assert_null(scene_news(&scene, 0));
    happen(bite);
    happen(bite);
    happen((Event){.kind = EVENT_LEVEL, .id = 2});
    happen((Event){.kind = EVENT_SHOT});
    assert_int_equal(scene_news(&scene, 0)->event.kind, EVENT_LEVEL);
    assert_true(scene_news(&scene, 1)->event.amount == 8.0f);
    assert_null(scene_news(&scene, 2));
}

static void the_log_keeps_the_latest(void **state)
{
    (void)state;
    for (int level = 1; level <= 100; level++)
        happen((Event){.kind = EVENT_LEVEL, .id = level});
    assert_int_equal(scene_news(&scene, 0)->event.id, 100);
    assert_int_equal(scene_news(&scene, SCENE_NEWS - 1)->event.id, 101 - SCENE_NEWS);
    assert_null(scene_news(&scene, SCENE_NEWS));
}

static void wild_cues_leave_nothing_wild(void **state)
{
    const float wild[] = {NAN, INFINITY, -INFINITY, 1e30f, -1e30f};

    (void)state;
    for (int i = 0; i < 5 * CUE_KINDS; i++) {
        const float value = world.clock.dt_sim = wild[i % 5];

        cue((Cue){(int16_t)(i / 5), i % 2 ? INT16_MAX : INT16_MIN, {value, value}, value});
    }
    assert_int_equal(stained_patches(), 0);
    for (int i = 0; i < SCENE_FLASHES; i++)
        assert_true(scene.flashes[i].size >= 0.0f && scene.flashes[i].size <= ARENA_SIZE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(it_is_small_enough_for_every_keyframe, start),
        cmocka_unit_test_setup(a_death_stains_the_ground_until_it_dries, start),
        cmocka_unit_test_setup(stains_still_work_after_a_day_of_long_frames, start),
        cmocka_unit_test_setup(it_stops_with_the_world, start),
        cmocka_unit_test_setup(like_wounds_are_one_line_of_the_log, start),
        cmocka_unit_test_setup(the_log_keeps_the_latest, start),
        cmocka_unit_test_setup(wild_cues_leave_nothing_wild, start),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
