/* Which files are tests, and which output goes with which script. Endings may be in any case. */
#pragma once

#include "base/walk.h"

#define SCRIPT_ENDING ".crimson"

/* Adds the tests under a path. A file of output that has no script is among them, as a problem. */
void test_find(FoundList *tests, const char *path);

/* Whether the path ends as a test's does. */
bool test_is_named(const char *path);

/* The file of a script's output, which need not exist, for the caller to free. NULL if two do. */
char *test_golden_path(const char *script, SimError *error);
