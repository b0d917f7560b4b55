/* Who is let in, what holds the clock, and what everyone is told. */
#include "play/host.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

static LiveRun *live_of(const Host *host)
{
    return host->attempt && host->attempt->live.run ? &host->attempt->live : NULL;
}

static void drop_all(Host *host, Role role, const char *reason)
{
    for (int i = host->server.peer_count - 1; i >= 0; i--) {
        if (host->server.peers[i]->role == role)
            server_drop(&host->server, host->server.peers[i], reason);
    }
}

static bool admit_debugger(Host *host, Peer *peer, SimError *refusal)
{
    const LiveRun *live = live_of(host);

    if (!peer->is_owner)
        return error_set(refusal, "only the account that is playing may attach");
    if (host->debugger || live->holds & HOLD_CONSOLE)
        return error_set(refusal, "%s has the run already",
                         host->debugger ? "another debugger" : "the player's console");
    if (host->attempt->catching_up)
        return error_set(refusal, "the run is still being resumed");
    host->debugger = peer;
    host->orders = (RunReader){.run = live->run};
    return true;
}

/* A guest whose link has stalled may be back on another, long before the first is known dead. */
static void make_way_for(Host *host, const Peer *peer)
{
    GuestSeat *seat = &host->guest;

    if (guest_seat_halt(seat) == HALT_LINK && !strcmp(seat->peer->name, peer->name)) {
        server_dismiss(seat->peer, "you have taken the seat from another terminal");
        guest_seat_vacate(seat);
    }
}

static bool admit(void *context, Peer *peer, SimError *refusal)
{
    Host *host = context;

    if (!live_of(host))
        return error_set(refusal, "the run has ended");
    if (peer->role == ROLE_DEBUGGER)
        return admit_debugger(host, peer, refusal);
    if (peer->role == ROLE_WATCHER)
        return !host->unlisted || error_set(refusal, "this player has turned spectators off");
    make_way_for(host, peer);
    return guest_seat_admit(&host->guest, peer, &host->attempt->autosave.party, live_of(host),
                            refusal);
}

/* The end of the run waits for the debugger to leave, as it does for the console. */
static bool show(Host *host, const Record *record, SimError *refusal)
{
    LiveRun *live = live_of(host);

    if (record->tick > run_timeline(live->run)->length)
        return error_set(refusal, "tick %d has not been played", record->tick);
    if (!run_reader_seek(&host->orders, run_now(live->run), record->tick, refusal))
        return false;
    if (record->granted && live_run_is_at_end(live) && live_run_tick(live) == PLAY_PERK_MENU)
        live->state = PLAY_PERK_MENU;
    guest_seat_follow(&host->guest, live);
    host->debugger->heard++;
    return true;
}

static bool hear_debugger(Host *host, const Record *record, SimError *refusal)
{
    if (record->kind == RECORD_SHOW)
        return show(host, record, refusal);
    if (!run_reader_take(&host->orders, record, refusal))
        return false;
    if (record->kind == RECORD_PLAYED) {
        Run *run = host->orders.run;
        const int32_t tick = run_world(run)->tick, length = run_timeline(run)->length;

        host->debugger->writer = run_writer_abreast(run);
        run_seek(run, run_now(run), tick < length ? tick : length);
    }
    return true;
}

static bool hear(void *context, Peer *peer, const Record *record, SimError *refusal)
{
    Host *host = context;

    if (peer == host->debugger)
        return hear_debugger(host, record, refusal);
    if (peer == host->guest.peer)
        return guest_seat_hear(&host->guest, live_of(host), record, refusal);
    return error_set(refusal, "a spectator may only watch");
}

/* A debugger that only looked back must cost the player nothing, so the run goes on from its end.
 */
static void part(void *context, Peer *peer)
{
    Host *host = context;
    const LiveRun *live = live_of(host);

    if (peer == host->guest.peer)
        guest_seat_vacate(&host->guest);
    if (peer != host->debugger)
        return;
    host->debugger = NULL;
    run_reader_free(&host->orders);
    if (live && run_id(live->run) == host->run)
        run_seek(live->run, run_now(live->run), run_timeline(live->run)->length);
}

