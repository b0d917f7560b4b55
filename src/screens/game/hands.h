/* The keys and the mouse of this terminal, on their way to the players who share it. */
#pragma once

#include "play/seat.h"
#include "play/venue.h"
#include "ui/app.h"

typedef struct {
    Venue *venue;
    LocalPlayer players[SIM_MAX_PLAYERS];
} Hands;

/* Takes the seats at a venue. The hands and the view must stay where they are. */
void hands_sit(Hands *hands, Venue *venue, const Viewport *view);

/* For each new run. */
void hands_begin(Hands *hands, const App *app);

/* Lets go of every key, and of what was set going with a tap. */
void hands_stop(Hands *hands);

/* How many are playing at this terminal. */
int hands_players(const Hands *hands);

/* After another screen, where keys may have been let go and settings changed. */
void hands_resume(Hands *hands, const App *app);

/* What a key does now. One that types in Typ-o has no binding. */
Binding hands_binding(const Hands *hands, const App *app, const TermEvent *event);

/* Takes what is meant for a player. Returns an action that belongs to neither, or ACTION_NONE. */
Action hands_handle(Hands *hands, App *app, const TermEvent *event);
