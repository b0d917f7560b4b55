/* Saying in words how an escape differs from the death. */
#pragma once

#include "search/rescue.h"

/*
 * Fills in the rescue's words. `world` is at the tick where `played` and the rescue's timeline
 * part, with its edits applied.
 */
void advise(const World *world, const Timeline *played, Rescue *rescue);
