/* Finding the files under a folder. */
#pragma once

#include <stdbool.h>

#include "base/memory.h"

typedef struct {
    char *path;
    char *problem; /* of a folder that could not be read, or has none; else NULL */
} Found;

typedef LIST(Found) FoundList;

/*
 * Adds `path` itself, unless it is a folder. Under a folder, adds each file whose name has one of
 * `endings`, which ends with NULL. Hidden files and folders are passed over, and links are
 * followed. They come in order of name, with numbers by value. `none` is the problem of a folder
 * with none.
 */
void walk_find(FoundList *found, const char *path, const char *const *endings, const char *none);
void walk_free(FoundList *found);
