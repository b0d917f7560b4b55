/*
 * Playing ahead of a server that keeps the clock. The player's own inputs are for ticks that the
 * server has yet to reach, and the other player is taken to go on as they were. The guess is played
 * afresh from the truth for every frame, so going back is no special case.
 */
#pragma once

#include "match/match.h"
#include "run/pacer.h"

/* Half a second. */
enum { MOST_GUESSED = TICKS_PER_SECOND / 2 };

/* Set `seat`; the rest starts as zero. */
typedef struct {
    int seat;
    int32_t tick;      /* the first that has no input of the player's yet */
    Timeline timeline; /* of the guessed ticks alone */
    Pacer pacer;
} Guess;

void guess_free(Guess *guess);

/* How many inputs are due by now, to keep `tick` about `lead` ticks past the truth. */
int guess_pace(Guess *guess, int32_t truth, double lead, int64_t elapsed_us);

/* Gives the player's input for `tick`, and moves past it. */
void guess_hold(Guess *guess, const SimInput *input);

/*
 * Makes `shown` the guess for `tick`, from `truth`, the last moment of `played`. It stops short of
 * a death or an outcome, and has only the truth's sounds, log and perks to spend.
 */
void guess_play(Guess *guess, const Timeline *played, const Moment *truth, Moment *shown);
