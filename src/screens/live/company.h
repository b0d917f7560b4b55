/* Telling one terminal about the others in its run. */
#pragma once

#include "play/venue.h"
#include "ui/widgets.h"

/*
 * Takes the bottom of `side` for who is there, the perks that another is choosing from, how to
 * join, or why the host has gone.
 */
void company_draw(App *app, Grid *grid, Rect *side, const Venue *venue);

/* Whether there is anyone else to talk to. */
bool company_is_present(const Venue *venue);

/* Whether the run stands to earn anything. */
bool company_is_ranked(const HostStatus *status);

/* "ann & bob", or "ann". */
Phrase company_players(const HostStatus *status);