void host_open(Host *host)
{
    *host = (Host){.server = {.listener = -1, .hooks = {admit, hear, part, host}}};
}

bool host_listen_at(Host *host, const char *socket, SimError *error)
{
    snprintf(host->server.path.text, sizeof host->server.path.text, "%s", socket);
    host->is_shared = true;
    host->server.listener = address_listen_at(&host->server.path, error);
    return host->server.listener >= 0;
}

void host_close(Host *host)
{
    server_close(&host->server, phrase("%s has left", host->status.player).text);
}

static Halt own_halt(const LiveRun *live)
{
    if (live->holds & HOLD_PERKS || live->state == PLAY_PERK_MENU)
        return HALT_PERKS;
    if (live->holds & HOLD_LINK)
        return HALT_LINK;
    if (live->holds & (HOLDS_OF_SCREENS | HOLD_CRAMPED))
        return HALT_MENU;
    return live->holds & (HOLD_PAUSE | HOLD_TAKEN_UP) ? HALT_PAUSE : HALT_NONE;
}

static void describe_halt(const Host *host, HostStatus *status)
{
    const LiveRun *live = live_of(host);
    const Halt own = own_halt(live), guest = guest_seat_halt(&host->guest);
    const bool by_guest = guest && (!own || guest < own);

    status->halt = (uint8_t)(by_guest ? guest : own);
    status->halted_by = by_guest || (own == HALT_PAUSE && host->guest.has_paused) ? GUEST : 0;
    status->perk_entry = (uint8_t)(by_guest           ? host->guest.perk_entry
                                   : live->perk_entry ? *live->perk_entry
                                                      : 0);
    status->players_ready = status->halt == HALT_NONE;
    if (host->attempt->recorded || (host->debugger && status->halt != HALT_PERKS)) {
        status->halt = host->attempt->recorded ? HALT_OVER : HALT_DEBUGGER;
        status->halted_by = 0;
    }
}

static void describe_run(const Host *host, HostStatus *status)
{
    const Attempt *attempt = host->attempt;
    const World *world = run_world(attempt->live.run);
    const Ending *ending = &attempt->ending;

    snprintf(status->guest, sizeof status->guest, "%s", attempt->autosave.party.guest);
    status->mode = (int32_t)world->settings.mode;
    status->quest = world->settings.mode == SIM_QUEST ? world->settings.quest : 0;
    status->tick = world->tick;
    status->score = world->player[0].experience;
    status->seat = (uint8_t)host->guest.state;
    describe_halt(host, status);
    if (attempt->recorded && ending->place < BOARD_SIZE)
        status->place = ending->place + 1;
    if (attempt->recorded && ending->unranked)
        snprintf(status->unranked, sizeof status->unranked, "%s", ending->unranked);
}

/* Brings the status and the clock's hold up to date. Returns whether the status has changed. */
static bool take_stock(Host *host)
{
    LiveRun *live = live_of(host);
    HostStatus status = {.halt = HALT_BETWEEN_RUNS, .unlisted = host->unlisted};

    if (live && run_id(live->run) != host->run)
        drop_all(host, ROLE_DEBUGGER, "the player has begun another run");
    if (host->unlisted)
        drop_all(host, ROLE_WATCHER, "this player has turned spectators off");
    memcpy(status.player, host->status.player, sizeof status.player);
    status.watchers = server_count(&host->server, ROLE_WATCHER);
    if (live) {
        host->run = run_id(live->run);
        live->holds &= ~(unsigned)HOLD_OTHERS;
        live->holds |= host->debugger || guest_seat_halt(&host->guest) ? HOLD_OTHERS : 0;
        describe_run(host, &status);
    }

    const bool changed = !host_status_equals(&status, &host->status);

    host->status = status;
    return changed;
}

