/* Putting a client whose link has dropped back in the run that its ticket names. */
#pragma once

#include "screens/remote/session.h"

/* Has any earlier connection of this player's that is dead save its run, and hang up. */
void comeback_replace_stale_hosts(App *app, const Errand *errand);

/*
 * Opens the run where it was left, or at its result; or ends the session, if the player has since
 * taken it up elsewhere. False if the server no longer has it.
 */
bool comeback_resume(Session *session);
