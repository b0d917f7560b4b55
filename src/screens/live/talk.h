/* Messages on the screen, and the line on which one is typed while the run goes on. */
#pragma once

#include "play/venue.h"
#include "ui/widgets.h"

/* The key that opens the line; or 0 if there is nobody to talk to. */
uint32_t talk_key(const App *app, const Venue *venue);

/* Opens the line, unless there is nobody to talk to. The venue must outlast it. */
bool talk_open(App *app, Venue *venue);

/* The fresh messages, along the foot of `area`. */
void talk_draw(const App *app, Grid *grid, Rect area, const Chat *chat);

/* Brings `*redraw_at` forward to when the next of them fades. */
void talk_await_fading(const Chat *chat, int64_t *redraw_at);

/* For when another screen hides them: shows those after the first `seen` as notices. */
void talk_notify(App *app, const Chat *chat, uint32_t seen);
