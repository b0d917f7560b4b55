/* What a host says of its run: to a list of runs, and after every change to those who follow it. */
#pragma once

#include "base/player_name.h"
#include "sim/world.h"
#include "wire/request.h"

enum { HOST, GUEST }; /* the seats, which are the world's players */

typedef enum {
    SEAT_NONE, /* nobody is invited */
    SEAT_FREE,
    SEAT_KEPT, /* for the guest whose link dropped */
    SEAT_TAKEN,
    SEAT_STATES,
} SeatState;

/* Why the clock is stopped. Of two reasons, the earlier is given. */
typedef enum {
    HALT_NONE,
    HALT_BETWEEN_RUNS,
    HALT_RESUMING, /* the run is being played back to where it was left */
    HALT_OVER,
    HALT_PERKS,
    HALT_DEBUGGER,
    HALT_NO_GUEST,
    HALT_LINK,
    HALT_MENU,
    HALT_PAUSE, /* this and the next two last until someone asks to go on */
    HALT_HELD,  /* the run was resumed or taken over */
    HALT_AFTER_STALL,
    HALT_GET_READY,
    HALTS,
} Halt;

/*
 * Where the host's own player is. One who plays through `connect` calls again when its link drops.
 */
typedef enum { REACH_HERE, REACH_LINKED, REACH_LOST, REACHES } Reach;

enum { COUNTDOWN_BEATS = 3 };

/* Who has had the second seat. */
typedef struct {
    bool invited; /* it is another terminal's, and not this keyboard's */
    bool changed_hands;
    char guest[PLAYER_NAME_SIZE]; /* the latest; empty before the first */
} Party;

typedef struct {
    char player[PLAYER_NAME_SIZE], guest[PLAYER_NAME_SIZE];
    int32_t mode, quest;
    char title[TITLE_SIZE]; /* of a custom quest; or empty */
    int32_t tick;           /* that the host shows */
    int32_t score, watchers;
    char watching[128]; /* their names, as many as fit */
    uint8_t seat;       /* the guest's, as a SeatState */
    bool invited;       /* as in Party */
    bool unlisted;
    uint8_t reach; /* a Reach */

    uint8_t halt;       /* a Halt */
    uint8_t halted_by;  /* the seat whose halt it is */
    uint8_t perk_entry; /* that they are looking at, from 1 */
    uint8_t countdown;  /* the beats that are left of HALT_GET_READY; or 0 */
    bool players_ready; /* nothing but a debugger holds the run */
    RequestSet allowed[SIM_MAX_PLAYERS];
    uint32_t heard; /* how many requests or orders of this reader's the host has acted on */

    bool given_up;
    int32_t place;     /* once it is over: on its board, from 1; or 0 */
    char unranked[96]; /* why it earns nothing; or empty */
} HostStatus;

bool host_status_equals(const HostStatus *a, const HostStatus *b);

/* Whether it lasts until a player asks to go on. */
static inline bool halt_is_pause(Halt halt)
{
    return halt >= HALT_PAUSE && halt <= HALT_AFTER_STALL;
}
