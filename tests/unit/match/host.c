/* A host and those who call it, all in one process, over real sockets. */
#include "tests/unit/home.h"

#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

#include "match/host.h"
#include "net/lobby.h"
#include "store/account.h"

enum { FRAME_US = 1000000 / 30 + 1, MAX_CALLERS = 4 };

static Host host;
static Attempt attempt;
static Profile profile;
static Follower callers[MAX_CALLERS];
static bool is_stopped[MAX_CALLERS];
static int caller_count;

static Run *played(void)
{
    return match_run(attempt.match);
}

static void begin_as(Owner owner, SimMode mode, bool invites)
{
    RunPlan plan = {sim_default_settings(mode), .keep_seed = true, .invites = invites};

    plan.settings.players = invites ? 2 : 1;
    host_open(&host);
    attempt_begin(&attempt, owner, &plan);
    host_take(&host, &attempt, (InputSource[SIM_MAX_PLAYERS]){0});
}

static void begin(SimMode mode, bool invites)
{
    begin_as((Owner){&store, &profile, "", .alias = "ann"}, mode, invites);
}

static void begin_in_a_kiosk(bool invites)
{
    begin_as((Owner){&store, &profile, "ann", .kiosk = true}, SIM_SURVIVAL, invites);
}

static void order(RequestKind kind)
{
    assert_true(host_request(&host, (Request){.kind = (uint8_t)kind}));
}

static int end(void **state)
{
    while (caller_count > 0)
        follower_close(&callers[--caller_count]);
    host_release(&host, &attempt);
    attempt_end(&attempt);
    host_close(&host);
    return home_remove(state);
}

#define HOST_TEST(name) cmocka_unit_test_setup_teardown(name, home_make, end)

static void turn(void)
{
    Wait wait = {0};

    wait_begin(&wait, clock_now() + 1000);
    host_await(&host, &wait);
    for (int i = 0; i < caller_count; i++) {
        if (!is_stopped[i])
            follower_await(&callers[i], &wait);
    }
    wait_sleep(&wait);
    host_serve(&host, &wait);
    for (int i = 0; i < caller_count; i++)
        follower_serve(&callers[i], &wait);
    wait_free(&wait);
}

#define AWAIT(condition)                                                     \
    for (const int64_t limit = clock_now() + 30000000; !(condition); turn()) \
    assert_true(clock_now() < limit)

static Follower *dial(Role role, const char *name)
{
    Follower *caller = &callers[caller_count];

    is_stopped[caller_count++] = false;
    follower_open(caller, &host.server.path, role, name, KEYFRAME_BYTES_PLAY);
    return caller;
}

static Follower *call(Role role, const char *name)
{
    Follower *caller = dial(role, name);

    AWAIT(caller->has_status || caller->is_gone);
    return caller;
}

static void hang_up_last(void)
{
    const int peers = host.server.peer_count - !callers[caller_count - 1].is_gone;

    follower_close(&callers[--caller_count]);
    AWAIT(host.server.peer_count == peers);
}

static void assert_dropped(const Follower *caller, const char *reason)
{
    AWAIT(caller->is_gone);
    assert_string_equal(caller->why.text, reason);
}

static int32_t now(void)
{
    return run_world(played())->tick;
}

static void play_frames(int frames)
{
    for (; frames > 0; frames--)
        host_advance(&host, FRAME_US);
}

static void assert_in_step(Follower *caller)
{
    AWAIT(caller->has_status && caller->status.tick == now());
    assert_true(follower_catch_up(caller, now(), NULL));

    const Checksum ours = checksum_of(run_world(played())),
                   theirs = checksum_of(&caller->front->world);

    assert_memory_equal(&ours, &theirs, sizeof ours);
}

static void a_late_watcher_starts_from_a_keyframe_and_can_rewind(void **state)
{
    (void)state;
    begin(SIM_TUTORIAL, false);
    play_frames(3000);

    Follower *watcher = call(ROLE_WATCHER, "cy");
    Run *copy = watcher->reader.run;

    assert_in_range(run_keyframe_before(copy, now()), now() - 200, now());
    assert_in_step(watcher);
    assert_true(run_seek(copy, run_now(copy), 100));
    assert_int_equal(host.status.watchers, 1);
}

static void a_stopped_watcher_costs_no_tick_and_catches_up(void **state)
{
    (void)state;
    begin(SIM_TUTORIAL, false);

    Follower *watcher = call(ROLE_WATCHER, "cy");
    const Channel *sending = &host.server.peers[0]->channel;

    is_stopped[0] = true;
    setsockopt(sending->fd, SOL_SOCKET, SO_SNDBUF, &(int){4096}, sizeof(int));
    for (int frame = 0; frame < 300; frame++) {
        play_frames(1);
        turn();
    }
    assert_int_equal(now(), 600);
    assert_in_range(sending->out.count, 1, 200);
    is_stopped[0] = false;
    assert_in_step(watcher);
}

