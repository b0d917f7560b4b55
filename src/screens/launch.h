/* What the command line asks of the full-screen program. */
#pragma once

#include "base/status.h"
#include "debug/debugger.h"
#include "sim/sim.h"
#include "ui/screen.h"

typedef enum {
    LAUNCH_MENU,
    LAUNCH_PLAY,
    LAUNCH_REPLAY,
    LAUNCH_DEBUG,
    LAUNCH_WATCH,
    LAUNCH_JOIN
} LaunchKind;

typedef struct {
    LaunchKind kind;
    SimSettings settings; /* checked. Seed 1 and everything unlocked, unless given */
    bool seed_given, unlocked_given;
    bool bot;
    bool kiosk;
    bool daily;
    bool invite;
    const char *socket;                 /* where to listen; or the host to watch or join */
    Attachment *attachment;             /* the run to debug, in another terminal; or NULL */
    const char *ghost;                  /* a capture to race, or NULL */
    const char *file;                   /* a capture to open in place of `settings`, or NULL */
    const char *script;                 /* to play on from, which starts with `settings`; or NULL */
    int32_t at;                         /* the tick to open either at */
    const char *record;                 /* where to save the run, or NULL */
    const char *colors, *look, *layout; /* values of those options; NULL if not given */
    bool ascii;
    bool serves;          /* `connect` on standard input and output, in place of a terminal */
    const Screen *screen; /* to open in place of the title, with `argument`; or NULL */
    const void *argument;
} Launch;

/* Runs until the player quits or the terminal goes. */
Status launch(const Launch *request);
