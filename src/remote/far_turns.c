/* Hearing the server's run, and taking it up. */
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "net/follower.h"
#include "remote/far_venue.h"

enum { STRIDE = 1024, COUNTDOWN_US = 1800000 };

bool far_venue_approach(Run *run, Moment *moment, int32_t tick)
{
    const bool is_on_the_way = moment->revision == run_revision(run) && moment->world.tick <= tick;
    const int32_t from =
        MAX(is_on_the_way ? moment->world.tick : 0, run_keyframe_before(run, tick));

    run_seek(run, moment, MIN(tick, from + STRIDE));
    return moment->world.tick == tick;
}

int32_t far_venue_servers_tick(const FarVenue *far)
{
    const int32_t length = run_timeline(far->reader.run)->length;
    const Halt halt = far->status.halt;

    return halt == HALT_NONE || halt == HALT_BETWEEN_RUNS ? length : MIN(far->status.tick, length);
}

static void forget_coming_run(FarVenue *far)
{
    run_reader_free(&far->reader);
    if (far->reader.run != far->venue.run)
        run_free(far->reader.run);
    run_free(far->ghost);
    far->ghost = NULL;
    far->reader = (RunReader){.keyframe_bytes = KEYFRAME_BYTES_PLAY};
    far->is_in_turn = far->is_hearing = far->has_status = far->has_ending = false;
}

void far_venue_drop(FarVenue *far)
{
    forget_coming_run(far);
    far->is_returning = far->venue.run != NULL;
    far->halting = 0;
    far->told_presence = PRESENCE_ARRIVING;
    far_venue_refresh(far);
}

void far_venue_clear(FarVenue *far)
{
    if (far->match)
        match_close(far->match);
    run_free(far->venue.run);
    run_free(far->venue.ghost);
    far->match = NULL;
    far->venue.run = far->venue.ghost = NULL;
    free(far->truth);
    far->truth = NULL;
}

static void report_difference(FarVenue *far, int32_t tick)
{
    Venue *venue = &far->venue;
    Path path;

    if (!venue->run || far->differed == run_id(venue->run))
        return;
    far->differed = run_id(venue->run);
    error_set(&venue->news,
              "The server's world differed from this one at tick %d, and has taken its place. That "
              "is a bug: please report it, with %.300s",
              tick,
              audit_keep(far->uplink->store, "connect", venue->run, &path) ? path.text
                                                                           : "the run's replay");
    venue->is_fault = true;
}

static void check(FarVenue *far, const Record *record)
{
    Tunnel *tunnel = &far->uplink->tunnel;

    if (!far->is_in_turn || far->is_at_console ||
        !audit_finds_fault(&far->audit, tunnel, far->venue.run, record))
        return;
    report_difference(far, record->tick);
    tunnel_put(tunnel, &(Packet){PACKET_DIFFERS, .tick = record->tick});
}

static bool hear_record(FarVenue *far, const Record *record, SimError *error)
{
    switch (record->kind) {
    case RECORD_MESSAGE:
        chat_add(&far->chat, &record->message, far->uplink->tunnel.now);
        return true;
    case RECORD_CHECKSUM:
        check(far, record);
        return true;
    case RECORD_STATUS:
        far->status = record->status;
        far->has_ending &= far->status.halt == HALT_OVER;
        far->has_status = far->is_hearing;
        return !far->is_hearing || far->is_in_turn || far->reader.run ||
               error_set(error, "a status has no run");
    case RECORD_KEYFRAME:
        if (far->reader.run && !far->has_status)
            follower_take_keyframe(&far->reader, record->world);
        return true;
    default:
        break;
    }
    if (far->has_status && (record->kind == RECORD_RUN || far->turn.is_clients))
        return error_set(error, "a record is out of place");
    far->grew_at = far->uplink->tunnel.now;
    return !far->is_hearing || run_reader_take(&far->reader, record, error);
}

static void take_earnings(FarVenue *far, const Earnings *earnings)
{
    far->ending = earnings->ending;
    far->has_ending = true;
    far->is_described = false;
    far->uplink->profile->unlocked = earnings->unlocked;
    far->uplink->profile->unlocked_hardcore = earnings->unlocked_hardcore;
}

/* A server that has lost the run of a lone player is given this end's, which can't then rank. */
static void take_going(FarVenue *far, const char *why)
{
    Venue *venue = &far->venue;

    if (far->is_returning && far->match && run_world(venue->run)->outcome == OUTCOME_RUNNING &&
        !match_is_finished(far->match)) {
        far_venue_put_run(far, &(RunWriter){0}, venue->run);
        error_set(&venue->news, "The server had not kept this run. It goes on, but will not rank.");
    } else {
        venue->is_gone = true;
        error_set(&venue->why, "%s", why);
    }
    far->is_returning = false;
}

