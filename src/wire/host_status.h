/* What a host says of its run: to a list of runs, and after every change to those who follow it. */
#pragma once

#include "base/player_name.h"
#include "sim/world.h"

typedef enum {
    SEAT_NONE, /* nobody is invited */
    SEAT_FREE,
    SEAT_KEPT, /* for the guest whose link dropped */
    SEAT_TAKEN,
    SEAT_STATES,
} SeatState;

/* Why the clock is stopped, as a person would be told. Of two reasons, the earlier is given. */
typedef enum {
    HALT_NONE,
    HALT_BETWEEN_RUNS,
    HALT_OVER,
    HALT_DEBUGGER,
    HALT_NO_GUEST,
    HALT_PERKS,
    HALT_LINK,
    HALT_MENU,
    HALT_PAUSE,
    HALT_GET_READY,
    HALTS,
} Halt;

/* Who has had the second seat. */
typedef struct {
    bool invited; /* it is another terminal's, and not this keyboard's */
    bool changed_hands;
    char guest[PLAYER_NAME_SIZE]; /* the latest; empty before the first */
} Party;

typedef struct {
    char player[PLAYER_NAME_SIZE], guest[PLAYER_NAME_SIZE];
    int32_t mode, quest;
    int32_t tick; /* that the host shows */
    int32_t score, watchers;
    uint8_t seat; /* a SeatState */
    bool unlisted;

    uint8_t halt;       /* a Halt */
    uint8_t halted_by;  /* the player whose halt it is */
    uint8_t perk_entry; /* that they are looking at, from 1 */
    bool players_ready; /* nothing but a debugger holds the run */
    uint32_t heard;     /* how many wishes or orders of this reader's the host has acted on */

    int32_t place;     /* once it is over: on its board, from 1; or 0 */
    char unranked[96]; /* why it earned nothing; or empty */
} HostStatus;

bool host_status_equals(const HostStatus *a, const HostStatus *b);
