/* Another go: retries, races, and a recording that replaces a file. */
#include "tests/unit/home.h"

#include <sys/stat.h>
#include <unistd.h>

#include "play/attempt.h"
#include "store/daily.h"
#include "tests/unit/runs.h"

static Attempt attempt;
static Profile profile;

static Run *begin(RunPlan request)
{
    profile = (Profile){0};
    attempt_begin(&attempt, (Owner){.store = &store, .profile = &profile, .name = ""}, &request);
    return attempt.live.run;
}

static const Ending *finish(void)
{
    run_out(attempt.live.run);
    attempt_record_ending(&attempt);
    return &attempt.ending;
}

static const SimSettings *settings_now(void)
{
    return &run_timeline(attempt.live.run)->settings;
}

static void a_retry_goes_back_to_the_very_world_that_was_taken_over(void **state)
{
    static World taken;
    Run *run = run_to(run_captured("rush/idle"), 300);

    (void)state;
    run_mark_assisted(run);
    taken = *run_world(run);
    begin((RunPlan){.run = run});
    for (int go = 0; go < 2; go++) {
        assert_non_null(finish()->unranked);
        assert_true(attempt_retry(&attempt));
        assert_memory_equal(run_world(run), &taken, sizeof taken);
        assert_true(attempt.live.holds & HOLD_TAKEN_UP);
    }
    attempt_again(&attempt, false);
    assert_false(attempt_retry(&attempt));
    attempt_end(&attempt);
}

static void a_race_has_the_ghosts_settings_at_every_go(void **state)
{
    const SimSettings ghosts = {SIM_QUEST, .quest = 1, .seed = 77, .players = 1};

    (void)state;
    begin(plan_race(run_from(ghosts)));
    assert_null(finish()->unranked);
    attempt_again(&attempt, false);
    assert_int_equal(settings_now()->seed, 77);
    assert_int_equal(settings_now()->retries, 0);
    profile.unlocked = 1;
    attempt_again(&attempt, true);
    assert_null(attempt.request.ghost);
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
    attempt_again(&attempt, false);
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
        HOME_TEST(a_retry_goes_back_to_the_very_world_that_was_taken_over),
        HOME_TEST(a_race_has_the_ghosts_settings_at_every_go),
        HOME_TEST(a_race_ranks_only_where_its_settings_would),
        HOME_TEST(another_go_at_a_daily_run_is_todays),
        HOME_TEST(what_a_recording_replaces_is_kept_once),
        HOME_TEST(an_empty_run_replaces_nothing),
        HOME_TEST(a_link_stays_a_link),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
