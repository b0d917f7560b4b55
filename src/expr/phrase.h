/* Short texts that name parts of a run. */
#pragma once

#include "base/text.h"
#include "sim/fields/fields.h"

/* "tick 12", or "tick 12, before phase creatures". */
Phrase moment_phrase(const World *world);

/* "console, pause", or "" for none. */
Phrase gates_phrase(unsigned gates);

/* What follows `dt`: "6.944", or "fixed". */
Phrase frame_phrase(const Gates *gates);

/* The name of a phase by its index, or "edit" for PHASE_EDIT and "start" for PHASE_START. */
const char *phase_name(const World *world, int phase);

/* The other way. A phase that this mode lacks gets a number that no other has. */
int phase_number(const World *world, const char *name);

Phrase event_phrase(const Event *event);
Phrase path_phrase(FieldRef ref);

/* "creatures[3]", or "clock". */
Phrase entity_phrase(FieldRef ref);
