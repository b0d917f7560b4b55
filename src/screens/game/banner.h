/* The band over a run being played: why it stands still, or what is unusual about it. */
#pragma once

#include "play/attempt.h"
#include "screens/game/game_view.h"

/* It draws nothing over an ordinary run that is going. */
void banner_draw(const App *app, Grid *grid, const GameView *view, const Attempt *attempt);
