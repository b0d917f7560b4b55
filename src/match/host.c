/* Seating each match, carrying out what reaches beyond one, and keeping the status. */
#include "match/host.h"

#include <stdio.h>
#include <string.h>

#include "match/callers.h"

enum { RESUMING_US = 30000 }; /* for each frame */

void host_open(Host *host)
{
    *host = (Host){.server = {.listener = -1, .hooks = callers_hooks(host)}};
}

bool host_listen_at(Host *host, const char *socket, SimError *error)
{
    snprintf(host->server.path.text, sizeof host->server.path.text, "%s", socket);
    host->is_shared = true;
    host->server.listener = address_listen_at(&host->server.path, error);
    return host->server.listener >= 0;
}

/* `doing` follows the player's name. */
static void drop_all(Host *host, Role role, const char *doing)
{
    for (int i = host->server.peer_count - 1; i >= 0; i--) {
        if (host->server.peers[i]->role == role)
            server_drop(&host->server, host->server.peers[i],
                        phrase("%s %s", host->status.player, doing).text);
    }
}

void host_close(Host *host)
{
    server_close(&host->server, phrase("%s has left", host->status.player).text);
}

static void describe_run(const Host *host, HostStatus *status)
{
    const Attempt *attempt = host->attempt;
    const char *unranked = attempt_unranked(attempt);

    match_describe(attempt->match, status);
    status->reach = (uint8_t)host->reach;
    if (status->halt == HALT_OVER && attempt->ending.place < BOARD_SIZE)
        status->place = attempt->ending.place + 1;
    snprintf(status->unranked, sizeof status->unranked, "%s", unranked ? unranked : "");
}

/* Saves a result that is due, and brings the status up to date. Returns whether it has changed. */
static bool take_stock(Host *host)
{
    HostStatus status = {.halt = HALT_BETWEEN_RUNS, .unlisted = host->unlisted};

    for (int i = host->server.peer_count - 1; host->unlisted && i >= 0; i--) {
        if (host->server.peers[i]->role == ROLE_WATCHER)
            server_drop(&host->server, host->server.peers[i],
                        "this player has turned spectators off");
    }
    memcpy(status.player, host->status.player, sizeof status.player);
    server_describe(&host->server, &status);
    if (host_match(host)) {
        guest_seat_report(&host->guest, host_match(host));
        attempt_record(host->attempt);
        describe_run(host, &status);
    }

    const bool changed = !host_status_equals(&status, &host->status);

    host->status = status;
    return changed;
}

static void fill_seats(Host *host)
{
    Match *match = host_match(host);
    Server *server = &host->server;
    const bool invited = match_party(match)->invited;
    SimError error;

    if (server->listener < 0)
        server->listener = address_listen(host->attempt->owner.store, &server->path, &error);
    if (server->listener < 0 && invited)
        error_set(&host->news, "Nobody can join: %.400s", error.text);
    for (int seat = 0; seat < (invited ? GUEST : SIM_MAX_PLAYERS); seat++)
        match_sit(match, seat, host->hands[seat]);
    if (host->guest.peer && !guest_seat_carry(&host->guest, match))
        drop_all(host, ROLE_GUEST, "is playing alone now");
    take_stock(host);
}

void host_take(Host *host, Attempt *attempt, const InputSource hands[SIM_MAX_PLAYERS])
{
    drop_all(host, ROLE_DEBUGGER, "has begun another run");
    host->attempt = attempt;
    host->kiosk = attempt->owner.kiosk ? attempt->owner.store : NULL;
    memcpy(host->hands, hands, sizeof host->hands);
    snprintf(host->status.player, sizeof host->status.player, "%.*s", PLAYER_NAME_SIZE - 1,
             owner_public_name(&attempt->owner).text);
    fill_seats(host);
}

