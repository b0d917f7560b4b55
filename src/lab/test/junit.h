/* The results of tests as JUnit XML, which is well formed whatever they hold. */
#pragma once

#include "lab/test/test.h"

/* The counts come first in the file, so the cases wait here. It must stay where it is begun. */
typedef struct {
    FILE *cases;
    char *text;
    size_t size;
    size_t counts[STATUS_BAD_INPUT + 1];
} JUnit;

/* The file now says that the tests didn't finish, so that an earlier pass can't outlive a kill. */
bool junit_begin(JUnit *junit, const char *path, SimError *error);
void junit_add(JUnit *junit, const char *path, const TestResult *result);

/* Writes the file, and frees the rest. */
bool junit_finish(JUnit *junit, const char *path, SimError *error);
