/* Which cells of the rules' tables can be changed. */
#pragma once

#include "sim/fields/fields.h"

/* Refuses a cell that no rule would read, and an id that names nothing. It passes other fields. */
bool tables_accept(FieldRef ref, double value, SimError *error);
