/* Finding the run in another terminal that a command line means. */
#pragma once

#include "store/store.h"
#include "wire/record.h"

#define ID_HELP "ID is from 'crimson live', and may be left out if only one run will do.\n"

/*
 * `socket` and `id` may be NULL. With no run that suits `role`, or several, it says which there
 * are.
 */
bool live_find(const char *socket, const char *id, Role role, Path *path);
