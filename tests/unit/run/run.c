/* Keyframes, undoing, and how well the bot plays. */
#include "tests/unit/worlds.h"

#include "run/run.h"

static Run *bot_run(SimSettings settings, size_t keyframe_bytes)
{
    Run *run = run_new(&settings, keyframe_bytes);

    run_set_bot(run, true);
    return run;
}

/* Plays to the end, or for ten minutes, and returns the last world. */
static const World *played_by_bot(SimSettings settings)
{
    static World last;
    Run *run = bot_run(settings, 0);

    while (!world_finished(run_world(run)) && run_world(run)->tick < 36000)
        run_step(run, run_now(run));
    last = *run_world(run);
    run_free(run);
    return &last;
}

static void seeking_is_replaying_however_few_the_keyframes(void **state)
{
    Run *run = bot_run(sim_default_settings(SIM_SURVIVAL), 0);
    uint64_t seed = 7;

    (void)state;
    run_seek(run, run_now(run), 2500);
    for (int i = 0; i < 12; i++) {
        const int32_t tick = (int32_t)dice(&seed, 2500);
        World *world = world_of(SIM_SURVIVAL);

        while (world->tick < tick)
            timeline_play_tick(run_timeline(run), world);
        assert_true(run_seek_bare(run, run_now(run), tick));
        assert_int_equal(fields_diff(world, run_world(run), NULL, NULL), 0);
        assert_int_equal(world->command_hash, run_world(run)->command_hash);
    }
    run_free(run);
}

static void undo_brings_a_dropped_future_back(void **state)
{
    static World before;
    Run *run = bot_run(sim_default_settings(SIM_RUSH), KEYFRAME_BYTES_PLAY);
    const SimInput idle = sim_idle_input();

    (void)state;
    run_seek(run, run_now(run), 700);
    before = *run_world(run);
    run_seek(run, run_now(run), 300);
    run_play_input(run, 0, &idle);
    assert_int_equal(run_timeline(run)->length, 300);
    assert_null(run_checksum(run, 360));
    run_set_bot(run, false);
    run_seek(run, run_now(run), 700);
    assert_int_not_equal(run_world(run)->shots_fired, before.shots_fired);
    assert_true(run_undo(run) && run_undo(run));
    run_seek(run, run_now(run), 700);
    assert_int_equal(fields_diff(&before, run_world(run), NULL, NULL), 0);
    run_free(run);
}

static void the_bot_wins_most_of_the_first_quests(void **state)
{
    SimSettings settings = sim_default_settings(SIM_QUEST);
    int wins = 0;

    (void)state;
    for (settings.quest = 1; settings.quest <= QUESTS_PER_TIER; settings.quest++)
        wins += played_by_bot(settings)->outcome == OUTCOME_QUEST_COMPLETED;
    assert_in_range(wins, 7, 10);
}

static void an_hour_in_the_debugger_keeps_its_keyframes_close(void **state)
{
    const SimSettings settings = sim_default_settings(SIM_TUTORIAL);
    Run *run = run_new(&settings, KEYFRAME_BYTES_DEBUG);

    (void)state;
    run_seek(run, run_now(run), 3600 * TICKS_PER_SECOND);
    assert_int_equal(run_keyframe_before(run, 511), 256);
    run_free(run);
}

static void the_bot_finishes_the_tutorial_and_types(void **state)
{
    (void)state;
    assert_int_equal(played_by_bot(sim_default_settings(SIM_TUTORIAL))->outcome,
                     OUTCOME_TUTORIAL_DONE);
    assert_true(played_by_bot(sim_default_settings(SIM_TYPO))->typo.match_count > 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeking_is_replaying_however_few_the_keyframes),
        cmocka_unit_test(an_hour_in_the_debugger_keeps_its_keyframes_close),
        cmocka_unit_test(undo_brings_a_dropped_future_back),
        cmocka_unit_test(the_bot_wins_most_of_the_first_quests),
        cmocka_unit_test(the_bot_finishes_the_tutorial_and_types),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
