/* The venue of a run that another process on this machine hosts, for its guest or a watcher. */
#pragma once

#include "match/attempt.h"
#include "play/venue.h"

/* Calls the host. A watcher need not sit, and may move the run while it doesn't advance. */
Venue *venue_follow(const char *socket, Role role, Owner visitor);

/* For a guest who does not sit, but says ahead of time what they hold from which tick. */
void followed_hold(Venue *venue, int32_t tick, const SimInput *input);
