/* Captures: the JSON files of crimson-capture(5), which are replays and test fixtures alike. */
#pragma once

#include <stdio.h>

#include "run/branches.h"

/* Past any of these, or those of sim/edits/capture_text.h, a file is neither read nor written. */
enum {
    CAPTURE_MAX_ENTRY_BYTES = 4 << 20,
    CAPTURE_MAX_DEPTH = 64,
    CAPTURE_MAX_INPUTS = MAX_TICKS + 1, /* for each player; and checkpoints */
    CAPTURE_MAX_EXPECTATIONS = 48000000,
};

typedef enum {
    EXPECT_FIELD,  /* the field has this value */
    EXPECT_SLOT,   /* the slot is active, or free for a value of 0; its fields follow */
    EXPECT_LISTED, /* the group's slots that this checkpoint names are its only active ones */
    EXPECT_DIGEST, /* the group has this digest */
    EXPECT_DRAWS,  /* draws under label `ref.slot`; explains a difference, and is not compared */
} ExpectKind;

typedef struct {
    double value;
    FieldRef ref;
    ExpectKind kind;
} Expectation;

/* Some of a capture's own words: JSON, as a stretch of its `verbatim.text`. */
typedef struct {
    size_t start, size;
} Passage;

typedef struct {
    int32_t tick;
    size_t first, count; /* in the capture's expectations */
    Passage words;
} Checkpoint;

/* What a run can't say again, kept from capture_read_verbatim() so that it can be written back. */
typedef struct {
    char *path;
    bool backed_up;   /* the file at that path has been kept under another name */
    bool has_remarks; /* members that we don't know, in entries that are not kept word for word */
    LIST(char) text;
    Passage metadata, final;
    LIST(Passage) sections; /* those that we don't know, each with its name */
} Verbatim;

typedef struct Leeway Leeway;

/* A branch as it is saved: the run's own inputs and edits before `from`, and then its tail. */
typedef struct {
    char name[RUN_NAME_SIZE];
    int place;    /* among the branches, or -1 until it has been listed */
    bool current; /* it is the run itself, and has no tail */
    int32_t from;
    Timeline tail;
} SavedBranch;

typedef struct {
    Timeline timeline;
    NamedTicks marks;
    LIST(SavedBranch) branches;   /* in order */
    int32_t duration;             /* the timeline's length as read: where `final` is compared */
    LIST(Checkpoint) checkpoints; /* in tick order */
    LIST(Expectation) expectations;
    double final[FINAL_FIGURES]; /* NAN where it isn't given */
    char writer[64], note[256];  /* plain text */
    Verbatim verbatim;
    const Leeway *leeway;   /* what comparisons allow for; NULL, unless its reader sets it */
    unsigned unknown_names; /* passed over by a lenient reading */
    SimError first_unknown;
    bool newer; /* after a failed reading: the file is from a later release, and not damaged */
} Capture;

typedef enum { READ_STRICT, READ_LENIENT } Strictness;

/* Reads a plain or gzipped file. The error names the file, the line and the cause. */
bool capture_read(Capture *capture, const char *path, Strictness strictness, SimError *error);
bool capture_read_verbatim(Capture *capture, const char *path, Strictness strictness,
                           SimError *error);
void capture_free(Capture *capture);

/* Whether every edit from the place `first` on is one that a player makes in the game. */
bool edits_only_played(const EditList *edits, size_t first);

/* Opens a run that takes the capture's timeline, marks and branches. The checkpoints stay. */
Run *capture_open_run(Capture *capture, size_t keyframe_bytes);

/* Gives the capture's marks and branches to a run that has been opened with its timeline. */
void capture_furnish_run(Capture *capture, Run *run);

/*
 * Writes the whole run atomically, with its marks and branches, gzipped if the name ends in .gz,
 * and leaves run_now() where it is. It has digests each second, and every captured field each
 * `full_every` ticks unless that is 0.
 *
 * Checkpoints may need the run played again. Once the run's interrupt is raised, that goes on for
 * half a second at most, and the file then has all of the run but only the checkpoints so far.
 */
bool capture_write(Run *run, const char *path, int32_t full_every, SimError *error);

/* Prints the world as a full checkpoint: one line of JSON, without a newline. */
void capture_print_world(FILE *out, const World *world);
