/* Live play against a fake clock. */
#include "tests/unit/unit.h"

#include "play/live_run.h"

static Viewport view;
static LocalPlayer local;

static LiveRun begin(SimMode mode)
{
    const SimSettings settings = sim_default_settings(mode);

    view = viewport_fit((Rect){0, 0, 80, 24});
    local = (LocalPlayer){.view = &view, .snap = true};
    return (LiveRun){run_new(&settings, KEYFRAME_BYTES_PLAY), MAX_TICKS,
                     .seats = {seat_local(&local)}};
}

static int32_t tick_of(const LiveRun *live)
{
    return run_world(live->run)->tick;
}

static void tap(Action action)
{
    controls_key(&local.controls, action, &(TermEvent){.kind = TERM_EVENT_KEY});
}

/* Twelve seconds of fighting, with a turn at the start of each. */
static LiveRun play_at(int64_t rate)
{
    LiveRun live = begin(SIM_SURVIVAL);

    tap(ACTION_AUTO_AIM);
    live_run_advance(&live, 1000); /* so that no second ends on the very edge of a tick */
    for (int64_t frame = 0; frame < 12 * rate; frame++) {
        if (frame % rate == 0)
            tap(ACTION_UP + frame / rate % 8);
        live_run_advance(&live, (frame + 1) * 1000000 / rate - frame * 1000000 / rate);
    }
    return live;
}

static void the_frame_rate_changes_nothing(void **state)
{
    LiveRun slow = play_at(30), even = play_at(60), fast = play_at(144);

    (void)state;
    assert_int_equal(tick_of(&even), 720);
    assert_true(run_world(even.run)->shots_fired > 0);
    assert_memory_equal(run_world(slow.run), run_world(even.run), sizeof(World));
    assert_memory_equal(run_world(fast.run), run_world(even.run), sizeof(World));
    run_free(slow.run);
    run_free(even.run);
    run_free(fast.run);
}

static void a_stall_of_250_ms_grants_100_ms_of_ticks(void **state)
{
    LiveRun live = begin(SIM_SURVIVAL);

    (void)state;
    live_run_advance(&live, 250000);
    assert_int_equal(tick_of(&live), 6);
    live_run_advance(&live, 0);
    assert_int_equal(tick_of(&live), 6);
    run_free(live.run);
}

static void a_held_run_is_granted_no_ticks(void **state)
{
    LiveRun live = begin(SIM_SURVIVAL);

    (void)state;
    live.holds = HOLD_DIALOG;
    live_run_advance(&live, 100000);
    live.holds = 0;
    live_run_advance(&live, 50000);
    assert_int_equal(tick_of(&live), 3);
    run_free(live.run);
}

static void the_perk_menu_stops_a_frame_short(void **state)
{
    LiveRun live = begin(SIM_SURVIVAL);
    Edit edit;

    (void)state;
    live.wants_perks = true;
    assert_int_equal(live_run_tick(&live), PLAY_GOING);
    assert_true(edit_parse("set player[0].experience 3000", &edit, NULL));
    run_poke(live.run, &edit);
    live_run_tick(&live);
    live.wants_perks = true;
    assert_int_equal(live_run_advance(&live, 100000), PLAY_PERK_MENU);
    assert_int_equal(tick_of(&live), 3);
    run_free(live.run);
}

static void playing_on_from_the_past_earns_nothing(void **state)
{
    LiveRun live = begin(SIM_SURVIVAL);

    (void)state;
    live_run_advance(&live, 100000);
    assert_false(run_timeline(live.run)->assisted);
    run_seek(live.run, run_now(live.run), 2);
    live_run_tick(&live);
    assert_true(run_timeline(live.run)->assisted);
    assert_int_equal(run_timeline(live.run)->length, 3);
    run_free(live.run);
}

static void keystrokes_are_played_in_order_one_a_tick(void **state)
{
    LiveRun live = begin(SIM_TYPO);

    (void)state;
    for (const char *key = "no\rcaz\177t"; *key; key++)
        live_run_type(&live, *key);
    live_run_advance(&live, 100000);
    assert_string_equal(run_world(live.run)->typo.buffer, "caz");
    live_run_advance(&live, 100000);
    assert_string_equal(run_world(live.run)->typo.buffer, "cat");
    assert_int_equal(run_world(live.run)->typo.submit_count, 1);
    run_free(live.run);
}

static void a_run_ends_at_its_last_tick(void **state)
{
    LiveRun live = begin(SIM_RUSH);

    (void)state;
    live.last_tick = 4;
    assert_int_equal(live_run_advance(&live, 100000), PLAY_OVER);
    assert_int_equal(tick_of(&live), 4);
    run_free(live.run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_frame_rate_changes_nothing),
        cmocka_unit_test(a_stall_of_250_ms_grants_100_ms_of_ticks),
        cmocka_unit_test(a_held_run_is_granted_no_ticks),
        cmocka_unit_test(the_perk_menu_stops_a_frame_short),
        cmocka_unit_test(playing_on_from_the_past_earns_nothing),
        cmocka_unit_test(keystrokes_are_played_in_order_one_a_tick),
        cmocka_unit_test(a_run_ends_at_its_last_tick),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
