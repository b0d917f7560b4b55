/* Watching a run, against a fake clock. */
#include "tests/unit/runs.h"

#include "screens/replays/transport.h"

/* The milestones of the run that is watched. */
enum { FIRST_PERK = 1577, NUKE = 1773, SECOND_PERK = 2718 };

static App app;
static Transport transport;
static Run *run;

static int watch(void **state)
{
    (void)state;
    settings_reset(&app.settings);
    run = run_captured("quests/played-1.03");
    transport = (Transport){0};
    return !chronicle_read(&transport.chronicle, run, MAX_TICKS, CLOCK_NEVER);
}

static int leave(void **state)
{
    (void)state;
    transport_free(&transport);
    run_free(run);
    return 0;
}

static int32_t after(const char *keys)
{
    for (; *keys; keys++) {
        const TermEvent event = {.kind = TERM_EVENT_KEY, .key = (uint32_t)*keys};

        assert_true(transport_handle(&transport, &app, run, &event));
    }
    transport_arrive(&transport, run);
    return run_world(run)->tick;
}

static int32_t after_a_second(void)
{
    for (int frame = 0; frame < 20; frame++) {
        transport_update(&transport, &app, run, 50000);
        transport_arrive(&transport, run);
    }
    return run_world(run)->tick;
}

static void jumps_go_from_mark_to_mark_and_then_to_the_ends(void **state)
{
    (void)state;
    assert_int_equal(after(" ]"), FIRST_PERK);
    assert_int_equal(after("n"), NUKE);
    assert_int_equal(after("]"), SECOND_PERK);
    assert_int_equal(after("]"), run_timeline(run)->length);
    assert_int_equal(after("[b"), NUKE);
    assert_int_equal(after("[["), 0);
}

static void a_jump_back_is_not_caught_by_the_mark_just_played_past(void **state)
{
    (void)state;
    run_to(run, NUKE + 20);
    assert_int_equal(after("["), FIRST_PERK);
}

static void it_plays_backwards_at_every_speed(void **state)
{
    int32_t tick = after("]]]---r");

    (void)state;
    for (int ticks = TICKS_PER_SECOND / 4; ticks <= 16 * TICKS_PER_SECOND; ticks *= 2) {
        assert_in_range(tick - after_a_second(), ticks - 1, ticks + 1);
        tick = after("+");
    }
    assert_int_equal(after_a_second(), 0);
    assert_true(transport.paused);
    after(" ");
    assert_true(after_a_second() > 0);
}

static void going_backwards_shows_what_going_forwards_did(void **state)
{
    static Moment backwards;

    (void)state;
    after("]]r");
    after_a_second();
    backwards = *run_now(run);
    run_free(run);
    run = run_to(run_captured("quests/played-1.03"), backwards.world.tick);
    assert_memory_equal(&backwards.world, run_world(run), sizeof(World));
    assert_int_equal(backwards.scene.random, run_now(run)->scene.random);
    assert_int_equal(backwards.scene.remains_made, run_now(run)->scene.remains_made);
}

static void it_waits_at_the_end_of_a_run_that_is_growing(void **state)
{
    const int32_t length = run_timeline(run)->length;

    (void)state;
    transport.growing = true;
    after("]]]]");
    assert_int_equal(after_a_second(), length);
    assert_false(transport.paused);
    transport.growing = false;
    assert_int_equal(after_a_second(), length);
    assert_true(transport.paused);
}

#define WATCHING(name) cmocka_unit_test_setup_teardown(name, watch, leave)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WATCHING(jumps_go_from_mark_to_mark_and_then_to_the_ends),
        WATCHING(a_jump_back_is_not_caught_by_the_mark_just_played_past),
        WATCHING(it_plays_backwards_at_every_speed),
        WATCHING(going_backwards_shows_what_going_forwards_did),
        WATCHING(it_waits_at_the_end_of_a_run_that_is_growing),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
