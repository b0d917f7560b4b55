/* A Run's insides, shared by run.c, which moves through it, and changes.c, which alters it. */
#pragma once

#include "run/keyframes.h"
#include "run/run.h"

/* What it takes to undo a change. */
typedef struct {
    int32_t tick;
    bool is_poke;
    size_t edit;     /* a poke's place in the list; or how many edits a cut left */
    Timeline future; /* what a cut removed */
    bool had_bot;
} Change;

struct Run {
    RunId id;
    Timeline timeline;
    Moment now;
    unsigned revision;
    bool bot;
    Keyframes keyframes;
    LIST(Seal) seals; /* of ticks 0, 60, 120 and so on */
    LIST(Change) changes;
    const volatile sig_atomic_t *interrupt;
};

/* Adds the bot's inputs and edit for the world's tick, which must be the last. */
void run_consult_bot(Run *run, const World *world);
