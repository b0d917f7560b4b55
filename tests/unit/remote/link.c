/* Both ends of `connect`, with no terminal and no sleep: over bad links, and against bad partners.
 */
#include "tests/unit/home.h"

#include <math.h>

#include "capture/verify.h"
#include "remote/far_venue.h"
#include "sim/array.h"
#include "sim/bot/bot.h"
#include "tests/unit/remote/ends.h"

enum { HOURS = 10, SSH_BYTES = 40 };

static Ends *players[SIM_MAX_PLAYERS];
static bool is_resting; /* every player, so that the run ends */

/* The bot's, in whole units as a person's are. */
static SimInput steer(void *source, const World *world, int player)
{
    SimInput input = is_resting ? sim_idle_input() : bot_input(world, player);

    (void)source;
    input.aim_x = roundf(input.aim_x);
    input.aim_y = roundf(input.aim_y);
    return input;
}

static Ends *call_for(int seat, Errand errand, bool kiosk)
{
    Ends *ends = players[seat] = memory_zeroed(sizeof *ends);

    ends->hands[HOST] = ends->hands[GUEST] = (InputSource){steer, NULL};
    ends->uplink.ticket = errand;
    ends->now = (int64_t)HOURS * 3600 * SECOND;
    ends->delay_us = 150 * MS;
    ends->seed = 1;
    ends_connect(ends, &store, seat == HOST ? "ann" : "bob", kiosk);
    return ends;
}

static void step(void)
{
    for (int seat = 0; seat < SIM_MAX_PLAYERS; seat++) {
        if (players[seat])
            ends_step(players[seat]);
    }
}

#define UNTIL(condition)                       \
    for (int n = 0; !(condition); step(), n++) \
    assert_true(n < 300 * SECOND / STEP_US)

static void pass(int64_t span_us)
{
    for (; span_us > 0; span_us -= STEP_US)
        step();
}

static bool is_at(const Ends *ends, Halt halt)
{
    return ends->venue && ends->venue->run && ends->venue->status.halt == halt &&
           (halt == HALT_NONE || ends->venue->is_current);
}

static Errand errand_to_play(SimMode mode, uint32_t seed)
{
    Errand errand = {ERRAND_PLAY, .settings = sim_default_settings(mode), .keep_seed = true};

    errand.settings.seed = seed;
    return errand;
}

static Ends *begin_alone(SimMode mode, uint32_t seed)
{
    Ends *ends = call_for(HOST, errand_to_play(mode, seed), false);

    UNTIL(is_at(ends, HALT_NONE));
    return ends;
}

/* The guest calls first, since a server waits for the answer of every host that there is. */
static void begin_together(uint32_t seed)
{
    Errand errand = errand_to_play(SIM_SURVIVAL, seed);
    Ends *guest = call_for(GUEST, (Errand){0}, false);

    UNTIL(guest->session.has_begun);
    errand.settings.players = 2;
    errand.invites = true;

    const Ends *host = call_for(HOST, errand, false);

    UNTIL(is_at(host, HALT_NO_GUEST));
    app_push(&guest->app, &guest_screen, host->app.host.server.path.text);
    UNTIL(is_at(host, HALT_NONE) && is_at(guest, HALT_NONE));
}

static void hang_up(void)
{
    for (int seat = GUEST; seat >= HOST; seat--) {
        if (players[seat])
            ends_free(players[seat]);
        players[seat] = NULL;
    }
    is_resting = false;
}

static int end(void **state)
{
    hang_up();
    return home_remove(state);
}

#define LINK_TEST(name) cmocka_unit_test_setup_teardown(name, home_make, end)

static const Timeline *servers_timeline(void)
{
    return run_timeline(ends_servers_run(players[HOST]));
}

static void assert_same_timeline(const Timeline *a, const Timeline *b)
{
    assert_int_equal(a->length, b->length);
    assert_int_equal(timeline_parting(a, b), a->length + 1);
}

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

