/* What the screens ask of a run that a server owns, and what they are shown of it. */
#include "remote/far_venue.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum {
    BEAT_US = 600000,
    QUIET_US = 3000000, /* of silence, that a lone player is told of */
    MARGIN_US = 60000,  /* for a frame's last input to be early by, so that its first is too */
};

static Tunnel *tunnel_of(const FarVenue *far)
{
    return &far->uplink->tunnel;
}

static Phrase trouble_of(const FarVenue *far)
{
    const Tunnel *tunnel = tunnel_of(far);
    const bool is_alone = far->match && match_halt(far->match) != HALT_OVER;

    if (!far->uplink->is_up)
        return phrase("Link lost: trying again");
    if (tunnel_is_silent(tunnel, is_alone ? QUIET_US : TUNNEL_STALL_US))
        return phrase("%s", is_alone ? "The link has stalled: play on" : "The link has stalled");
    if (far->is_returning || (far->has_status && !far->is_in_turn))
        return phrase("Catching up");
    return far->trouble;
}

/* The result is the run's own. The server gives its board, and what it has earned. */
static void describe_ending(FarVenue *far)
{
    Ending *ending = &far->ending;

    ending->result = result_of(run_world(far->venue.run), !far->status.unranked[0], "");
    ending->result.board = board_of_run(run_timeline(far->venue.run));
    far->is_described = true;
    ending->unranked = far->status.unranked[0] ? far->status.unranked : NULL;
    ending->given_up = far->status.given_up;
    for (int place = 0; place < ending->top_count; place++)
        ending->top[place].board = ending->result.board;
}

static void describe_match(FarVenue *far)
{
    HostStatus *status = &far->venue.status;

    match_describe(far->match, status);
    if (status->halt == HALT_NONE && far->countdown_us > 0) {
        status->halt = HALT_GET_READY;
        status->countdown = (uint8_t)((far->countdown_us + BEAT_US - 1) / BEAT_US);
    }
}

void far_venue_refresh(FarVenue *far)
{
    Venue *venue = &far->venue;
    const bool is_answered = far->is_in_turn && far->status.heard == far->uplink->requests;

    venue->trouble = trouble_of(far);
    venue->is_current = false;
    if (!venue->run)
        return;
    if (far->is_in_turn)
        venue->status = far->status;
    if (far->match) {
        describe_match(far);
        venue->is_current = far->is_in_turn &&
                            (venue->status.halt != HALT_OVER || (is_answered && far->has_ending));
    } else if (far->is_in_turn) {
        venue->status.mode = (int32_t)run_timeline(venue->run)->settings.mode;
        venue->status.quest =
            venue->status.mode == SIM_QUEST ? run_timeline(venue->run)->settings.quest : 0;
        venue->status.tick = far_venue_servers_tick(far);
        venue->is_current = is_answered && run_world(venue->run)->tick == venue->status.tick &&
                            (venue->status.halt != HALT_OVER || far->has_ending);
    }
    if (far->has_status && !far->is_in_turn && venue->status.halt == HALT_OVER)
        venue->status.halt = HALT_LINK; /* so that a result makes way for the turn that has come */
    if (venue->is_current && venue->status.halt == HALT_OVER && !far->is_at_console &&
        !far->is_described)
        describe_ending(far);
}

void far_venue_ask(FarVenue *far, RequestKind kind, int value)
{
    if (!far->uplink->is_up)
        return;
    tunnel_put_record(tunnel_of(far),
                      &(Record){RECORD_REQUEST, .request = {(uint8_t)kind, (uint8_t)value}});
    far->uplink->requests++;
}

void far_venue_put_run(FarVenue *far, RunWriter *writer, const Run *run)
{
    const int32_t tick = run_world(run)->tick;

    if (tick < run_timeline(run)->length)
        tunnel_put_record(tunnel_of(far), &(Record){RECORD_SHOW, .tick = tick});
    tunnel_put_run(tunnel_of(far), writer, run);
}

static void send_ticks(FarVenue *far)
{
    Run *run = far->venue.run;

    if (!far->match || !far->is_in_turn || far->is_at_console ||
        match_halt(far->match) == HALT_RESUMING ||
        (!run_writer_is_behind(&far->writer, run) && far->told_tick == run_world(run)->tick))
        return;
    far_venue_put_run(far, &far->writer, run);
    far->told_tick = run_world(run)->tick;
    audit_tell(&far->audit, tunnel_of(far), run, run_now(run));
    if (match_allows(far->match, HOST, REQUEST_GO_ON))
        far_venue_ask(far, REQUEST_PAUSE, 0); /* which the server lifted to play them */
}

void far_venue_tell(FarVenue *far, bool pings, Wait *wait)
{
    const bool is_deaf = !far->match && tunnel_is_silent(tunnel_of(far), TUNNEL_STALL_US);
    const Presence presence = is_deaf ? PRESENCE_STALLED : far->presence;

    if (far->match && (pings || far->status.watchers > 0 || !match_is_moving(far->match)))
        send_ticks(far);
    if (far->is_in_turn && presence != far->told_presence) {
        send_ticks(far);
        far_venue_ask(far, REQUEST_PRESENCE, (int)(far->told_presence = presence));
        if (presence != PRESENCE_PLAYING)
            far->halting = far->uplink->requests;
    }
    if (far->has_status && !far->is_in_turn && (!far->lent || far->copy))
        wait_until(wait, 0);
}

