/* What a search promises, at efforts far below a person's. */
#include "tests/unit/runs.h"

#include "expr/gap.h"
#include "search/beam.h"
#include "search/rescue.h"
#include "sim/queries.h"

static Run *quest(int ordinal, int players)
{
    SimSettings settings = sim_default_settings(SIM_QUEST);

    settings.quest = ordinal;
    settings.players = players;
    return run_from(settings);
}

static Expr *parsed(const char *text)
{
    Expr *expr = expr_parse(&text, (ExprSyntax){0}, NULL);

    assert_non_null(expr);
    return expr;
}

static Solution solved(const Run *run, Goal goal, int64_t effort, int threads)
{
    Solution solution;
    SimError error;

    if (!search_solve(run, &goal, &(Means){effort, .threads = threads}, &solution, &error))
        fail_msg("%s", error.text);
    assert_in_range(solution.standing.tried, 0, effort);
    assert_int_equal(solution.timeline.length, solution.standing.ticks);
    return solution;
}

/* The timeline, played as any other is. */
static Run *replayed(Timeline *timeline)
{
    const int32_t length = timeline->length;

    assert_true(timeline->assisted);
    return run_to(run_open_headless(timeline, KEYFRAME_BYTES_PLAY), length);
}

/* One narrow pass, where a whole search would begin with wider ones. */
static void wins(int ordinal, int players, int32_t most_ms)
{
    Run *run = quest(ordinal, players);
    const Means means = {EFFORT_UNIT, .threads = 1};
    Referee referee;

    assert_true(referee_start(&referee, &(Goal){0}, &means, run_world(run), NULL));

    Search *search = search_new(&referee, &means);

    search_begin(search, run_world(run));
    search_pass(search, (Pass){NULL, 0, 30, 20, usual_temper});

    Timeline timeline = search_timeline(search, run_timeline(run));

    assert_true(edits_only_played(&timeline.edits, 0));

    Run *replay = replayed(&timeline);

    assert_true(world_finished(run_world(replay)));
    assert_int_equal(run_world(replay)->outcome, OUTCOME_QUEST_COMPLETED);
    assert_int_equal(quest_time(run_world(replay)).final, search_standing(search).value);
    assert_true(search_standing(search).value < most_ms);
    search_free(search);
    run_free(replay);
    run_free(run);
}

static void quests_are_won_and_replay_as_found(void **state)
{
    (void)state;
    wins(QUEST_SPIDEROIDS, 1, 30000);
    wins(QUEST_SURROUNDED_BY_REPTILES, 1, 30000);
    wins(QUEST_LAND_HOSTILE, 2, 30000);
}

/* Into a game that has since gone its own way, as a search's have. */
static void copies_play_alike(const char *capture)
{
    Run *run = run_captured(capture);
    const Timeline *timeline = run_timeline(run);
    const SimInput firing[SIM_MAX_PLAYERS] = {{.keys = SIM_KEY_FIRE | SIM_KEY_UP}};
    Game *game = game_new(run_world(run_to(run, 1)), false), *copy = game_clone(game);

    while (game->world.tick + 30 < timeline->length && game->world.tick < 900) {
        game_copy(copy, game);
        for (int i = 0; i < 30; i++) {
            timeline_play_tick(timeline, &game->world);
            timeline_play_tick(timeline, &copy->world);
        }

        const Checksum ours = checksum_of(&copy->world), theirs = checksum_of(&game->world);

        assert_memory_equal(&ours, &theirs, sizeof ours);
        for (int i = 0; i < 60; i++)
            sim_step(&copy->world, firing);
    }
    assert_true(game->world.tick > 100);
    free(game);
    free(copy);
    run_free(run);
}

static void a_lean_copy_has_all_that_matters(void **state)
{
    (void)state;
    copies_play_alike("weapons/18-rocket_minigun");
    copies_play_alike("weapons/08-flamethrower");
    copies_play_alike("weapons/21-ion_rifle");
    copies_play_alike("quests/2.10");
    copies_play_alike("survival/run-1");
}

static void threads_change_nothing_and_effort_only_helps(void **state)
{
    Run *run = run_from(sim_default_settings(SIM_RUSH));
    Expr *shots = parsed("shots_hit * 1000 - player.pos_x");
    const Goal goal = {.measure = shots, .within = 100};
    double least = -INFINITY;

    (void)state;
    for (int64_t effort = 5000; effort < 100000; effort *= 4) {
        Solution one = solved(run, goal, effort, 1), three = solved(run, goal, effort, 3);

        assert_true(one.standing.found && one.standing.value >= least);
        assert_int_equal(one.standing.tried, three.standing.tried);
        assert_int_equal(timeline_parting(&one.timeline, &three.timeline), goal.within + 1);
        least = one.standing.value;
        timeline_free(&one.timeline);
        timeline_free(&three.timeline);
    }
    expr_free(shots);
    run_free(run);
}

