/* Which parts of the game some runs have reached. */
#pragma once

#include "run/timeline.h"

typedef enum {
    PART_MODE,
    PART_QUEST,
    PART_WEAPON,   /* fired */
    PART_PERK,     /* taken */
    PART_BONUS,    /* picked up */
    PART_TEMPLATE, /* spawned */
    PART_GATE,     /* shut for a tick */
    PART_VARIANT,
    PART_OUTCOME,
    PART_KINDS,
} PartKind;

enum { PART_CONSOLE, PART_PAUSE, PART_FREEZE, PART_GATES };
enum { PART_TWO_PLAYERS, PART_HARDCORE, PART_SHORT_FRAMES, PART_LONG_FRAMES, PART_VARIANTS };
enum { PART_IDS = 128 };

/* How many runs have reached each part. */
typedef struct {
    uint32_t runs[PART_KINDS][PART_IDS];
} Reach;

/* "weapons" */
const char *part_plural(PartKind kind);

/* NAMES_NONE for gates and variants. */
NameSet part_names(PartKind kind);

/* NULL if there is no such part. */
const char *part_name(PartKind kind, int32_t id);

/* Notes what the last step of one run has reached. */
void reach_note(Reach *reach, const World *world);

void reach_add(Reach *total, const Reach *reach);
