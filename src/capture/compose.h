/* A run as the text of a capture, an entry to a line. */
#pragma once

#include "capture/capture.h"

typedef struct {
    Run *run;
    FILE *out;
    int32_t full_every;
    int64_t grace_us; /* how long it may go on playing the run once that has been interrupted */
    size_t stride;    /* 1; or, to judge the size, it writes one entry in so many */
} Composition;

/* Returns false if the grace ran out, so that the later checkpoints and `final` are missing. */
bool compose_capture(const Composition *composition);
