/* The runs in progress, kept fresh for a screen that lists them. */
#pragma once

#include "net/lobby.h"
#include "ui/app.h"

/* All zero is empty, and asks at once. */
typedef struct {
    Lobby asking;
    LIST(Listing) runs; /* from the last round of answers; each has a status */
    bool is_known;      /* there has been one */
    int64_t ask_at;
} Roster;

void roster_free(Roster *roster);

/*
 * For Screen.await and Screen.serve. Hosts are asked every so many seconds, while the screen is on
 * top.
 */
void roster_await(Roster *roster, const App *app, Wait *wait);
bool roster_serve(Roster *roster, const Wait *wait, int seconds);

/* A short list, if there is anything to list, in the top right corner of `room`. */
void roster_draw(const Roster *roster, const App *app, Grid *grid, Rect room);

/* "1.2 Minor Alien Breach". */
Phrase roster_mode(const HostStatus *status);

/* Whether this terminal's player could take the second seat. */
bool roster_may_join(const App *app, const HostStatus *status);
