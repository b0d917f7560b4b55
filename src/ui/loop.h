/* The main loop: collect input, let time pass, draw; and sleep whenever nothing is moving. */
#pragma once

#include "ui/app.h"

/* Runs the open screens until all have closed. Returns why, if the player didn't ask; or NULL. */
const char *loop_run(App *app);

/* Draws a frame out of turn, for a screen whose work is keeping the loop waiting. */
void loop_show_now(App *app);
