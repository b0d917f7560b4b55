/* Who wins a race, and by how much. */
#include "tests/unit/runs.h"

#include "screens/replays/race.h"

/* It takes both runs. With no time to spare, the verdict comes a tick at a call. */
static void assert_verdict(Run *ghost, Run *run, const char *words)
{
    Verdict *verdict = memory_zeroed(sizeof *verdict);

    run_to(run, run_timeline(run)->length);
    while (!race_judge(verdict, ghost, run_world(run), 0))
        assert_int_equal(run_world(ghost)->tick, 0);
    assert_string_equal(verdict->words.text, words);
    free(verdict);
    run_free(ghost);
    run_free(run);
}

static Run *ended(SimMode mode, const char *figure, const char *outcome)
{
    return run_poked(run_poked(run_from(beginners(mode)), figure), outcome);
}

static Run *scored(int points)
{
    return ended(SIM_SURVIVAL, phrase("set player[0].experience %d", points).text,
                 "set outcome game_over");
}

static void survival_goes_by_points(void **state)
{
    (void)state;
    assert_verdict(scored(500), scored(620), "You beat the ghost by 120 points.");
    assert_verdict(scored(500), scored(499), "The ghost wins by 1 point.");
    assert_verdict(scored(500), scored(500), "A dead heat with the ghost.");
}

static void rush_goes_by_lasting(void **state)
{
    (void)state;
    assert_verdict(ended(SIM_RUSH, "set elapsed_ms 9000", "set outcome game_over"),
                   ended(SIM_RUSH, "set elapsed_ms 7500", "set outcome game_over"),
                   "The ghost wins by 0:01.50.");
}

static void a_quest_goes_by_winning_and_then_by_the_final_time(void **state)
{
    const char *won = "set outcome quest_completed", *lost = "set outcome quest_failed";
    const char *whole = "set player[0].health 100", *hurt = "set player[0].health 60";

    (void)state;
    assert_verdict(ended(SIM_QUEST, hurt, won), ended(SIM_QUEST, whole, won),
                   "You beat the ghost by 0:02.00.");
    assert_verdict(ended(SIM_QUEST, hurt, won), ended(SIM_QUEST, whole, lost),
                   "The ghost completed the quest.");
}

static void a_ghost_is_judged_where_its_run_ended_and_not_its_recording(void **state)
{
    Run *ghost = run_out(run_from(beginners(SIM_RUSH)));

    (void)state;
    run_to(run_to(ghost, run_world(ghost)->tick + 600), 0);
    assert_verdict(ghost, run_out(run_from(beginners(SIM_RUSH))), "A dead heat with the ghost.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(survival_goes_by_points),
        cmocka_unit_test(rush_goes_by_lasting),
        cmocka_unit_test(a_quest_goes_by_winning_and_then_by_the_final_time),
        cmocka_unit_test(a_ghost_is_judged_where_its_run_ended_and_not_its_recording),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
