/* A run as records: following it, and recovering it from a log in any state. */
#include "tests/unit/home.h"

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "capture/verify.h"
#include "match/autosave.h"
#include "run/branches.h"
#include "store/log_recovery.h"

static uint32_t seed;

static int32_t below(int32_t limit)
{
    seed = seed * 1664525 + 1013904223;
    return (int32_t)(seed >> 8) % limit;
}

static Run *new_run(void)
{
    SimSettings settings = sim_default_settings(SIM_SURVIVAL);

    settings.players = 2;
    return run_new(&settings, KEYFRAME_BYTES_PLAY);
}

static void play(Run *run, int ticks)
{
    for (; ticks > 0; ticks--) {
        const SimInput input = {(uint8_t)(below(2) * SIM_KEY_FIRE), .aim_x = (float)below(3) * 300};

        run_play_input(run, below(2), &input);
        run_step(run, run_now(run));
    }
}

static void poke(Run *run, const char *line)
{
    Edit edit;

    assert_true(edit_parse(line, &edit, NULL));
    run_poke(run, &edit);
}

static void hold_fire(SimInput *input, const void *context)
{
    (void)context;
    input->keys ^= SIM_KEY_FIRE;
}

static void change_at_random(Run *run)
{
    const int32_t length = run_timeline(run)->length, tick = below(length + 1);
    const int choice = below(8);

    run_seek(run, run_now(run), choice < 3 ? length : tick);
    if (choice == 2 || choice == 3)
        poke(run, phrase("set player[0].pos_x %d", below(1000)).text);
    else if (choice == 4)
        run_undo(run);
    else if (choice == 5)
        run_edit_inputs(run, 1, tick, tick + below(20), hold_fire, NULL);
    else if (choice == 6)
        run_set_bot(run, below(2));
    else
        play(run, below(90));
}

static void assert_same_world(Run *a, Run *b, int32_t tick)
{
    run_seek(a, run_now(a), tick);
    run_seek(b, run_now(b), tick);

    const Checksum one = checksum_of(run_world(a)), other = checksum_of(run_world(b));

    assert_memory_equal(&one, &other, sizeof one);
}

static void deliver(Buffer *bytes, RunReader *reader)
{
    Record record;
    size_t offset = 0;

    while (record_read(bytes, &offset, &record, NULL) == RECORD_WHOLE)
        assert_true(run_reader_take(reader, &record, NULL));
    assert_int_equal(offset, bytes->count);
    bytes->count = 0;
}

static void a_reader_follows_every_change_however_far_it_lags(void **state)
{
    Run *run = new_run();
    RunReader reader = {.keyframe_bytes = KEYFRAME_BYTES_PLAY};
    RunWriter writer = {0};
    Buffer bytes = {0};

    (void)state;
    seed = 1;
    for (int round = 0; round < 150; round++) {
        for (int changes = round == 100 ? 100 : below(4); changes > 0; changes--)
            change_at_random(run);
        while (run_writer_is_behind(&writer, run)) {
            run_writer_write(&writer, run, 1 + below(200), &bytes);
            deliver(&bytes, &reader);
        }

        const Timeline *ours = run_timeline(run), *theirs = run_timeline(reader.run);

        assert_int_equal(theirs->length, ours->length);
        assert_int_equal(timeline_parting(ours, theirs), ours->length + 1);
        assert_int_equal(theirs->assisted, ours->assisted);
        assert_true(run_reader_seek(&reader, run_now(reader.run), ours->length, NULL));
        assert_same_world(run, reader.run, below(2) ? ours->length : below(ours->length + 1));
    }
    free(bytes.items);
    run_free(reader.run);
    run_free(run);
}

enum { STRETCHES = 12, STRETCH_TICKS = 7 };

/* `ends` gets the size of the log as each stretch became whole. */
static Buffer log_of_play(Run *run, size_t ends[STRETCHES])
{
    const Record hello = record_hello(ROLE_HOST, "");
    RunWriter writer = {0};
    Buffer bytes = {0};

    seed = 2;
    record_write(&bytes, &hello);
    for (int i = 0; i < STRETCHES; i++) {
        Record record = {0};

        ends[i] = bytes.count;
        play(run, STRETCH_TICKS);
        run_writer_write(&writer, run, MAX_TICKS, &bytes);
        while (record.kind != RECORD_PLAYED)
            assert_int_equal(record_read(&bytes, &ends[i], &record, NULL), RECORD_WHOLE);
    }
    return bytes;
}