static void a_world_that_differs_is_reported(void **state)
{
    SimError error;

    (void)state;
    begin(SIM_SURVIVAL, false);

    Follower *watcher = call(ROLE_WATCHER, "cy");

    run_now(played())->world.player[0].health = 1;
    play_frames(31);
    AWAIT(watcher->has_status && watcher->status.tick == now());
    assert_false(follower_catch_up(watcher, now(), &error));
    assert_string_equal(error.text, "the world at tick 60 differs from the one that was played");
}

static void a_watcher_can_neither_edit_nor_hold(void **state)
{
    static const Record attempts[] = {
        {RECORD_CUT, .tick = 0},
        {RECORD_SHOW, .tick = 0},
        {RECORD_REQUEST, .request.kind = REQUEST_PAUSE},
        {RECORD_HANDS, .input.keys = SIM_KEY_FIRE},
        {RECORD_HELLO, .hello = {LOG_VERSION, PACKAGE_STRING, ROLE_DEBUGGER, ""}},
    };

    (void)state;
    begin(SIM_SURVIVAL, false);
    for (size_t i = 0; i < sizeof attempts / sizeof *attempts; i++) {
        Follower *watcher = call(ROLE_WATCHER, "cy");

        channel_put(&watcher->channel, &attempts[i]);
        assert_dropped(watcher, "a spectator may only watch");
        hang_up_last();
        play_frames(1);
        assert_int_equal(now(), 2 * (i + 1));
    }
    assert_false(run_timeline(played())->assisted);
}

static void spectators_can_be_turned_off(void **state)
{
    (void)state;
    begin(SIM_SURVIVAL, false);

    const Follower *watcher = call(ROLE_WATCHER, "cy");

    host.unlisted = true;
    assert_dropped(watcher, "this player has turned spectators off");
    assert_dropped(call(ROLE_WATCHER, "di"), "this player has turned spectators off");
    assert_false(listing_suits(&(Listing){.caller = *call(ROLE_LISTER, "")}, ROLE_LISTER));
}

static void another_release_is_refused_at_either_end(void **state)
{
    const Record hello = {RECORD_HELLO, .hello = {7, "crimson-tty 9", ROLE_WATCHER, ""}};
    int pair[2];

    (void)state;
    begin(SIM_SURVIVAL, false);

    Follower *caller = dial(ROLE_WATCHER, "cy");

    caller->channel.out.count = 0;
    channel_put(&caller->channel, &hello);
    assert_dropped(caller, "the host has " PACKAGE_STRING ", and you have crimson-tty 9");
    hang_up_last();

    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, pair), 0);

    Channel other = {.fd = pair[0]};

    follower_begin(&callers[caller_count++], pair[1], ROLE_WATCHER, "cy", KEYFRAME_BYTES_PLAY);
    channel_put(&other, &hello);
    channel_flush(&other);
    assert_dropped(caller, "the host has crimson-tty 9, and you have " PACKAGE_STRING
                           "; both need the same release");
    channel_close(&other);
}

static void send_hands(Follower *guest, uint8_t keys)
{
    channel_put(&guest->channel, &(Record){RECORD_HANDS, .input.keys = keys});
}

static void garbage_and_floods_are_dropped(void **state)
{
    (void)state;
    begin(SIM_SURVIVAL, true);

    Follower *caller = call(ROLE_WATCHER, "cy");

    assert_int_equal(write(caller->channel.fd, "GET / HTTP/1.0\r\n", 16), 16);
    assert_dropped(caller, "this is not a record of a run");
    caller = call(ROLE_GUEST, "bob");
    for (int i = 0; i < 100000; i++)
        send_hands(caller, 0);
    assert_dropped(caller, "you sent too much");
}

static void ask(Follower *guest, RequestKind kind, uint8_t value)
{
    const uint32_t heard = guest->status.heard;

    channel_put(&guest->channel, &(Record){RECORD_REQUEST, .request = {(uint8_t)kind, value}});
    AWAIT(guest->status.heard > heard);
    host.guest.heard_at += 600000000; /* a loaded machine must not pass for a stalled link */
}

static void sit_out_countdown(void)
{
    for (host_advance(&host, 0); host.status.countdown;)
        play_frames(1);
}

static void be_present(Follower *guest, Presence presence, uint8_t keys)
{
    send_hands(guest, keys);
    ask(guest, REQUEST_PRESENCE, (uint8_t)presence);
    sit_out_countdown();
}

static void assert_held(Halt halt)
{
    const int32_t before = now();

    play_frames(1);
    assert_int_equal(host.status.halt, halt);
    assert_int_equal(now(), before + (halt == HALT_NONE ? 2 : 0));
}

