/* However a run is changed, branched and sought through, it is what its timeline plays. */
#include "tests/unit/worlds.h"

#include "capture/capture.h"

enum { ROUNDS = 150, LONGEST = 400 };

static Run *bot_run(int32_t ticks, bool headless)
{
    Timeline timeline = {.settings = sim_default_settings(SIM_RUSH)};
    Run *run = (headless ? run_open_headless : run_open)(&timeline, 0);

    run_set_bot(run, true);
    run_seek(run, run_now(run), ticks);
    return run;
}

static void assert_replays(const Run *run)
{
    static World world;

    timeline_start(run_timeline(run), &world);
    while (world.tick < run_world(run)->tick)
        timeline_play_tick(run_timeline(run), &world);
    timeline_apply_edits(run_timeline(run), &world);
    assert_int_equal(fields_diff(&world, run_world(run), NULL, NULL), 0);
}

static void assert_same_timeline(const Timeline *a, const Timeline *b)
{
    assert_int_equal(a->length, b->length);
    assert_int_equal(timeline_parting(a, b), a->length + 1);
}

static void flip_keys(SimInput *input, const void *keys)
{
    input->keys ^= *(const uint8_t *)keys;
}

static void poke_with(Run *run, const char *command)
{
    Edit edit;

    assert_true(edit_parse(command, &edit, NULL));
    run_poke(run, &edit);
}

static void change_at_random(Run *run, uint64_t *seed)
{
    const int32_t from = (int32_t)dice(seed, LONGEST), to = from + (int32_t)dice(seed, 40);
    SimInput input = sim_idle_input();

    input.keys = (uint8_t)dice(seed, 32);
    switch (dice(seed, 6)) {
    case 0:
        poke_with(run, "spawn 0x14 400 400");
        break;
    case 1:
        run_truncate(run);
        break;
    case 2:
        run_hold_input(run, 0, &input);
        break;
    case 3:
        run_set_bot(run, dice(seed, 2));
        break;
    default:
        run_edit_inputs(run, 0, from, to, flip_keys, &input.keys);
    }
}

static void every_change_can_be_undone_and_redone(void **state)
{
    Run *run = bot_run(LONGEST, false);
    uint64_t seed = 11;

    (void)state;
    for (int round = 0; round < ROUNDS; round++) {
        run_seek(run, run_now(run), (int32_t)dice(&seed, LONGEST));

        Timeline before = timeline_copy(run_timeline(run));
        const unsigned revision = run_revision(run);

        change_at_random(run, &seed);
        assert_replays(run);
        assert_true(run_revision(run) > revision);
        assert_true(run_unchanged_before(run, revision) <=
                    timeline_parting(&before, run_timeline(run)));

        Timeline after = timeline_copy(run_timeline(run));

        assert_true(run_undo(run));
        assert_same_timeline(run_timeline(run), &before);
        assert_replays(run);
        assert_true(run_redo(run));
        assert_same_timeline(run_timeline(run), &after);
        assert_replays(run);
        assert_false(run_redo(run));
        timeline_free(&before);
        timeline_free(&after);
    }
    run_free(run);
}

static void an_input_edit_keeps_every_other_tick(void **state)
{
    const uint8_t keys = SIM_KEY_UP;
    Run *run = bot_run(LONGEST, false);
    Timeline before = timeline_copy(run_timeline(run));

    (void)state;
    run_edit_inputs(run, 0, 104, 110, flip_keys, &keys);
    assert_int_equal(run_timeline(run)->length, LONGEST);
    for (int32_t tick = 0; tick <= LONGEST; tick++) {
        const SimInput actual = timeline_input(run_timeline(run), 0, tick);
        SimInput expected = timeline_input(&before, 0, tick);

        expected.keys ^= tick >= 104 && tick <= 110 ? keys : 0;
        assert_true(timeline_same_input(&actual, &expected));
    }
    timeline_free(&before);
    run_free(run);
}

static void branches_leave_each_other_alone(void **state)
{
    Run *run = bot_run(LONGEST, true);
    Timeline first = timeline_copy(run_timeline(run));
    uint64_t seed = 5;

    (void)state;
    run_fork(run, "one");
    run_fork(run, "two");
    for (int round = 0; round < ROUNDS; round++) {
        assert_true(run_switch(run, (int)dice(&seed, 3)));
        assert_replays(run);
        if (run_branch(run) == 0)
            continue;
        run_seek(run, run_now(run), (int32_t)dice(&seed, LONGEST));
        if (dice(&seed, 4) > 0)
            change_at_random(run, &seed);
        else
            run_undo(run);
    }
    assert_same_timeline(run_branch_timeline(run, 0), &first);
    timeline_free(&first);
    run_free(run);
}

/* Past some hundreds, a tick's edits are restored from a copy instead of being applied again. */
static void a_tick_may_have_very_many_edits(void **state)
{
    Run *run = bot_run(40, false);

    (void)state;
    for (int round = 0; round < 1200; round++) {
        poke_with(run, "bonus points 1");
        run_seek(run, run_now(run), 39);
        run_step(run, run_now(run));
    }
    assert_replays(run);
    assert_true(run_forgot_changes(run));
    for (int undone = 0; undone < 1000; undone++) {
        assert_true(run_undo(run));
        if (undone % 100 == 0)
            assert_replays(run);
    }
    assert_false(run_undo(run));
    run_free(run);
}

/* Playing a day again would take minutes. */
static void a_hurried_save_keeps_every_input(void **state)
{
    static const volatile sig_atomic_t hung_up = 1;
    const uint8_t keys = SIM_KEY_FIRE;
    Run *run = bot_run(LONGEST, false);
    FILE *file = tmpfile();
    char path[32];
    Capture saved;

    (void)state;
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(file));
    run_set_bot(run, false);
    run_edit_inputs(run, 0, 200, MAX_TICKS - 1, flip_keys, &keys);
    run_set_interrupt(run, &hung_up);
    assert_true(capture_write(run, path, 0, NULL));
    rewind(file);
    assert_true(capture_read(&saved, path, READ_STRICT, NULL));
    assert_same_timeline(&saved.timeline, run_timeline(run));
    assert_in_range(saved.checkpoints.count, LONGEST / TICKS_PER_SECOND,
                    MAX_TICKS / TICKS_PER_SECOND);
    assert_true(isnan(saved.final[FINAL_SCORE]));
    capture_free(&saved);
    fclose(file);
    run_free(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_change_can_be_undone_and_redone),
        cmocka_unit_test(an_input_edit_keeps_every_other_tick),
        cmocka_unit_test(branches_leave_each_other_alone),
        cmocka_unit_test(a_tick_may_have_very_many_edits),
        cmocka_unit_test(a_hurried_save_keeps_every_input),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
