/*
 * A stretch that only goes on from the last is played again here, each tick by the match and each
 * edit as the request that makes it. Any other is a debugger's work, and the run then earns
 * nothing.
 */
#include "remote/far_ticks.h"

#include <sys/param.h>

#include "store/quota.h"

enum {
    TICK_US = 16650, /* a thousandth short, since no two clocks agree */
    SLACK_US = 1000000,
    MOST_SAVED_US = TUNNEL_DEAD_US + 10000000, /* of time in which no tick came */
};

static Match *match_of(const FarSeat *seat)
{
    return seat->host->attempt->match;
}

static bool ask(const FarSeat *seat, RequestKind kind, int value)
{
    return match_request(match_of(seat), HOST, (Request){(uint8_t)kind, (uint8_t)value});
}

static bool has_just_offered_perks(const Moment *now)
{
    return now->edits_done == 0 && journal_has(&now->world.journal, EVENT_PERK_MENU);
}

/* A pick can't go by the match, which forgets an open menu when a run is resumed. */
static void ask_for_edit(const FarSeat *seat, const Edit *edit)
{
    Run *run = match_run(match_of(seat));

    if (edit->kind == EDIT_PICK && has_just_offered_perks(run_now(run)))
        run_play_edit(run, edit);
    else if (edit->kind == EDIT_PERKS)
        ask(seat, REQUEST_PERKS, 0);
    else if (edit->kind == EDIT_TYPE)
        ask(seat, REQUEST_TYPE, edit->text[0]);
    else if (edit->kind == EDIT_SUBMIT || edit->kind == EDIT_BACKSPACE)
        ask(seat, REQUEST_TYPE, edit->kind == EDIT_SUBMIT ? TYPED_SUBMIT : TYPED_ERASE);
    else if (edit->kind == EDIT_TUTORIAL)
        ask(seat, REQUEST_TUTORIAL, edit->id);
}

/* The client has played on, so nothing that held the run does now. */
static void ask_for_edits(const FarSeat *seat, const Timeline *stretch, bool plays_on)
{
    Run *run = match_run(match_of(seat));
    const int32_t tick = run_world(run)->tick;
    const size_t count = timeline_edits_at(stretch, tick), done = run_now(run)->edits_done;

    if (plays_on || count > done) {
        ask(seat, REQUEST_PRESENCE, PRESENCE_PLAYING);
        ask(seat, REQUEST_PICK, 0);
        ask(seat, REQUEST_GO_ON, 0);
    }
    for (size_t i = done; i < count; i++)
        ask_for_edit(seat, &timeline_edit(stretch, tick, i)->edit);
}

static void hold_inputs(FarSeat *seat, const Timeline *stretch, int32_t tick)
{
    for (int player = 0; player < SIM_MAX_PLAYERS; player++) {
        const bool is_told = timeline_inputs_before(&stretch->inputs[player], tick + 1) > 0;
        const Timeline *timeline = is_told ? stretch : run_timeline(match_run(match_of(seat)));

        input_queue_add(&seat->hands[player], tick, timeline_input(timeline, player, tick));
    }
}

static void charge_the_clock(FarSeat *seat, Run *run)
{
    const int64_t now = seat->tunnel->now;

    seat->played_to = MAX(seat->played_to, now - MOST_SAVED_US) + TICK_US;
    if (seat->played_to <= now + SLACK_US || run_timeline(run)->assisted)
        return;
    run_mark_assisted(run);
    error_set(&seat->venue->news, "This run will not rank: its inputs came faster than the clock.");
}

static bool has_edits_of(const Timeline *timeline, int32_t from, const Timeline *stretch)
{
    const size_t first = timeline_edits_before(timeline, from);
    bool same = timeline->edits.count - first == stretch->edits.count;

    for (size_t i = 0; same && i < stretch->edits.count; i++)
        same = timeline_same_edit(&TRACK_AT(&timeline->edits, first + i),
                                  &TRACK_AT(&stretch->edits, i));
    return same;
}

