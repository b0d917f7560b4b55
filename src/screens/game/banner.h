/* The band over a run being played: why it stands still, or what is unusual about it. */
#pragma once

#include "play/venue.h"
#include "screens/game/game_view.h"

void banner_draw(const App *app, Grid *grid, const GameView *view, const Venue *venue);
