/* How many ticks to play, why not, and when the run has ended. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "match/internal.h"
#include "run/follow.h"
#include "sim/queries.h"

enum {
    RESUMING_TICKS = 64, /* for each call of match_advance() */
    RUN_DOWN_TICKS = 64, /* more than one ever takes */
};

static const World *world_of(const Match *match)
{
    return run_world(match->run);
}

static int32_t length_of(const Match *match)
{
    return run_timeline(match->run)->length;
}

static void go_to(Match *match, int32_t tick)
{
    run_seek(match->run, run_now(match->run), tick);
}

static bool is_over(const Match *match)
{
    return world_finished(world_of(match)) || world_of(match)->tick >= match->terms.last_tick;
}

bool match_is_at_end(const Match *match)
{
    return world_of(match)->tick == length_of(match);
}

Match *match_open(Run *run, const MatchTerms *terms)
{
    Match *match = memory_zeroed(sizeof *match);
    const Party *party = &terms->party;

    *match = (Match){
        .run = run,
        .terms = *terms,
        .is_resuming = terms->opening == OPENING_RESUMED || terms->opening == OPENING_ENDED,
        .pause.halt = terms->opening == OPENING_FRESH ? HALT_NONE : HALT_HELD,
        .retry_tick = terms->opening == OPENING_TAKEN_OVER ? run_world(run)->tick : NO_RETRY,
        .asker = NOBODY,
        .chooser = NOBODY,
    };
    if (party->invited)
        match->seats[GUEST].state = party->guest[0] ? SEAT_KEPT : SEAT_FREE;
    return match;
}

Run *match_close(Match *match)
{
    Run *run = match->run;

    free(match);
    return run;
}

Run *match_run(const Match *match)
{
    return match->run;
}

static Reason foremost(Reason a, Reason b)
{
    return !a.halt || (b.halt && b.halt < a.halt) ? b : a;
}

/* What the players are doing that holds the run. */
static Reason players_hold(const Match *match)
{
    Reason reason = match->pause;

    for (int seat = 0; seat < SIM_MAX_PLAYERS; seat++)
        reason = foremost(reason, (Reason){seat_halt(match, seat), seat});
    return reason;
}

static Reason players_reason(const Match *match)
{
    return foremost(players_hold(match),
                    (Reason){match->countdown_us > 0 ? HALT_GET_READY : HALT_NONE, HOST});
}

static Reason reason_of(const Match *match)
{
    static const Halt loans[] = {[LOAN_CONSOLE] = HALT_MENU, [LOAN_ATTACHED] = HALT_DEBUGGER};

    if (match->is_resuming || match_is_finished(match))
        return (Reason){match->is_resuming ? HALT_RESUMING : HALT_OVER, HOST};
    return foremost(players_reason(match), (Reason){loans[match->loan], HOST});
}

Halt match_halt(const Match *match)
{
    return reason_of(match).halt;
}

/*
 * A debugger can play on past the end. Those ticks are no part of the result; nor of the replay,
 * unless they are someone's work.
 */
static void go_back_to_the_end(Match *match)
{
    int32_t going = 0, over = world_of(match)->tick;

    for (int32_t tick = over - 1; tick > going; tick = going + (over - going) / 2) {
        go_to(match, tick);
        *(is_over(match) ? &over : &going) = tick;
    }
    if (over < length_of(match) && !run_timeline(match->run)->assisted)
        run_follow(match->run, over, &(Timeline){.length = over}, 0);
    go_to(match, over);
}

void match_end(Match *match)
{
    match->end = (End){true, .was_given_up = !is_over(match), .tick = world_of(match)->tick,
                       .revision = run_revision(match->run)};
    match->asker = match->chooser = NOBODY;
}

void match_settle(Match *match)
{
    if (!match->end.is_reached && !match->loan && !match->is_resuming && is_over(match))
        match_end(match);
    if (!seats_have_company(match))
        match->countdown_us = 0;
    else if (players_hold(match).halt || match->loan == LOAN_CONSOLE)
        match->countdown_us = (int64_t)COUNTDOWN_BEATS * BEAT_US;
}

/* One a tick, so that two words in one burst make two shots, and a flood makes no more edits. */
static void play_keystroke(Match *match)
{
    const char key = match->typed[0];
    Edit edit = {.kind = EDIT_TYPE, .text = {key}};

    if (key == TYPED_SUBMIT || key == TYPED_ERASE)
        edit = (Edit){.kind = key == TYPED_SUBMIT ? EDIT_SUBMIT : EDIT_BACKSPACE};
    run_play_edit(match->run, &edit);
    memmove(match->typed, match->typed + 1, strlen(match->typed));
}

static void play_seats(Match *match)
{
    const World *world = world_of(match);

    FOR_EACH_PLAYER (player, world) {
        const InputSource *hands = &match->seats[player].source;
        const SimInput input =
            hands->input ? hands->input(hands->source, world, player) : sim_idle_input();

        run_play_input(match->run, player, &input);
    }
    if (match->typed[0])
        play_keystroke(match);
}

void match_play_tick(Match *match)
{
    Run *run = match->run;
    const bool asks =
        match->asker != NOBODY && perk_may_choose(run_world(run)) && !run_has_bot(run);

    if (!match_is_at_end(match))
        run_mark_assisted(run);
    if (!run_has_bot(run))
        play_seats(match);
    if (asks)
        run_play_edit(run, &(Edit){.kind = EDIT_PERKS});
    run_step(run, run_now(run));
    if (asks && journal_has(&run_world(run)->journal, EVENT_PERK_MENU)) {
        match->chooser = match->asker;
        match->perk_entry = 1;
    }
    match->asker = NOBODY;
    match_settle(match);
}

