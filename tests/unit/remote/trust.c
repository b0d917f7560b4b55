/* What each end of `connect` will take from the other, and what it will not. */
#include "tests/unit/remote/players.h"

#include "sim/fields/fields.h"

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
    assert_int_equal(tunnel.out.count, 295);
    tunnel_close(&tunnel);
}

/* The server's is lent after a difference. Other alignments can't be, and have other offsets. */
static void a_world_is_laid_out_as_the_protocol_says(void **state)
{
    uint32_t hash = sizeof(World);

    (void)state;
    if (_Alignof(int64_t) != 8)
        skip();
    for (const Group *group = field_groups; group < field_groups + GROUP_COUNT; group++) {
        for (const Field *field = group->fields; field < group->fields + group->field_count;
             field++) {
            for (const char *letter = field->name; *letter; letter++)
                hash = hash * 31 + (uint8_t)*letter;
            hash = hash * 31 + group->offset + group->stride + field->offset;
        }
    }
    assert_int_equal(hash, 0xb70181b1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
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
        cmocka_unit_test(a_world_is_laid_out_as_the_protocol_says),
    };

    text_use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