bool far_venue_hear(FarVenue *far, const Packet *packet, SimError *error)
{
    far->is_changed = true;
    if (packet->kind == PACKET_RECORD)
        return hear_record(far, &packet->record, error);
    if (packet->kind == PACKET_TURN && packet->turn.role == far->venue.role) {
        forget_coming_run(far);
        far->turn = packet->turn;
        far->is_hearing = true;
    } else if (packet->kind == PACKET_GHOST && !far->has_status && !far->ghost) {
        far->ghost = far->reader.run;
        far->reader.run = NULL;
    } else if (packet->kind == PACKET_EARNINGS) {
        take_earnings(far, &packet->earnings);
    } else if (packet->kind == PACKET_DIFFERS) {
        report_difference(far, packet->tick);
    } else if (packet->kind == PACKET_TROUBLE) {
        far->trouble = phrase("%s", packet->remark.text);
    } else if (packet->kind == PACKET_GONE) {
        take_going(far, packet->remark.text);
    }
    return true;
}

static bool begin_alike(const Run *a, const Run *b)
{
    const SimSettings *one = &run_timeline(a)->settings, *other = &run_timeline(b)->settings;

    return one->mode == other->mode && one->seed == other->seed && one->quest == other->quest &&
           one->players == other->players && one->hardcore == other->hardcore;
}

/* Whether the player has gone on with the run at another terminal, while this one was away. */
static bool was_played_elsewhere(const FarVenue *far)
{
    const Timeline *own = run_timeline(far->venue.run), *servers = run_timeline(far->reader.run);

    return !own->assisted && MIN(timeline_parting(own, servers), own->length) < servers->length;
}

/* This end has all that the server has, and what never reached it. */
static void keep_own_run(FarVenue *far)
{
    const Timeline *own = run_timeline(far->venue.run), *servers = run_timeline(far->reader.run);

    far->writer = run_writer_abreast(far->venue.run);
    far->writer.length = MIN(timeline_parting(own, servers), MIN(own->length, servers->length));
    far->told_tick = -1;
    far->countdown_us = run_world(far->venue.run)->outcome == OUTCOME_RUNNING ? COUNTDOWN_US : 0;
    run_free(far->reader.run);
    far->reader.run = NULL;
}

static void open_match(FarVenue *far)
{
    Run *run = far->venue.run;

    far->reader.run = NULL;
    far->writer = run_writer_abreast(run);
    far->told_tick = run_world(run)->tick;
    far->match =
        match_open(run, &(MatchTerms){far->turn.opening, .last_tick = far->turn.last_tick});
    for (int seat = 0; seat < SIM_MAX_PLAYERS; seat++)
        match_sit(far->match, seat, far->hands[seat]);
    match_request(far->match, HOST, (Request){REQUEST_PRESENCE, (uint8_t)far->presence});
}

static void take_servers_run(FarVenue *far, bool goes_on)
{
    Venue *venue = &far->venue;
    Run *own_ghost = far->uplink->ghost;

    far_venue_clear(far);
    if (!goes_on)
        guess_free(&far->guess);
    venue->run = far->reader.run;
    venue->ghost = far->ghost;
    if (!venue->ghost && own_ghost && begin_alike(own_ghost, venue->run))
        venue->ghost = run_copy(own_ghost, KEYFRAME_BYTES_PLAY);
    far->ghost = NULL;
    if (far->turn.is_clients)
        open_match(far);
}

/* Its inputs for ticks that the server has yet to play were lost with the link. */
static void go_on_guessing(FarVenue *far, bool was_paused)
{
    const InputList *inputs = &far->guess.timeline.inputs[far->guess.seat];

    for (size_t i = 0; i < inputs->count; i++)
        tunnel_put_record(&far->uplink->tunnel, &(Record){RECORD_HANDS, TRACK_AT(inputs, i).tick,
                                                          .input = TRACK_AT(inputs, i).input});
    if (far->status.halt != HALT_OVER && far->venue.role == ROLE_HOST && !was_paused)
        far_venue_ask(far, REQUEST_GO_ON, 0);
}

/* The run on view stays while a dialog has it. */
static void take_turn(FarVenue *far)
{
    Run *run = far->reader.run;
    const bool goes_on = far->is_returning && begin_alike(run, far->venue.run);
    const bool was_paused = request_is_in(far->venue.status.allowed[HOST], REQUEST_GO_ON);

    if (goes_on && far->match && far->turn.is_clients && !was_played_elsewhere(far))
        keep_own_run(far);
    else if ((!far->lent || far->copy) &&
             far_venue_approach(run, run_now(run), far_venue_servers_tick(far)))
        take_servers_run(far, goes_on);
    else
        return;
    far->is_in_turn = true;
    far->is_returning = false;
    tunnel_put(&far->uplink->tunnel, &(Packet){PACKET_TURN, .turn = far->turn});
    if (goes_on && !far->match)
        go_on_guessing(far, was_paused);
}

bool far_venue_settle(FarVenue *far)
{
    const Phrase trouble = far->venue.trouble;
    const bool is_due = far->has_status && !far->is_in_turn && far->reader.run;
    const bool is_changed = far->is_changed || (is_due && !far->lent);

    if (is_due)
        take_turn(far);
    far->is_changed = false;
    far_venue_refresh(far);
    return is_changed || strcmp(trouble.text, far->venue.trouble.text) != 0;
}
