/* What is put on disk, and when, as a file is replaced. */
#include "tests/unit/home.h"

#include "base/atomic_file.h"

static Path target;
static char synced[64];

/* Takes the C library's place, to note what is synced and whether the name is there by then. */
int fsync(int fd)
{
    struct stat status;

    assert_int_equal(fstat(fd, &status), 0);
    snprintf(synced + strlen(synced), sizeof synced - strlen(synced), "%s %s; ",
             S_ISDIR(status.st_mode) ? "folder" : "file",
             access(target.text, F_OK) == 0 ? "after" : "before");
    return 0;
}

static void the_file_is_synced_before_its_rename_and_the_folder_after(void **state)
{
    AtomicFile file;
    SimError error;

    (void)state;
    snprintf(target.text, sizeof target.text, "%s/saved", home);
    assert_true(atomic_file_open(&file, target.text, &error));
    fputs("whole", file.stream);
    assert_true(atomic_file_commit(&file, &error));
    assert_string_equal(synced, "file before; folder after; ");
    assert_file("saved*", "whole");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOME_TEST(the_file_is_synced_before_its_rename_and_the_folder_after),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
