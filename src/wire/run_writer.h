/* The one writer of a run as records. Each reader has a RunWriter, and so can lag as it likes. */
#pragma once

#include "run/follow.h"
#include "wire/record.h"

/* How much of a run its reader has. All zero is nothing. */
typedef struct {
    RunId run;
    unsigned revision;
    int32_t length;
    size_t edits;
    bool assisted;
    uint8_t bot;
} RunWriter;

/* For a reader that has all of the run, as it stands. */
RunWriter run_writer_abreast(const Run *run);

bool run_writer_is_behind(const RunWriter *writer, const Run *run);

/* Adds what the reader lacks, up to `most_ticks` of it. */
void run_writer_write(RunWriter *writer, const Run *run, int32_t most_ticks, Buffer *buffer);

/* Adds every branch for a reader that has nothing, the current one last, and returns its writer. */
RunWriter run_writer_write_branches(const Run *run, Buffer *buffer);
