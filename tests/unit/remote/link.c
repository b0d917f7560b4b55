/*
 * Both ends of `connect` over links that delay, jitter, stall and drop, with no terminal or sleep.
 */
#include "tests/unit/remote/players.h"

#include "remote/far_venue.h"
#include "screens/live/talk.h"

enum { SSH_BYTES = 40 };

/* What a person does besides holding keys. */
static void fidget(Ends *ends, uint64_t *seed)
{
    const Venue *venue = ends->venue;

    if (!venue->run || dice(seed, 8))
        return;
    if (venue_allows(venue, REQUEST_PICK) && venue->is_current)
        ends_ask(ends, dice(seed, 3) ? REQUEST_CONSIDER : REQUEST_PICK, (int)dice(seed, 4));
    else if (venue_allows(venue, REQUEST_PERKS))
        ends_ask(ends, REQUEST_PERKS, 0);
    else if (venue_allows(venue, REQUEST_GO_ON))
        ends_ask(ends, dice(seed, 2) ? REQUEST_GO_ON : REQUEST_STEP, 0);
    else if (!dice(seed, 200))
        ends_ask(ends, REQUEST_PAUSE, 0);
    else if (venue_allows(venue, REQUEST_TYPE))
        ends_ask(ends, REQUEST_TYPE, "abe\r\177"[dice(seed, 5)]);
}

static void spoil_link(Ends *ends, uint64_t *seed)
{
    ends->seed = *seed;
    ends->delay_us = dice(seed, 250 * MS);
    ends->jitter_us = dice(seed, 120 * MS);
}

static void stall_now_and_then(Ends *ends, uint64_t *seed)
{
    if (!dice(seed, 900))
        ends->stalled_until = ends->now + dice(seed, 4 * SECOND);
}

static void assert_nothing_fateful_is_guessed(const Ends *ends)
{
    const World *shown = run_world(ends->venue->run);

    if (shown->tick <= run_timeline(ends->venue->run)->length)
        return;

    const World *truth = &((const FarVenue *)ends->venue)->truth->world;

    assert_in_range(shown->tick - truth->tick, 1, MOST_GUESSED);
    assert_int_equal(shown->outcome, truth->outcome);
    assert_int_equal(shown->perks.pending_count, truth->perks.pending_count);
    FOR_EACH_PLAYER (player, shown)
        assert_int_equal(shown->player[player].health > 0, truth->player[player].health > 0);
}

/* The client's run is never replaced, so not one of its inputs can have been lost. */
static void alone_every_input_arrives_whatever_the_link(void **state)
{
    static const SimMode modes[] = {SIM_SURVIVAL, SIM_QUEST, SIM_TYPO, SIM_RUSH};
    size_t picks = 0;

    (void)state;
    for (uint32_t round = 0; round < 2 * COUNT_OF(modes); round++) {
        uint64_t seed = 77 + round;
        const bool cuts = round % 2;
        Ends *ends = begin_alone(modes[round / 2], round);
        const RunId own = run_id(ends->venue->run);

        spoil_link(ends, &seed);
        ends->app.profile.unlocked = QUEST_COUNT;
        for (int n = 0; !is_at(ends, HALT_OVER); n++, step()) {
            const World *world = run_world(ends->venue->run);

            assert_true(n < 100000);
            is_resting = world->tick > 50 * TICKS_PER_SECOND;
            fidget(ends, &seed);
            stall_now_and_then(ends, &seed);
            if (cuts && !dice(&seed, 700) && ends->uplink.ticket.run_id[0] &&
                world->outcome == OUTCOME_RUNNING) {
                ends_cut(ends);
                pass(SECOND);
                ends_connect(ends, &store, "ann", false);
            }
        }
        assert_int_equal(run_id(ends->venue->run), own);
        assert_all_agree();
        assert_true(cuts || ends->venue->ending->result.ranked);
        for (size_t i = 0; i < servers_timeline()->edits.count; i++)
            picks += TRACK_AT(&servers_timeline()->edits, i).edit.kind == EDIT_PICK;
        hang_up();
    }
    assert_true(picks > 0);
}

