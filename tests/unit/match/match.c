/* Whole matches, for one seat and for two, with no terminal and on a clock of the test's own. */
#include "tests/unit/runs.h"

#include "play/seat.h"
#include "sim/queries.h"

enum { SECOND_US = 1000000, FRAME_US = SECOND_US / 30 + 1 };

static Match *match;
static Viewport view;
static LocalPlayer locals[SIM_MAX_PLAYERS];

static const World *world(void)
{
    return run_world(match_run(match));
}

static const Timeline *timeline(void)
{
    return run_timeline(match_run(match));
}

static HostStatus status(void)
{
    HostStatus described = {0};

    match_describe(match, &described);
    return described;
}

static bool ask(int seat, RequestKind kind, int value)
{
    return match_request(match, seat, (Request){(uint8_t)kind, (uint8_t)value});
}

static void begin_with(Run *run, MatchTerms terms)
{
    view = viewport_fit((Rect){0, 0, 80, 24});
    locals[HOST] = locals[GUEST] = (LocalPlayer){.view = &view, .snap = true};
    terms.last_tick = terms.last_tick ? terms.last_tick : MAX_TICKS;
    match = match_open(run, &terms);
    match_sit(match, HOST, seat_local(&locals[HOST]));
}

static void begin(SimMode mode)
{
    begin_with(run_from(sim_default_settings(mode)), (MatchTerms){0});
}

static int end(void **state)
{
    (void)state;
    run_free(match_close(match));
    return 0;
}

#define MATCH_TEST(name) cmocka_unit_test_teardown(name, end)

/* Returns the frames that it took. */
static int play_while(Halt halt)
{
    int frames = 0;

    for (; match_halt(match) == halt; frames++) {
        assert_true(match_is_moving(match));
        match_advance(match, FRAME_US);
    }
    return frames;
}

static void seat_guest(const char *name)
{
    assert_true(match_admit(match, name, seat_local(&locals[GUEST]), NULL));
    assert_true(ask(GUEST, REQUEST_PRESENCE, PRESENCE_PLAYING));
    play_while(HALT_GET_READY);
}

static void begin_for_two(SimMode mode)
{
    SimSettings settings = sim_default_settings(mode);

    settings.players = 2;
    begin_with(run_from(settings), (MatchTerms){.party.invited = true});
    assert_int_equal(match_halt(match), HALT_NO_GUEST);
    seat_guest("bob");
}

static void assert_held(Halt halt, int seat)
{
    const int32_t tick = world()->tick;

    match_advance(match, FRAME_US);
    assert_int_equal(world()->tick, tick);
    assert_int_equal(status().halt, halt);
    assert_int_equal(status().halted_by, seat);
}

static void tap(int seat, Action action)
{
    controls_key(&locals[seat].controls, action, &(TermEvent){.kind = TERM_EVENT_KEY});
}

/* Twelve seconds of fighting, with a turn at the start of each. */
static void play_at(int64_t rate)
{
    begin(SIM_SURVIVAL);
    tap(HOST, ACTION_AUTO_AIM);
    match_advance(match, 1000); /* so that no second ends on the very edge of a tick */
    for (int64_t frame = 0; frame < 12 * rate; frame++) {
        if (frame % rate == 0)
            tap(HOST, ACTION_UP + frame / rate % 8);
        match_advance(match, (frame + 1) * SECOND_US / rate - frame * SECOND_US / rate);
    }
}

static void the_frame_rate_changes_nothing(void **state)
{
    static World even;

    play_at(60);
    even = *world();
    assert_int_equal(even.tick, 720);
    assert_true(even.shots_fired > 0);
    end(state);
    play_at(30);
    assert_memory_equal(world(), &even, sizeof even);
    end(state);
    play_at(144);
    assert_memory_equal(world(), &even, sizeof even);
}

static void a_stall_of_250_ms_grants_100_ms_of_ticks(void **state)
{
    (void)state;
    begin(SIM_SURVIVAL);
    match_advance(match, 250000);
    assert_int_equal(world()->tick, 6);
    match_advance(match, 0);
    assert_int_equal(world()->tick, 6);
}

static void time_spent_held_is_not_made_up(void **state)
{
    (void)state;
    begin(SIM_SURVIVAL);
    ask(HOST, REQUEST_PRESENCE, PRESENCE_IN_MENU);
    match_advance(match, 100000);
    assert_false(match_is_moving(match));
    ask(HOST, REQUEST_PRESENCE, PRESENCE_PLAYING);
    match_advance(match, 50000);
    assert_int_equal(world()->tick, 3);
}

static void a_driven_match_plays_only_what_it_is_granted(void **state)
{
    (void)state;
    begin_with(run_from(beginners(SIM_RUSH)), (MatchTerms){.is_driven = true});
    match_advance(match, 100000);
    assert_true(match_grant(match));
    assert_int_equal(world()->tick, 1);
}

