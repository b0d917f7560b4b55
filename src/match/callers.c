/* Watchers, a guest, a debugger and an heir, as the host's server brings them. */
#include "match/callers.h"

#include <stdio.h>
#include <string.h>

#include "store/account.h"

/* Only a kiosk's names are proved, by their codes. */
static bool has_proved_name(const Host *host, const Peer *peer)
{
    return host->attempt->owner.kiosk && peer->is_owner && strcmp(peer->name, ANONYMOUS) != 0;
}

static bool admit_watcher(Host *host, Peer *peer, SimError *refusal)
{
    (void)peer;
    return !host->unlisted || error_set(refusal, "this player has turned spectators off");
}

/* A guest may be back on another link, long before the first is known to be dead. */
static bool admit_guest(Host *host, Peer *peer, SimError *refusal)
{
    GuestSeat *seat = &host->guest;

    if (seat->peer && !strcmp(seat->peer->name, peer->name) &&
        (guest_seat_is_stalled(seat) || has_proved_name(host, peer))) {
        server_dismiss(seat->peer, "you have taken the seat from another terminal");
        seat->peer = NULL;
        match_lose_guest(host_match(host));
    }
    return guest_seat_admit(seat, peer, host_match(host), refusal);
}

static bool admit_debugger(Host *host, Peer *peer, SimError *refusal)
{
    if (!peer->is_owner)
        return error_set(refusal, "only the account that is playing may attach");
    if (!match_lend(host_match(host), LOAN_ATTACHED, refusal))
        return false;
    host->debugger = peer;
    host->orders = (RunReader){.run = match_run(host_match(host))};
    return true;
}

/* A visitor with no name can prove nothing, so only one who has gone silent gives way. */
static bool admit_heir(Host *host, Peer *peer, SimError *refusal)
{
    if (!peer->is_owner || strcmp(peer->name, host->status.player) != 0 ||
        (host->attempt->owner.kiosk && !has_proved_name(host, peer) && host->reach != REACH_LOST))
        return error_set(refusal, "this is not your run");
    host->is_superseded = host->is_stale = true;
    return true;
}

static bool admit(void *context, Peer *peer, SimError *refusal)
{
    static bool (*const doors[ROLES])(Host *, Peer *, SimError *) = {
        [ROLE_WATCHER] = admit_watcher,
        [ROLE_GUEST] = admit_guest,
        [ROLE_DEBUGGER] = admit_debugger,
        [ROLE_HEIR] = admit_heir,
    };
    Host *host = context;

    if (!host_match(host))
        return error_set(refusal, "the run has ended");
    return doors[peer->role](host, peer, refusal);
}

static bool show(Host *host, const Record *record, SimError *refusal)
{
    Run *run = host->orders.run;

    if (record->tick > run_timeline(run)->length)
        return error_set(refusal, "tick %d has not been played", record->tick);
    if (!run_reader_seek(&host->orders, run_now(run), record->tick, refusal))
        return false;
    if (record->granted)
        match_grant(host_match(host));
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

bool callers_broadcast(Host *host, const char *from, ChatRation *ration, const char *text,
                       SimError *refusal)
{
    Message message;

    if (host->is_silent)
        return error_set(refusal, "Messages are switched off on this server.");
    if (!chat_ration_take(ration, clock_now()))
        return error_set(refusal, "Not sent: you are writing too fast.");
    if (host->kiosk && account_is_muted(host->kiosk, from))
        return error_set(refusal, "Not sent: this server's operator has muted you.");
    snprintf(message.from, sizeof message.from, "%s", from);
    snprintf(message.text, sizeof message.text, "%s", text);
    text_make_plain(message.text);
    chat_add(&host->server.chat, &message, clock_now());
    return true;
}

/* One who doesn't read is not told why not, which would take memory without end. */
static void hear_message(Host *host, Peer *peer, const char *text)
{
    Record answer = {.kind = RECORD_MESSAGE};
    SimError refusal;

    if (callers_broadcast(host, peer->name, &peer->ration, text, &refusal) ||
        peer->channel.out.count > 0)
        return;
    snprintf(answer.message.text, MESSAGE_SIZE, "%.*s", MESSAGE_SIZE - 1, refusal.text);
    channel_put(&peer->channel, &answer);
}

static bool hear(void *context, Peer *peer, const Record *record, SimError *refusal)
{
    Host *host = context;

    if (peer == host->debugger)
        return hear_debugger(host, record, refusal);
    if (record->kind == RECORD_MESSAGE &&
        (peer == host->guest.peer || peer->role == ROLE_WATCHER)) {
        hear_message(host, peer, record->message.text);
        return true;
    }
    if (peer == host->guest.peer)
        return guest_seat_hear(&host->guest, host_match(host), record, refusal);
    return error_set(refusal, "a spectator may only watch");
}

static void part(void *context, Peer *peer)
{
    Host *host = context;

    if (peer == host->guest.peer) {
        host->guest = (GuestSeat){0};
        match_lose_guest(host_match(host));
    } else if (peer == host->debugger) {
        host->debugger = NULL;
        run_reader_free(&host->orders);
        match_take_back(host_match(host));
    }
}

ServerHooks callers_hooks(Host *host)
{
    return (ServerHooks){admit, hear, part, host};
}
