/* Telling one terminal what the others in its run are doing. */
#pragma once

#include "ui/widgets.h"
#include "wire/record.h"

/* Why the run is held, for a banner; empty if it isn't. `reader` is whose terminal this is. */
Phrase company_halt(const HostStatus *status, Role reader);

/* Takes the bottom of `side` for who is there, and for the perks that another is choosing from. */
void company_draw(Grid *grid, Rect *side, const HostStatus *status, Role reader,
                  const World *world);

/* The same for how to join this terminal's run, while it waits for that. */
void company_draw_invitation(Grid *grid, Rect *side, const App *app);

/* Takes the bottom of `side` for a few words in a box. */
void company_draw_note(Grid *grid, Rect *side, const char *title, const char *text);
