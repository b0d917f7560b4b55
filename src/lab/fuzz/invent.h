/* Making a run up. */
#pragma once

#include "lab/fuzz/brief.h"

/*
 * The same brief gives the same run, for the caller to free. Its edits set only fields that a full
 * checkpoint has, and only to values that play could give them.
 */
Timeline invent_run(Brief brief, Reach *reach);
