/* A line of play, as its last leg. Lines share the legs that they begin with. */
#pragma once

#include "search/pilot.h"

/* NULL is the line with no legs. */
typedef struct Line {
    struct Line *before;
    Leg leg;
    int32_t end; /* the tick that it comes to */
    int holders;
} Line;

/* Each of these two gives a line that must be released. */
Line *line_extend(Line *before, const Leg *leg, int32_t end);
Line *line_hold(Line *line);
void line_release(Line *line);

/* The most of it that ends by `tick`. */
Line *line_until(Line *line, int32_t tick);

/* Plays it on the game that it starts from. `record` takes the inputs and edits, unless NULL. */
void line_play(const Line *line, Game *game, Timeline *record);
