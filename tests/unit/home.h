/* For tests of saving: a scratch home, and a Store in it that remembers its complaints. */
#pragma once

#include "tests/unit/unit.h"

#include <ftw.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/store.h"

static char home[64], complaints[8192];
static Store store;

static void remember(void *context, const char *text)
{
    (void)context;
    snprintf(complaints + strlen(complaints), sizeof complaints - strlen(complaints), "%s\n", text);
}

static int home_make(void **state)
{
    (void)state;
    snprintf(home, sizeof home, "/tmp/crimson-test-XXXXXX");
    assert_non_null(mkdtemp(home));
    store = (Store){.complain = remember};
    for (int folder = 0; folder < FOLDERS; folder++)
        snprintf(store.folders[folder].text, PATH_MAX, "%s", home);
    complaints[0] = '\0';
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

static int home_remove(void **state)
{
    (void)state;
    return nftw(home, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

#define HOME_TEST(name) cmocka_unit_test_setup_teardown(name, home_make, home_remove)

static inline void assert_complained(const char *text)
{
    if (!strstr(complaints, text))
        fail_msg("expected \"%s\" in: %s", text, complaints);
}

static inline void put_file(const char *name, const char *text)
{
    Path path;

    assert_true(store_prepare(&store, FOLDER_DATA, name, "a test file", &path));

    FILE *file = fopen(path.text, "w");

    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

/* How many files match, and the start of the first of them. */
static inline int read_files(const char *pattern, char *text, size_t size)
{
    Path path;
    glob_t found;

    path_join(&path, home, pattern);
    if (glob(path.text, 0, NULL, &found) != 0)
        return 0;

    const int count = (int)found.gl_pathc;
    FILE *file = fopen(found.gl_pathv[0], "r");

    text[fread(text, 1, size - 1, file)] = '\0';
    fclose(file);
    globfree(&found);
    return count;
}

static inline int count_files(const char *pattern)
{
    char first[1];

    return read_files(pattern, first, sizeof first);
}

static inline void assert_file(const char *pattern, const char *expected)
{
    char text[4096] = "";

    assert_int_equal(read_files(pattern, text, sizeof text), 1);
    assert_string_equal(text, expected);
}

/* The files of one folder of tests/samples. Opening them changes nothing. */
static inline void use_samples_of(const char *version)
{
    const char *source = getenv("TOP_SRCDIR");

    for (int folder = 0; folder < FOLDERS; folder++)
        snprintf(store.folders[folder].text, PATH_MAX, "%s/tests/samples/%s",
                 source ? source : "..", version);
}

/* Those that release 1.0 saved. */
static inline void use_samples(void)
{
    use_samples_of("1");
}
