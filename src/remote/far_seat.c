/* Passing a client's wishes to a venue, and what the venue shows to the client. */
#include "remote/far_seat.h"

#include <string.h>

#include "play/followed.h"
#include "remote/far_ticks.h"
#include "store/quota.h"

void far_seat_take(FarSeat *seat, Venue *venue, int64_t head_start_us)
{
    const InputSource hands[SIM_MAX_PLAYERS] = {input_queue_source(&seat->hands[HOST]),
                                                input_queue_source(&seat->hands[GUEST])};

    seat->venue = venue;
    seat->run = 0;
    seat->presence = PRESENCE_ARRIVING;
    seat->played_to = seat->tunnel->now - head_start_us;
    seat->messages = venue->chat->count;
    seat->trouble = (Phrase){""};
    seat->is_moving = seat->is_gone = false;
    seat->hands[HOST] = seat->hands[GUEST] = input_queue_idle();
    if (venue->role == ROLE_HOST)
        venue->kind->sit(venue, hands);
}

void far_seat_leave(FarSeat *seat)
{
    Venue *venue = seat->venue;

    far_ticks_forget(seat);
    run_reader_free(&seat->uploading);
    run_free(seat->uploading.run);
    run_free(seat->upload);
    audit_free(&seat->audit);
    seat->uploading.run = seat->upload = NULL;
    seat->venue = NULL;
    if (venue)
        seat->was_kept = venue->kind->close(venue);
}

bool far_seat_is_heeded(const FarSeat *seat)
{
    return seat->venue && seat->venue->run && seat->run == run_id(seat->venue->run) &&
           seat->is_heeded && !seat->needs_turn;
}

void far_seat_differ(FarSeat *seat, int32_t tick)
{
    Path path;

    audit_keep(seat->owner.store, "serve", seat->venue->run, &path);
    tunnel_put(seat->tunnel, &(Packet){PACKET_DIFFERS, .tick = tick});
    seat->needs_turn = seat->has_differed = true;
}

/*
 * A client that keeps the clock sends its ticks for most requests, and waits for a turn on others.
 */
static void hear_request(FarSeat *seat, Request request)
{
    const bool is_only_shown = request.kind <= REQUEST_GO_ON || request.kind == REQUEST_CONSIDER ||
                               (request.kind == REQUEST_PICK && request.value == 0);

    seat->requests++;
    if (request.kind == REQUEST_PRESENCE && request.value < PRESENCES)
        seat->presence = (Presence)request.value;
    if (request.kind == REQUEST_PRESENCE || !far_seat_is_heeded(seat) ||
        seat->venue->role == ROLE_WATCHER)
        return;
    seat->needs_turn = seat->turn.is_clients && !is_only_shown;
    venue_ask(seat->venue, request.kind, request.value);
}

static void hold(FarSeat *seat)
{
    const Record *hands = &seat->last_hands;

    if (!far_seat_is_heeded(seat) || seat->turn.is_clients)
        return;
    if (seat->venue->role == ROLE_HOST)
        input_queue_add(&seat->hands[HOST], hands->tick, hands->input);
    else if (seat->venue->role == ROLE_GUEST)
        followed_hold(seat->venue, hands->tick, &hands->input);
}

static bool hear_record(FarSeat *seat, const Record *record, SimError *error)
{
    switch (record->kind) {
    case RECORD_REQUEST:
        hear_request(seat, record->request);
        return true;
    case RECORD_HANDS:
        seat->last_hands = *record;
        hold(seat);
        return true;
    case RECORD_MESSAGE:
        if (seat->venue)
            seat->venue->kind->say(seat->venue, record->message.text);
        return true;
    case RECORD_CHECKSUM:
        if (far_seat_is_heeded(seat) &&
            audit_finds_fault(&seat->audit, seat->tunnel, seat->venue->run, record))
            far_seat_differ(seat, record->tick);
        return true;
    case RECORD_RUN:
    case RECORD_CUT:
    case RECORD_INPUT:
    case RECORD_EDIT:
    case RECORD_PLAYED:
    case RECORD_SHOW:
        return far_ticks_hear(seat, record, error);
    default:
        return error_set(error, "a record is out of place");
    }
}

