/* The first two gamepads, as they come and go. Each keeps its number while it is plugged in. */
#pragma once

#include "devices/protocol.h"

void pads_open(void);

/* Returns whether there is any. */
bool pads_read(PadState states[PADS]);
