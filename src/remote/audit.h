/* Each end's check on the other's world, once a second. */
#pragma once

#include "remote/tunnel.h"

/* All zero has seen no run. */
typedef struct {
    RunId run;
    unsigned revision;
    int64_t doubts_until; /* a checksum may be of the run as it was before its last change */
    int32_t told, checked;
    Moment *spare;
} Audit;

void audit_free(Audit *audit);

/* Sends the checksum of `truth`, a moment of the run that the other end has, if one is due. */
void audit_tell(Audit *audit, Tunnel *tunnel, const Run *run, const Moment *truth);

/* Whether the other end's RECORD_CHECKSUM shows that the worlds differ. */
bool audit_finds_fault(Audit *audit, const Tunnel *tunnel, Run *run, const Record *record);

/* Saves this end's side of a difference, in the place of the last. `end` is part of its name. */
bool audit_keep(const Store *store, const char *end, Run *run, Path *path);
