/*
 * A debugger's hold on a run in another terminal. Commands act on a copy here; what they change
 * goes to the host as records, and the host plays each new tick only when it is granted.
 */
#pragma once

#include "debug/debugger.h"
#include "net/follower.h"
#include "wire/run_writer.h"

struct Attachment {
    Follower follower; /* whose run is the debugger's */
    const volatile sig_atomic_t *interrupt;

    bool is_given_back, keeps_time;
    RunWriter writer;
    uint32_t orders;
    int32_t shown;
    int64_t next_tick_at;
    SimInput held[SIM_MAX_PLAYERS]; /* by the players, in the last tick that the host played */
    bool is_steered;                /* commands have put other inputs in their place */
};

/* Holds the run, and goes to its present. It must stay where it is. */
bool attachment_open(Attachment *attachment, const Path *socket, SimError *error);

/* Lets the run go on, and frees the copy. */
void attachment_close(Attachment *attachment);

/* Makes the host's run what this one is, at the same tick. It fails once the host is lost. */
bool attachment_sync(Attachment *attachment, SimError *error);

/*
 * While it is given back, new ticks are the player's whatever inputs a command has set. With
 * `keeps_time`, each waits for its turn; otherwise the caller paces them. NULL does nothing.
 */
void attachment_give_back(Attachment *attachment, bool is_given_back, bool keeps_time);

/* For a loop, between commands. Returns whether anything has come. */
bool attachment_serve(Attachment *attachment, const Wait *wait);

/* Whether the next tick would be a new one, and a player has the game paused or a menu open. */
bool attachment_must_wait(const Attachment *attachment);
