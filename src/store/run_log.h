/* A run's log on disk, kept up to date as the run is played. */
#pragma once

#include "store/log_file.h"
#include "wire/run_writer.h"

/* Set `file` and `most_bytes`; the rest starts as zero. */
typedef struct {
    LogFile *file;
    size_t most_bytes; /* that the file may ever take; 0 for no limit */

    RunWriter writer;
    Party party;
    NamedTick marks[MAX_NAMED_TICKS];
    size_t mark_count;
    unsigned branch_changes;
    size_t bytes, fresh_bytes; /* in the file now, and when it was last written afresh */
    int64_t afresh_at;
    bool is_full; /* the run has outgrown `most_bytes`, and the file has an earlier state of it */
} RunLog;

/* Writes what has changed. It fails while the disk does or the log is full, trying now and then. */
bool run_log_update(RunLog *log, Run *run, const Party *party, SimError *error);
