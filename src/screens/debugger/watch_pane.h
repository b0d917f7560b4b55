/* The debugger's watch pane: displays, the selected creature, and what is usually wanted. */
#pragma once

#include "debug/prompt.h"
#include "render/look.h"

/* A value that is not what it was in `before` is marked, with the old one if there is room. */
void watch_pane_draw(Grid *grid, Rect area, Debugger *debugger, const World *now,
                     const World *before, int selected);
