/* The weapons, perks, bonuses and templates that an edit can give. */
#pragma once

#include "sim/names.h"

/* "weapons" */
const char *catalog_plural(NameSet set);

/* The set that a word such as "weapons" stands for, or NAMES_NONE. */
NameSet catalog_named(const char *word);

/* Some weapons are only names, or only projectiles: they can be held, but never fire. */
bool catalog_has(NameSet set, int32_t id);
