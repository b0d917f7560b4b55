/* xterm's 256 colours, on a terminal that has fewer. */
#pragma once

#include "render/grid.h"

/*
 * The nearest style that `depth` can show, with ink that still stands out from its paper. Among
 * eight colours, both are below 8. Among none, both are 0, and a bright paper is reverse video.
 */
Style color_reduce(Style style, ColorDepth depth);
