/* A kiosk's player who logs in takes over whatever an older connection of theirs still holds. */
#pragma once

#include "net/lobby.h"
#include "ui/app.h"

/* All zero is at rest. */
typedef struct {
    Lobby lobby;
    bool is_calling;
    Follower heir; /* with the host of their run, which hangs up once it has saved it */
} Homecoming;

void homecoming_begin(Homecoming *homecoming, const App *app);
void homecoming_free(Homecoming *homecoming);

/*
 * For Screen.await and Screen.serve. A seat is taken at once. True when a run has been handed over.
 */
void homecoming_await(Homecoming *homecoming, Wait *wait);
bool homecoming_serve(Homecoming *homecoming, App *app, const Wait *wait);
