/* The story that is read from a run: milestones, readings, and who did what to whom. */
#include "tests/unit/runs.h"

#include "base/clock.h"
#include "play/chronicle.h"
#include "sim/array.h"

static Chronicle read_whole(Run *run)
{
    Chronicle chronicle = {0};

    assert_true(chronicle_read(&chronicle, run, MAX_TICKS, CLOCK_NEVER));
    return chronicle;
}

static const Milestone *first_of(const Chronicle *chronicle, MilestoneKind kind)
{
    size_t i = 0;

    while (i < chronicle->milestones.count && chronicle->milestones.items[i].kind != kind)
        i++;
    assert_true(i < chronicle->milestones.count);
    return &chronicle->milestones.items[i];
}

static void assert_share(const Shares *shares, size_t place, const char *name, int amount)
{
    assert_true(place < shares->count);
    assert_string_equal(shares->items[place].name, name);
    assert_int_equal(lround(shares->items[place].amount), amount);
}

static void a_death_has_its_tick_its_killer_and_its_chart(void **state)
{
    Run *run = run_captured("basics/4-eaten");
    Chronicle chronicle = read_whole(run);

    (void)state;
    assert_int_equal(chronicle.milestones.count, 1);
    assert_int_equal(first_of(&chronicle, MILESTONE_DEATH)->tick, 1734);
    assert_string_equal(first_of(&chronicle, MILESTONE_DEATH)->name, "Alien");
    assert_share(&chronicle.damage, 0, "Alien", 105);
    assert_true(chronicle.readings.items[0].health == 100.0f);
    assert_true(chronicle.readings.items[1734 / TICKS_PER_READING].health > 0.0f);
    assert_true(chronicle.readings.items[1734 / TICKS_PER_READING + 1].health == 0.0f);
    assert_int_equal(run_world(run)->tick, 0);
    chronicle_free(&chronicle);
    run_free(run);
}

static void kills_go_to_the_weapon_that_fired_and_not_the_one_in_hand(void **state)
{
    Run *run = run_from(beginners(SIM_TUTORIAL));
    SimInput input = sim_idle_input();

    (void)state;
    run_poked(run_poked(run, "give plasma_rifle"), "spawn 36 512 212");
    run_poked(run, "set creatures[0].move_speed 0");
    input.keys = SIM_KEY_FIRE;
    input.aim = SIM_AIM_POINT;
    input.aim_x = 512;
    input.aim_y = 212;
    run_hold_input(run, 0, &input);
    while (run_world(run)->shots_fired == 0)
        run_step(run, run_now(run));
    input.keys = 0;
    run_hold_input(run, 0, &input);
    run_to(run_poked(run, "give shotgun"), 200);

    Chronicle chronicle = read_whole(run);

    assert_int_equal(chronicle.kills.count, 1);
    assert_share(&chronicle.kills, 0, "Plasma Rifle", 1);
    chronicle_free(&chronicle);
    run_free(run);
}

static void each_player_has_their_own_kills_hits_and_wounds(void **state)
{
    SimSettings settings = beginners(SIM_SURVIVAL);

    (void)state;
    settings.players = 2;

    Run *run = run_poked(run_from(settings), "set spawn_cooldown_ms 1000000");
    const Vec2 one = run_world(run)->player[0].pos, two = run_world(run)->player[1].pos;
    SimInput input = {SIM_KEY_FIRE, .aim = SIM_AIM_POINT, .aim_x = two.x, .aim_y = 0};

    run_poked(run, phrase("spawn 36 %.0f %.0f", two.x, two.y - 120).text);
    run_poked(run, "set creatures[0].move_speed 0");
    run_poked(run, "set creatures[0].health 1");
    run_hold_input(run, 1, &input);
    input.aim_y = ARENA_SIZE;
    run_hold_input(run, 0, &input);
    while (run_world(run)->shots_fired < 2)
        run_step(run, run_now(run));
    input.keys = 0;
    run_hold_input(run, 0, &input);
    run_hold_input(run, 1, &input);
    run_to(run, 200);
    run_poked(run, phrase("spawn 36 %.0f %.0f", one.x + 30, one.y + 30).text);
    run_to(run, 400);

    Chronicle chronicle = read_whole(run);
    const Deeds *deeds = chronicle.players;

    assert_true(deeds[0].shots == 1 && deeds[0].hits == 0 && deeds[0].kills == 0);
    assert_true(deeds[1].shots == 1 && deeds[1].hits == 1 && deeds[1].kills == 1);
    assert_true(deeds[0].damage != deeds[1].damage);
    for (int i = 0; i < SIM_MAX_PLAYERS; i++)
        assert_int_equal(lround(deeds[i].damage), lroundf(100 - run_world(run)->player[i].health));
    chronicle_free(&chronicle);
    run_free(run);
}

