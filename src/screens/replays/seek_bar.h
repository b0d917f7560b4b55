/* The bar under a run being watched, and how its milestones are shown. */
#pragma once

#include "play/chronicle.h"
#include "ui/widgets.h"

/* Fills a row with the state, the marked bar and the time left. Returns where the bar is. */
Rect seek_bar_draw(Grid *grid, Rect row, const Run *run, const Chronicle *chronicle,
                   const char *state, double speed);

/* The column that stands for a tick. */
int seek_bar_column(Rect bar, int32_t tick, int32_t length);

/* Draws what each mark means, along a row. */
void seek_bar_legend(Grid *grid, Rect row);

/* The latest milestone of the last few seconds, or NULL. */
const Milestone *milestone_fresh(const Chronicle *chronicle, int32_t tick);

/* Such as "Perk: Fastloader". */
Phrase milestone_caption(const Milestone *milestone);

/* Takes the bottom of `side` for a perk, among those that it was chosen from. */
void milestone_draw_pick(Grid *grid, Rect *side, const Milestone *milestone);

/* "Killed by: Zombie", from what chronicle_culprit() said. */
Phrase death_caption(const char *culprit);
