/* The one reader of a run's records: it keeps a Run the same as the writer's. */
#pragma once

#include "run/follow.h"
#include "wire/record.h"

/* Set `keyframe_bytes` or `run`; the rest starts as zero. */
typedef struct {
    Run *run;              /* the caller's to free. RECORD_RUN frees it, and puts another here */
    size_t keyframe_bytes; /* for a new run; 0 refuses one */
    bool is_open;          /* a stretch has begun, and is not yet whole */
    int32_t from;
    Timeline stretch;
    int32_t checksum_tick; /* of a checksum that has not been checked; or 0 */
    Checksum checksum;
} RunReader;

/* Takes a record from RECORD_RUN to RECORD_CHECKSUM. It fails on one that is out of place. */
bool run_reader_take(RunReader *reader, const Record *record, SimError *error);

/* Seeks as run_seek() does. It fails if it passes the writer's checksum with a different world. */
bool run_reader_seek(RunReader *reader, Moment *moment, int32_t tick, SimError *error);

/* Frees all but the run. */
void run_reader_free(RunReader *reader);
