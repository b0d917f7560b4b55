/* A kiosk's disk stays bounded, whatever a visitor does to their runs. */
#include "tests/unit/home.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "sim/array.h"
#include "store/ending.h"
#include "store/quota.h"
#include "tests/unit/runs.h"

enum { BLOCK = 4096 };

static void record(Run *run)
{
    Ending ending;

    ending_record(&ending, &store, &(Profile){0}, run, (Credit){.name = ""});
    assert_true(ending.saved);
    run_free(run);
}

static size_t count_listed(void)
{
    Scores scores = {0};

    scores_load(&store, &scores);
    free(scores.items);
    return scores.count;
}

/* One that takes so many blocks. */
static void put_blocks(const char *name, size_t blocks)
{
    char *text = memory_zeroed(blocks * BLOCK);

    memset(text, 'x', blocks * BLOCK - 1);
    put_file(name, text);
    free(text);
}

static void every_replay_is_listed_however_its_run_was_poked(void **state)
{
    static const char *const pokes[] = {
        "set outcome 5", "set outcome -1",         "set outcome quest_completed",
        "set outcome 0", "set kill_count -5",      "set elapsed_ms -2147483648",
        "set outcome 4", "set player[0].level -1", "set player[0].experience -1",
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(pokes); i++) {
        record(run_to(run_poked(run_from(beginners(SIM_SURVIVAL)), pokes[i]), 100));
        assert_int_equal(count_listed(), i + 1);
        assert_int_equal(count_files("replays/*"), i + 1);
    }
    assert_string_equal(complaints, "");
}

static void a_kiosk_deletes_replays_that_nothing_lists_and_a_player_does_not(void **state)
{
    (void)state;
    put_file("replays/stray.json.gz", "{}");
    put_file("replays/arriving-from-another-visitor.json.gz", "{}");
    record(run_from(beginners(SIM_RUSH)));
    assert_int_equal(count_files("replays/stray*"), 1);
    store.kiosk_bytes = 1 << 20;
    record(run_from(beginners(SIM_RUSH)));
    assert_int_equal(count_files("replays/stray*"), 0);
    assert_int_equal(count_files("replays/*"), 3);
}

static void the_replays_of_a_damaged_table_wait_for_the_host(void **state)
{
    (void)state;
    store.kiosk_bytes = 1 << 20;
    record(run_from(beginners(SIM_RUSH)));
    put_file("scores.json", "{");
    record(run_from(beginners(SIM_RUSH)));
    record(run_from(beginners(SIM_RUSH)));
    assert_int_equal(count_listed(), 2);
    assert_int_equal(count_files("replays/*"), 3);
}

static void the_largest_runs_go_first_whoever_has_them(void **state)
{
    (void)state;
    put_blocks("replays/small.json.gz", 1);
    put_blocks("replays/large.json.gz", 8);
    put_blocks("players/ann/suspended/small.json.gz", 2);
    put_blocks("players/bob/suspended/huge.json.gz", 20);
    put_blocks("players/bob/profile.json", 30);
    store.kiosk_bytes = INT64_C(11) * BLOCK;
    scores_fit_quota(&store);
    assert_int_equal(count_files("players/bob/suspended/*"), 0);
    assert_int_equal(count_files("replays/*"), 2);
    store.kiosk_bytes--;
    scores_fit_quota(&store);
    assert_int_equal(count_files("replays/large*"), 0);
    assert_int_equal(count_files("replays/small*"), 1);
    assert_int_equal(count_files("players/ann/suspended/*"), 1);
    assert_int_equal(count_files("players/bob/profile.json"), 1);
}

static void assert_the_hoarder_pays(const char *hoarder, const char *other)
{
    put_blocks(phrase("players/%s/suspended/long.json.gz", other).text, 4);
    for (int i = 0; i < 8; i++)
        put_blocks(phrase("players/%s/suspended/%d.json.gz", hoarder, i).text, 1);
    store.kiosk_bytes = INT64_C(9) * BLOCK;
    scores_fit_quota(&store);
    assert_int_equal(count_files(phrase("players/%s/suspended/*", other).text), 1);
    assert_int_equal(count_files(phrase("players/%s/suspended/[3-7]*", hoarder).text), 5);
    assert_int_equal(count_files(phrase("players/%s/suspended/*", hoarder).text), 5);
}

static void whoever_has_the_most_pays_however_small_their_files(void **state)
{
    (void)state;
    assert_the_hoarder_pays("bob", "ann");
}

static void and_in_whichever_order_the_folders_are_listed(void **state)
{
    (void)state;
    assert_the_hoarder_pays("ann", "bob");
}

static void a_log_in_play_costs_nobody_else_anything(void **state)
{
    Path path;

    (void)state;
    put_blocks("players/ann/suspended/run.json.gz", 2);
    put_blocks("players/bob/suspended/run.log", 20);
    path_join(&path, home, "players/bob/suspended/run.log");

    const int log = open(path.text, O_RDONLY | O_CLOEXEC);

    assert_int_equal(flock(log, LOCK_EX), 0);
    store.kiosk_bytes = INT64_C(4) * BLOCK;
    scores_fit_quota(&store);
    assert_int_equal(count_files("players/*/suspended/*"), 2);
    close(log);
}

static void a_high_score_outlasts_a_flood_of_runs(void **state)
{
    Scores scores = {0};
    Path path;

    (void)state;
    store.kiosk_bytes = INT64_C(4) * BLOCK;
    record(run_out(run_from(beginners(SIM_RUSH))));
    for (int i = 0; i < 10; i++)
        record(run_poked(run_from(beginners(SIM_RUSH)), "set outcome 5"));
    scores_load(&store, &scores);
    assert_int_equal(scores.count, 11);
    assert_true(scores_find_replay(&store, &scores.items[0], &path));
    assert_true(scores_find_replay(&store, &scores.items[10], &path));
    assert_false(scores_find_replay(&store, &scores.items[1], &path));
    assert_in_range(count_files("replays/*"), 2, 4);
    free(scores.items);
}

static void a_run_stretched_past_a_kiosks_limit_has_no_replay(void **state)
{
    const SimSettings settings = beginners(SIM_RUSH);
    Run *empty = run_from(settings);
    Timeline timeline = *run_timeline(empty);

    (void)state;
    timeline.length = KIOSK_TICKS + 1;

    Run *run = run_open(&timeline, KEYFRAME_BYTES_PLAY);

    assert_true(quota_admits(&store, run));
    store.kiosk_bytes = 1 << 20;
    record(run);
    assert_int_equal(count_listed(), 1);
    assert_int_equal(count_files("replays/*"), 0);
    run_free(empty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOME_TEST(every_replay_is_listed_however_its_run_was_poked),
        HOME_TEST(a_kiosk_deletes_replays_that_nothing_lists_and_a_player_does_not),
        HOME_TEST(the_replays_of_a_damaged_table_wait_for_the_host),
        HOME_TEST(the_largest_runs_go_first_whoever_has_them),
        HOME_TEST(whoever_has_the_most_pays_however_small_their_files),
        HOME_TEST(and_in_whichever_order_the_folders_are_listed),
        HOME_TEST(a_log_in_play_costs_nobody_else_anything),
        HOME_TEST(a_high_score_outlasts_a_flood_of_runs),
        HOME_TEST(a_run_stretched_past_a_kiosks_limit_has_no_replay),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