static Path put_log(const Buffer *bytes, size_t size)
{
    Path path;

    assert_true(store_make_way(&store, FOLDER_STATE, "suspended/a.log", &path, NULL));

    FILE *file = fopen(path.text, "w");

    assert_int_equal(fwrite(bytes->items, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}

/* Returns how many ticks were recovered, having checked that they are the run's. */
static int32_t recovered(const Buffer *bytes, size_t size, const Run *run, LogReading expected)
{
    RunReader reader = {.keyframe_bytes = KEYFRAME_BYTES_PLAY};
    SimError error;

    assert_int_equal(log_recover(put_log(bytes, size).text, &reader, &(Party){0}, &error),
                     expected);
    if (!reader.run)
        return 0;

    const int32_t length = run_timeline(reader.run)->length;

    assert_true(timeline_parting(run_timeline(reader.run), run_timeline(run)) >= length);
    run_free(reader.run);
    return length;
}

static void a_log_cut_at_any_byte_keeps_every_whole_stretch(void **state)
{
    Run *run = new_run();
    size_t ends[STRETCHES];
    const Buffer bytes = log_of_play(run, ends);
    int whole = 0;

    (void)state;
    for (size_t size = 0; size <= bytes.count; size++) {
        whole += whole < STRETCHES && size == ends[whole];
        assert_int_equal(recovered(&bytes, size, run, LOG_READ), whole * STRETCH_TICKS);
    }
    assert_int_equal(whole, STRETCHES);
    free(bytes.items);
    run_free(run);
}

static void damage_is_told_from_what_a_power_cut_leaves(void **state)
{
    Run *run = new_run();
    size_t ends[STRETCHES];
    Buffer bytes = log_of_play(run, ends);

    (void)state;
    memset(bytes.items + ends[5], 0, bytes.count - ends[5]);
    assert_int_equal(recovered(&bytes, bytes.count, run, LOG_READ), 6 * STRETCH_TICKS);
    bytes.items[ends[2] + 5] ^= 1;
    assert_int_equal(recovered(&bytes, bytes.count, run, LOG_DAMAGED), 3 * STRETCH_TICKS);
    free(bytes.items);
    run_free(run);
}

static Run *resume(Autosave *autosave)
{
    Suspended files;

    assert_true(suspended_find(&store, 0, &files));

    Run *run = autosave_resume(autosave, &store, &files);

    if (run)
        autosave_check(autosave, &store);
    return run;
}

static void a_damaged_log_is_resumed_up_to_the_damage_and_kept(void **state)
{
    Run *run = new_run();
    size_t ends[STRETCHES];
    Buffer bytes = log_of_play(run, ends);
    Autosave autosave;

    (void)state;
    bytes.items[ends[2] + 5] ^= 1;
    put_log(&bytes, bytes.count);
    run_free(run);
    run = resume(&autosave);
    assert_int_equal(run_timeline(run)->length, 3 * STRETCH_TICKS);
    assert_complained("a.log: a record fails its checksum; it was set aside as a.log.damaged-");
    autosave_discard(&autosave);
    assert_int_equal(count_files("suspended/*"), 1);
    free(bytes.items);
    run_free(run);
}

static void a_later_releases_log_is_left_alone(void **state)
{
    Buffer bytes = {0};
    Autosave autosave;

    (void)state;
    record_write(&bytes, &(Record){RECORD_HELLO, .hello = {.version = LOG_VERSION + 1,
                                                           .release = "crimson-tty 9"}});
    put_log(&bytes, bytes.count);
    assert_null(resume(&autosave));
    assert_complained("it is from a newer release, crimson-tty 9");
    assert_int_equal(count_files("suspended/a.log"), 1);
    free(bytes.items);
}

/* As after kill -9: the log is left as it stands, and its lock goes. */
static Run *crash_after(int ticks, Party party)
{
    Run *run = new_run();
    Autosave autosave = {.party = party};

    for (int i = 0; i < ticks; i++) {
        play(run, 1);
        assert_true(autosave_update(&autosave, &store, run, NULL));
    }
    poke(run, "give shotgun");
    assert_true(autosave_update(&autosave, &store, run, NULL));
    autosave_let_go(&autosave);
    return run;
}

static void a_crashed_run_is_resumed_whole_and_only_once(void **state)
{
    Run *played = crash_after(130, (Party){true, false, "bob"});
    Autosave autosave, second;
    Suspended files;

    (void)state;
    assert_true(suspended_find(&store, 0, &files));

    Run *run = resume(&autosave);

    assert_string_equal(complaints, "");
    assert_true(run_timeline(run)->assisted);
    assert_string_equal(autosave.party.guest, "bob");
    assert_same_world(played, run, 130);
    for (int replaced = 0; replaced < 2; replaced++) {
        assert_false(suspended_find(&store, 0, &(Suspended){0}));
        assert_null(autosave_resume(&second, &store, &files));
        assert_true(autosave_update(&autosave, &store, run, NULL));
    }
    assert_complained("that run is being played in another terminal");
    autosave_discard(&autosave);
    assert_null(autosave_resume(&second, &store, &files));
    assert_complained("that run has been finished or dropped in another terminal");
    assert_int_equal(count_files("suspended/*"), 0);
    run_free(run);
    run_free(played);
}

static void assert_same_branches(Run *a, Run *b)
{
    assert_int_equal(run_branch_count(a), run_branch_count(b));
    assert_int_equal(run_branch(a), run_branch(b));
    for (int i = 0; i < run_branch_count(a); i++) {
        const Timeline *ours = run_branch_timeline(a, i), *theirs = run_branch_timeline(b, i);

        assert_string_equal(run_branch_name(a, i), run_branch_name(b, i));
        assert_int_equal(ours->length, theirs->length);
        assert_true(timeline_parting(ours, theirs) > ours->length);
    }
    assert_int_equal(run_marks(a)->count, run_marks(b)->count);
    for (size_t i = 0; i < run_marks(a)->count; i++) {
        assert_string_equal(run_marks(a)->items[i].name, run_marks(b)->items[i].name);
        assert_int_equal(run_marks(a)->items[i].tick, run_marks(b)->items[i].tick);
    }
}

static void branch_at_random(Run *run, int round)
{
    const int other = below(run_branch_count(run));

    run_seek(run, run_now(run), below(run_timeline(run)->length + 1));
    if (round % 4 == 0)
        run_fork(run, phrase("b%d", round).text);
    else if (round % 7 == 0 && other != run_branch(run))
        run_delete_branch(run, other);
    else if (round % 3 == 0)
        run_switch(run, other);
    named_ticks_set(run_marks(run), phrase("m%d", below(4)).text, run_world(run)->tick, NULL);
    play(run, 1 + below(40));
}

static void a_crash_keeps_marks_and_branches(void **state)
{
    Run *run = new_run();
    Autosave autosave = {0};

    (void)state;
    for (int round = 1; round <= 24; round++) {
        branch_at_random(run, round);
        assert_true(autosave_update(&autosave, &store, run, NULL));
        if (round % 4 != 2)
            continue;
        autosave_let_go(&autosave);

        Run *kept = resume(&autosave);

        assert_same_branches(run, kept);
        run_free(kept);
    }
    assert_in_range(run_branch_count(run), 4, 7);
    assert_string_equal(complaints, "");
    autosave_let_go(&autosave);
    run_free(run);
}

static void a_visitors_log_never_outgrows_their_share(void **state)
{
    enum { SHARE = 8192 };
    Run *run = new_run();
    Autosave autosave = {0};
    SimError error = {""};
    struct stat log;

    (void)state;
    store.kiosk_bytes = INT64_C(16) * SHARE;
    for (int round = 0; round < 100; round++) {
        run_seek(run, run_now(run), 0);
        play(run, 30);
        assert_true(autosave_update(&autosave, &store, run, NULL));
        assert_in_range(autosave.log.bytes, 1, SHARE);
    }
    while (autosave_update(&autosave, &store, run, &error))
        play(run, 30);
    assert_non_null(strstr(error.text, "one visitor's share"));

    const Path path = autosave.files.log;

    autosave_let_go(&autosave);
    assert_int_equal(stat(path.text, &log), 0);
    assert_in_range(log.st_size, SHARE / 2, SHARE);
    run_free(run);
}

static void a_crashed_run_can_be_had_as_a_capture(void **state)
{
    Suspended files;
    Capture capture;

    (void)state;
    run_free(crash_after(70, (Party){0}));
    assert_true(suspended_find(&store, 0, &files));
    run_free(autosave_salvage(&store, &files));
    assert_true(capture_read(&capture, files.capture.text, READ_STRICT, NULL));
    assert_int_equal(capture.duration, 70);

    Verdict verdict = capture_verify(&capture, COMPARE_EXACT);

    assert_false(verdict.diverged);
    verdict_free(&verdict);
    capture_free(&capture);
}

static void a_full_disk_is_reported_once_and_play_goes_on(void **state)
{
    Run *run = new_run();
    Autosave autosave = {0};
    struct rlimit usual;
    SimError error;
    int failures = 0;

    (void)state;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){2000, usual.rlim_max});
    for (int after = 0; after < 100 && run_world(run)->tick < 100000; after += failures) {
        play(run, 1);
        failures += !autosave_update(&autosave, &store, run, &error);
        while (autosave.log.bytes < 1000 && count_files("suspended/*.log") == 0)
            usleep(1000);
    }
    autosave_let_go(&autosave);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_int_equal(failures, 1);
    assert_non_null(strstr(error.text, "A crash would lose this run"));

    Run *kept = resume(&autosave);

    assert_in_range(run_timeline(kept)->length, 10, run_timeline(run)->length - 100);
    assert_same_world(run, kept, run_timeline(kept)->length);
    autosave_let_go(&autosave);
    run_free(kept);
    run_free(run);
}

