/* A guest may be a stranger: all that they can do is hold keys, hold the run and pick a perk. */
#include "play/guest_seat.h"

#include <stdio.h>
#include <string.h>

#include "sim/queries.h"
#include "store/account.h"

enum { SILENCE_US = 1000000, GET_READY_US = 1000000 };

static SimInput guest_input(void *source, const World *world, int player)
{
    GuestSeat *seat = source;
    SimInput input = seat->input;

    (void)world;
    (void)player;
    input.keys |= seat->struck;
    seat->struck = 0;
    return input;
}

Seat guest_seat_source(GuestSeat *seat)
{
    return (Seat){guest_input, seat};
}

static void let_go(GuestSeat *seat)
{
    seat->input = sim_idle_input();
    seat->struck = 0;
    seat->has_paused = seat->wants_perks = false;
    seat->perk_entry = 0;
}

void guest_seat_begin(GuestSeat *seat, const Party *party)
{
    let_go(seat);
    seat->is_spare = false;
    if (!seat->peer)
        seat->state = !party->invited ? SEAT_NONE : party->guest[0] ? SEAT_KEPT : SEAT_FREE;
}

static bool is_stalled(const GuestSeat *seat)
{
    return seat->presence == PRESENCE_STALLED ||
           (seat->presence == PRESENCE_PLAYING && clock_now() >= seat->heard_at + SILENCE_US);
}

bool guest_seat_admit(GuestSeat *seat, Peer *peer, Party *party, const LiveRun *live,
                      SimError *refusal)
{
    const bool returns = strcmp(peer->name, party->guest) == 0;

    if (seat->state == SEAT_NONE)
        return error_set(refusal, "this run has no seat for a guest");
    if (seat->state == SEAT_TAKEN)
        return error_set(refusal, "the seat is taken");
    if (seat->state == SEAT_KEPT && !returns)
        return error_set(refusal, "the seat is kept for %s", party->guest);

    /* Anyone can call themselves a guest, so one who comes back may be another. */
    party->changed_hands |= party->guest[0] && run_timeline(live->run)->length > 0 &&
                            (!returns || !strcmp(peer->name, ANONYMOUS));
    snprintf(party->guest, sizeof party->guest, "%s", peer->name);
    *seat = (GuestSeat){SEAT_TAKEN, peer, .input = sim_idle_input(), .presence = PRESENCE_STALLED};
    return true;
}

void guest_seat_vacate(GuestSeat *seat)
{
    let_go(seat);
    seat->peer = NULL;
    seat->state = SEAT_KEPT;
}

static void take_hands(GuestSeat *seat, const Record *record)
{
    if (is_stalled(seat))
        seat->ready_at = clock_now() + GET_READY_US;
    seat->presence = record->presence;
    seat->heard_at = clock_now();
    seat->input = record->input;
    seat->input.keys &= (uint8_t)~SIM_KEY_CHEAT;
    seat->struck |= seat->input.keys;
}

static void pause_run(GuestSeat *seat, LiveRun *live, int entry)
{
    (void)entry;
    seat->has_paused |= !(live->holds & HOLD_PAUSE);
    live->holds |= HOLD_PAUSE;
}

static void go_on(GuestSeat *seat, LiveRun *live, int entry)
{
    (void)seat;
    (void)entry;
    live->holds &= ~(unsigned)HOLD_PAUSE;
}

/* The menu opens during a tick, so a paused run takes one. */
static void ask_for_perks(GuestSeat *seat, LiveRun *live, int entry)
{
    (void)entry;
    if (seat->perk_entry || live->wants_perks || !perk_may_choose(run_world(live->run)))
        return;
    seat->wants_perks = live->wants_perks = true;
    if (live->holds == HOLD_PAUSE && live_run_is_at_end(live)) {
        live->state = live_run_tick(live);
        guest_seat_follow(seat, live);
    }
}

static void consider_perk(GuestSeat *seat, LiveRun *live, int entry)
{
    (void)live;
    if (seat->perk_entry && entry)
        seat->perk_entry = entry;
}

/* Not while the host is looking at the past, where a pick would drop the future. */
static void pick_perk(GuestSeat *seat, LiveRun *live, int entry)
{
    const World *world = run_world(live->run);
    const bool picks =
        seat->perk_entry && entry && entry <= perk_choices_shown(world) && live_run_is_at_end(live);

    seat->perk_entry = 0;
    if (picks)
        run_play_edit(live->run, &(Edit){EDIT_PICK, .id = entry});
    if (picks && perk_may_choose(world))
        seat->wants_perks = live->wants_perks = true;
}

bool guest_seat_hear(GuestSeat *seat, LiveRun *live, const Record *record, SimError *refusal)
{
    static void (*const grant[WISHES])(GuestSeat *, LiveRun *, int entry) = {
        [WISH_PAUSE] = pause_run,        [WISH_GO_ON] = go_on,    [WISH_PERKS] = ask_for_perks,
        [WISH_CONSIDER] = consider_perk, [WISH_PICK] = pick_perk,
    };

    if (record->kind == RECORD_HANDS) {
        take_hands(seat, record);
    } else if (record->kind == RECORD_WISH) {
        grant[record->wish](seat, live, record->entry);
        seat->peer->heard++;
    } else {
        return error_set(refusal, "a guest may only play");
    }
    return true;
}

void guest_seat_follow(GuestSeat *seat, LiveRun *live)
{
    if (seat->wants_perks && live->state == PLAY_PERK_MENU) {
        live->state = PLAY_GOING;
        seat->perk_entry = 1;
    }
    seat->wants_perks &= live->wants_perks;
    seat->has_paused &= (live->holds & HOLD_PAUSE) != 0;
}

Halt guest_seat_halt(const GuestSeat *seat)
{
    if (!seat->peer)
        return seat->state == SEAT_NONE || seat->is_spare ? HALT_NONE : HALT_NO_GUEST;
    if (is_stalled(seat))
        return seat->heard_at ? HALT_LINK : HALT_GET_READY;
    if (seat->perk_entry)
        return HALT_PERKS;
    if (seat->presence == PRESENCE_IN_MENU)
        return HALT_MENU;
    return clock_now() < seat->ready_at ? HALT_GET_READY : HALT_NONE;
}

int64_t guest_seat_deadline(const GuestSeat *seat)
{
    if (!seat->peer || seat->presence != PRESENCE_PLAYING || is_stalled(seat))
        return CLOCK_NEVER;
    return clock_sooner(seat->heard_at + SILENCE_US,
                        clock_now() < seat->ready_at ? seat->ready_at : CLOCK_NEVER);
}
