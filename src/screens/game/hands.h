/* The keys and the mouse of this terminal, on their way to the players who share it. */
#pragma once

#include "play/attempt.h"
#include "ui/app.h"

typedef struct {
    Attempt *attempt;
    LocalPlayer players[SIM_MAX_PLAYERS];
} Hands;

/* Fills the seats of the attempt's run. The hands, the attempt and the view must stay put. */
void hands_take_seats(Hands *hands, const App *app, Attempt *attempt, const Viewport *view);

/* How many are playing at this terminal. */
int hands_players(const Hands *hands);

/* After another screen, where keys may have been let go and settings changed. */
void hands_resume(Hands *hands, const App *app);

/* What a key does now. One that types in Typ-o has no binding. */
Binding hands_binding(const Hands *hands, const App *app, const TermEvent *event);

/* Takes what is meant for a player. Returns an action that belongs to neither, or ACTION_NONE. */
Action hands_handle(Hands *hands, App *app, const TermEvent *event);
