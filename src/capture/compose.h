/* A run as the text of a capture, and that text's way to a file. Private to this folder. */
#pragma once

#include "base/atomic_file.h"
#include "capture/save.h"

enum { NONE_LOST = INT32_MAX };

typedef struct {
    Run *run;
    Recipe recipe;
    int64_t grace_us; /* how long it may go on playing the run once that has been interrupted */
    size_t stride;    /* 1; or, to judge the size, it writes one entry in so many */

    CaptureWriter writer;
    FILE *out;
    size_t offered;     /* entries so far in this list, written or not */
    bool late;          /* the grace ran out, so the later checkpoints and `final` are missing */
    int32_t first_lost; /* the tick of the source's first checkpoint that is not kept */
} Composition;

void compose_capture(Composition *composition, FILE *out);

/* The sections `checkpoints` and `final`. */
void compose_checkpoints(Composition *composition);

void compose_open_list(Composition *composition, const char *name);

/* Returns whether the entry is to be written. */
bool compose_entry(Composition *composition);

/* Writes all of the text to a file, which is then the caller's to commit or abandon. */
bool compose_file(Composition *composition, const char *path, AtomicFile *file, SimError *error);
