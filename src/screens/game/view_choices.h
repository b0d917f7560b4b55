/* The player's say in how any run is shown, whether they play it or watch it. */
#pragma once

#include "screens/game/game_view.h"
#include "ui/app.h"

#define SPRITES_NEED "Sprites need 256 colours and a UTF-8 terminal."

/* Zooms; or swaps the look or mutes, and saves that. False for any other action. */
bool view_obey(App *app, Action action);

/* game_view_arrange(), with those choices. */
void view_arrange(GameView *view, const App *app, Rect room);
