/* The entries of a capture, each from its JSON. What the files that read them share. */
#pragma once

#include <jansson.h>

#include "capture/capture.h"
#include "sim/error.h"

typedef struct {
    Capture *capture;
    Strictness strictness;
    bool verbatim;
    Passage words; /* of the entry being read, if they are kept */
    bool has_metadata, has_duration;
    int branches_listed;
    SimError *error;
} Reading;

/* The members of metadata that a run writes for itself. It ends with NULL. */
extern const char *const metadata_names[];

bool read_metadata(Reading *reading, json_t *object);
bool read_input(Reading *reading, json_t *object);
bool read_command(Reading *reading, json_t *object);
bool read_checkpoint(Reading *reading, json_t *object);
bool read_final(Reading *reading, json_t *object);
bool read_mark(Reading *reading, json_t *object);
bool read_branch(Reading *reading, json_t *object);
bool read_branch_input(Reading *reading, json_t *object);
bool read_branch_command(Reading *reading, json_t *object);

/* Each adds an entry to the end of a timeline's list. */
bool take_input(Reading *reading, json_t *object, Timeline *timeline);
bool take_command(Reading *reading, json_t *object, Timeline *timeline);

/* Puts a timeline's entries in order, and returns the last tick that they name. */
int32_t sort_timeline(Timeline *timeline);

/* Checks the branches once everything has been read, and puts them in order. */
bool settle_branches(Reading *reading);

/* An object's member by its name in any letter case, or NULL. */
json_t *member(json_t *object, const char *name);

/* Each takes a value that may be missing, and the name to give it in an error. */
bool take_number(Reading *reading, const json_t *value, const char *name, double *number);
bool take_whole(Reading *reading, const json_t *value, const char *name, double min, double max,
                double *number);
bool take_tick(Reading *reading, const json_t *value, int32_t *tick);
bool take_text(Reading *reading, const json_t *value, const char *name, const char **text);

/* Each takes a member of an object if it is there. */
bool optional_int(Reading *reading, json_t *object, const char *name, int32_t min, int32_t max,
                  int32_t *whole);
bool optional_flag(Reading *reading, json_t *object, const char *name, bool *flag);

/* Follows an error for an unknown name. A lenient reading notes it and returns true. */
bool forgive_unknown(Reading *reading);

/*
 * Fails for a name that is none of `known`, which ends with NULL, but so near to one that it is
 * surely a slip. One that stands beside the real name in `object`, if that isn't NULL, is no slip.
 */
bool check_spelling(Reading *reading, const char *name, const char *const *known, json_t *object);

bool check_room(Reading *reading, size_t count, int limit, const char *things);
