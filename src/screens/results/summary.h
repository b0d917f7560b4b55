/* A finished run in words and figures. */
#pragma once

#include "store/ending.h"
#include "ui/widgets.h"

enum { SUMMARY_FIGURES = 6 };

/* "Rush, hardcore, two players", or "Daily run of 2026-12-26". */
Phrase summary_title(const Board *board);

/* Whose result it is: "you", "Ann", or "Ann & Bob". */
Phrase summary_names(const Result *result);

/* A heading and the figures. What the board ranks by stands out. */
void summary_draw_figures(Grid *grid, Rect area, const World *world);

/* The best few, with this run's place among them if it has one. */
void summary_draw_board(Grid *grid, Rect area, const Ending *ending);

/* Takes rows off the top of `area` for what the run earned, or why it earned nothing. */
void summary_draw_rewards(Grid *grid, Rect *area, const Profile *now, const Ending *ending);

/* The same for someone who is waiting to see whether `host` plays on. */
void summary_draw_wait(Grid *grid, Rect *area, const char *host, const Ending *ending);

/* Rush is ranked by time, and the tutorial keeps no score. */
bool summary_has_score(const World *world);