static void with_two_both_finish_on_the_servers_timeline(void **state)
{
    (void)state;
    for (uint32_t round = 0; round < 3; round++) {
        uint64_t seed = 5 + round;

        begin_together(round);

        const unsigned revision = run_revision(ends_servers_run(players[HOST]));

        spoil_link(players[HOST], &seed);
        spoil_link(players[GUEST], &seed);
        for (int n = 0; !is_at(players[HOST], HALT_OVER) || !is_at(players[GUEST], HALT_OVER);
             n++, step()) {
            assert_true(n < 100000);
            is_resting = servers_timeline()->length > 30 * TICKS_PER_SECOND;
            for (int seat = 0; seat < SIM_MAX_PLAYERS; seat++) {
                fidget(players[seat], &seed);
                stall_now_and_then(players[seat], &seed);
                assert_nothing_fateful_is_guessed(players[seat]);
            }
        }
        assert_int_equal(run_revision(ends_servers_run(players[HOST])), revision);
        assert_true(players[HOST]->venue->ending->result.ranked);
        assert_all_agree();
        hang_up();
    }
}

static void alone_a_stall_changes_nothing(void **state)
{
    Ends *ends = begin_alone(SIM_SURVIVAL, 1);
    const int32_t before = run_world(ends->venue->run)->tick;

    (void)state;
    ends->stalled_until = ends->now + 15 * SECOND + 100 * MS;
    pass(15 * SECOND);
    assert_in_range(run_world(ends->venue->run)->tick - before, 898, 902);
    assert_true(servers_timeline()->length < before + 1);
    pass(SECOND);
    assert_true(servers_timeline()->length > before + 900);
    assert_false(servers_timeline()->assisted);
}

/* It aims at the tick that it is for, so the server's timeline shows any that came late. */
static SimInput aim_at_own_tick(void *source, const World *world, int player)
{
    const FarVenue *far = (const FarVenue *)((const Ends *)source)->venue;

    (void)world, (void)player;
    return (SimInput){.aim_x = (float)far->guess.tick, .aim_y = (float)(far->guess.tick % 9 * 7)};
}

static size_t bytes_sent(const Lane *lane)
{
    return lane->bytes.count + lane->parcels.count * SSH_BYTES;
}

static void with_two_inputs_come_in_time_and_take_little(void **state)
{
    enum { SECONDS = 10 };

    (void)state;
    begin_together(1);
    for (int seat = 0; seat < SIM_MAX_PLAYERS; seat++) {
        players[seat]->jitter_us = 20 * MS;
        players[seat]->venue->kind->sit(players[seat]->venue,
                                        (InputSource[2]){{aim_at_own_tick, players[seat]}});
    }
    pass(2 * SECOND);

    const int32_t from = servers_timeline()->length;
    const size_t up = bytes_sent(&players[GUEST]->up), down = bytes_sent(&players[GUEST]->down);

    pass(SECONDS * SECOND);
    assert_in_range(servers_timeline()->length - from, 598, 602);
    for (int32_t tick = from; tick < servers_timeline()->length; tick++) {
        assert_int_equal(timeline_input(servers_timeline(), HOST, tick).aim_x, tick);
        assert_int_equal(timeline_input(servers_timeline(), GUEST, tick).aim_x, tick);
    }
    assert_in_range((bytes_sent(&players[GUEST]->up) - up) / SECONDS, 1000, 2000);
    assert_in_range((bytes_sent(&players[GUEST]->down) - down) / SECONDS, 1000, 2000);
}

static void with_two_half_a_second_of_silence_holds_the_run(void **state)
{
    (void)state;
    begin_together(1);
    pass(SECOND);

    const int32_t before = servers_timeline()->length;

    players[GUEST]->stalled_until = players[GUEST]->now + 3 * SECOND;
    pass(2 * SECOND);
    assert_true(is_at(players[HOST], HALT_LINK));
    assert_in_range(servers_timeline()->length - before, 15, MOST_GUESSED + 2);
    UNTIL(is_at(players[HOST], HALT_NONE) && is_at(players[GUEST], HALT_NONE));
}