static void take_second_seat(FarSeat *seat)
{
    Venue *guest = seat->venue->kind->join(seat->venue);

    far_seat_leave(seat);
    far_seat_take(seat, guest, 0);
}

bool far_seat_hear(FarSeat *seat, const Packet *packet, SimError *error)
{
    switch (packet->kind) {
    case PACKET_RECORD:
        return hear_record(seat, &packet->record, error);
    case PACKET_PING:
        tunnel_put(seat->tunnel, packet);
        if (seat->venue && seat->venue->role == ROLE_GUEST)
            hold(seat); /* a host takes a guest whom it doesn't hear for stalled */
        return true;
    case PACKET_TURN:
        seat->is_heeded |= packet->turn.number == seat->turn.number;
        return true;
    case PACKET_DIFFERS:
        if (far_seat_is_heeded(seat))
            far_seat_differ(seat, packet->tick);
        return true;
    case PACKET_JOIN:
        if (seat->venue && seat->venue->role == ROLE_WATCHER)
            take_second_seat(seat);
        return true;
    case PACKET_LEAVE:
        seat->host->reach = REACH_HERE;
        far_seat_leave(seat);
        return true;
    default:
        return error_set(error, "a record is out of place");
    }
}

/* Alone, the client keeps the clock; but not from a debugger, and not of a run that is over. */
static bool is_clients_turn(const FarSeat *seat, bool was_clients)
{
    const HostStatus *status = &seat->venue->status;

    return seat->venue->role == ROLE_HOST && !status->invited && status->halt != HALT_DEBUGGER &&
           (was_clients || status->halt != HALT_OVER);
}

static void tell_whole_run(FarSeat *seat)
{
    const Venue *venue = seat->venue;

    if (venue->ghost) {
        tunnel_put_run(seat->tunnel, &(RunWriter){0}, venue->ghost);
        tunnel_put(seat->tunnel, &(Packet){.kind = PACKET_GHOST});
    }
    seat->writer = (RunWriter){0};
    tunnel_put_run(seat->tunnel, &seat->writer, venue->run);
    if (seat->has_differed)
        tunnel_put_record(
            seat->tunnel,
            &(Record){RECORD_KEYFRAME, .world = run_keyframe(venue->run, venue->status.tick)});
}

/* The client's own match is to open in the same state as this one, and held unless it is new. */
static void begin_turn(FarSeat *seat)
{
    const Venue *venue = seat->venue;
    const bool is_new = seat->run != run_id(venue->run), is_clients = is_clients_turn(seat, false);

    if (is_clients && !is_new)
        venue_ask(seat->venue, REQUEST_PAUSE, 0);
    if (is_new && seat->run)
        seat->played_to = seat->tunnel->now;
    if (is_new)
        seat->hands[HOST] = input_queue_idle();
    seat->turn = (ClockTurn){seat->turn.number + 1, venue->role, is_clients,
                             venue_allows(venue, REQUEST_RETRY)   ? OPENING_TAKEN_OVER
                             : venue_allows(venue, REQUEST_GO_ON) ? OPENING_RESUMED
                                                                  : OPENING_FRESH,
                             seat->owner.kiosk ? KIOSK_TICKS : MAX_TICKS};
    tunnel_put(seat->tunnel, &(Packet){PACKET_TURN, .turn = seat->turn});
    tell_whole_run(seat);
    far_ticks_forget(seat);
    seat->run = run_id(venue->run);
    seat->last_hands = (Record){RECORD_HANDS, .input = sim_idle_input()};
    seat->status = (HostStatus){.halt = HALTS};
    seat->is_heeded = seat->needs_turn = seat->has_differed = seat->is_over = false;
}

static void tell_earnings(FarSeat *seat)
{
    const Profile *profile = seat->owner.profile;
    const bool is_over = seat->venue->status.halt == HALT_OVER;

    if (is_over && !seat->is_over)
        tunnel_put(seat->tunnel,
                   &(Packet){PACKET_EARNINGS, .earnings = {*seat->venue->ending, profile->unlocked,
                                                           profile->unlocked_hardcore}});
    seat->is_over = is_over;
}