static void sit(Venue *venue, const InputSource hands[SIM_MAX_PLAYERS])
{
    memcpy(((FarVenue *)venue)->hands, hands, sizeof((FarVenue *)venue)->hands);
}

/*
 * The server learns of most requests from the ticks that they lead to. It is told of those that its
 * watchers see, and asked for those that end a run, which it answers with a new turn.
 */
static void request_of_own_match(FarVenue *far, Request what)
{
    const bool is_servers = what.kind >= REQUEST_GIVE_UP;
    const bool is_seen = what.kind == REQUEST_PAUSE || what.kind == REQUEST_GO_ON ||
                         what.kind == REQUEST_CONSIDER || what.kind == REQUEST_PICK;

    if (!(is_servers ? match_allows(far->match, HOST, what.kind)
                     : match_request(far->match, HOST, what)) ||
        !far->is_in_turn || !(is_servers || is_seen))
        return;
    send_ticks(far);
    far_venue_ask(far, what.kind, what.kind == REQUEST_PICK ? 0 : what.value);
    if (is_servers)
        far->is_in_turn = far->is_hearing = far->has_status = false;
}

static void request(Venue *venue, Request what)
{
    FarVenue *far = (FarVenue *)venue;

    if (what.kind == REQUEST_PRESENCE && what.value == far->presence)
        return;
    if (what.kind == REQUEST_PRESENCE)
        far->presence = (Presence)what.value;
    if (far->match) {
        request_of_own_match(far, what);
    } else if (what.kind != REQUEST_PRESENCE && far->is_in_turn) {
        far_venue_ask(far, what.kind, what.value);
        if (what.kind == REQUEST_PAUSE ||
            (what.kind == REQUEST_PERKS && venue_allows(venue, what.kind)))
            far->halting = far->uplink->requests;
    }
    far_venue_refresh(far);
}

static void say(Venue *venue, const char *text)
{
    FarVenue *far = (FarVenue *)venue;
    Record record = {.kind = RECORD_MESSAGE};

    snprintf(record.message.text, MESSAGE_SIZE, "%s", text);
    if (far->uplink->is_up)
        tunnel_put_record(tunnel_of(far), &record);
    else
        error_set(&venue->news, "Not sent: the link is down.");
}

/* The uplink's owner sees to both, whatever screen is on top. */
static void await(Venue *venue, Wait *wait)
{
    (void)venue, (void)wait;
}

static bool serve(Venue *venue, const Wait *wait)
{
    (void)venue, (void)wait;
    return false;
}

static bool advance_own_match(FarVenue *far, int64_t elapsed_us)
{
    if (far->countdown_us > 0 && match_halt(far->match) == HALT_NONE)
        far->countdown_us -= elapsed_us;
    else
        match_advance(far->match, elapsed_us);
    if (match_halt(far->match) != HALT_NONE)
        far->countdown_us = 0;
    return match_is_moving(far->match);
}

static SimInput send_hands(FarVenue *far, int32_t tick, const SimInput *held)
{
    const InputSource *hands = &far->hands[0];
    const SimInput input = hands->input(hands->source, run_world(far->venue.run), far->guess.seat);

    if (!held || !timeline_same_input(&input, held))
        tunnel_put_record(tunnel_of(far), &(Record){RECORD_HANDS, tick, .input = input});
    return input;
}

/*
 * An input must reach the server before its tick, which is a round trip after the latest to come.
 */
static void guess_ahead(FarVenue *far, int64_t elapsed_us)
{
    Guess *guess = &far->guess;
    const int64_t since = MIN(tunnel_of(far)->now - far->grew_at, TUNNEL_STALL_US);
    const double lead = (double)(since + far->uplink->round_trip_us + MARGIN_US) / 1e6;
    const InputList *told = &guess->timeline.inputs[guess->seat];

    if (far->status.heard >= far->halting && far->presence == PRESENCE_PLAYING) {
        for (int due =
                 guess_pace(guess, far->truth->world.tick, lead * TICKS_PER_SECOND, elapsed_us);
             due > 0; due--) {
            const SimInput input = send_hands(
                far, guess->tick, told->count ? &TRACK_AT(told, told->count - 1).input : NULL);

            guess_hold(guess, &input);
        }
    }
    guess_play(guess, run_timeline(far->venue.run), far->truth, run_now(far->venue.run));
}

