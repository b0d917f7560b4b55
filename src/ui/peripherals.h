/* The speaker and the pads, as the screens and the settings would have them. */
#pragma once

#include "ui/app.h"

/* A kiosk has neither. */
void peripherals_open(App *app);

/* Once a frame: sounds what the screen under any overlays has played. */
void peripherals_play(App *app);

/* The next thing that a pad has done, while this terminal has the focus. */
bool peripherals_next_event(App *app, TermEvent *event);

void peripherals_toggle_mute(App *app);
