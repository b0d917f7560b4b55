/* The one writer of a run as records. Each reader has a Scribe, and so can lag as it likes. */
#pragma once

#include "live/record.h"
#include "run/follow.h"

/* How much of a run its reader has. All zero is nothing. */
typedef struct {
    RunId run;
    unsigned revision;
    int32_t length;
    size_t edits;
    bool assisted;
    uint8_t bot;
} Scribe;

/* For a reader that has all of the run, as it stands. */
Scribe scribe_abreast(const Run *run);

bool scribe_is_behind(const Scribe *scribe, const Run *run);

/* Adds what the reader lacks, up to `most_ticks` of it. */
void scribe_write(Scribe *scribe, const Run *run, int32_t most_ticks, Buffer *buffer);