static bool follow_server(FarVenue *far, int64_t elapsed_us)
{
    Run *run = far->venue.run;
    const bool has_hands = far->hands[0].input && !far->venue.is_gone && !run_has_bot(run);
    const bool guesses = has_hands && far->status.halt == HALT_NONE;

    if (guesses && !far->truth)
        far->truth = memory_zeroed(sizeof *far->truth);

    Moment *truth = guesses ? far->truth : run_now(run);

    if (!far_venue_approach(run, truth, far_venue_servers_tick(far)))
        return true;
    audit_tell(&far->audit, tunnel_of(far), run, truth);
    if (guesses)
        guess_ahead(far, elapsed_us);
    else
        far->grew_at = tunnel_of(far)->now;
    if (has_hands && far->status.halt == HALT_DEBUGGER) {
        guess_free(&far->guess);
        send_hands(far, truth->world.tick, NULL);
    }
    return has_hands && (guesses || far->status.halt == HALT_DEBUGGER);
}

static bool advance(Venue *venue, int64_t elapsed_us)
{
    FarVenue *far = (FarVenue *)venue;
    const bool is_moving = far->is_in_turn && (far->match ? advance_own_match(far, elapsed_us)
                                                          : follow_server(far, elapsed_us));

    far->uplink->is_at_frame = true;
    far_venue_refresh(far);
    return is_moving;
}

static Run **lend(Venue *venue, bool to_console)
{
    FarVenue *far = (FarVenue *)venue;

    send_ticks(far);
    if (far->match && to_console && !match_lend(far->match, LOAN_CONSOLE, &venue->news))
        return NULL;
    far->copy = far->match ? NULL : run_copy(venue->run, KEYFRAME_BYTES_DEBUG);
    far->lent = far->match ? venue->run : far->copy;
    far->is_at_console = to_console;
    far->as_lent = run_writer_abreast(far->lent);
    far->lent_at = run_world(far->lent)->tick;
    return &far->lent;
}

static void replace(Venue *venue, Run *run)
{
    FarVenue *far = (FarVenue *)venue;

    run_free(far->copy);
    far->lent = far->copy = run;
}

/* A host's changes to a copy go to the server. The run comes back from there, changed or not. */
static void send_changes(FarVenue *far)
{
    const Run *copy = far->copy;

    if (!run_writer_is_behind(&far->as_lent, copy) && run_world(copy)->tick == far->lent_at)
        return;
    if (far->venue.role == ROLE_HOST && far->is_in_turn)
        far_venue_put_run(far, &far->as_lent, copy);
    else if (far->venue.role == ROLE_HOST)
        error_set(&far->venue.news, "The console's changes are lost, since the link is down.");
    if (far->match && far->is_in_turn)
        far->is_in_turn = far->is_hearing = far->has_status = false;
}

static void take_back(Venue *venue)
{
    FarVenue *far = (FarVenue *)venue;

    if (far->is_at_console && far->copy)
        send_changes(far);
    if (far->is_at_console && far->match)
        match_take_back(far->match);
    replace(venue, NULL);
    far->is_at_console = false;
    far_venue_refresh(far);
}

static Venue *join(Venue *venue)
{
    Uplink *uplink = ((FarVenue *)venue)->uplink;

    if (uplink->is_up)
        tunnel_put(&uplink->tunnel, &(Packet){.kind = PACKET_JOIN});
    else
        uplink->ticket.kind = ERRAND_JOIN;
    return uplink_open_venue(uplink, ROLE_GUEST);
}

static void leave(FarVenue *far)
{
    Uplink *uplink = far->uplink;

    if (uplink->venue != far)
        return;
    if (far->match)
        match_wind_up(far->match);
    far->is_at_console = false;
    send_ticks(far);
    if (uplink->is_up)
        tunnel_put(&uplink->tunnel, &(Packet){.kind = PACKET_LEAVE});
    else if (far->match)
        error_set(&uplink->notice,
                  "The link is down, so the server may lack that run's last seconds.");
    if (uplink->record && far->venue.run)
        recording_write(uplink->record, uplink->store, far->venue.run);
    uplink->venue = NULL;
}

static Run *retire(Venue *venue)
{
    leave((FarVenue *)venue);
    return run_copy(venue->run, KEYFRAME_BYTES_PLAY);
}

/* It is the server's to say that a run was kept. */
static bool close_venue(Venue *venue)
{
    FarVenue *far = (FarVenue *)venue;

    leave(far);
    far_venue_drop(far);
    far_venue_clear(far);
    run_free(far->copy);
    guess_free(&far->guess);
    audit_free(&far->audit);
    free(far);
    return false;
}

Venue *uplink_open_venue(Uplink *uplink, Role role)
{
    static const VenueKind kind = {sit,  request, say,       await, serve,  advance,
                                   lend, replace, take_back, join,  retire, close_venue};
    FarVenue *far = memory_zeroed(sizeof *far);

    far->venue = (Venue){&kind, role, .ending = &far->ending, .chat = &far->chat};
    far->uplink = uplink;
    far->presence = far->told_presence = PRESENCE_ARRIVING;
    far->guess.seat = venue_seat(&far->venue);
    uplink->venue = far;
    return &far->venue;
}

Venue *uplink_take_over(Uplink *uplink, Run *run)
{
    Venue *venue = uplink_open_venue(uplink, ROLE_HOST);

    if (uplink->is_up)
        far_venue_put_run(uplink->venue, &(RunWriter){0}, run);
    else
        venue->is_gone = !error_set(&venue->why, "the link is down");
    run_free(run);
    return venue;
}
