/* The changes made to a timeline, kept so that they can be taken back and made again. */
#pragma once

#include "run/timeline.h"

/* The oldest are forgotten past either of these, though never the latest. */
enum { HISTORY_CHANGES = 1000, HISTORY_BYTES = 16 << 20 };

typedef struct {
    bool playing;
    unsigned restraints; /* BotRestraint bits */
    int32_t waits_for;   /* the inputs before this tick are not its own, or not for this world */
} Bot;

typedef enum {
    CHANGE_POKE,    /* one edit more */
    CHANGE_STRETCH, /* a player's inputs on some ticks */
    CHANGE_TAIL,    /* everything from a tick on */
} ChangeKind;

/* It holds the side of the change that is not in force, so undoing and redoing are one exchange. */
typedef struct {
    ChangeKind kind;
    int32_t made_at;   /* the tick that was being shown */
    int32_t from;      /* the first tick that it touches */
    size_t kept_edits; /* how many it leaves alone at the start of the list */
    Timeline other;    /* the edit while it is undone, the stretch, or the tail */
    int player;        /* of a stretch */
    int32_t to;        /* likewise */
    Bot bot;
} Change;

/* All zero is empty. */
typedef struct {
    LIST(Change) changes; /* from `oldest`: those in force, and then those undone */
    size_t oldest, next;  /* `next` is the first that is undone */
    size_t bytes;
    bool forgot;
} History;

void history_free(History *history);

/* Takes a change that has just been made. What was undone can no longer be redone. */
void history_add(History *history, const Change *change);
void history_drop_undone(History *history);

/* Each returns the change that it took back or made again, or NULL if there was none. */
const Change *history_undo(History *history, Timeline *timeline, Bot *bot);
const Change *history_redo(History *history, Timeline *timeline, Bot *bot);
