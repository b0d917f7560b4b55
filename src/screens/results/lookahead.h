/*
 * What a result screen searches for in the background: an escape from a death, or a quest's ghost.
 */
#pragma once

#include "search/rescue.h"

typedef struct Lookahead Lookahead;

/* Copies what it needs of the run, which is at its end. NULL if there is nothing to look for. */
Lookahead *lookahead_start(const Run *run, bool wants_ghost);

/* Calls the search off, which takes no time to speak of. It takes NULL. */
void lookahead_free(Lookahead *lookahead);

/* Whether it is for an escape, and not a ghost. */
bool lookahead_rescues(const Lookahead *lookahead);
bool lookahead_is_done(const Lookahead *lookahead);

/* Each is NULL until one has been found. */
const Rescue *lookahead_rescue(const Lookahead *lookahead);
const Solution *lookahead_solution(const Lookahead *lookahead);
