/*
 * Telling which failures have one cause. What is left of a shrunk run is what its fault needs, so
 * those that have a clue in common are taken to be the same.
 */
#pragma once

#include "lab/shrink/fault.h"

typedef enum {
    CLUE_SEEN,    /* it came about in play, and may be no part of the fault */
    CLUE_NEEDED,  /* it could not be taken out, but may be just a way of getting somewhere */
    CLUE_TELLING, /* it is needed, and names a rule */
    CLUE_BLAMED,  /* it is the part of an invariant that is false */
} ClueWeight;

typedef struct {
    char text[80]; /* "weapon shotgun" */
    ClueWeight weight;
} Clue;

typedef LIST(Clue) Clues;

/* A run that showed a fault. */
typedef struct {
    size_t index;
    Timeline timeline;
    ShellResult result;   /* all zero for an expression */
    SimError explanation; /* of an expression: which part is false, and the values of its sides */
    Clues clues;
    bool borrows; /* it was not shrunk to the end, and has the clues of one that was */
    char *path;   /* where it is kept */
} Failure;

typedef struct {
    const Failure *least; /* the shortest */
    Clues clues;          /* that they all have, and some need */
    LIST(size_t) indices; /* of their runs */
} Suspect;

typedef LIST(Suspect) Suspects;

/* For the caller to free. */
Clues clues_of(const Timeline *timeline);

/* For a failed invariant, the part that is false is the cause, by whatever way it was come to. */
void failure_blame(Failure *failure, const char *invariant);

/*
 * If the failure has all the telling clues of an earlier one of its kind, it borrows that one's
 * clues for its own. One with no telling clue will do only if `rashly`.
 */
bool failure_take_after(Failure *failure, const Failure *earlier, size_t count, bool rashly);

/* The most common first. */
Suspects suspects_of(const Failure *failures, size_t count);
void suspects_free(Suspects *suspects);
