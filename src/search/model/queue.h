/*
 * A quest is a queue: each wave comes when it is due, or three seconds after the arena empties,
 * and takes so long to kill. What a weapon, a perk, a bonus or a place is worth follows from how
 * much sooner the queue ends. Without waves, only the creatures at hand are in it.
 */
#pragma once

#include "search/model/pickings.h"
#include "search/model/waves.h"

#define SOON 6.0f /* seconds: how long a bonus is of use */

/* What is worked out once for a search. */
typedef struct {
    Waves waves;
    struct Later {
        float seconds, delay; /* with the kind of gun that a player comes by in time */
        Job ahead;            /* this wave and, less and less, those after it */
        float ahead_seconds;
    } later[MAX_QUEST_SPAWNS];
} Timetable;

void timetable_make(Timetable *timetable, const World *world);

/* A world as the queue sees it. */
typedef struct {
    const Timetable *timetable;
    const World *world;
    const Player *player;
    const Wave *next; /* or NULL */
    Job at_hand;
    float corpses; /* seconds until the last has gone */
    Pickings pickings;
    float pace; /* what luck and skill leave of the model's times */
} Backlog;

typedef struct {
    float end;  /* on the quest's clock */
    float work; /* the seconds of shooting until then */
} QueueEnd;

/* If the player held this weapon. */
QueueEnd queue_play(const Backlog *backlog, int32_t weapon);
