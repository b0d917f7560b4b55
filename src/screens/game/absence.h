/* Pausing a run for a player who has gone, and telling one who is far away what it costs. */
#pragma once

#include "play/venue.h"
#include "ui/screen.h"

/* All zero is a player who is there. */
typedef struct {
    bool has_paused;    /* for this absence, so another player may go on */
    int64_t touched_at; /* the terminal's last key, as last seen */
    float health;       /* the most that the player has had since */
} Absence;

/* Before each frame's ticks. */
void absence_watch(Absence *absence, App *app, Venue *venue);

/* Takes rows from the foot of `side`, if the link's delay is enough to matter. */
void absence_draw_delay(Grid *grid, Rect *side, const Venue *venue);
