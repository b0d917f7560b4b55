/* For a run that is kept the same as one in another process, in either direction. */
#pragma once

#include "run/run.h"

/* Whether the bot plays, and under which restraints, in a byte. */
uint8_t run_bot_code(const Run *run);

/*
 * Puts `stretch` in the place of the length, and of the inputs and edits from tick `from` on. If it
 * only adds to the run, every Moment stays good and every change can still be undone.
 */
void run_follow(Run *run, int32_t from, const Timeline *stretch, uint8_t bot_code);

/* The latest world at or before `tick` that is kept, as it was before its tick's edits. */
const World *run_keyframe(const Run *run, int32_t tick);

/* Takes such a world on trust, so that the ticks before it need not be played. */
void run_borrow_keyframe(Run *run, const World *world);

/* Asked before each step past the end, which it may first add to the run. False stops the step. */
typedef struct {
    bool (*ask)(void *context);
    void *context;
} RunFeed;

void run_set_feed(Run *run, RunFeed feed);

/* A run of its own with the same timeline, at the same tick. */
Run *run_copy(const Run *run, size_t keyframe_bytes);
