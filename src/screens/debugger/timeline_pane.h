/* The debugger's timeline: where the run is, and where its events, edits and marks are. */
#pragma once

#include "debug/prompt.h"
#include "render/look.h"
#include "run/scan.h"

typedef struct {
    int32_t tick;
    int rank; /* of what happened: the higher is the one shown */
} Landmark;

/* What happens in a run, found by replaying it while the prompt is idle. All zero is empty. */
typedef struct {
    Scan *scan;
    LIST(Landmark) landmarks;
} Survey;

void survey_free(Survey *survey);

/* Looks at up to `ticks` more ticks, and returns whether any are left. */
bool survey_advance(Survey *survey, Run *run, int ticks);

/* Two rows: the landmarks, and beneath them the bar. */
void timeline_pane_draw(Grid *grid, Rect area, const Survey *survey, const Run *run,
                        const Debugger *debugger);

/* The tick at a column of the pane. */
int32_t timeline_pane_tick(Rect area, const Run *run, int x);

/* Says what the landmarks' glyphs mean, on one row. */
void timeline_pane_legend(Grid *grid, Rect area);
