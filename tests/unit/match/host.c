/* A host and those who call it, all in one process, over real sockets. */
#include "tests/unit/home.h"

#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

#include "net/lobby.h"
#include "play/host.h"

enum { FRAME_US = 1000000 / 30 + 1, MAX_CALLERS = 4 };

static Host host;
static Attempt attempt;
static Profile profile;
static Follower callers[MAX_CALLERS];
static bool is_stopped[MAX_CALLERS];
static int caller_count;

static SimInput idle_hands(void *source, const World *world, int player)
{
    (void)source, (void)world, (void)player;
    return sim_idle_input();
}

static void take_seats(void)
{
    attempt.live.seats[0] = attempt.live.seats[1] = (Seat){idle_hands, NULL};
    host_take(&host, &attempt);
}

static void begin(SimMode mode, bool invites)
{
    RunPlan request = {sim_default_settings(mode), .keep_seed = true, .invites = invites};

    request.settings.players = invites ? 2 : 1;
    host_open(&host);
    attempt_begin(&attempt, (Owner){&store, &profile, "ann", false}, &request);
    take_seats();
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
    return run_world(attempt.live.run)->tick;
}

static void play_frames(int frames)
{
    for (; frames > 0; frames--)
        host_advance(&host, FRAME_US, HOLD_NONE);
}

static void assert_in_step(Follower *caller)
{
    AWAIT(caller->has_status && caller->status.tick == now());
    assert_true(follower_catch_up(caller, now(), NULL));

    const Checksum ours = checksum_of(run_world(attempt.live.run)),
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

    run_now(attempt.live.run)->world.player[0].health = 1;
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
        {RECORD_WISH, .wish = WISH_PAUSE},
        {RECORD_HANDS, .presence = PRESENCE_IN_MENU},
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
    assert_false(run_timeline(attempt.live.run)->assisted);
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

static void send_hands(Follower *guest, Presence presence, uint8_t keys)
{
    channel_put(&guest->channel,
                &(Record){RECORD_HANDS, .input.keys = keys, .presence = (uint8_t)presence});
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
        send_hands(caller, PRESENCE_PLAYING, 0);
    assert_dropped(caller, "you sent too much");
}

/* Skips the moment that the seat gives a guest to get ready. */
static void be_present(Follower *guest, Presence presence, uint8_t keys)
{
    const int64_t before = host.guest.heard_at;

    send_hands(guest, presence, keys);
    AWAIT(host.guest.heard_at != before);
    host.guest.ready_at = 0;
    host.guest.heard_at += 600000000; /* a loaded machine must not pass for a stalled link */
}

static void wish(Follower *guest, Wish what, uint8_t entry)
{
    const uint32_t heard = guest->status.heard;

    channel_put(&guest->channel, &(Record){RECORD_WISH, .wish = (uint8_t)what, .entry = entry});
    AWAIT(guest->status.heard > heard);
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
    assert_int_equal(timeline_input(run_timeline(attempt.live.run), GUEST, 1).keys, SIM_KEY_FIRE);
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
    wish(bob, WISH_PAUSE, 0);
    assert_held(HALT_PAUSE);
    assert_int_equal(host.status.halted_by, GUEST);
    host_order(&host, ORDER_DISMISS);
    assert_dropped(bob, "ann has dismissed you");
    assert_held(HALT_NONE);
    assert_dropped(call(ROLE_GUEST, "bob"), "this run has no seat for a guest");
}

static void a_guest_picks_only_a_perk_that_is_on_offer(void **state)
{
    (void)state;
    begin(SIM_SURVIVAL, true);

    Follower *bob = call(ROLE_GUEST, "bob");
    const World *world = run_world(attempt.live.run);

    run_now(attempt.live.run)->world.perks.pending_count = 1;
    be_present(bob, PRESENCE_PLAYING, 0);
    wish(bob, WISH_PICK, 1);
    assert_int_equal(world->perks.pending_count, 1);
    wish(bob, WISH_PERKS, 0);
    play_frames(1);
    wish(bob, WISH_CONSIDER, 3);
    assert_held(HALT_PERKS);
    assert_int_equal(host.status.perk_entry, 3);
    wish(bob, WISH_PICK, 3);
    assert_int_equal(world->perks.pending_count, 0);
    play_frames(1);
    assert_held(HALT_NONE);
}

static void die_together(void)
{
    World *world = &run_now(attempt.live.run)->world;

    world->player[0].health = world->player[1].health = 0;
    for (int frame = 0; frame < 1000 && !live_run_is_over(&attempt.live); frame++)
        play_frames(1);
    attempt_record_ending(&attempt);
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

    attempt_again(&attempt, false);
    take_seats();
    assert_held(HALT_NONE);
    hang_up_last();
    host_order(&host, ORDER_INVITE);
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
        HOST_TEST(a_guest_picks_only_a_perk_that_is_on_offer),
        HOST_TEST(a_dropped_seat_is_kept_and_a_strangers_is_unranked),
        HOST_TEST(a_dead_hosts_socket_is_no_run_and_can_be_taken_over),
        HOST_TEST(a_home_too_deep_for_a_socket_still_works),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
