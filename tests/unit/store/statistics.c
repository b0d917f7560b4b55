/* Lifetime totals and bests. */
#include "tests/unit/home.h"

#include "store/ending.h"
#include "store/statistics.h"
#include "tests/unit/runs.h"

static void finish(Run *run)
{
    Ending ending;

    ending_record(&ending, &store, &(Profile){0}, run_out(run), (Credit){.name = ""});
    run_free(run);
}

static Statistics loaded(const char *name)
{
    Statistics statistics;

    statistics_load(&store, name, &statistics);
    return statistics;
}

static void totals_add_up_and_bests_are_the_greatest(void **state)
{
    (void)state;
    finish(run_captured("rush/run-1"));
    finish(run_captured("rush/run-2"));
    finish(run_from(beginners(SIM_SURVIVAL)));

    const Statistics statistics = loaded("");

    assert_int_equal(statistics.figures[WAY_RUSH][STAT_RUNS], 2);
    assert_int_equal(statistics.figures[WAY_RUSH][STAT_KILLS], 125 + 106);
    assert_int_equal(statistics.figures[WAY_RUSH][STAT_BEST_KILLS], 125);
    assert_int_equal(statistics_overall(&statistics, STAT_RUNS), 3);
    assert_int_equal(statistics_overall(&statistics, STAT_BEST_KILLS), 125);
    assert_true(statistics.weapon_ms[WEAPON_ASSAULT_RIFLE] > 50000);
    assert_string_equal(complaints, "");
}

static void an_assisted_run_does_not_count(void **state)
{
    (void)state;
    finish(run_poked(run_from(beginners(SIM_RUSH)), "set kill_count 9000"));

    const Statistics statistics = loaded("");

    assert_int_equal(statistics_overall(&statistics, STAT_RUNS), 0);
}

static void a_player_of_release_1_begins_with_their_own_scores(void **state)
{
    (void)state;
    use_samples();

    const Statistics own = loaded(""), anns = loaded("Ann");

    assert_int_equal(statistics_overall(&own, STAT_KILLS), 200);
    assert_int_equal(own.figures[WAY_RUSH][STAT_BEST_TIME_MS], 35696);
    assert_int_equal(anns.figures[WAY_QUESTS][STAT_WINS], 1);
    assert_int_equal(statistics_overall(&anns, STAT_KILLS), 87);
}

static void a_damaged_file_is_set_aside_and_named(void **state)
{
    (void)state;
    put_file("statistics.json",
             "{\"format\": \"crimson-statistics\", \"version\": 1, \"quests\": {\"runs\": -1}}");
    loaded("");
    assert_complained("statistics.json: quests: runs: expected a whole number from 0 to");
    assert_int_equal(count_files("statistics.json.damaged-*"), 1);
}

static void the_sample_opens(void **state)
{
    (void)state;
    use_samples_of("2");

    const Statistics statistics = loaded("");

    assert_string_equal(complaints, "");
    assert_int_equal(statistics.figures[WAY_RUSH][STAT_KILLS], 217);
    assert_int_equal(statistics.figures[WAY_RUSH][STAT_SHOTS], 276);
    assert_true(statistics.weapon_ms[WEAPON_ASSAULT_RIFLE] > 30000);
    use_samples_of("3");
    assert_int_equal(loaded("").figures[WAY_RUSH][STAT_TIME_MS], 13056);
    assert_string_equal(loaded("").last_run, "20261231-040138-09975d0b.json.gz");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOME_TEST(totals_add_up_and_bests_are_the_greatest),
        HOME_TEST(an_assisted_run_does_not_count),
        HOME_TEST(a_player_of_release_1_begins_with_their_own_scores),
        HOME_TEST(a_damaged_file_is_set_aside_and_named),
        HOME_TEST(the_sample_opens),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