/* Every end has the server's timeline, and so has the replay that it saved, which verifies. */
static void assert_all_agree(void)
{
    const Ending *ending = players[HOST]->session.seat.venue->ending;
    Capture capture;
    Path path;

    assert_true(scores_find_replay(&store, &ending->result, &path));
    assert_true(capture_read(&capture, path.text, READ_STRICT, NULL));

    Verdict verdict = capture_verify(&capture, 0);

    assert_false(verdict.diverged);
    assert_true(capture.checkpoints.count > 1);
    for (int seat = 0; seat < SIM_MAX_PLAYERS && players[seat]; seat++) {
        const Venue *venue = players[seat]->venue;

        assert_same_timeline(run_timeline(venue->run), &capture.timeline);
        assert_int_equal(venue->ending->result.experience, ending->result.experience);
        assert_int_equal(venue->ending->place, ending->place);
        assert_false(venue->is_fault);
    }
    verdict_free(&verdict);
    capture_free(&capture);
    assert_string_equal(complaints, "");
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
            picks += servers_timeline()->edits.items[i].edit.kind == EDIT_PICK;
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

/* Sends what a client that had played so would, and waits for the server to have it. */
static void claim(Ends *ends, int32_t back, int32_t ticks, const Record *entry)
{
    Tunnel *tunnel = &ends->uplink.tunnel;

    ends_ask(ends, REQUEST_PAUSE, 0);
    pass(SECOND);

    const int32_t from = servers_timeline()->length - back;
    Record placed = *entry;

    placed.tick = from;
    tunnel_put_record(tunnel, &(Record){RECORD_CUT, .tick = from});
    tunnel_put_record(tunnel, &placed);
    tunnel_put_record(tunnel, &(Record){RECORD_PLAYED, .tick = from + ticks});
    pass(SECOND / 3);
}

static void only_a_players_inputs_at_a_players_pace_rank(void **state)
{
    static const Record walk = {RECORD_INPUT, .input.keys = SIM_KEY_UP};
    static const Record cheat = {RECORD_INPUT, .input.keys = SIM_KEY_CHEAT};
    static const Record perk = {RECORD_EDIT, .edit = {EDIT_PERK, .id = PERK_FASTSHOT}};
    static const Record pick = {RECORD_EDIT, .edit = {EDIT_PICK, .id = 1}};
    static const struct {
        int32_t back, ticks;
        const Record *entry;
        bool ranks;
    } claims[] = {
        {0, 60, &walk, true},   {0, 300, &walk, false}, {1, 60, &walk, false},
        {0, 60, &cheat, false}, {0, 60, &perk, false},  {0, 60, &pick, false},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(claims); i++) {
        Ends *ends = begin_alone(SIM_SURVIVAL, 1);

        pass(SECOND);
        claim(ends, claims[i].back, claims[i].ticks, claims[i].entry);
        assert_true(servers_timeline()->length > 110);
        assert_int_equal(!ends->session.seat.venue->status.unranked[0], claims[i].ranks);
        hang_up();
    }
}

static void a_kiosk_chooses_the_seed(void **state)
{
    Errand errand = errand_to_play(SIM_SURVIVAL, 7);

    (void)state;
    snprintf(errand.name, sizeof errand.name, ANONYMOUS);
    call_for(HOST, errand, true);
    UNTIL(players[HOST]->uplink.is_over);
    assert_non_null(strstr(players[HOST]->uplink.farewell.text, "chooses each run's seed"));
    hang_up();
    errand.keep_seed = false;
    call_for(HOST, errand, true);
    UNTIL(is_at(players[HOST], HALT_NONE));
    assert_int_not_equal(servers_timeline()->settings.seed, 7);
}

static void a_ticket_needs_its_code(void **state)
{
    const Ends *ends =
        call_for(HOST, (Errand){.is_ticket = true, .name = "ann", .code = "x"}, true);

    (void)state;
    UNTIL(ends->uplink.is_over);
    assert_true(ends->uplink.farewell.is_fault);
}

static void a_kiosk_has_only_so_many_places(void **state)
{
    (void)state;
    for (int seat = 0; seat < SIM_MAX_PLAYERS; seat++) {
        call_for(seat, (Errand){0}, true)->app.settings.options[OPTION_KIOSK_LINKS] = 1;
        pass(SECOND);
    }
    assert_false(players[HOST]->uplink.is_over);
    assert_non_null(strstr(players[GUEST]->uplink.farewell.text, "no room"));
}

static void poke_at_console(const Ends *ends)
{
    Venue *venue = ends->venue;

    ends_ask(ends, REQUEST_PRESENCE, PRESENCE_IN_MENU);
    run_poke(*venue->kind->lend(venue, true), &(Edit){EDIT_PERK, .id = PERK_FASTSHOT});
    pass(SECOND);
    venue->kind->take_back(venue);
    ends_ask(ends, REQUEST_PRESENCE, PRESENCE_PLAYING);
    pass(SECOND);
}

static void only_a_hosts_console_changes_the_run(void **state)
{
    (void)state;
    poke_at_console(begin_alone(SIM_SURVIVAL, 1));
    assert_true(servers_timeline()->assisted && servers_timeline()->edits.count == 1);
    hang_up();
    begin_together(1);
    poke_at_console(players[GUEST]);
    assert_true(!servers_timeline()->assisted && servers_timeline()->edits.count == 0);
    poke_at_console(players[HOST]);
    assert_true(servers_timeline()->assisted && servers_timeline()->edits.count == 1);
    tunnel_put_record(&players[GUEST]->uplink.tunnel, &(Record){.kind = RECORD_CUT});
    UNTIL(players[GUEST]->uplink.is_over);
    assert_non_null(strstr(players[GUEST]->uplink.farewell.text, "whose run it is"));
}

static void a_replay_is_taken_over_on_the_server(void **state)
{
    const SimSettings settings = sim_default_settings(SIM_SURVIVAL);
    Ends *ends = call_for(HOST, (Errand){0}, false);
    Run *replay = run_new(&settings, KEYFRAME_BYTES_PLAY);

    (void)state;
    run_seek(replay, run_now(replay), 500);
    run_seek(replay, run_now(replay), 200);
    ends->venue = uplink_take_over(&ends->uplink, replay);
    ends->venue->kind->sit(ends->venue, ends->hands);
    ends_ask(ends, REQUEST_PRESENCE, PRESENCE_PLAYING);
    UNTIL(is_at(ends, HALT_HELD));
    assert_int_equal(ends->venue->status.tick, 200);
    ends_ask(ends, REQUEST_GO_ON, 0);
    pass(2 * SECOND);
    assert_in_range(servers_timeline()->length, 280, 320);
    assert_true(servers_timeline()->assisted);
    ends_ask(ends, REQUEST_RETRY, 0);
    pass(SECOND);
    assert_int_equal(run_world(ends_servers_run(ends))->tick, 200);
}

/* It is the server's world that no timeline leads to, so the client can only be lent it. */
static void after_a_difference_the_servers_world_wins(void **state)
{
    Ends *ends = begin_alone(SIM_SURVIVAL, 1);

    (void)state;
    pass(SECOND);
    run_now(ends_servers_run(ends))->world.player[0].health = 33.0f;
    run_now(ends_servers_run(ends))->world.rng_state++;
    UNTIL(is_at(ends, HALT_HELD));
    assert_true(ends->venue->is_fault);
    assert_non_null(strstr(ends->venue->news.text, "differs-connect.json.gz"));
    assert_int_equal(count_files("differs-*.json.gz"), 2);
    assert_true(run_world(ends->venue->run)->player[0].health == 33.0f);
    ends_ask(ends, REQUEST_GO_ON, 0);
    pass(5 * SECOND);
    assert_true(is_at(ends, HALT_NONE));
}

static void nonsense_and_floods_are_refused_and_the_run_is_kept(void **state)
{
    (void)state;
    for (int floods = 0; floods < 2; floods++) {
        Ends *ends = begin_alone(SIM_SURVIVAL, 1);

        pass(SECOND);
        for (int i = 0; floods && i < 100000; i++)
            tunnel_put(&ends->uplink.tunnel, &(Packet){.kind = PACKET_JOIN});
        LIST_PUSH(&ends->uplink.tunnel.out, 'y');
        pass(SECOND);
        assert_true(ends->uplink.is_over && ends->uplink.farewell.is_fault);
        assert_non_null(strstr(ends->uplink.farewell.text, floods ? "far more" : "malformed"));
        assert_int_equal(count_files("suspended/*.json.gz"), floods + 1);
        hang_up();
    }
}

static void a_server_cannot_put_control_codes_on_the_terminal(void **state)
{
    Ends *ends = call_for(HOST, (Errand){0}, false);
    const Packet frame = {PACKET_FRAME, .frame = {MIN_COLUMNS, MIN_ROWS, -1, -1}};
    const Packet notice = {PACKET_NOTICE, .remark.text = "x"};
    const Grid *shown = &ends->uplink.picture.whole;

    (void)state;
    tunnel_put(&ends->tunnel, &frame);
    tunnel_put(&ends->tunnel,
               &(Packet){PACKET_CELLS,
                         .span = {0, 0, 3, {{.glyph = 033}, {.glyph = 0x9b}, {.glyph = 'k'}}}});
    tunnel_put(&ends->tunnel, &frame);
    tunnel_put(&ends->tunnel, &notice);
    ends->tunnel.out.items[ends->tunnel.out.count - 1] = 033;
    pass(SECOND);
    assert_string_equal(ends->uplink.notice.text, "?");
    for (int x = 0; x < 3; x++)
        assert_int_equal(grid_cell(shown, x, 0)->glyph, "??k"[x]);
}

/* If this fails, two releases would misread each other: raise PROTOCOL_VERSION, and then these. */
static void the_protocol_is_the_one_that_it_says(void **state)
{
    static const RecordKind carried[] = {
        RECORD_RUN,    RECORD_CUT,   RECORD_INPUT,   RECORD_EDIT,    RECORD_PLAYED, RECORD_CHECKSUM,
        RECORD_STATUS, RECORD_HANDS, RECORD_REQUEST, RECORD_MESSAGE, RECORD_SHOW};
    const int counts[] = {PROTOCOL_VERSION, PACKET_KINDS, RECORD_KINDS, REQUESTS, HALTS, PRESENCES};
    const int pinned[] = {1, 19, 19, 19, 13, 4};
    Tunnel tunnel = tunnel_open(-1, -1, 0);

    (void)state;
    for (int i = 0; i < COUNT_OF(counts); i++)
        assert_int_equal(counts[i], pinned[i]);
    for (PacketKind kind = PACKET_PING; kind < PACKET_KINDS; kind++)
        tunnel_put(&tunnel, &(Packet){kind, .earnings.unlocked = 0});
    for (int i = 0; i < COUNT_OF(carried); i++)
        tunnel_put_record(&tunnel, &(Record){.kind = carried[i]});
    assert_int_equal(tunnel.out.count, 292);
    tunnel_close(&tunnel);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LINK_TEST(alone_every_input_arrives_whatever_the_link),
        LINK_TEST(with_two_both_finish_on_the_servers_timeline),
        LINK_TEST(alone_a_stall_changes_nothing),
        LINK_TEST(with_two_inputs_come_in_time_and_take_little),
        LINK_TEST(with_two_half_a_second_of_silence_holds_the_run),
        LINK_TEST(only_a_players_inputs_at_a_players_pace_rank),
        LINK_TEST(a_kiosk_chooses_the_seed),
        LINK_TEST(a_ticket_needs_its_code),
        LINK_TEST(a_kiosk_has_only_so_many_places),
        LINK_TEST(only_a_hosts_console_changes_the_run),
        LINK_TEST(a_replay_is_taken_over_on_the_server),
        LINK_TEST(after_a_difference_the_servers_world_wins),
        LINK_TEST(nonsense_and_floods_are_refused_and_the_run_is_kept),
        LINK_TEST(a_server_cannot_put_control_codes_on_the_terminal),
        cmocka_unit_test(the_protocol_is_the_one_that_it_says),
    };

    text_use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
