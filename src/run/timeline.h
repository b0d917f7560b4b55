/* All that a run is: its settings, and its inputs and edits by tick. */
#pragma once

#include "base/memory.h"
#include "sim/edit.h"

enum { MAX_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND };

typedef struct {
    int32_t tick;
    SimInput input; /* in force until the player's next */
} TimedInput;

typedef struct {
    int32_t tick;
    Edit edit;
} TimedEdit;

typedef LIST(TimedInput) InputList;
typedef LIST(TimedEdit) EditList;

typedef struct {
    SimSettings settings;
    int32_t length; /* the last tick played */
    bool assisted;  /* poked, rewound or played by the bot, so it earns nothing */
    InputList inputs[SIM_MAX_PLAYERS]; /* in tick order, at most one a tick */
    EditList edits;                    /* in tick order */
} Timeline;

void timeline_free(Timeline *timeline);

/* The input in force for the step from `tick`. */
SimInput timeline_input(const Timeline *timeline, int player, int32_t tick);

/* The edits made at `tick`, in order. */
const TimedEdit *timeline_edits(const Timeline *timeline, int32_t tick, size_t *count);

/* Sets a player's input from `tick` on. They must have no later one. */
void timeline_set_input(Timeline *timeline, int player, int32_t tick, const SimInput *input);

bool timeline_same_input(const SimInput *a, const SimInput *b);

/* Adds an edit after the others of its tick, and returns its place in the list. */
size_t timeline_add_edit(Timeline *timeline, int32_t tick, const Edit *edit);
void timeline_remove_edit(Timeline *timeline, size_t place);

/* Ends the timeline at `tick`. Returns what followed, with a copy of that tick's inputs. */
Timeline timeline_cut(Timeline *timeline, int32_t tick);

/* Undoes a cut at `tick` that left `kept_edits` edits, and drops whatever was added since. */
void timeline_splice(Timeline *timeline, int32_t tick, size_t kept_edits, const Timeline *future);

/* Applies the edits of the world's tick. */
void timeline_apply_edits(const Timeline *timeline, World *world);

/* Takes a world from one checkpoint moment to the next: this tick's edits, then the step. */
void timeline_play_tick(const Timeline *timeline, World *world);