/* While the run moves, its tick is the timeline's length, and its score is the world's. */
static void tell_status(FarSeat *seat)
{
    HostStatus status = seat->venue->status;

    status.heard = seat->requests;
    if (status.halt == HALT_NONE) {
        seat->status.tick = status.tick;
        seat->status.score = status.score;
    }
    if (!host_status_equals(&status, &seat->status))
        tunnel_put_record(seat->tunnel, &(Record){RECORD_STATUS, .status = status});
    seat->status = status;
}

static void tell_run(FarSeat *seat)
{
    const Venue *venue = seat->venue;

    if (seat->needs_turn || seat->run != run_id(venue->run) ||
        seat->turn.is_clients != is_clients_turn(seat, seat->turn.is_clients) ||
        (seat->turn.is_clients && run_writer_is_behind(&seat->writer, venue->run)))
        begin_turn(seat);
    else if (run_writer_is_behind(&seat->writer, venue->run))
        tunnel_put_run(seat->tunnel, &seat->writer, venue->run);
    audit_tell(&seat->audit, seat->tunnel, venue->run, run_now(venue->run));
    tell_earnings(seat);
    tell_status(seat);
}

static void tell_words(FarSeat *seat)
{
    Venue *venue = seat->venue;
    const Chat *chat = venue->chat;

    if (chat->count - seat->messages > CHAT_KEPT)
        seat->messages = chat->count - CHAT_KEPT;
    for (; seat->messages != chat->count; seat->messages++)
        tunnel_put_record(
            seat->tunnel,
            &(Record){RECORD_MESSAGE, .message = chat->lines[seat->messages % CHAT_KEPT].message});
    if (venue->news.text[0])
        tunnel_put_remark(seat->tunnel, PACKET_NOTICE, false, venue->news.text);
    if (strcmp(venue->trouble.text, seat->trouble.text) != 0)
        tunnel_put_remark(seat->tunnel, PACKET_TROUBLE, false, venue->trouble.text);
    if (venue->is_gone && !seat->is_gone)
        tunnel_put_remark(seat->tunnel, PACKET_GONE, false, venue->why.text);
    venue->news.text[0] = '\0';
    seat->trouble = venue->trouble;
    seat->is_gone = venue->is_gone;
}

static void pass_time(FarSeat *seat, Wait *wait)
{
    Venue *venue = seat->venue;
    const Tunnel *tunnel = seat->tunnel;
    const bool is_silent = tunnel->ended || tunnel_is_silent(tunnel, TUNNEL_STALL_US);

    if (venue->role == ROLE_HOST)
        seat->host->reach = is_silent ? REACH_LOST : REACH_LINKED;
    if (venue->role != ROLE_WATCHER)
        venue_ask(seat->venue, REQUEST_PRESENCE,
                  !far_seat_is_heeded(seat) ? PRESENCE_ARRIVING
                  : is_silent               ? PRESENCE_STALLED
                                            : (int)seat->presence);
    seat->is_moving =
        venue->kind->advance(venue, seat->is_moving ? tunnel->now - seat->advanced_at : 0);
    seat->advanced_at = tunnel->now;
    if (venue->status.halt == HALT_RESUMING)
        wait_until(wait, 0);
    else if (seat->is_moving && !seat->turn.is_clients)
        wait_until(wait, tunnel->now + TUNNEL_BEAT_US);
    if (!is_silent)
        wait_until(wait, tunnel->heard_at + TUNNEL_STALL_US);
}

/* Whether its status goes with its run, or never will. */
static bool has_settled(const Venue *venue)
{
    const Halt halt = venue->status.halt;

    return venue->run && halt != HALT_RESUMING &&
           (venue->is_current || venue->is_gone || halt == HALT_BETWEEN_RUNS);
}

void far_seat_await(FarSeat *seat, Wait *wait)
{
    Venue *venue = seat->venue;

    if (!venue)
        return;
    pass_time(seat, wait);
    if (tunnel_is_ready(seat->tunnel)) {
        if (has_settled(venue))
            tell_run(seat);
        tell_words(seat);
    } else if (!seat->tunnel->is_full) {
        wait_until(wait, seat->tunnel->sent_at + TUNNEL_BEAT_US);
    }
    venue->kind->await(venue, wait);
}

void far_seat_serve(FarSeat *seat, const Wait *wait)
{
    if (seat->venue)
        seat->venue->kind->serve(seat->venue, wait);
}
