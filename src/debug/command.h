/* One record for each command. Dispatch, help, completion and the manual all read these. */
#pragma once

#include <stdio.h>

#include "sim/error.h"

typedef struct Call Call;

typedef enum {
    COMMAND_MOVES = 1 << 0,    /* goes to another moment, so it first holds a running run */
    COMMAND_REPEATS = 1 << 1,  /* an empty line at the prompt does it again */
    COMMAND_CHANGES = 1 << 2,  /* the run: refused between phases */
    COMMAND_FILES = 1 << 3,    /* refused in a kiosk */
    COMMAND_OPENS = 1 << 4,    /* puts another run in place of this one */
    COMMAND_BLOCK = 1 << 5,    /* takes the lines up to its `end` */
    COMMAND_VERBATIM = 1 << 6, /* takes text in which a backslash escapes nothing */
    COMMAND_SWITCHES = 1 << 7, /* to another timeline: refused while attached, as OPENS is */
} CommandTrait;

typedef struct {
    const char *name;
    const char *aliases; /* separated by commas; or NULL */
    const char *usage;   /* its lower-case words are keywords, and the rest stand for values */
    const char *summary; /* a phrase, short enough for a list */
    const char *details; /* sentences; or NULL */
    unsigned traits;     /* CommandTrait bits */
    bool (*run)(Call *call);
} Command;

typedef struct {
    const char *name, *title;
    const Command *commands;
    int count;
} CommandGroup;

extern const CommandGroup run_commands, time_commands, gate_commands, look_commands, tick_commands,
    history_commands, stop_commands, edit_commands, input_commands, branch_commands,
    search_commands, flow_commands, script_commands;

/* In the order that help lists them. NULL after the last. */
const CommandGroup *command_group(int index);
const Command *command_at(int index);

/* By name or alias, in any letter case; or NULL. */
bool command_is_called(const Command *command, const char *name);
const Command *command_lookup(const char *name);

/* The same for a whole line, which tells `set $x` from `set PATH`. */
const Command *command_of_line(const char *line);

/* What `help` takes besides commands and paths. NULL after the last. */
const char *help_topic(int index);
bool cmd_help(Call *call);