static void what_is_kept_holds_at_every_tick(void **state)
{
    Run *run = run_from(sim_default_settings(SIM_SURVIVAL));
    Expr *far = parsed("player.pos_x > 580"), *fenced = parsed("player.pos_x < 550 || tick > 150");
    Solution solution = solved(run, (Goal){.until = far, .keep = fenced}, 120000, 1);
    Run *replay = replayed(&solution.timeline);

    (void)state;
    assert_true(solution.standing.found && run_world(replay)->player[0].pos.x > 580);
    for (int32_t tick = 0; tick <= 150; tick++)
        assert_true(run_world(run_to(replay, tick))->player[0].pos.x < 550);
    expr_free(far);
    expr_free(fenced);
    run_free(replay);
    run_free(run);
}

/* At the greatest spread, a shot at a creature this far off mostly misses. */
static void the_pilot_foresees_the_spread(void **state)
{
    Run *run = run_from(sim_default_settings(SIM_SURVIVAL));
    const char *const edits[] = {"set spawn_cooldown_ms 99999", "give submachine_gun",
                                 "spawn 44 950 300", "set player.spread_heat 0.48",
                                 "set freeze_timer 99"};

    (void)state;
    for (size_t i = 0; i < sizeof edits / sizeof *edits; i++)
        run_poked(run, edits[i]);

    Game *game = game_new(run_world(run), false);
    const Leg leg = {{{{512, 900}, .menu_at = NO_MENU, .hover = NO_SLOT}}, 240};
    Pilot pilot = {game, &leg, .record = NULL};

    while (pilot.ticks < leg.ticks)
        assert_true(pilot_step(&pilot));
    assert_int_equal(game->world.shots_fired, 30);
    assert_int_equal(game->world.shots_hit, 30);
    free(game);
    run_free(run);
}

static void a_gap_is_how_far_a_condition_is_from_true(void **state)
{
    static const struct {
        const char *text;
        double gap;
    } cases[] = {
        {"tick == 0", 0},
        {"tick >= 30", 31},
        {"tick >= 30 && player.health < 90", 42},
        {"tick >= 30 || player.health < 90", 11},
        {"!(tick < 30 || player.health >= 90)", 42},
        {"player.weapon_id == ion_shotgun", 1},
        {"kill_count", 1},
    };
    Run *run = run_from(sim_default_settings(SIM_SURVIVAL));

    (void)state;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Expr *expr = parsed(cases[i].text);
        const ExprSite site = {&(Evaluator){.fuel = 1000}, run_world(run), 0};

        assert_int_equal(expr_gap(expr, site), cases[i].gap);
        expr_free(expr);
    }
    run_free(run);
}

static bool lives_until(Run *run, int32_t from, int32_t last)
{
    for (int32_t tick = from; tick <= last; tick++) {
        if (!(run_world(run_to(run, tick))->player[0].health > 0))
            return false;
    }
    return true;
}

static void rescues(int64_t effort, int32_t least_from)
{
    Run *run = run_captured("basics/4-eaten");
    Rescue rescue;

    assert_true(search_rescue(run, &(Means){effort, .threads = 1}, &rescue, NULL));
    assert_true(rescue.found && *rescue.advice.text);
    assert_int_equal(rescue.death, 1734);
    assert_in_range(rescue.from, least_from, 1733);
    assert_true(timeline_parting(run_timeline(run), &rescue.timeline) >= rescue.from);

    Run *escape = replayed(&rescue.timeline);

    assert_true(lives_until(escape, rescue.from, 1734 + ESCAPE_TICKS));
    for (int32_t tick = 1733; tick > rescue.from; tick--) {
        run_start_bot(run_to(run, tick), 0);
        assert_false(lives_until(run, tick, 1734 + ESCAPE_TICKS));
    }
    run_free(escape);
    run_free(run);
}

static void a_rescue_is_never_earlier_than_the_bots(void **state)
{
    (void)state;
    rescues(60000, 1700);
    rescues(8000, 1500); /* too little for the search to find anything by itself */
}

static void a_death_that_nothing_escapes(void **state)
{
    Run *run = run_from(sim_default_settings(SIM_RUSH));
    Rescue rescue;

    (void)state;
    run_out(run_poked(run_poked(run, "perk death_clock"), "set player.health 0.99"));
    assert_true(search_rescue(run, &(Means){20000, .threads = 1}, &rescue, NULL));
    assert_false(rescue.found);
    assert_int_equal(rescue.death, 18);
    run_free(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quests_are_won_and_replay_as_found),
        cmocka_unit_test(a_lean_copy_has_all_that_matters),
        cmocka_unit_test(threads_change_nothing_and_effort_only_helps),
        cmocka_unit_test(what_is_kept_holds_at_every_tick),
        cmocka_unit_test(the_pilot_foresees_the_spread),
        cmocka_unit_test(a_gap_is_how_far_a_condition_is_from_true),
        cmocka_unit_test(a_rescue_is_never_earlier_than_the_bots),
        cmocka_unit_test(a_death_that_nothing_escapes),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
