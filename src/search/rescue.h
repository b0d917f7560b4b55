/* How a death could have been escaped. */
#pragma once

#include "search/search.h"

enum { ESCAPE_TICKS = 5 * TICKS_PER_SECOND }; /* that the player must outlive their death by */

typedef struct {
    int player;
    int32_t death;
    int64_t tried;

    bool found; /* the rest are zero without it */
    int32_t from;
    Timeline timeline; /* the whole run, with other inputs from there. The caller frees it */
    Phrase advice;     /* "go left and reload" */
    Phrase steps;      /* the first part of that: "go left" */
} Rescue;

/*
 * Finds the latest tick that it can from which the last player to die could have lived, which is
 * never before the latest from which the bot would. run_now() stays where it is. It fails if the
 * run doesn't end in a death, or is of a mode that it can't play.
 */
bool search_rescue(Run *run, const Means *means, Rescue *rescue, SimError *error);

/* How long before the death the escape begins: "0.5 s". */
Phrase rescue_margin(const Rescue *rescue);