static void a_pad_switches_hardcore_in_the_servers_menus(void **state)
{
    const Packet y = {PACKET_EVENT, .event = {.key = TERM_KEY_TAB, .place = pad_key(0, PAD_Y)}};
    Ends *ends = call_for(HOST, (Errand){0}, false);

    (void)state;
    UNTIL(ends->app.top);
    ends->app.profile.unlocked = VETERAN_QUEST;
    app_push(&ends->app, &quests_screen, NULL);
    tunnel_put(&ends->uplink.tunnel, &(Packet){PACKET_EVENT, .event.key = TERM_KEY_TAB});
    pass(SECOND);
    assert_false(ends->app.choices.hardcore);
    tunnel_put(&ends->uplink.tunnel, &y);
    pass(SECOND);
    assert_true(ends->app.choices.hardcore && ends->app.on_pad);
}

static void a_pad_that_goes_under_the_message_line_pauses(void **state)
{
    App *app = memory_zeroed(sizeof *app);

    (void)state;
    begin_together(1);
    assert_true(talk_open(app, players[GUEST]->venue));
    app_handle(app, &(TermEvent){TERM_EVENT_KEY, .place = pad_key(0, PAD_GONE)});
    pass(SECOND);
    assert_true(is_at(players[HOST], HALT_PAUSE));
    app_quit(app);
    app_settle(app);
    free(app);
}

/* A turn is taken after the seat's screen has been served, and a frame may come before the next. */
static void a_perk_menu_closes_when_its_run_is_replaced(void **state)
{
    App *app = memory_zeroed(sizeof *app);

    (void)state;
    begin_together(1);

    Ends *guest = players[GUEST];

    UNTIL(venue_allows(guest->venue, REQUEST_PERKS));
    ends_ask(guest, REQUEST_PERKS, 0);
    UNTIL(is_at(guest, HALT_PERKS));
    host_open(&app->host);
    app_push(app, &seat_screen, &guest->venue);
    app_advance(app, 0);
    app_update(app, 0);
    app_serve(app, &(Wait){0});
    assert_ptr_equal(app->top->screen, &perk_screen);
    ends_ask(players[HOST], REQUEST_AGAIN, 0);
    pass(SECOND);
    app_advance(app, 0);
    app_serve(app, &(Wait){0});
    assert_ptr_equal(app->top->screen, &seat_screen);
    app_quit(app);
    app_settle(app);
    guest->venue = NULL;
    free(app);
}

/* Its host's would not either. */
static void a_guests_statistics_leave_a_custom_quest_out(void **state)
{
    const SimSettings settings = sim_default_settings(SIM_SURVIVAL);
    Run *run = run_new(&settings, KEYFRAME_BYTES_PLAY);
    Ending ending;

    (void)state;
    ending_describe(&ending, run, "bob");
    ending.result.board.setup = 1;
    ending_count(&ending, &store, run);
    assert_int_equal(count_files("statistics*"), 0);
    ending.result.board.setup = 0;
    ending_count(&ending, &store, run);
    assert_int_equal(count_files("statistics*"), 1);
    run_free(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LINK_TEST(alone_every_input_arrives_whatever_the_link),
        LINK_TEST(with_two_both_finish_on_the_servers_timeline),
        LINK_TEST(alone_a_stall_changes_nothing),
        LINK_TEST(with_two_inputs_come_in_time_and_take_little),
        LINK_TEST(with_two_half_a_second_of_silence_holds_the_run),
        LINK_TEST(a_pad_switches_hardcore_in_the_servers_menus),
        LINK_TEST(a_pad_that_goes_under_the_message_line_pauses),
        LINK_TEST(a_perk_menu_closes_when_its_run_is_replaced),
        LINK_TEST(a_guests_statistics_leave_a_custom_quest_out),
    };

    text_use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
