/* The daily run: its seed, its board, and what it does and doesn't earn. */
#include "tests/unit/home.h"

#include "store/daily.h"
#include "store/ending.h"
#include "tests/unit/runs.h"

enum { BOXING_DAY = 20813 };

static Ending play(SimSettings settings, Profile *profile)
{
    Run *run = run_out(run_from(settings));
    Ending ending;

    ending_record(&ending, &store, profile, run, (Credit){.name = ""});
    run_free(run);
    return ending;
}

static void a_day_has_one_seed_in_every_release(void **state)
{
    const SimSettings settings = daily_settings(BOXING_DAY);

    (void)state;
    assert_string_equal(daily_date(BOXING_DAY).text, "2026-12-26");
    assert_int_equal(settings.seed, 607165245);
    assert_int_equal(settings.mode, SIM_SURVIVAL);
    assert_int_equal(settings.players, 1);
    assert_int_equal(settings.unlocked, QUEST_COUNT);
    assert_int_equal(settings.unlocked_hardcore, QUEST_COUNT);
}

static void a_run_is_daily_only_with_all_of_a_days_settings(void **state)
{
    const SimSettings daily = daily_settings(BOXING_DAY);
    SimSettings others[] = {daily, daily, daily, daily, daily};

    (void)state;
    assert_int_equal(daily_day_of(&daily, BOXING_DAY), BOXING_DAY);
    assert_int_equal(daily_day_of(&daily, BOXING_DAY + 300), BOXING_DAY);
    assert_int_equal(daily_day_of(&daily, BOXING_DAY - 1), 0);
    others[0].seed++;
    others[1].players = 2;
    others[2].hardcore = true;
    others[3].unlocked = 3;
    others[4].mode = SIM_RUSH;
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        assert_int_equal(daily_day_of(&others[i], BOXING_DAY), 0);
}

static void it_ranks_for_a_newcomer_on_its_own_board_and_unlocks_nothing(void **state)
{
    const int32_t today = daily_today();
    Profile profile = {0};
    const Ending ending = play(daily_settings(today), &profile);

    (void)state;
    assert_null(ending.unranked);
    assert_int_equal(ending.place, 0);
    assert_int_equal(ending.result.board.day, today);
    assert_int_equal(profile.unlocked, 0);
    assert_int_equal(count_files("profile.json"), 0);
    assert_int_equal(play(beginners(SIM_SURVIVAL), &profile).top_count, 1);
    assert_int_equal(play(daily_settings(today), &profile).top_count, 2);
}

static void a_day_that_is_over_takes_no_more_runs(void **state)
{
    const Ending ending = play(daily_settings(daily_today() - 2), &(Profile){0});

    (void)state;
    assert_string_equal(ending.unranked, "its day is over");
    assert_int_equal(ending.top_count, 0);
    assert_true(daily_is_open(BOXING_DAY, BOXING_DAY + 1));
}

static void boards_are_kept_for_a_week(void **state)
{
    const int32_t today = daily_today();
    const Board stale = {SIM_SURVIVAL, .players = 1, .day = today - DAILY_BOARDS};
    const Board fresh = {SIM_SURVIVAL, .players = 1, .day = today - DAILY_BOARDS + 2};
    const Result unranked = {{SIM_RUSH, .players = 1}, .outcome = OUTCOME_GAME_OVER};
    const Result *top[BOARD_SIZE];
    Run *run = run_from(beginners(SIM_RUSH));
    Scores scores = {0};

    (void)state;
    scores_add(&store, &scores, (Result){stale, OUTCOME_GAME_OVER, .ranked = true}, run);
    scores_add(&store, &scores, (Result){fresh, OUTCOME_GAME_OVER, .ranked = true}, run);
    for (int i = 0; i < RECENT_RUNS; i++)
        scores_add(&store, &scores, unranked, run);
    scores_load(&store, &scores);
    assert_int_equal(scores_top(&scores, stale, top), 0);
    assert_int_equal(scores_top(&scores, fresh, top), 1);
    assert_int_equal(count_files("replays/*"), RECENT_RUNS + 1);
    free(scores.items);
    run_free(run);
}

static void the_sample_of_version_2_opens(void **state)
{
    Scores scores = {0};

    (void)state;
    use_samples_of("2");
    scores_load(&store, &scores);
    assert_string_equal(complaints, "");
    assert_int_equal(scores.count, 2);
    assert_int_equal(scores.items[0].board.day, BOXING_DAY);
    assert_int_equal(scores.items[1].board.day, 0);
    assert_string_equal(scores.items[1].partner, "Bob");
    free(scores.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_day_has_one_seed_in_every_release),
        HOME_TEST(a_run_is_daily_only_with_all_of_a_days_settings),
        HOME_TEST(it_ranks_for_a_newcomer_on_its_own_board_and_unlocks_nothing),
        HOME_TEST(a_day_that_is_over_takes_no_more_runs),
        HOME_TEST(boards_are_kept_for_a_week),
        HOME_TEST(the_sample_of_version_2_opens),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