void host_take(Host *host, Attempt *attempt)
{
    Server *server = &host->server;
    const Party *party = &attempt->autosave.party;
    SimError error;

    host->attempt = attempt;
    snprintf(host->status.player, sizeof host->status.player, "%.*s", PLAYER_NAME_SIZE - 1,
             public_name(attempt->owner.name).text);
    if (server->listener < 0)
        server->listener = address_listen(attempt->owner.store, &server->path, &error);
    if (server->listener < 0 && party->invited)
        error_set(&host->news, "Nobody can join: %.400s", error.text);
    if (!party->invited)
        drop_all(host, ROLE_GUEST, phrase("%s is playing alone now", host->status.player).text);
    guest_seat_begin(&host->guest, party);
    if (party->invited)
        attempt->live.seats[GUEST] = guest_seat_source(&host->guest);
    take_stock(host);
}

/* Those who follow get the last ticks first, if their sockets have room. */
void host_release(Host *host, const Attempt *attempt)
{
    const Phrase reason = phrase("%s has left the run", host->status.player);
    Wait wait = {0};

    if (host->attempt != attempt)
        return;
    drop_all(host, ROLE_DEBUGGER, reason.text);
    host_await(host, &wait);
    wait_free(&wait);
    drop_all(host, ROLE_GUEST, reason.text);
    host->attempt = NULL;
    host->guest = (GuestSeat){0};
}

void host_advance(Host *host, int64_t elapsed_us, Hold trouble)
{
    LiveRun *live = live_of(host);

    if (!live)
        return;
    take_stock(host);
    live->holds &= ~(unsigned)HOLD_CRAMPED;
    if (!live->holds || trouble == HOLD_CRAMPED)
        live->holds |= trouble;
    live_run_advance(live, elapsed_us);
    guest_seat_follow(&host->guest, live);
    take_stock(host);
}

bool host_is_running(const Host *host)
{
    return live_of(host) && !live_of(host)->holds;
}

bool host_shares_keyboard(const Host *host)
{
    return host->attempt && !host->attempt->autosave.party.invited;
}

void host_await(Host *host, Wait *wait)
{
    const LiveRun *live = live_of(host);
    Attempt *attempt = host->attempt;

    if (take_stock(host))
        host->is_stale = true;
    if (live && !attempt->recorded && !attempt->catching_up &&
        !autosave_update(&attempt->autosave, attempt->owner.store, live->run, &host->news))
        host->is_stale = true;
    server_await(&host->server, live ? live->run : NULL, &host->status, wait);
    wait_until(wait, host->is_stale ? 0 : guest_seat_deadline(&host->guest));
}

bool host_serve(Host *host, const Wait *wait)
{
    const LiveRun *live = live_of(host);
    const RunWriter before = live ? run_writer_abreast(live->run) : (RunWriter){0};
    const bool was_stale = host->is_stale;

    host->is_stale = false;
    server_serve(&host->server, wait);
    return take_stock(host) || was_stale || (live && run_writer_is_behind(&before, live->run));
}

bool host_may_order(const Host *host, Order order)
{
    const GuestSeat *seat = &host->guest;
    const bool invited = host->attempt && host->attempt->autosave.party.invited;

    switch (order) {
    case ORDER_DISMISS:
        return seat->peer != NULL;
    case ORDER_PLAY_ALONE:
        return guest_seat_halt(seat) == HALT_NO_GUEST || guest_seat_halt(seat) == HALT_LINK;
    case ORDER_INVITE:
        return invited && (seat->state == SEAT_NONE || seat->state == SEAT_KEPT);
    default:
        return host->debugger != NULL;
    }
}

void host_order(Host *host, Order order)
{
    const char *name = host->status.player;
    GuestSeat *seat = &host->guest;

    if (!host_may_order(host, order))
        return;
    if (order == ORDER_DETACH) {
        drop_all(host, ROLE_DEBUGGER, phrase("%s has taken the run back", name).text);
        return;
    }
    if (seat->has_paused)
        host->attempt->live.holds &= ~(unsigned)HOLD_PAUSE;
    drop_all(host, ROLE_GUEST,
             phrase("%s has %s", name,
                    order == ORDER_DISMISS ? "dismissed you" : "played on without you")
                 .text);
    seat->is_spare = order != ORDER_INVITE;
    if (order != ORDER_PLAY_ALONE)
        seat->state = order == ORDER_INVITE ? SEAT_FREE : SEAT_NONE;
}