static void alone_a_stalled_link_waits_for_the_player(void **state)
{
    (void)state;
    begin(SIM_SURVIVAL);
    ask(HOST, REQUEST_PRESENCE, PRESENCE_STALLED);
    assert_held(HALT_LINK, HOST);
    ask(HOST, REQUEST_PRESENCE, PRESENCE_PLAYING);
    assert_held(HALT_AFTER_STALL, HOST);
    ask(HOST, REQUEST_GO_ON, 0);
    assert_int_equal(match_halt(match), HALT_NONE);
}

static void offer_perks(int count)
{
    run_poked(match_run(match), phrase("set perk_pending_count %d", count).text);
    run_poked(match_run(match), "set perk_choices[0] fastshot");
    run_poked(match_run(match), "set perk_choices_dirty 0");
}

static void the_perk_menu_stops_a_frame_short(void **state)
{
    (void)state;
    begin(SIM_SURVIVAL);
    assert_false(ask(HOST, REQUEST_PERKS, 0));
    offer_perks(1);
    assert_true(ask(HOST, REQUEST_PERKS, 0));
    match_advance(match, 100000);
    assert_int_equal(world()->tick, 1);
    assert_held(HALT_PERKS, HOST);
}

static void only_the_chooser_picks_and_only_what_is_on_offer(void **state)
{
    (void)state;
    begin_for_two(SIM_SURVIVAL);
    offer_perks(2);
    assert_false(ask(GUEST, REQUEST_PICK, 1));
    assert_true(ask(GUEST, REQUEST_PERKS, 0));
    match_advance(match, FRAME_US);
    assert_false(ask(HOST, REQUEST_PICK, 1));
    ask(GUEST, REQUEST_CONSIDER, 3);
    ask(GUEST, REQUEST_CONSIDER, 200);
    assert_held(HALT_PERKS, GUEST);
    assert_int_equal(status().perk_entry, 3);
    ask(GUEST, REQUEST_PICK, 1);
    assert_true(has_perk(world(), PERK_FASTSHOT));
    match_advance(match, 0); /* the next offer doesn't wait for the countdown */
    assert_held(HALT_PERKS, GUEST);
    ask(GUEST, REQUEST_PICK, 200);
    assert_int_equal(world()->perks.pending_count, 1);
    assert_held(HALT_GET_READY, HOST);
}

static void every_hold_of_two_ends_in_a_countdown(void **state)
{
    static const Request holds[][2] = {
        {{REQUEST_PAUSE, 0}, {REQUEST_GO_ON, 0}},
        {{REQUEST_PRESENCE, PRESENCE_IN_MENU}, {REQUEST_PRESENCE, PRESENCE_PLAYING}},
        {{REQUEST_PRESENCE, PRESENCE_STALLED}, {REQUEST_PRESENCE, PRESENCE_PLAYING}},
    };
    static const Halt halts[] = {HALT_PAUSE, HALT_MENU, HALT_LINK};

    (void)state;
    begin_for_two(SIM_SURVIVAL);
    for (int i = 0; i < 6; i++) {
        assert_true(match_request(match, i % 2, holds[i / 2][0]));
        assert_held(halts[i / 2], i % 2);
        assert_true(match_request(match, i % 2, holds[i / 2][1]));
        assert_int_equal(status().countdown, 3);
        match_advance(match, SECOND_US);
        assert_int_equal(status().countdown, 2);
        assert_int_equal(play_while(HALT_GET_READY), 24);
        assert_int_equal(world()->tick, 0);
    }
}

static void a_guest_can_do_nothing_that_is_the_hosts(void **state)
{
    (void)state;
    begin_for_two(SIM_SURVIVAL);
    match_advance(match, FRAME_US);
    ask(GUEST, REQUEST_PAUSE, 0);
    for (int kind = REQUEST_STEP; kind <= UINT8_MAX; kind++)
        assert_false(ask(GUEST, (RequestKind)kind, 0));
    assert_true(ask(HOST, REQUEST_STEP, 0));
    assert_int_equal(world()->tick, 3);
    assert_false(timeline()->assisted);
}

static void two_play_a_match_out_through_a_dropped_link(void **state)
{
    SimError refusal;

    (void)state;
    begin_for_two(SIM_RUSH);
    tap(GUEST, ACTION_AUTO_AIM);
    tap(HOST, ACTION_LEFT);
    for (int frame = 0; frame < 100; frame++)
        match_advance(match, FRAME_US);
    match_lose_guest(match);
    assert_held(HALT_NO_GUEST, GUEST);
    assert_false(match_admit(match, "cy", (InputSource){0}, &refusal));
    assert_string_equal(refusal.text, "the seat is kept for bob");
    seat_guest("bob");
    assert_false(match_take_result(match));
    play_while(HALT_NONE);
    assert_held(HALT_OVER, HOST);
    assert_true(match_take_result(match));
    assert_false(match_take_result(match));
    assert_true(world()->kill_count > 0);
    assert_true(world()->player[HOST].pos.x < world()->player[GUEST].pos.x);
    assert_false(timeline()->assisted || match_party(match)->changed_hands);
}

