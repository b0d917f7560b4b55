/* The debugger's state, which its commands share. Private to this folder. */
#pragma once

#include <sys/param.h>
#include <sys/stat.h>

#include "base/script_line.h"
#include "capture/capture.h"
#include "debug/call.h"
#include "debug/commands/commands.h"
#include "debug/prompt.h"
#include "debug/stops.h"
#include "sim/step.h"

enum {
    LIST_LIMIT = 100,         /* of stops, and of displays */
    SCRIPT_PATIENCE = 216000, /* ticks before `continue` or `until` gives up in a script */
    KIOSK_HORIZON = 216000,
    KIOSK_CHANGES = 500,
};

#define SPEED_AUTO (-1.0)
#define SPEED_MAX 0.0

typedef struct {
    int number;
    Expr *expr;
} Display;

/* A `continue`, a `reverse-continue` or an `until` that is under way. */
typedef struct {
    bool running, backward;
    Expr *goal; /* NULL for `continue` */
    int32_t from, last;
} Motion;

/* A script that is being read, or a block's lines that are being run. */
typedef struct Script {
    const char *name;
    int line;
    bool is_read;
    dev_t device; /* with the inode, tells a script that sources itself; both 0 if unknown */
    ino_t inode;
    unsigned within;        /* Within bits */
    const Words *arguments; /* of the defined command that it is part of; or NULL */
    struct Script *outer;
} Script;

/* Why the lines that are being run are left early. */
typedef enum {
    JUMP_NONE,
    JUMP_NEXT_ROUND,
    JUMP_END_LOOP,
    JUMP_RUN_ON, /* these two: from the commands of a stop */
    JUMP_RUN_BACK,
    JUMP_OUT, /* of everything, at an interrupt or a limit */
} Jump;

typedef struct {
    char name[RUN_NAME_SIZE];
    Body body;
} Definition;

/* What has been used of the limits on time. The times are the thread's, in milliseconds. */
typedef struct {
    bool started, timed_out;
    int64_t start;
    int64_t line_start, line_steps; /* of the outermost command, in a kiosk */
} Spending;

/* What is known of the run's length. */
typedef struct {
    int32_t recorded; /* the length that the run came with, or 0 if it is being made here */
    int32_t length;   /* this and the revision are as the last command left them */
    unsigned revision;
} Growth;

struct Debugger {
    RunOwner owner;
    Run **run;
    RunId run_id; /* of the run that the capture belongs to */
    DebuggerConfig config;
    Capture *capture; /* what `load` read, less its timeline; or NULL */
    int changes;      /* made to this run */
    Growth growth;
    struct stat saved; /* the file last saved, which is known to verify */

    Evaluator evaluator;
    Stops stops;
    Marks marks;
    LIST(Display) displays;
    int displays_made;

    Motion motion;
    double speed;

    Script *script; /* the innermost, or NULL at the prompt */
    char *repeat;   /* what an empty line at the prompt does, or NULL */
    int depth;      /* of the blocks and sourced files that are being run */
    Jump jump;
    Gathering gathering;
    Variables variables;
    LIST(Definition) definitions;
    Spending spent;

    char *unfinished_line; /* that the sink has yet to get, or NULL */
    DebuggerFailure failure;
    bool quitting, halted, output_lost, lacks_run;
};

static inline Run *run_of(const Call *call)
{
    return *call->debugger->run;
}

static inline const World *world_of(const Call *call)
{
    return run_world(run_of(call));
}

static inline ExprSite site_in(const Call *call, const World *world, int slot)
{
    return (ExprSite){&call->debugger->evaluator, world, slot};
}

static inline ExprSite site_of(const Call *call)
{
    return site_in(call, NULL, 0);
}

static inline int phases_in_tick(const World *world)
{
    int count;

    step_phases(world->settings.mode, &count);
    return count;
}

/* A place in a run, as the number of phases before it. */
typedef int64_t Place;

static inline Place place_of(const World *world)
{
    return (Place)world->tick * phases_in_tick(world) + world->phase;
}

