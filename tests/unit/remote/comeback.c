/* A link that drops at an awkward moment, and the call that follows. */
#include "tests/unit/remote/players.h"

static void cut_and_call(int seat, bool kiosk)
{
    ends_cut(players[seat]);
    pass(SECOND);
    ends_connect(players[seat], &store, seat == HOST ? "ann" : "bob", kiosk);
    UNTIL(players[seat]->session.seat.is_heeded);
    assert_false(players[seat]->venue->is_gone);
}

static void assert_scored_once(void)
{
    Scores scores = {0};

    scores_load(&store, &scores);
    assert_int_equal(scores.count, 1);
    assert_int_equal(count_files("suspended/*") + count_files("guests/suspended/*"), 0);
    free(scores.items);
}

static void a_result_comes_back_after_a_drop_and_counts_once(void **state)
{
    (void)state;
    for (int gives_up = 0; gives_up < 2; gives_up++) {
        Ends *ends = begin_alone(SIM_RUSH, 1);

        is_resting = true;
        pass(SECOND);
        if (gives_up)
            ends_ask(ends, REQUEST_GIVE_UP, 0);
        UNTIL(is_at(ends, HALT_OVER));

        const Ending first = *ends->venue->ending;

        for (int drops = 0; drops < 2; drops++) {
            cut_and_call(HOST, false);
            UNTIL(is_at(ends, HALT_OVER));
            assert_all_agree();
            assert_int_equal(ends->venue->ending->given_up, gives_up);
            assert_int_equal(ends->venue->ending->place, gives_up ? BOARD_SIZE : 0);
            assert_int_equal(ends->venue->ending->result.time_ms, first.result.time_ms);
            assert_int_equal(count_files("replays/*"), 1 + gives_up);
        }
        if (!gives_up)
            assert_scored_once();
        ends_ask(ends, REQUEST_AGAIN, 0);
        UNTIL(is_at(ends, HALT_NONE));
        ends_ask(ends, REQUEST_AGAIN, 0);
        ends->venue->kind->close(ends->venue);
        ends->venue = NULL;
        pass(SECOND);
        hang_up();
    }
}

static void a_drop_before_the_first_tick_loses_nothing(void **state)
{
    Errand errand = errand_to_play(SIM_RUSH, 1);
    Ends *ends = begin_alone(SIM_RUSH, 1);

    (void)state;
    is_resting = true;
    assert_int_equal(servers_timeline()->length, 0);
    cut_and_call(HOST, false);
    UNTIL(is_at(ends, HALT_OVER));
    assert_true(ends->venue->ending->result.ranked);
    assert_scored_once();
    hang_up();

    errand.settings.players = 2;
    errand.invites = true;
    ends = call_for(HOST, errand, false);
    UNTIL(is_at(ends, HALT_NO_GUEST));
    cut_and_call(HOST, false);
    UNTIL(is_at(ends, HALT_NO_GUEST));
}

static void a_nameless_visitors_run_is_kept_only_for_their_return(void **state)
{
    Errand errand = {ERRAND_PLAY, .name = ANONYMOUS, .settings = sim_default_settings(SIM_RUSH)};
    Ends *ends = call_for(HOST, errand, true);
    Suspended files;

    (void)state;
    is_resting = true;
    UNTIL(is_at(ends, HALT_NONE) && servers_timeline()->length > 0);
    ends_ask(ends, REQUEST_PAUSE, 0);
    pass(SECOND);
    ends_cut(ends);
    assert_int_equal(count_files("guests/suspended/*"), 1);

    const Ends *other = call_for(GUEST, (Errand){.name = ANONYMOUS}, true);

    pass(SECOND);
    assert_int_equal(suspended_find(&other->app.store, 0, &files), 0);
    cut_and_call(HOST, true);
    ends_ask(ends, REQUEST_GO_ON, 0);
    UNTIL(is_at(ends, HALT_OVER));
    assert_true(ends->venue->ending->result.ranked);
    assert_scored_once();

    ends_ask(ends, REQUEST_AGAIN, 0);
    pass(2 * SECOND);
    tunnel_put(&ends->uplink.tunnel, &(Packet){.kind = PACKET_BYE});
    UNTIL(ends->uplink.is_over);
    assert_scored_once();
}

static void a_run_held_in_its_past_comes_back_there(void **state)
{
    const SimSettings settings = sim_default_settings(SIM_RUSH);
    Ends *ends = call_for(HOST, (Errand){0}, false);
    Run *lost = run_new(&settings, KEYFRAME_BYTES_PLAY);

    (void)state;
    run_seek(lost, run_now(lost), 2000);
    assert_true(world_finished(run_world(lost)));
    run_seek(lost, run_now(lost), 200);
    ends->venue = uplink_take_over(&ends->uplink, lost);
    ends->venue->kind->sit(ends->venue, ends->hands);
    ends_ask(ends, REQUEST_PRESENCE, PRESENCE_PLAYING);
    UNTIL(is_at(ends, HALT_HELD));
    cut_and_call(HOST, false);
    pass(SECOND);
    assert_true(is_at(ends, HALT_HELD));
    assert_int_equal(ends->venue->status.tick, 200);
    assert_int_equal(count_files("replays/*"), 0);
}

static void a_late_call_does_not_undo_play_at_another_terminal(void **state)
{
    Ends *first = begin_alone(SIM_SURVIVAL, 1);

    (void)state;
    pass(SECOND);
    ends_cut(first);

    Errand resume = first->uplink.ticket;

    resume.is_ticket = false;

    Ends *second = call_for(GUEST, resume, false);

    UNTIL(is_at(second, HALT_HELD));
    ends_ask(second, REQUEST_GO_ON, 0);
    pass(5 * SECOND);

    const int32_t length = run_timeline(ends_servers_run(second))->length;

    ends_cut(second);
    cut_and_call(HOST, false);
    pass(SECOND);
    assert_true(length > 300 && servers_timeline()->length == length);
    assert_int_equal(first->venue->status.tick, length);
    assert_false(servers_timeline()->assisted);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LINK_TEST(a_result_comes_back_after_a_drop_and_counts_once),
        LINK_TEST(a_drop_before_the_first_tick_loses_nothing),
        LINK_TEST(a_nameless_visitors_run_is_kept_only_for_their_return),
        LINK_TEST(a_run_held_in_its_past_comes_back_there),
        LINK_TEST(a_late_call_does_not_undo_play_at_another_terminal),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
