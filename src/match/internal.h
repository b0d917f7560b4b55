/* A Match's insides, shared by its clock, its seats and its table of requests. */
#pragma once

#include "match/match.h"
#include "run/pacer.h"

enum { NOBODY = -1, NO_RETRY = -1, BEAT_US = 600000 };

typedef struct {
    InputSource source; /* all zero while it is empty */
    SeatState state;
    Presence presence;
    bool is_spare; /* the run goes on while it is empty */
} Seat;

typedef struct {
    Halt halt;
    int seat;
} Reason;

typedef struct {
    bool is_reached, is_taken, was_given_up;
    int32_t tick;
    unsigned revision; /* of the run then */
} End;

struct Match {
    Run *run;
    MatchTerms terms;
    Seat seats[SIM_MAX_PLAYERS];
    Pacer pacer;

    bool is_resuming;
    Loan loan;
    Reason pause;
    int64_t countdown_us;
    int32_t retry_tick;

    int asker, chooser; /* the seats that want the perk menu, and that have it; or NOBODY */
    int perk_entry;
    char typed[MAX_KEYSTROKES]; /* waiting to be played, one a tick */

    End end;
};

/* Whether it shows the last tick played, so that playing on would drop nothing. */
bool match_is_at_end(const Match *match);

/* Plays one tick. In the past, that takes the run over, and it earns nothing from then on. */
void match_play_tick(Match *match);

/* After every change: notices the end, and winds the countdown up while the players are held. */
void match_settle(Match *match);

void match_end(Match *match);

/* Goes on from the tick being shown, held, as a run that earns nothing. */
void match_take_over(Match *match);

/* Why one seat holds the run, if it does. */
Halt seat_halt(const Match *match, int seat);

/* Empties it, and forgets what it had asked for. */
void seat_clear(Match *match, int seat, SeatState state);

/* Whether two people at different terminals are seated. */
bool seats_have_company(const Match *match);