/* Whether a person typed this command, and so would like to hear that it worked. */
static inline bool at_prompt(const Call *call)
{
    return call->debugger->config.interactive && !call->debugger->script;
}

/* Whether it is among the commands of a stop, or in something that they run. */
static inline bool within_stop(const Call *call)
{
    return call->debugger->script && call->debugger->script->within & WITHIN_STOP;
}

/* Whether a script has made so many changes that it must not pay for a replay with each. */
static inline bool is_piling_changes(const Call *call)
{
    enum { MANY_CHANGES = 8 };

    return call->debugger->script && call->debugger->changes >= MANY_CHANGES;
}

static inline bool interrupted(const Debugger *debugger)
{
    return debugger->config.interrupt && *debugger->config.interrupt;
}

/* Runs a line of the current script, or of the prompt. */
Status interpreter_execute(Debugger *debugger, const char *text);

/* Runs a line that is clean, with the lines of its block if it opens one. */
Status interpreter_run(Debugger *debugger, const char *line, Body body, Body otherwise);

/* Fails at an interrupt or a limit. A loop asks before each round. */
bool interpreter_proceed(Call *call);

/* Brings an attached host's run into step with this one. Losing the host ends the session. */
bool interpreter_sync(Call *call);

/* The path at which a file's name is found. The caller frees it. */
char *interpreter_path(const Debugger *debugger, const char *name);

/* Reports an error in a line that could not be run at all. */
Status interpreter_refuse(Debugger *debugger, const char *cause);

/* Fails if the run is held between two phases. */
bool between_ticks(Call *call);

/* Lets an expression name the marks and the variables. */
ExprSyntax interpreter_syntax(const Debugger *debugger, ExprSyntax syntax);

/* Gives the evaluator the fuel for one command. */
void interpreter_refuel(Debugger *debugger);

/* The last tick that the run may be played to. */
int32_t interpreter_horizon(const Debugger *debugger);

/* Takes a run, and the capture it came from or NULL, in place of the present ones. */
void interpreter_replace_run(Debugger *debugger, Run *run, Capture *capture);
bool interpreter_load(Debugger *debugger, const char *path, SimError *error);
bool interpreter_open_script(Debugger *debugger, const char *path, SimError *error);

/* Fails for a tick past the horizon. */
bool interpreter_may_reach(const Debugger *debugger, int64_t tick, SimError *error);

/* Moves to a tick, playing on if need be. Fails past the horizon, and if interrupted. */
bool interpreter_seek(Debugger *debugger, int64_t tick, SimError *error);
bool interpreter_seek_place(Debugger *debugger, Place place, SimError *error);

/* Notes how long a run is that the debugger has just been given. */
void growth_begin(Debugger *debugger);

/* After a command: says so if it has played on past the end of a recording. */
void growth_report(Call *call);

/* Says each value that differs between two worlds, and returns how many do. */
int changes_show(Call *call, const World *before, const World *after);

/* Shows the displays' values, as after every move in a script. */
void displays_show(Call *call);

/* Runs a file's commands, which report for themselves. False if it could not be opened. */
bool script_source(Call *call, const char *name);

/* Fails if a line has what only looks like a space, anywhere but in text that it takes as it is. */
bool script_check_blanks(const char *line, const Command *command, SimError *error);

/* Makes a script the innermost, unless they are nested too deep; and ends that. */
bool script_enter(Call *call, Script *script);
void script_leave(Debugger *debugger);

/* Whether the next line may be run, given the worst status of those before it. */
bool script_goes_on(const Debugger *debugger, Status worst);

/* A command made by `define`, in any letter case; or NULL. */
Definition *definition_find(const Debugger *debugger, const char *name);
bool definition_run(Call *call, const Definition *definition);

/* Says a body's lines, indented as they nest. */
void say_body(Call *call, Body body, int indent);

/*
 * Looks back for the last place before now at which a stop fires, as far as just after tick
 * `floor`. If it finds one it goes there, and leaves the stops as they were then.
 */
bool reverse_to_stop(Call *call, int32_t floor, bool *found);
