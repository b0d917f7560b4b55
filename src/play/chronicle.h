/*
 * The story of a run, read from its ticks' events: its turning points, its health and score, and
 * who did what to whom. It is read a little at a time, and follows a run that grows or changes.
 */
#pragma once

#include "run/run.h"

typedef enum { MILESTONE_PERK, MILESTONE_NUKE, MILESTONE_BOSS, MILESTONE_DEATH } MilestoneKind;

typedef struct {
    MilestoneKind kind;
    int32_t tick;                /* the first at which it can be seen */
    const char *name;            /* of the perk, the boss or the killer */
    int32_t perk;                /* the one taken */
    int16_t offer[PERK_CHOICES]; /* those that it was chosen among, and then zeros */
} Milestone;

enum { TICKS_PER_READING = 15 };

typedef struct {
    float health; /* the players' mean, at its lowest since the last reading */
    int32_t score, kills;
} Reading;

typedef struct {
    const char *name;
    double amount;
} Share;

/* The largest share first. */
typedef LIST(Share) Shares;

/* One player's part in a run. */
typedef struct {
    int32_t kills, shots, hits;
    double damage; /* taken */
} Deeds;

typedef struct Reader Reader;

/* All zero has read nothing. */
typedef struct {
    LIST(Milestone) milestones; /* in tick order */
    LIST(Reading) readings;     /* from tick 0 */
    Shares kills;               /* by weapon, bonus or perk */
    Shares damage;              /* to the players, by source */
    Deeds players[SIM_MAX_PLAYERS];
    Reader *reader;
} Chronicle;

/* Reads on towards `tick`, or the run's end, until `deadline`. True once it is there. */
bool chronicle_read(Chronicle *chronicle, Run *run, int32_t tick, int64_t deadline);
void chronicle_free(Chronicle *chronicle);

/* What hurt a player, such as "Zombie" or "Death Clock", in the world where it just did. */
const char *chronicle_culprit(const World *world, Cause cause);
