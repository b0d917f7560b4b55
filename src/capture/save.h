/* Writing a capture to order, and without losing what an earlier one said. */
#pragma once

#include <limits.h>
#include <sys/stat.h>

#include "capture/capture.h"

/* What a capture holds beside its run. All zero is digests each second. */
typedef struct {
    int32_t full_every; /* ticks between full checkpoints, or 0 */
    uint32_t full_on;   /* a bit for each EventKind that has one after its tick */

    /*
     * What the run was read from by capture_read_verbatim(), or NULL. Its note is kept, with
     * whatever else we don't know, and those of its checkpoints that still hold.
     */
    Capture *source;

    /* Keep all the source's checkpoints up to the run's end, right or wrong, and add none. */
    bool cut;
} Recipe;

/*
 * Both fail at once if the run's interrupt is raised. The second is for a file that nobody keeps.
 */
bool capture_write_as(Run *run, const char *path, const Recipe *recipe, SimError *error);
bool capture_pour(Run *run, int descriptor, bool zipped, const Recipe *recipe, SimError *error);

/*
 * As capture_write_as(), but a file whose checkpoints would be lost is first kept as a numbered
 * backup: one that diverges, or the source itself if some of them no longer hold or it has remarks.
 * `warning` then says so, and is otherwise empty. `saved` is as the last call left it, or zero.
 */
bool capture_save(Run *run, const char *path, const Recipe *recipe, struct stat *saved,
                  const volatile sig_atomic_t *interrupt, SimError *warning, SimError *error);

/* Copies a file to the name that cp --backup=numbered would give it; "" on failure. */
bool capture_back_up(const char *path, char backup[PATH_MAX], SimError *error);