static void playing_on_from_the_past_earns_nothing(void **state)
{
    (void)state;
    begin(SIM_SURVIVAL);
    match_advance(match, 100000);
    assert_false(ask(HOST, REQUEST_BACK, 0));
    match_lend(match, LOAN_ATTACHED, NULL);
    run_to(match_run(match), 2);
    match_take_back(match);
    assert_int_equal(world()->tick, 6);
    assert_false(timeline()->assisted);
    match_lend(match, LOAN_CONSOLE, NULL);
    run_to(match_run(match), 2);
    match_take_back(match);
    assert_true(timeline()->assisted);
    match_grant(match);
    assert_int_equal(timeline()->length, 3);
}

static void keystrokes_are_played_in_order_one_a_tick(void **state)
{
    (void)state;
    begin(SIM_TYPO);
    for (const char *key = "no\rca\033z\177t"; *key; key++)
        ask(HOST, REQUEST_TYPE, *key);
    match_advance(match, 100000);
    assert_string_equal(world()->typo.buffer, "caz");
    match_advance(match, 100000);
    assert_string_equal(world()->typo.buffer, "cat");
    assert_int_equal(world()->typo.submit_count, 1);
}

static void a_run_ends_at_its_last_tick(void **state)
{
    (void)state;
    begin_with(run_from(beginners(SIM_RUSH)), (MatchTerms){.last_tick = 4});
    match_advance(match, 100000);
    assert_held(HALT_OVER, HOST);
    assert_int_equal(world()->tick, 4);
}

static void ticks_stepped_past_the_end_are_no_part_of_it(void **state)
{
    Run *honest = run_out(run_from(sim_default_settings(SIM_RUSH)));

    for (Loan loan = LOAN_NONE; loan <= LOAN_ATTACHED; loan++) {
        if (loan) {
            end(state);
            begin(SIM_RUSH);
            match_lend(match, loan, NULL);
            run_to(match_run(match), 2000);
            match_take_back(match);
        } else {
            begin_with(run_to(run_to(run_from(sim_default_settings(SIM_RUSH)), 2000), 0),
                       (MatchTerms){.opening = OPENING_RESUMED});
            play_while(HALT_RESUMING);
        }
        assert_true(match_take_result(match));
        assert_memory_equal(world(), run_world(honest), sizeof(World));
        assert_int_equal(timeline()->length, run_world(honest)->tick);
    }
    run_free(honest);
}

static void a_retry_goes_back_to_the_very_world_that_was_taken_over(void **state)
{
    static World taken;

    (void)state;
    begin_with(run_to(run_captured("rush/idle"), 300), (MatchTerms){.opening = OPENING_TAKEN_OVER});
    taken = *world();
    for (int go = 0; go < 2; go++) {
        assert_held(HALT_HELD, HOST);
        ask(HOST, REQUEST_GO_ON, 0);
        play_while(HALT_NONE);
        assert_true(match_take_result(match));
        assert_true(timeline()->assisted);
        assert_true(ask(HOST, REQUEST_RETRY, 0));
        assert_memory_equal(world(), &taken, sizeof taken);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MATCH_TEST(the_frame_rate_changes_nothing),
        MATCH_TEST(a_stall_of_250_ms_grants_100_ms_of_ticks),
        MATCH_TEST(time_spent_held_is_not_made_up),
        MATCH_TEST(a_driven_match_plays_only_what_it_is_granted),
        MATCH_TEST(alone_a_stalled_link_waits_for_the_player),
        MATCH_TEST(the_perk_menu_stops_a_frame_short),
        MATCH_TEST(only_the_chooser_picks_and_only_what_is_on_offer),
        MATCH_TEST(every_hold_of_two_ends_in_a_countdown),
        MATCH_TEST(a_guest_can_do_nothing_that_is_the_hosts),
        MATCH_TEST(two_play_a_match_out_through_a_dropped_link),
        MATCH_TEST(playing_on_from_the_past_earns_nothing),
        MATCH_TEST(keystrokes_are_played_in_order_one_a_tick),
        MATCH_TEST(a_run_ends_at_its_last_tick),
        MATCH_TEST(ticks_stepped_past_the_end_are_no_part_of_it),
        MATCH_TEST(a_retry_goes_back_to_the_very_world_that_was_taken_over),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
