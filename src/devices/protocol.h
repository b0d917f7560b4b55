/*
 * What the game and crimson-sdl say to each other, on the helper's standard input and output. Both
 * are of one build and one machine, so a message is a struct and a time is clock_now()'s. Each fits
 * one atomic write to a pipe, which never waits: it arrives whole, or is dropped.
 */
#pragma once

#include <limits.h>

#include "input/pad.h"
#include "sound/mixer.h"

/* The helper's one argument. Any other makes it exit. */
#define HELPER_PROTOCOL "--for-crimson-" PACKAGE_VERSION

enum {
    HELPER_BEAT_US = 45000,   /* while there is a pad, the most between two reports */
    HELPER_STALE_US = 100000, /* a sound this late is left out */
};

typedef struct {
    int64_t due;
    Volumes volumes;
    Heard heard;
} SpeakerOrder;

typedef struct {
    int64_t at;
    bool has_speaker;
    PadState pads[PADS];
} DeviceReport;

_Static_assert(sizeof(SpeakerOrder) <= _POSIX_PIPE_BUF && sizeof(DeviceReport) <= _POSIX_PIPE_BUF,
               "a message must not be torn");
