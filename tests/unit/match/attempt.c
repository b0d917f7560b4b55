/* What is saved of a match, once; another go; and a recording that replaces a file. */
#include "tests/unit/match/attempt_rig.h"

#include <sys/stat.h>
#include <unistd.h>

#include "store/daily.h"
#include "store/statistics.h"
#include "tests/unit/runs.h"

static Run *played(void)
{
    return match_run(attempt.match);
}

static void begin_rush(int ticks)
{
    begin((RunPlan){beginners(SIM_RUSH), .keep_seed = true});
    while (ticks-- > 0)
        match_grant(attempt.match);
}

static const SimSettings *settings_now(void)
{
    return &run_timeline(played())->settings;
}

static void assert_scores(size_t all, int ranked, int64_t counted)
{
    const SimSettings settings = beginners(SIM_RUSH);
    const Result *top[BOARD_SIZE];
    Scores scores = {0};
    Statistics statistics;

    scores_load(&store, &scores);
    statistics_load(&store, "", &statistics);
    assert_int_equal(scores.count, all);
    assert_int_equal(scores_top(&scores, board_of(&settings), top), ranked);
    assert_int_equal(statistics_overall(&statistics, STAT_RUNS), counted);
    free(scores.items);
}

static void look_back_after_the_result(void)
{
    begin_rush(0);
    assert_int_equal(finish()->place, 0);
    match_lend(attempt.match, LOAN_CONSOLE, NULL);
    run_to(played(), run_world(played())->tick - 300);
    assert_true(attempt_log(&attempt, NULL));
}

static void hanging_up_in_a_finished_runs_past_leaves_nothing_to_resume(void **state)
{
    (void)state;
    look_back_after_the_result();
    attempt_end(&attempt);
    assert_int_equal(count_files("suspended/*"), 0);
    assert_scores(1, 1, 1);
}

static void a_finished_run_that_is_played_on_ranks_no_more(void **state)
{
    (void)state;
    look_back_after_the_result();
    match_take_back(attempt.match);
    attempt_end(&attempt);
    resume_newest();
    assert_non_null(finish()->unranked);
    attempt_end(&attempt);
    assert_scores(2, 1, 1);
}

/* Leaves the disk as a kill would, with the log whole and everything saved but `unsaved`. */
static void crash_while_recording(const char *unsaved)
{
    Path spare, file;

    begin_rush(MAX_TICKS / 1000);
    autosave_update(&attempt.autosave, &store, played(), NULL);

    const Suspended files = attempt.autosave.files;

    autosave_let_go(&attempt.autosave);
    run_free(match_close(attempt.match));
    path_join(&spare, home, "spare");
    path_join(&file, home, unsaved);
    assert_int_equal(link(files.log.text, spare.text), 0);
    resume_newest();
    attempt_end(&attempt);
    assert_int_equal(rename(spare.text, files.log.text), 0);
    unlink(file.text);
}

static void a_kill_after_the_score_is_saved_does_not_repeat_it(void **state)
{
    (void)state;
    crash_while_recording("nothing");
    assert_int_equal(suspended_find(&store, 0, &(Suspended){0}), 0);
    assert_scores(1, 1, 1);
}

static void a_kill_before_the_score_is_saved_does_not_lose_it(void **state)
{
    (void)state;
    crash_while_recording("scores.json");
    resume_newest();
    attempt_end(&attempt);
    assert_scores(1, 1, 1);
}

static void a_run_that_is_given_up_has_a_result_and_no_rank(void **state)
{
    (void)state;
    begin_rush(100);
    assert_true(match_request(attempt.match, HOST, (Request){.kind = REQUEST_GIVE_UP}));
    assert_string_equal(finish()->unranked, "it was given up");
    attempt_end(&attempt);
    assert_scores(1, 0, 1);
    assert_int_equal(count_files("replays/*"), 1);
    assert_int_equal(count_files("suspended/*"), 0);
}

static void the_consoles_new_run_does_not_cost_the_one_in_play(void **state)
{
    (void)state;
    begin_rush(100);
    match_lend(attempt.match, LOAN_CONSOLE, NULL);
    for (int i = 0; i < SUSPENDED_RUNS + 1; i++)
        attempt_replace(&attempt, run_to(run_from(beginners(SIM_SURVIVAL)), i < SUSPENDED_RUNS));
    assert_true(run_timeline(played())->assisted);
    attempt_end(&attempt);
    resume_newest();
    assert_int_equal(run_world(played())->tick, 100);
    assert_null(finish()->unranked);
    attempt_end(&attempt);
}

