/* Finding the files under a folder. */
#include "base/walk.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"

#define DIGITS "0123456789"

/* A folder that is being read, and those that it is in. */
typedef struct Level {
    const struct stat *folder;
    const struct Level *outer;
} Level;

static int by_name(const struct dirent **first, const struct dirent **second)
{
    const char *a = (*first)->d_name, *b = (*second)->d_name;

    for (;; a++, b++) {
        const size_t a_digits = strspn(a, DIGITS), b_digits = strspn(b, DIGITS);

        if (a_digits && b_digits && a_digits != b_digits)
            return a_digits < b_digits ? -1 : 1;
        if (*a != *b || !*a)
            return (unsigned char)*a - (unsigned char)*b;
    }
}

static bool is_wanted(const char *name, const char *const *endings)
{
    while (*endings && !text_ends_with(name, *endings))
        endings++;
    return *endings;
}

/* Whether a link has led back to a folder that it is in. */
static bool is_cycle(const Level *level)
{
    for (const Level *outer = level->outer; outer; outer = outer->outer) {
        if (outer->folder->st_dev == level->folder->st_dev &&
            outer->folder->st_ino == level->folder->st_ino)
            return true;
    }
    return false;
}

static int is_shown(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static void descend(FoundList *found, const char *folder, const char *const *endings,
                    const Level *level)
{
    struct dirent **entries = NULL;
    const int count = is_cycle(level) ? 0 : scandir(folder, &entries, is_shown, by_name);
    const int problem = errno;

    if (count < 0)
        LIST_PUSH(found, (Found){memory_strdup(folder), memory_strdup(strerror(problem))});
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        char *path = memory_format("%s%s%s", folder, text_ends_with(folder, "/") ? "" : "/", name);
        struct stat status;
        const bool exists = stat(path, &status) == 0;

        /* A link to nothing is kept, so that whoever opens it says so. */
        if (exists && S_ISDIR(status.st_mode))
            descend(found, path, endings, &(Level){&status, level});
        else if ((!exists || S_ISREG(status.st_mode)) && is_wanted(name, endings))
            LIST_PUSH(found, (Found){.path = memory_strdup(path)});
        free(path);
        free(entries[i]);
    }
    free(entries);
}

void walk_find(FoundList *found, const char *path, const char *const *endings, const char *none)
{
    const size_t before = found->count;
    struct stat status;

    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        descend(found, path, endings, &(Level){.folder = &status});
    else
        LIST_PUSH(found, (Found){.path = memory_strdup(path)});
    if (found->count == before)
        LIST_PUSH(found, (Found){memory_strdup(path), memory_strdup(none)});
}

void walk_free(FoundList *found)
{
    for (size_t i = 0; i < found->count; i++) {
        free(found->items[i].path);
        free(found->items[i].problem);
    }
    free(found->items);
}
