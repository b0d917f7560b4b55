/*
 * When a rule is corrected, runs that were saved before must still replay as they were played. So
 * a world follows one revision of the rules from its start, and this table says how they differ.
 */
#pragma once

#include <stdbool.h>

/* Captures hold these numbers, as metadata.rules. */
enum { RULES_1_0_0 = 1, RULES_1_1_0, RULES_1_2_0, RULES_NEWEST = RULES_1_2_0 };

/* The mistakes of a revision, so that the newest is all false. */
typedef struct {
    bool fire_press_each;    /* Anxious Loader: each player has a press of their own */
    bool fire_latch_ungated; /* ...and a press that is made under a gate is lost */
    bool quest_list_fixed;   /* an entry that is poked past the list's end never comes */
    bool overflows;          /* a huge input or a poked speed can make a position NaN */
} Revision;

static const Revision revisions[RULES_NEWEST + 1] = {
    [RULES_1_0_0] = {.fire_press_each = true,
                     .fire_latch_ungated = true,
                     .quest_list_fixed = true,
                     .overflows = true},
    [RULES_1_1_0] = {.fire_latch_ungated = true, .quest_list_fixed = true, .overflows = true},
    [RULES_1_2_0] = {0},
};
