/* Ids by name and names by id, and the search for what a mistyped name meant. */
#pragma once

#include "sim/sim.h"

typedef enum {
    NAMES_NONE,
    NAMES_MODE,
    NAMES_QUEST, /* by number: "1.10"; and "arena" */
    NAMES_WEAPON,
    NAMES_PERK,
    NAMES_BONUS,
    NAMES_TEMPLATE,
    NAMES_CREATURE_TYPE,
    NAMES_CREATURE_FLAG, /* single bits */
    NAMES_AI_MODE,
    NAMES_ROCKET,
    NAMES_FLAME,
    NAMES_OUTCOME,
    NAMES_KEY, /* single SimKey bits: W A S D LMB R G */
    NAMES_DRAW,
    NAMES_SOUND,
    NAMES_EVENT,
    NAMES_CAUSE,
    NAMES_CUE,
    NAMES_WEAPON_FAMILY,
    NAMES_WEAPON_SOURCE,
    NAMES_AMMO_CLASS,
    NAMES_PHASE, /* empty, since each mode numbers its own: see step_phases() */
    NAME_SETS,
} NameSet;

/* What one of the set is called, such as "weapon". */
const char *names_noun(NameSet set);

/* Every id with a name is at least 0 and below this. */
int32_t names_limit(NameSet set);

/* NULL if the id has no name. */
const char *name_of(NameSet set, int32_t id);

/* Looks a name up, in any letter case. The error suggests the nearest. */
bool name_lookup(NameSet set, const char *name, int32_t *id, SimError *error);

/* How many letters must be added, dropped, changed or swapped to turn one into the other. */
int edit_distance(const char *a, const char *b);

/* Finds the real name nearest to a wrong one: start with {.wrong = text}, then offer each. */
typedef struct {
    const char *wrong;
    const char *best; /* NULL until one has been offered */
    int distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *name);

/* Sets "unknown NOUN 'wrong'; did you mean 'best'?", and returns false. */
bool suggestion_fail(const Suggestion *suggestion, const char *noun, SimError *error);
