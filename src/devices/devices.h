/* The speaker and the pads of the machine that the player sits at. */
#pragma once

#include "devices/helper.h"

typedef enum {
    SPEAKER_ELSEWHERE, /* the player is not at this machine */
    SPEAKER_NO_HELPER,
    SPEAKER_NO_DEVICE,
    SPEAKER_OPENING,
    SPEAKER_OPEN,
} SpeakerState;

/* All zero has neither, and may be used all the same. */
typedef struct {
    Helper helper;
    SpeakerState speaker;
    Ear ear;
    SpeakerOrder last_order;
    Pad pads[PADS];
    Sticks either; /* of whichever pad is pushed */
    int64_t reported_at;
} Devices;

/* Does nothing in an SSH login. */
void devices_open(Devices *devices, Volumes volumes);
void devices_close(Devices *devices);

void devices_await(const Devices *devices, Wait *wait);

/* Once a frame: sounds whatever has been played since the last. A new volume is heard as a blip. */
void devices_play(Devices *devices, const Audible *audible, Volumes volumes);

/* Why nothing can be heard, as a sentence; or NULL. */
const char *devices_why_silent(const Devices *devices);

/*
 * The next thing that a pad has done. While they aren't `heeded` the pads are at rest. Those of a
 * helper that has ended or is stuck are gone.
 */
bool devices_next_event(Devices *devices, bool heeded, int dead_zone, TermEvent *event);

/* Those of one of the `players` at this terminal. Someone alone may pick up either pad. */
const Sticks *devices_sticks(const Devices *devices, int player, int players);
