/* Finding tests, and pairing scripts with their output. */
#include "lab/test/find.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/destination.h"
#include "base/text.h"

#define GOLDEN_ENDING ".out"

/* After the first, those of tests. */
static const char *const endings[] = {GOLDEN_ENDING, SCRIPT_ENDING, ".json", ".json.gz", NULL};

bool test_is_named(const char *path)
{
    for (const char *const *ending = endings + 1; *ending; ending++) {
        if (text_ends_with(path, *ending))
            return true;
    }
    return false;
}

/* `path` with another ending, whose letters are capitals where `capitals` has a bit. */
static char *respelled(const char *path, const char *ending, unsigned capitals)
{
    const int stem = (int)(strrchr(path, '.') - path);
    char *other = memory_format("%.*s%s", stem, path, ending);

    for (char *letter = other + stem + 1; capitals; letter++, capitals >>= 1) {
        if (capitals & 1)
            *letter = (char)toupper((unsigned char)*letter);
    }
    return other;
}

/* The next spelling of that ending under which a file stands, or NULL. The caller frees it. */
static char *next_sibling(const char *path, const char *ending, unsigned *capitals)
{
    while (*capitals < 1U << strlen(ending + 1)) {
        char *sibling = respelled(path, ending, (*capitals)++);
        struct stat status;

        if (lstat(sibling, &status) == 0)
            return sibling;
        free(sibling);
    }
    return NULL;
}

char *test_golden_path(const char *script, SimError *error)
{
    unsigned capitals = 0;
    char *golden = next_sibling(script, GOLDEN_ENDING, &capitals);

    if (!golden)
        return respelled(script, GOLDEN_ENDING, 0);
    for (char *other; golden && (other = next_sibling(script, GOLDEN_ENDING, &capitals));
         free(other)) {
        if (!is_same_file(golden, other)) {
            error_set(error, "%s: both %s and %s are its output: keep one", script, golden, other);
            free(golden);
            golden = NULL;
        }
    }
    return golden;
}

static bool has_script(const char *golden)
{
    char *script = next_sibling(golden, SCRIPT_ENDING, &(unsigned){0});
    const bool found = script;

    free(script);
    return found;
}

void test_find(FoundList *tests, const char *path)
{
    size_t kept = tests->count;

    walk_find(tests, path, endings, "there is no test in it: no .crimson, .json or .json.gz file");
    for (size_t i = kept; i < tests->count; i++) {
        Found found = tests->items[i];
        const bool is_golden = !found.problem && strcmp(found.path, path) != 0 &&
                               text_ends_with(found.path, GOLDEN_ENDING);

        if (is_golden && has_script(found.path)) {
            free(found.path);
            continue;
        }
        if (is_golden)
            found.problem =
                memory_strdup("no script of the same name, ending in .crimson, prints it");
        tests->items[kept++] = found;
    }
    tests->count = kept;
}