static void resume(Match *match)
{
    go_to(match, MIN(world_of(match)->tick + RESUMING_TICKS, length_of(match)));
    if (!match_is_at_end(match))
        return;
    match->is_resuming = false;
    if (run_has_bot(match->run))
        run_set_bot(match->run, false);
    if (is_over(match))
        go_back_to_the_end(match);
    else if (match->terms.opening == OPENING_ENDED)
        match_end(match);
    match_settle(match);
}

/* The perk menu opens during a tick, and whoever wants it need not wait for the countdown. */
static bool count_down(Match *match, int64_t elapsed_us)
{
    if (match->countdown_us <= 0 || players_hold(match).halt)
        return false;
    match->countdown_us -= elapsed_us;
    if (match->asker != NOBODY && match_halt(match) == HALT_GET_READY)
        match_play_tick(match);
    return true;
}

void match_advance(Match *match, int64_t elapsed_us)
{
    if (match->is_resuming) {
        resume(match);
        return;
    }
    match_settle(match);
    if (count_down(match, elapsed_us) || match_halt(match) || match->terms.is_driven)
        return;
    for (int due = pacer_grant(&match->pacer, elapsed_us, 1.0); due > 0 && !match_halt(match);
         due--)
        match_play_tick(match);
}

bool match_is_moving(const Match *match)
{
    const Halt halt = match_halt(match);

    return halt == HALT_NONE || halt == HALT_RESUMING ||
           (halt != HALT_OVER && match->countdown_us > 0 && !players_hold(match).halt);
}

bool match_grant(Match *match)
{
    if (match->is_resuming || match_is_finished(match) || is_over(match) ||
        (match->loan && !match_is_at_end(match)))
        return false;
    match_play_tick(match);
    return true;
}

void match_describe(const Match *match, HostStatus *status)
{
    const World *world = world_of(match);
    const Reason reason = reason_of(match);
    const bool is_counting = reason.halt == HALT_GET_READY && !players_hold(match).halt;

    memcpy(status->guest, match->terms.party.guest, sizeof status->guest);
    memcpy(status->title, world->title, sizeof status->title);
    status->mode = (int32_t)world->settings.mode;
    status->quest = world->settings.mode == SIM_QUEST ? world->settings.quest : 0;
    status->tick = reason.halt == HALT_OVER && !match->loan ? match->end.tick : world->tick;
    status->score = world->player[0].experience;
    status->seat = (uint8_t)(match->terms.party.invited ? match->seats[GUEST].state : SEAT_NONE);
    status->invited = match->terms.party.invited;
    status->halt = (uint8_t)reason.halt;
    status->halted_by = (uint8_t)reason.seat;
    status->perk_entry = (uint8_t)(reason.halt == HALT_PERKS ? match->perk_entry : 0);
    status->countdown = (uint8_t)(is_counting ? (match->countdown_us + BEAT_US - 1) / BEAT_US : 0);
    status->players_ready = players_reason(match).halt == HALT_NONE;
    status->given_up = match_was_given_up(match);
    for (int seat = 0; seat < SIM_MAX_PLAYERS; seat++) {
        status->allowed[seat] = 0;
        for (RequestKind kind = 0; kind < REQUESTS; kind++)
            status->allowed[seat] |= (RequestSet)match_allows(match, seat, kind) << kind;
    }
}

bool match_lend(Match *match, Loan loan, SimError *refusal)
{
    if (match->loan)
        return error_set(refusal, "%s has the run already",
                         match->loan == LOAN_ATTACHED ? "another debugger"
                                                      : "the player's console");
    if (match->is_resuming)
        return error_set(refusal, "the run is still being resumed");
    match->loan = loan;
    match_settle(match);
    return true;
}

void match_take_over(Match *match)
{
    run_mark_assisted(match->run);
    match->end = (End){0};
    match->pause = (Reason){HALT_HELD, HOST};
    match->typed[0] = '\0';
}

/* Whether the tick being shown is the end that was reached, or later. */
static bool still_ends(const Match *match)
{
    return match_is_finished(match) && world_of(match)->tick >= match->end.tick;
}

void match_take_back(Match *match)
{
    if (match->loan == LOAN_ATTACHED)
        go_to(match, length_of(match));
    match->loan = LOAN_NONE;
    if (still_ends(match))
        go_to(match, match->end.tick);
    else if (match->end.is_reached)
        match_take_over(match);
    else if (!match_is_at_end(match) && !is_over(match))
        run_mark_assisted(match->run);
    if (!match->end.is_reached && is_over(match))
        go_back_to_the_end(match);
    match_settle(match);
}

/*
 * Nobody has chosen to go on from a tick that a debugger is showing, so the run is not taken over.
 * Its future is left for whoever resumes it to work out, since that can be slow.
 */
void match_wind_up(Match *match)
{
    if (match_is_finished(match))
        go_to(match, match->end.tick);
    else if (match->loan && !match_is_at_end(match))
        return;
    if (match->loan)
        match_take_back(match);
    for (int i = 0; i < RUN_DOWN_TICKS && world_of(match)->outcome != OUTCOME_RUNNING; i++)
        match_grant(match);
}

bool match_take_result(Match *match)
{
    const bool is_due = match->end.is_reached && !match->end.is_taken;

    match->end.is_taken |= is_due;
    return is_due;
}

bool match_is_finished(const Match *match)
{
    return match->end.is_reached &&
           run_unchanged_before(match->run, match->end.revision) >= match->end.tick;
}

bool match_was_given_up(const Match *match)
{
    return match_is_finished(match) && match->end.was_given_up;
}
