/*
 * A run that can be played, rewound and changed: a timeline, the moment being shown, and a cache
 * of keyframes that makes any other moment quick to reach.
 */
#pragma once

#include <signal.h>

#include "run/checksum.h"
#include "run/moment.h"
#include "run/names.h"
#include "run/timeline.h"

typedef struct Run Run;

/* Memory for keyframes, however long the run. The debugger's holds an hour's at their closest. */
enum { KEYFRAME_BYTES_PLAY = 8 << 20, KEYFRAME_BYTES_DEBUG = 880 * sizeof(Moment) };

/* For a run to be sought through. A kiosk's visitors share a machine, so they get no more. */
static inline size_t keyframe_bytes_to_seek(bool kiosk)
{
    return kiosk ? KEYFRAME_BYTES_PLAY : KEYFRAME_BYTES_DEBUG;
}

/* Both hold at tick 0. run_open() takes the timeline's contents, and leaves it empty. */
Run *run_new(const SimSettings *settings, size_t keyframe_bytes);
Run *run_open(Timeline *timeline, size_t keyframe_bytes);
void run_free(Run *run);

/* For a run that nobody will see. It has no scene, and caches nothing until it first goes back. */
Run *run_open_headless(Timeline *timeline, size_t keyframe_bytes);

/* No other run of this process has the same, though one may have the same address. Never 0. */
typedef uint64_t RunId;

RunId run_id(const Run *run);

void run_set_keyframe_bytes(Run *run, size_t keyframe_bytes);

/* Seeks give up where they are while `*flag` is set, as by a handler for Ctrl-C. NULL for never. */
void run_set_interrupt(Run *run, const volatile sig_atomic_t *flag);
bool run_interrupted(const Run *run);

const Timeline *run_timeline(const Run *run);

/* The ticks that have been given names, which all its branches share. */
NamedTicks *run_marks(Run *run);

/*
 * The moment being shown, to be moved with the functions below. Its address never changes, but ask
 * again after anything that leaves the run behind: these two bring it up to date.
 */
Moment *run_now(Run *run);
const World *run_world(const Run *run);

/*
 * A run is behind while the moment to be shown has yet to be worked out, so that any number of
 * changes cost one replay. run_tick() knows its tick all the same, and it is between ticks.
 */
void run_seek_later(Run *run, int32_t tick);
bool run_is_behind(const Run *run);
int32_t run_tick(const Run *run);

/* Works it out now. Unlike run_now(), this gives up where it is at an interrupt, and fails. */
bool run_catch_up(Run *run);

/* Goes up whenever what was played may have changed, which makes any other Moment stale. */
unsigned run_revision(const Run *run);

/* Nothing before this tick has changed since that revision. It is 0 for one that is long past. */
int32_t run_unchanged_before(const Run *run, unsigned revision);

/*
 * Moving. These take run_now() or a Moment of the caller's own, which must begin with a seek from
 * all zero or as a copy. Moving past the last tick played makes the run longer, with inputs held or
 * the bot playing. The bool ones return false, at MAX_TICKS or an interrupt, if they fell short.
 */

/* To the next tick, with its edits applied. Between phases, this finishes the tick. */
bool run_step(Run *run, Moment *moment);
bool run_seek(Run *run, Moment *moment, int32_t tick);

/* The same, but stopping before the tick's edits, where checkpoints are compared. */
bool run_step_bare(Run *run, Moment *moment);
bool run_seek_bare(Run *run, Moment *moment, int32_t tick);

/* Applies the next of this tick's edits and returns it, or NULL if none is left. */
const Edit *run_apply_next_edit(Run *run, Moment *moment);

/* Applies all that are left. */
void run_apply_edits(Run *run, Moment *moment);

/* Runs one phase, after any edits left. After the last, the moment is as from run_step_bare(). */
bool run_step_phase(Run *run, Moment *moment);

/* The latest tick, at or before `tick`, that a seek reaches without stepping. */
int32_t run_keyframe_before(const Run *run, int32_t tick);

/* The checksum of a whole second's tick, if the run has been through it since it last changed. */
const Checksum *run_checksum(const Run *run, int32_t tick);

/*
 * Playing, at run_now(), which must be between ticks. In the past, these take the run over: the
 * future is dropped, as a change that run_undo() can take back.
 */
void run_play_input(Run *run, int player, const SimInput *input);
void run_play_edit(Run *run, const Edit *edit);

/*
 * Changing, at run_now(), which must be between ticks. Each marks the run as assisted and can be
 * undone. A poke keeps the later inputs and edits; the others drop them.
 */
void run_poke(Run *run, const Edit *edit);
void run_truncate(Run *run);
void run_hold_input(Run *run, int player, const SimInput *input); /* also stops the bot */
void run_set_bot(Run *run, bool playing);
void run_start_bot(Run *run, unsigned restraints); /* BotRestraint bits */
bool run_has_bot(const Run *run);

/*
 * After a change in its past, what the bot played is only a recording, and the bot does not see the
 * change until that ends. This is the tick where it does, if that is yet to come; or else 0.
 */
int32_t run_bot_waits_for(const Run *run);

typedef void InputEditor(SimInput *input, const void *context);

/*
 * A change to what a player holds on the ticks `from` to `to`, which keeps all else. If they have
 * not been played, the run first grows to cover them. A change in the past leaves the run behind.
 */
void run_edit_inputs(Run *run, int player, int32_t from, int32_t to, InputEditor *edit,
                     const void *context);

/*
 * Each takes back the latest change, or makes it again, and leaves the run behind, on its way to
 * the tick that it was made at. They return false if there is none.
 */
bool run_undo(Run *run);
bool run_redo(Run *run);

/* Whether some changes have been too long ago to undo. */
bool run_forgot_changes(const Run *run);

void run_mark_assisted(Run *run);