/* Returns whether a player could have made it. */
static bool play_again(FarSeat *seat, int32_t to)
{
    const Timeline *stretch = &seat->orders.stretch;
    Run *run = seat->orders.run;

    for (int32_t tick = seat->orders.from; tick < to; tick++) {
        ask_for_edits(seat, stretch, true);
        hold_inputs(seat, stretch, tick);
        if (!match_grant(match_of(seat))) {
            far_seat_differ(seat, tick);
            return true;
        }
        charge_the_clock(seat, run);
    }
    ask_for_edits(seat, stretch, false);
    return has_edits_of(run_timeline(run), seat->orders.from, stretch);
}

static bool only_goes_on(const FarSeat *seat, const Record *played)
{
    const Run *run = seat->orders.run;
    const int32_t from = seat->orders.from;

    return seat->turn.is_clients && !played->assisted && !played->bot && !seat->has_show &&
           !run_timeline(run)->assisted && from == run_timeline(run)->length &&
           from == run_world(run)->tick && played->tick >= seat->orders.stretch.length &&
           !timeline_ever_holds(&seat->orders.stretch, HOST, SIM_KEY_CHEAT) &&
           !timeline_ever_holds(&seat->orders.stretch, GUEST, SIM_KEY_CHEAT);
}

static void show(FarSeat *seat, Run *run)
{
    const int32_t length = run_timeline(run)->length;

    run_mark_assisted(run);
    run_seek(run, run_now(run), seat->has_show ? MIN(seat->show_tick, length) : length);
    seat->has_show = false;
}

static bool amend(FarSeat *seat, const Record *played, SimError *error)
{
    Venue *venue = seat->venue;

    if (seat->orders.from > run_timeline(venue->run)->length || !venue->kind->lend(venue, true)) {
        far_ticks_forget(seat);
        return true;
    }

    const bool is_taken = run_reader_take(&seat->orders, played, error);

    show(seat, venue->run);
    venue->kind->take_back(venue);
    return is_taken;
}

static bool close_stretch(FarSeat *seat, const Record *played, SimError *error)
{
    if (only_goes_on(seat, played) && play_again(seat, played->tick))
        run_reader_free(&seat->orders);
    else if (!amend(seat, played, error))
        return false;
    if (seat->turn.is_clients)
        seat->writer = run_writer_abreast(seat->venue->run);
    return true;
}

/* A run of the client's own making: one that it takes over, or that its console has made. */
static bool hear_upload(FarSeat *seat, const Record *record, SimError *error)
{
    Venue *venue = seat->venue;

    seat->uploading.keyframe_bytes = KEYFRAME_BYTES_PLAY;
    if (!run_reader_take(&seat->uploading, record, error))
        return false;
    if (record->kind != RECORD_PLAYED)
        return true;

    Run *run = seat->uploading.run;

    seat->uploading.run = NULL;
    show(seat, run);
    if (!venue) {
        run_free(seat->upload);
        seat->upload = run;
    } else if (venue->kind->lend(venue, true)) {
        venue->kind->replace(venue, run);
        venue->kind->take_back(venue);
    } else {
        run_free(run);
        seat->needs_turn = true;
    }
    return true;
}

bool far_ticks_hear(FarSeat *seat, const Record *record, SimError *error)
{
    if (seat->venue && seat->venue->role != ROLE_HOST)
        return error_set(error, "only the player whose run it is may change it");
    if (seat->owner.kiosk && record->tick > KIOSK_TICKS)
        return error_set(error, "a run here lasts two hours at most");
    if (record->kind == RECORD_SHOW) {
        seat->has_show = !seat->venue || far_seat_is_heeded(seat);
        seat->show_tick = record->tick;
        return true;
    }
    if (record->kind == RECORD_RUN || seat->uploading.run)
        return hear_upload(seat, record, error);
    if (!seat->venue || !far_seat_is_heeded(seat))
        return true;
    seat->orders.run = seat->venue->run;
    if (record->kind == RECORD_PLAYED && seat->orders.is_open)
        return close_stretch(seat, record, error);
    return run_reader_take(&seat->orders, record, error);
}

void far_ticks_forget(FarSeat *seat)
{
    run_reader_free(&seat->orders);
    seat->has_show = false;
}
