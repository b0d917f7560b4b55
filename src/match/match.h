/*
 * The one owner of a run that is being played: its clock, its seats, why it is stopped, and its
 * end. It knows no terminal, socket or file, and its time is what it is given.
 */
#pragma once

#include "run/run.h"
#include "wire/host_status.h"

typedef struct Match Match;

/* Where a seat's input comes from: a keyboard, a socket or a test. */
typedef struct {
    SimInput (*input)(void *source, const World *world, int player); /* for the coming tick */
    void *source;
} InputSource;

typedef enum {
    OPENING_FRESH,
    OPENING_TAKEN_OVER, /* held where it stands, which REQUEST_RETRY comes back to */
    OPENING_RESUMED,    /* played back to its last tick, and held there */
    OPENING_ENDED,      /* likewise, but over there: it was given up, if the rules don't end it */
} Opening;

typedef struct {
    Opening opening;
    int32_t last_tick; /* the run is over here, if it isn't before */
    Party party;
    bool is_driven; /* ticks come from match_grant() alone, and not with the time */
} MatchTerms;

/* It takes the run. Every seat is empty, and its player stands still. */
Match *match_open(Run *run, const MatchTerms *terms);

/*
 * For a match that is about to be closed: plays it out if
 * it is decided already, so that leaving at once loses no win.
 */
void match_wind_up(Match *match);

/* Frees the match, and hands the run over. */
Run *match_close(Match *match);

/* To be drawn. Only a debugger that it is lent to may change it. */
Run *match_run(const Match *match);

/* Seats. A source must stay good until its seat is left, or the match is closed. */

/* For a player of the host's own. */
void match_sit(Match *match, int seat, InputSource source);

/* The second seat of a match with an invitation, if it is free or is kept for that name. */
bool match_admit(Match *match, const char *name, InputSource source, SimError *refusal);
void match_lose_guest(Match *match);
const Party *match_party(const Match *match);

/* Grants a request if it is allowed now, and returns whether it was. */
bool match_request(Match *match, int seat, Request request);
bool match_allows(const Match *match, int seat, RequestKind kind);

/* The clock. */

/* Lets time pass, and plays the ticks that are due. Over 100 ms at once is lost. */
void match_advance(Match *match, int64_t elapsed_us);

/* Whether time alone will change it. */
bool match_is_moving(const Match *match);
Halt match_halt(const Match *match);

/* Plays one new tick with the seats' input, whatever the time. False if there is none to play. */
bool match_grant(Match *match);

/* Fills in all that the match knows: not the host's name, the watchers or the ranking. */
void match_describe(const Match *match, HostStatus *status);

/* Debuggers. While one has the run, the clock is stopped and the end waits. */

typedef enum {
    LOAN_NONE,
    LOAN_CONSOLE,  /* play goes on from the tick where it is left, which may take the run over */
    LOAN_ATTACHED, /* play goes on from the last tick, so looking back costs nothing */
} Loan;

bool match_lend(Match *match, Loan loan, SimError *refusal);
void match_take_back(Match *match);

/* The end. */

/*
 * True once for each end, with the run at the tick where it ended. A run that is played on after
 * that is assisted, so only its first result can rank.
 */
bool match_take_result(Match *match);

/*
 * Whether the run is still the one whose result was taken, so that nothing of it is left to keep.
 */
bool match_is_finished(const Match *match);
bool match_was_given_up(const Match *match);
