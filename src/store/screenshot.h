/* The screen, saved as text. */
#pragma once

#include "render/grid.h"
#include "store/store.h"

/* Writes a new file among the player's data, and gives its path. */
bool screenshot_save(const Store *store, const Grid *grid, Path *path);
