/* `help` on a weapon, a perk, a bonus or a template. */
#pragma once

#include "debug/call.h"

/* Says the row of each thing that has this name, and what it does. False if none has. */
bool help_rows(Call *call, const char *name);

/* The same for one slot of `weapons` or `templates`, named as a path. */
bool help_row_at(Call *call, const char *path);

/* Offers the names that help_rows() knows. */
void help_rows_offer(Suggestion *suggestion);