static void of_two_who_race_for_the_seat_one_has_it(void **state)
{
    (void)state;
    begin(SIM_SURVIVAL, true);
    assert_held(HALT_NO_GUEST);

    Follower *bob = dial(ROLE_GUEST, "bob");

    assert_dropped(dial(ROLE_GUEST, "cy"), "the seat is taken");
    be_present(bob, PRESENCE_PLAYING, SIM_KEY_FIRE | SIM_KEY_CHEAT);
    assert_held(HALT_NONE);
    assert_int_equal(timeline_input(run_timeline(played()), GUEST, 1).keys, SIM_KEY_FIRE);
    assert_in_step(bob);
}

static void a_guest_holds_the_run_until_dismissed(void **state)
{
    (void)state;
    begin(SIM_SURVIVAL, true);

    Follower *bob = call(ROLE_GUEST, "bob");

    be_present(bob, PRESENCE_IN_MENU, 0);
    assert_held(HALT_MENU);
    be_present(bob, PRESENCE_PLAYING, 0);
    host.guest.heard_at = clock_now() - 2000000;
    assert_held(HALT_LINK);
    be_present(bob, PRESENCE_PLAYING, 0);
    ask(bob, REQUEST_PAUSE, 0);
    assert_held(HALT_PAUSE);
    assert_int_equal(host.status.halted_by, GUEST);
    order(REQUEST_DISMISS);
    assert_dropped(bob, "ann has dismissed you");
    assert_held(HALT_NONE);
    assert_dropped(call(ROLE_GUEST, "bob"),
                   "this run has no seat for a guest; 'play --invite' offers one");
}

static void say(Follower *caller, const char *text)
{
    Record record = {RECORD_MESSAGE, .message.from = "ann"};

    snprintf(record.message.text, MESSAGE_SIZE, "%s", text);
    channel_put(&caller->channel, &record);
}

static void assert_heard(const Follower *caller, uint32_t nth, const char *from, const char *text)
{
    AWAIT(caller->chat.count > nth);
    assert_string_equal(caller->chat.lines[nth].message.from, from);
    assert_string_equal(caller->chat.lines[nth].message.text, text);
}

static void a_message_is_plain_and_bears_its_speakers_own_name(void **state)
{
    (void)state;
    begin(SIM_SURVIVAL, true);

    Follower *bob = call(ROLE_GUEST, "bob"), *cy = call(ROLE_WATCHER, "cy");

    assert_string_equal(host.status.watching, "cy");
    say(cy, "hi \033[2J");
    assert_heard(bob, 0, "cy", "hi ?[2J");
    assert_true(host_say(&host, "hello", NULL));
    assert_heard(cy, 1, "ann", "hello");
    assert_int_equal(call(ROLE_WATCHER, "di")->chat.count, 0);
    assert_int_equal(run_timeline(played())->edits.count, 0);
}

static void messages_are_rationed(void **state)
{
    ChatRation ration = {0};

    (void)state;
    for (int i = 0; i < 5; i++)
        assert_true(chat_ration_take(&ration, 1000));
    assert_false(chat_ration_take(&ration, 2000999));
    assert_true(chat_ration_take(&ration, 2001000));
    assert_false(chat_ration_take(&ration, 2001000));
    begin(SIM_SURVIVAL, false);

    Follower *cy = call(ROLE_WATCHER, "cy");

    host.server.peers[0]->ration.spent_until = INT64_MAX / 2;
    say(cy, "again");
    assert_heard(cy, 0, "", "Not sent: you are writing too fast.");
    assert_int_equal(host.server.chat.count, 0);
}

static void an_operator_can_mute_one_or_all(void **state)
{
    SimError error;

    (void)state;
    begin_in_a_kiosk(false);

    Follower *guest = call(ROLE_WATCHER, ANONYMOUS);

    assert_false(account_set_muted(&store, "../nobody", true, NULL));
    assert_true(account_set_muted(&store, "Guest", true, NULL));
    say(guest, "boo");
    assert_heard(guest, 0, "", "Not sent: this server's operator has muted you.");
    assert_true(account_set_muted(&store, ANONYMOUS, false, NULL));
    say(guest, "sorry");
    assert_heard(guest, 1, ANONYMOUS, "sorry");
    host.is_silent = true;
    assert_false(host_say(&host, "hello", &error));
    assert_string_equal(error.text, "Messages are switched off on this server.");
}