/* Those who follow get the last ticks first, if their sockets have room. */
void host_release(Host *host, const Attempt *attempt)
{
    const char *doing = host->is_superseded ? "has moved to another terminal, and your seat is kept"
                                            : "has left the run";
    Wait wait = {0};

    if (host->attempt != attempt)
        return;
    host->attempt->is_cut_off = host->reach == REACH_LOST;
    drop_all(host, ROLE_DEBUGGER, doing);
    host_await(host, &wait);
    wait_free(&wait);
    drop_all(host, ROLE_GUEST, doing);
    host->attempt = NULL;
}

static void begin_again(Host *host, RequestKind kind)
{
    drop_all(host, ROLE_DEBUGGER, "has begun another run");
    attempt_again(host->attempt, kind);
    fill_seats(host);
}

bool host_request(Host *host, Request request)
{
    if (!host_match(host) || !match_request(host_match(host), HOST, request))
        return false;
    switch (request.kind) {
    case REQUEST_AGAIN:
    case REQUEST_AGAIN_INVITING:
    case REQUEST_NEXT_QUEST:
        begin_again(host, request.kind);
        break;
    case REQUEST_DISMISS:
        drop_all(host, ROLE_GUEST, "has dismissed you");
        break;
    case REQUEST_PLAY_ALONE:
        drop_all(host, ROLE_GUEST, "has played on without you");
        break;
    case REQUEST_DETACH:
        drop_all(host, ROLE_DEBUGGER, "has taken the run back");
        break;
    default:
        break;
    }
    take_stock(host);
    return true;
}

bool host_say(Host *host, const char *text, SimError *refusal)
{
    return callers_broadcast(host, host->status.player, &host->ration, text, refusal);
}

bool host_open_console(Host *host, SimError *refusal)
{
    if (host->debugger)
        return error_set(refusal,
                         "A debugger in another terminal has the run. The menu can detach it.");
    return match_lend(host_match(host), LOAN_CONSOLE, refusal);
}

void host_replace_run(Host *host, Run *run)
{
    attempt_replace(host->attempt, run);
    if (host->attempt->was_kept)
        error_set(&host->news, "The run that was in play is kept, to be resumed from the title.");
    fill_seats(host);
}

void host_close_console(Host *host)
{
    host->attempt->is_scratch = false;
    match_take_back(host_match(host));
    take_stock(host);
}

static void resume(Attempt *attempt)
{
    const int64_t deadline = clock_now() + RESUMING_US;

    while (match_halt(attempt->match) == HALT_RESUMING && clock_now() < deadline)
        match_advance(attempt->match, 0);
    if (match_halt(attempt->match) != HALT_RESUMING)
        autosave_check(&attempt->autosave, attempt->owner.store);
}

bool host_advance(Host *host, int64_t elapsed_us)
{
    Match *match = host_match(host);

    if (!match)
        return false;
    guest_seat_report(&host->guest, match);
    if (match_halt(match) == HALT_RESUMING)
        resume(host->attempt);
    else
        match_advance(match, elapsed_us);
    take_stock(host);
    return match_is_moving(match);
}

void host_await(Host *host, Wait *wait)
{
    const Match *match = host_match(host);

    host->is_stale |= take_stock(host);
    host->is_stale |= match && !attempt_log(host->attempt, &host->news);
    server_await(&host->server, match ? match_run(match) : NULL, &host->status, wait);
    wait_until(wait, host->is_stale ? 0 : guest_seat_deadline(&host->guest));
}

bool host_serve(Host *host, const Wait *wait)
{
    const Run *run = host_match(host) ? match_run(host_match(host)) : NULL;
    const RunWriter before = run ? run_writer_abreast(run) : (RunWriter){0};
    const uint32_t messages = host->server.chat.count;
    const bool was_stale = host->is_stale;

    host->is_stale = false;
    server_serve(&host->server, wait);
    return take_stock(host) || was_stale || host->server.chat.count != messages ||
           (run && run_writer_is_behind(&before, run));
}