static void the_sample_log_opens(void **state)
{
    RunReader reader = {.keyframe_bytes = KEYFRAME_BYTES_PLAY};
    Party party = {0};
    Path path;

    (void)state;
    use_samples_of("2");
    assert_true(store_find(&store, FOLDER_STATE, "suspended/pair.log", &path));
    assert_int_equal(log_recover(path.text, &reader, &party, NULL), LOG_READ);
    assert_true(party.invited);
    assert_string_equal(party.guest, "bob");
    assert_int_equal(run_timeline(reader.run)->length, 130);
    assert_int_not_equal(reader.checksum_tick, 0);
    assert_true(run_reader_seek(&reader, run_now(reader.run), 130, NULL));
    assert_int_equal(run_world(reader.run)->player[0].weapon.id, WEAPON_SHOTGUN);
    run_free(reader.run);
}

static void the_sample_log_with_branches_opens(void **state)
{
    RunReader reader = {.keyframe_bytes = KEYFRAME_BYTES_PLAY};
    Path path;

    (void)state;
    use_samples_of("3");
    assert_true(store_find(&store, FOLDER_STATE, "suspended/branches.log", &path));
    assert_int_equal(log_recover(path.text, &reader, &(Party){0}, NULL), LOG_READ);
    assert_int_equal(run_branch_timeline(reader.run, 0)->length, 130);
    assert_string_equal(run_branch_name(reader.run, run_branch(reader.run)), "other");
    assert_int_equal(named_ticks_find(run_marks(reader.run), "here")->tick, 130);
    assert_true(run_reader_seek(&reader, run_now(reader.run), 200, NULL));
    assert_int_equal(run_world(reader.run)->player[0].weapon.id, WEAPON_SHOTGUN);
    run_free(reader.run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reader_follows_every_change_however_far_it_lags),
        HOME_TEST(a_log_cut_at_any_byte_keeps_every_whole_stretch),
        HOME_TEST(damage_is_told_from_what_a_power_cut_leaves),
        HOME_TEST(a_damaged_log_is_resumed_up_to_the_damage_and_kept),
        HOME_TEST(a_later_releases_log_is_left_alone),
        HOME_TEST(a_crashed_run_is_resumed_whole_and_only_once),
        HOME_TEST(a_crash_keeps_marks_and_branches),
        HOME_TEST(a_visitors_log_never_outgrows_their_share),
        HOME_TEST(a_crashed_run_can_be_had_as_a_capture),
        HOME_TEST(a_full_disk_is_reported_once_and_play_goes_on),
        HOME_TEST(the_sample_log_opens),
        HOME_TEST(the_sample_log_with_branches_opens),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