static void a_race_has_the_ghosts_settings_at_every_go(void **state)
{
    const SimSettings ghosts = {SIM_QUEST, .quest = 1, .seed = 77, .players = 1};

    (void)state;
    begin(plan_race(run_from(ghosts)));
    assert_null(finish()->unranked);
    attempt_again(&attempt, REQUEST_AGAIN);
    assert_int_equal(settings_now()->seed, 77);
    assert_int_equal(settings_now()->retries, 0);
    profile.unlocked = 1;
    attempt_again(&attempt, REQUEST_NEXT_QUEST);
    assert_null(attempt.plan.ghost);
    assert_int_equal(settings_now()->quest, 2);
    assert_int_equal(settings_now()->unlocked, 1);
    attempt_end(&attempt);
}

static void a_race_ranks_only_where_its_settings_would(void **state)
{
    (void)state;
    begin(plan_race(run_poked(run_from(beginners(SIM_SURVIVAL)), "give shotgun")));
    assert_int_equal(finish()->place, 0);
    attempt_end(&attempt);
    begin(plan_race(run_from(sim_default_settings(SIM_SURVIVAL))));
    assert_non_null(strstr(finish()->unranked, "not unlocked"));
    attempt_end(&attempt);
}

static void another_go_at_a_daily_run_is_todays(void **state)
{
    const int32_t today = daily_today();

    (void)state;
    begin((RunPlan){.run = run_from(daily_settings(today - 3))});
    attempt_again(&attempt, REQUEST_AGAIN);
    assert_in_range(board_of(settings_now()).day, today, today + 1);
    attempt_end(&attempt);
}

static Recording record_over(const char *name, int32_t ticks, int goes)
{
    static Path path;
    Recording recording = {.path = path.text};
    Run *run = run_to(run_from(beginners(SIM_RUSH)), ticks);

    path_join(&path, home, name);
    assert_true(recording_check(&recording, NULL));
    while (goes-- > 0)
        recording_write(&recording, &store, run);
    run_free(run);
    return recording;
}

static bool holds_a_capture(const char *name)
{
    char text[256] = "";

    return read_files(name, text, sizeof text) == 1 && strstr(text, "\"metadata\"");
}

static void what_a_recording_replaces_is_kept_once(void **state)
{
    (void)state;
    assert_false(record_over("new.json", 5, 2).taken);
    assert_int_equal(count_files("new.json*"), 1);
    put_file("run.json", "precious");
    put_file("run.json.~1~", "older");
    assert_true(record_over("run.json", 5, 3).taken);
    assert_true(holds_a_capture("run.json"));
    assert_file("run.json.~1~", "older");
    assert_file("run.json.~2~", "precious");
    assert_int_equal(count_files("run.json*"), 3);
}

static void an_empty_run_replaces_nothing(void **state)
{
    (void)state;
    put_file("run.json", "precious");
    assert_false(record_over("run.json", 0, 1).written);
    assert_file("run.json*", "precious");
}

static void a_link_stays_a_link(void **state)
{
    struct stat status;
    Path link;

    (void)state;
    put_file("real.json", "precious");
    path_join(&link, home, "link.json");
    assert_int_equal(symlink("real.json", link.text), 0);
    record_over("link.json", 5, 1);
    assert_true(lstat(link.text, &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(holds_a_capture("real.json"));
    assert_file("link.json.~1~", "precious");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOME_TEST(hanging_up_in_a_finished_runs_past_leaves_nothing_to_resume),
        HOME_TEST(a_finished_run_that_is_played_on_ranks_no_more),
        HOME_TEST(a_kill_after_the_score_is_saved_does_not_repeat_it),
        HOME_TEST(a_kill_before_the_score_is_saved_does_not_lose_it),
        HOME_TEST(a_run_that_is_given_up_has_a_result_and_no_rank),
        HOME_TEST(the_consoles_new_run_does_not_cost_the_one_in_play),
        HOME_TEST(a_race_has_the_ghosts_settings_at_every_go),
        HOME_TEST(a_race_ranks_only_where_its_settings_would),
        HOME_TEST(another_go_at_a_daily_run_is_todays),
        HOME_TEST(what_a_recording_replaces_is_kept_once),
        HOME_TEST(an_empty_run_replaces_nothing),
        HOME_TEST(a_link_stays_a_link),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
