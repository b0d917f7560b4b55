/* The one reader of a run's records: it keeps a Run the same as the writer's. */
#pragma once

#include "live/record.h"
#include "run/follow.h"

/* Set `keyframe_bytes` or `run`; the rest starts as zero. */
typedef struct {
    Run *run;              /* the caller's to free. RECORD_RUN frees it, and puts another here */
    size_t keyframe_bytes; /* for a new run; 0 refuses one */
    bool is_open;          /* a stretch has begun, and is not yet whole */
    int32_t from;
    Timeline stretch;
    int32_t sealed_tick; /* of a seal that has not been checked; or 0 */
    Seal seal;
} Mirror;

/* Takes a record from RECORD_RUN to RECORD_SEAL. It fails on one that is out of place. */
bool mirror_take(Mirror *mirror, const Record *record, SimError *error);

/* Seeks as run_seek() does. It fails if it passes the writer's seal with a different world. */
bool mirror_seek(Mirror *mirror, Moment *moment, int32_t tick, SimError *error);

/* Frees all but the run. */
void mirror_free(Mirror *mirror);