static void a_new_login_takes_the_seat_or_the_run(void **state)
{
    (void)state;
    begin_in_a_kiosk(true);

    Follower *old = call(ROLE_GUEST, "bob");

    be_present(old, PRESENCE_PLAYING, 0);
    play_frames(1);
    be_present(call(ROLE_GUEST, "bob"), PRESENCE_PLAYING, 0);
    assert_dropped(old, "you have taken the seat from another terminal");
    assert_false(match_party(attempt.match)->changed_hands);
    assert_dropped(dial(ROLE_HEIR, "bob"), "this is not your run");
    assert_false(host.is_superseded);
    dial(ROLE_HEIR, "ann");
    AWAIT(host.is_superseded);
}

static void a_lone_player_starts_again_with_an_invitation(void **state)
{
    (void)state;
    begin(SIM_RUSH, false);
    assert_dropped(call(ROLE_GUEST, "bob"),
                   "this run has no seat for a guest; 'play --invite' offers one");
    order(REQUEST_AGAIN_INVITING);
    assert_held(HALT_NO_GUEST);
    be_present(call(ROLE_GUEST, "bob"), PRESENCE_PLAYING, 0);
    assert_held(HALT_NONE);
    assert_int_equal(run_world(played())->settings.players, 2);
}

static void die_together(void)
{
    World *world = &run_now(played())->world;

    world->player[0].health = world->player[1].health = 0;
    for (int frame = 0; frame < 1000 && host.status.halt != HALT_OVER; frame++)
        play_frames(1);
}

static void a_dropped_seat_is_kept_and_a_strangers_is_unranked(void **state)
{
    (void)state;
    begin(SIM_SURVIVAL, true);
    be_present(call(ROLE_GUEST, "bob"), PRESENCE_PLAYING, 0);
    play_frames(5);
    hang_up_last();
    assert_held(HALT_NO_GUEST);
    assert_dropped(call(ROLE_GUEST, "cy"), "the seat is kept for bob");
    be_present(call(ROLE_GUEST, "bob"), PRESENCE_PLAYING, 0);
    die_together();
    assert_true(attempt.ending.result.ranked);
    assert_string_equal(attempt.ending.result.name, "ann");
    assert_string_equal(attempt.ending.result.partner, "bob");

    order(REQUEST_AGAIN);
    assert_held(HALT_GET_READY);
    sit_out_countdown();
    assert_held(HALT_NONE);
    hang_up_last();
    order(REQUEST_OPEN_SEAT);
    be_present(call(ROLE_GUEST, "cy"), PRESENCE_PLAYING, 0);
    die_together();
    assert_false(attempt.ending.result.ranked);
    assert_string_equal(attempt.ending.unranked, "its second seat changed hands");
}

static void a_dead_hosts_socket_is_no_run_and_can_be_taken_over(void **state)
{
    Lobby lobby = {0};
    Path path;
    SimError error;

    (void)state;
    begin(SIM_SURVIVAL, false);
    assert_int_equal(address_listen_at(&host.server.path, &error), -1);
    assert_non_null(strstr(error.text, "another game is listening there"));
    close(address_listen(&store, &path, NULL));
    close(address_listen_at(&path, NULL));
    assert_int_equal(access(path.text, F_OK), 0);
    assert_int_equal(utimes(path.text, (struct timeval[2]){{0}}), 0);
    lobby_ask(&lobby, &store, NULL);
    assert_int_equal(lobby.listings.count, 1);
    assert_int_equal(access(path.text, F_OK), -1);
    lobby_free(&lobby);
}

static void a_home_too_deep_for_a_socket_still_works(void **state)
{
    (void)state;
    snprintf(store.folders[FOLDER_LIVE].text, PATH_MAX, "%s/%0200d", home, 0);
    begin(SIM_SURVIVAL, false);
    assert_in_step(call(ROLE_WATCHER, "cy"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOST_TEST(a_late_watcher_starts_from_a_keyframe_and_can_rewind),
        HOST_TEST(a_stopped_watcher_costs_no_tick_and_catches_up),
        HOST_TEST(a_world_that_differs_is_reported),
        HOST_TEST(a_watcher_can_neither_edit_nor_hold),
        HOST_TEST(spectators_can_be_turned_off),
        HOST_TEST(another_release_is_refused_at_either_end),
        HOST_TEST(garbage_and_floods_are_dropped),
        HOST_TEST(of_two_who_race_for_the_seat_one_has_it),
        HOST_TEST(a_guest_holds_the_run_until_dismissed),
        HOST_TEST(a_message_is_plain_and_bears_its_speakers_own_name),
        HOST_TEST(messages_are_rationed),
        HOST_TEST(an_operator_can_mute_one_or_all),
        HOST_TEST(a_new_login_takes_the_seat_or_the_run),
        HOST_TEST(a_lone_player_starts_again_with_an_invitation),
        HOST_TEST(a_dropped_seat_is_kept_and_a_strangers_is_unranked),
        HOST_TEST(a_dead_hosts_socket_is_no_run_and_can_be_taken_over),
        HOST_TEST(a_home_too_deep_for_a_socket_still_works),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
