/* All that a run is: its settings, and its inputs and edits by tick. */
#pragma once

#include "run/track.h"
#include "sim/edits/capture_text.h"

typedef struct {
    int32_t tick;
    SimInput input; /* in force until the player's next */
} TimedInput;

typedef struct {
    int32_t tick;
    Edit edit;
} TimedEdit;

typedef TRACK(TimedInput) InputList;
typedef TRACK(TimedEdit) EditList;

/* The tick of an entry of either list, or INT32_MAX past its end. */
#define TIMELINE_TICK_AT(list, index) \
    ((index) < (list)->count ? TRACK_AT(list, index).tick : INT32_MAX)

typedef struct {
    SimSettings settings;
    int32_t rules;  /* the revision that it is played under; 0 for the newest */
    int32_t length; /* the last tick played */
    bool assisted;  /* poked, rewound or played by the bot, so it earns nothing */
    InputList inputs[SIM_MAX_PLAYERS]; /* in tick order, at most one a tick */
    EditList edits;                    /* in tick order */
} Timeline;

Timeline timeline_copy(const Timeline *timeline);
void timeline_free(Timeline *timeline);

/* A copy that ends at `tick`, without that tick's own inputs and edits. */
Timeline timeline_head(const Timeline *timeline, int32_t tick);

/* The memory that its inputs and edits take, and that those before `tick` do. */
size_t timeline_bytes(const Timeline *timeline);
size_t timeline_bytes_before(const Timeline *timeline, int32_t tick);

/* Makes `world` tick 0, before that tick's edits. */
void timeline_start(const Timeline *timeline, World *world);

/* The input in force for the step from `tick`. */
SimInput timeline_input(const Timeline *timeline, int player, int32_t tick);

/* One of the edits made at `tick`, counting from 0; or NULL past the last. */
const TimedEdit *timeline_edit(const Timeline *timeline, int32_t tick, size_t number);
size_t timeline_edits_at(const Timeline *timeline, int32_t tick);

/* Sets a player's input from `tick` on. They must have no later one. */
void timeline_set_input(Timeline *timeline, int player, int32_t tick, const SimInput *input);

/* Whether any of a player's inputs holds that key. */
bool timeline_ever_holds(const Timeline *timeline, int player, uint8_t key);

bool timeline_same_input(const SimInput *a, const SimInput *b);
bool timeline_same_edit(const TimedEdit *a, const TimedEdit *b);

/* A player's inputs for the ticks `from` to `to`, with an entry for `from`; to be freed. */
InputList timeline_stretch(const Timeline *timeline, int player, int32_t from, int32_t to);

/* Puts such a list in the place of those ticks' inputs. Every other tick keeps its own. */
void timeline_set_stretch(Timeline *timeline, int player, const InputList *stretch, int32_t to);

/* How many are before `tick`, which is the place in the list of that tick's first. */
size_t timeline_inputs_before(const InputList *inputs, int32_t tick);
size_t timeline_edits_before(const Timeline *timeline, int32_t tick);

/* Adds an edit after the others of its tick, and returns its place in the list. */
size_t timeline_add_edit(Timeline *timeline, int32_t tick, const Edit *edit);
void timeline_insert_edit(Timeline *timeline, size_t place, const TimedEdit *edit);
void timeline_remove_edit(Timeline *timeline, size_t place);

/* A copy of the length, the inputs from `tick` on, and the edits after the first `kept_edits`. */
Timeline timeline_tail(const Timeline *timeline, int32_t tick, size_t kept_edits);

/* Puts such a tail in the place of the timeline's own. */
void timeline_splice(Timeline *timeline, int32_t tick, size_t kept_edits, const Timeline *tail);

/* Ends the timeline at `tick`. Returns what followed, with a copy of that tick's inputs. */
Timeline timeline_cut(Timeline *timeline, int32_t tick);

/* The first tick whose inputs or edits differ, or else the tick after the shorter one's last. */
int32_t timeline_parting(const Timeline *a, const Timeline *b);

/* Applies the edits of the world's tick. */
void timeline_apply_edits(const Timeline *timeline, World *world);

/* Takes a world from one checkpoint moment to the next: this tick's edits, then the step. */
void timeline_play_tick(const Timeline *timeline, World *world);
