/* The file of --record. What was there before the program started is kept, under another name. */
#pragma once

#include "run/run.h"
#include "store/store.h"

/* Set `path`; the rest starts as zero. */
typedef struct {
    const char *path; /* NULL if nothing is being recorded */
    bool taken;       /* a file had that name when it was checked */
    bool written;
    Path earlier; /* where the file that it replaced is kept; or empty */
} Recording;

/* Whether it can be written, which is better heard now than after an hour's play. */
bool recording_check(Recording *recording, SimError *error);

/* Writes the run, unless it is empty and the file isn't. */
void recording_write(Recording *recording, const Store *store, Run *run);
