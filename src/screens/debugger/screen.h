/*
 * The debugger on a terminal: `crimson debug`, the in-game console, and the viewer's way into it.
 */
#pragma once

#include "debug/debugger.h"
#include "run/run.h"
#include "ui/screen.h"

typedef struct {
    Run **run;              /* stays the caller's, held at whatever tick the debugger leaves it */
    const char *file;       /* a capture to load first, with its checkpoints; or NULL */
    int32_t at;             /* the tick to go to in it */
    bool console;           /* over a game or a replay: ` or Esc goes back to it */
    Attachment *attachment; /* that `run` is the copy of; or NULL */
    RunOwner owner;
} DebugRequest;

/* Its argument is a DebugRequest. It pops itself on `quit`. */
extern const Screen debug_screen;