static void the_shares_of_kills_add_up_to_the_runs_count(void **state)
{
    static const char *const names[] = {"survival/run-4", "bonuses/11-freeze", "chaos/2"};

    (void)state;
    for (int i = 0; i < COUNT_OF(names); i++) {
        Run *run = run_captured(names[i]);
        Chronicle chronicle = read_whole(run);
        const Share *shares = chronicle.kills.items;
        double sum = 0;

        for (size_t place = 0; place < chronicle.kills.count; place++) {
            sum += shares[place].amount;
            assert_true(place == 0 || shares[place].amount <= shares[place - 1].amount);
        }
        run_to(run, run_timeline(run)->length);
        assert_true(sum > 0);
        assert_int_equal(lround(sum), run_world(run)->kill_count);
        chronicle_free(&chronicle);
        run_free(run);
    }
}

static void a_perk_comes_with_the_offer_that_it_was_taken_from(void **state)
{
    Run *run = run_captured("quests/played-1.03");
    Chronicle chronicle = read_whole(run);
    const Milestone *pick = first_of(&chronicle, MILESTONE_PERK);

    (void)state;
    assert_int_equal(first_of(&chronicle, MILESTONE_NUKE)->tick, 1773);
    assert_int_equal(pick->tick, 1577);
    run_seek_bare(run, run_now(run), pick->tick - 1);
    assert_false(has_perk(run_world(run), (PerkId)pick->perk));
    for (int i = 0; i < 5; i++)
        assert_int_equal(pick->offer[i], run_world(run)->perks.choices[i]);
    assert_int_equal(pick->offer[5], 0);
    assert_true(has_perk(run_world(run_to(run, pick->tick)), (PerkId)pick->perk));
    chronicle_free(&chronicle);
    run_free(run);
}

static void a_boss_is_marked_as_it_arrives(void **state)
{
    Run *run = run_to(run_from((SimSettings){SIM_QUEST, .quest = 10, .players = 1}), 300);
    Chronicle chronicle = read_whole(run);

    (void)state;
    assert_string_equal(first_of(&chronicle, MILESTONE_BOSS)->name, "Spider Boss");
    chronicle_free(&chronicle);
    run_free(run);
}

static void it_is_read_a_little_at_a_time_and_again_after_a_change(void **state)
{
    Run *run = run_captured("rush/idle");
    Chronicle chronicle = {0};
    int calls = 1;

    (void)state;
    while (!chronicle_read(&chronicle, run, MAX_TICKS, 0))
        calls++;
    assert_int_equal(calls, run_timeline(run)->length);
    assert_int_equal(first_of(&chronicle, MILESTONE_DEATH)->tick, 708);
    run_poked(run_to(run, 10), "set player[0].health 100000");
    assert_true(chronicle_read(&chronicle, run, MAX_TICKS, CLOCK_NEVER));
    assert_int_equal(chronicle.milestones.count, 0);
    chronicle_free(&chronicle);
    run_free(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_death_has_its_tick_its_killer_and_its_chart),
        cmocka_unit_test(kills_go_to_the_weapon_that_fired_and_not_the_one_in_hand),
        cmocka_unit_test(each_player_has_their_own_kills_hits_and_wounds),
        cmocka_unit_test(the_shares_of_kills_add_up_to_the_runs_count),
        cmocka_unit_test(a_perk_comes_with_the_offer_that_it_was_taken_from),
        cmocka_unit_test(a_boss_is_marked_as_it_arrives),
        cmocka_unit_test(it_is_read_a_little_at_a_time_and_again_after_a_change),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
