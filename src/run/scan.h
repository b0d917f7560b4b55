/*
 * Going through the ticks that a run has played, with a moment of one's own. A scan can be left and
 * taken up again, whatever happens to the run meanwhile.
 */
#pragma once

#include "run/run.h"

typedef enum {
    SCAN_EVENTS = 1 << 0,
    SCAN_DRAWS = 1 << 1,
    SCAN_KEYFRAMES = 1 << 2, /* which makes it slower, and later seeks quick */
} ScanKeeps;

enum { PHASE_START = -2 }; /* of the draws that set a run up */

typedef struct {
    Moment moment;
    RunId run;
    unsigned keeps;

    /* If they were asked for: all those of the step that led here, and of the edits since. */
    LIST(Event) events;
    LIST(Draw) draws;
    Listener listener;
} Scan;

/* It takes ScanKeeps bits. scan_free() takes NULL too. */
Scan *scan_new(unsigned keeps);
void scan_free(Scan *scan);

/* Goes to a tick, and stops before its edits. It fails only at an interrupt. */
bool scan_to(Scan *scan, Run *run, int32_t tick);

/* The same for the next tick, unless it is at `last` or at the end of the run. */
bool scan_next(Scan *scan, Run *run, int32_t last);

/* Goes to a tick, and on through that many phases of the step from it. */
bool scan_to_phase(Scan *scan, Run *run, int32_t tick, int phases);

/* Applies the next of this tick's edits and returns it, or NULL; and applies all that are left. */
const Edit *scan_edit(Scan *scan, Run *run);
void scan_edits(Scan *scan, Run *run);

/* The last tick that it has been through and that is still as it was then; or -1. */
int32_t scan_holds_until(const Scan *scan, const Run *run);

/* The first of the ticks up to `last` that one keyframe leads to. Looking back goes by these. */
int32_t scan_span_start(const Run *run, int32_t last);
