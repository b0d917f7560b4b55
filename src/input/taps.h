/*
 * Telling a deliberate press from auto-repeat, on a terminal that sends the two alike.
 *
 * A held key arrives as a press, a pause of up to a second, and then a stream. The first of that
 * stream looks just like a second tap, so it is kept back for a moment to see if more follow. A
 * link can swallow the pause, so a second tap is kept back however soon it comes.
 */
#pragma once

#include "term/keys.h"

/* All zero has seen no key. */
typedef struct {
    TermEvent last;
    int64_t last_at;
    bool first;    /* `last` was surely a press */
    bool doubtful; /* `last` is being kept back */
} Taps;

/*
 * Takes every key event. Returns whether it may act now; one that `toggles` never does by repeat.
 */
bool taps_admit(Taps *taps, const TermEvent *event, bool toggles, int64_t now);

/* When a press that is being kept back will prove deliberate, or -1 if there is none. */
int64_t taps_deadline(const Taps *taps);

/*
 * Gives that press up, once its deadline has passed or `next` (which may be NULL) is another key.
 */
bool taps_release(Taps *taps, const TermEvent *next, int64_t now, TermEvent *press);
