/* Commands that move in time. */
#include "debug/interpreter.h"
#include "run/history.h"
#include "sim/array.h"
#include "sim/step.h"

enum { MAX_PHASE_STEPS = 10000, NEAR_TICKS = 32 };

#define SLOWEST 0.01f
#define FASTEST 1000.0f

bool interpreter_may_reach(const Debugger *debugger, int64_t tick, SimError *error)
{
    return tick <= interpreter_horizon(debugger) ||
           error_set(error, "tick %lld is too far: a run ends by tick %d", (long long)tick,
                     interpreter_horizon(debugger));
}

bool interpreter_seek(Debugger *debugger, int64_t tick, SimError *error)
{
    Run *run = *debugger->run;

    if (!interpreter_may_reach(debugger, tick, error))
        return false;
    run_seek_later(run, (int32_t)tick);
    if (run_catch_up(run))
        return true;
    return error_set(error, "interrupted at tick %d", run_world(run)->tick);
}

bool interpreter_seek_place(Debugger *debugger, Place place, SimError *error)
{
    Run *run = *debugger->run;
    const int phases = phases_in_tick(run_world(run));

    if (!interpreter_seek(debugger, place / phases, error))
        return false;
    for (int i = 0; i < place % phases; i++)
        run_step_phase(run, run_now(run));
    return true;
}

/* A script that hops about making changes may never look at most of the places that it goes to. */
static bool may_go_later(const Call *call, int64_t tick)
{
    const Run *run = run_of(call);
    const bool is_near =
        !run_is_behind(run) && tick >= run_tick(run) && tick <= run_tick(run) + NEAR_TICKS;

    return is_piling_changes(call) && !is_near && tick <= run_timeline(run)->length;
}

static bool arrive(Call *call, int64_t tick)
{
    if (!args_end(call))
        return false;
    if (may_go_later(call, tick))
        run_seek_later(run_of(call), (int32_t)tick);
    else if (!interpreter_seek(call->debugger, tick, &call->error))
        return false;
    if (at_prompt(call))
        say(call, "%s", moment_phrase(world_of(call)).text);
    return true;
}

/* An optional count, which is 1 if it is left out. */
static bool take_count(Call *call, int32_t max, int32_t *count)
{
    *count = 1;
    return (!args_left(call) || args_int(call, "the count", 0, max, count)) && args_end(call);
}

static bool cmd_step(Call *call)
{
    int32_t count;

    return take_count(call, MAX_TICKS, &count) &&
           (!count || arrive(call, run_tick(run_of(call)) + count));
}

static bool cmd_back(Call *call)
{
    const Run *run = run_of(call);
    const int32_t from = run_tick(run) + (!run_is_behind(run) && run_world(run)->phase != 0);
    int32_t count;

    return take_count(call, INT32_MAX, &count) &&
           (!count || arrive(call, count < from ? from - count : 0));
}

static bool cmd_goto(Call *call)
{
    int32_t tick;

    return args_tick(call, &tick) && arrive(call, tick);
}

static void reply_phase(Call *call)
{
    const World *world = world_of(call);

    reply_set(call, "next_phase", json_string(phase_name(world, world->phase)));
}

static bool step_phase(Call *call)
{
    Run *run = run_of(call);
    const World *world = world_of(call);
    int count;
    const Phase *phase = &step_phases(world->settings.mode, &count)[world->phase];
    const unsigned gates = step_stopping_gates(world, phase);

    if (!interpreter_may_reach(call->debugger, world->tick + 1, &call->error))
        return false;
    run_step_phase(run, run_now(run));
    if (world->phase == 0)
        run_apply_edits(run, run_now(run));
    if (gates)
        say(call, "skipped %s (%s); now at %s", phase->name, gates_phrase(gates).text,
            moment_phrase(world).text);
    else
        say(call, "ran %s; now at %s", phase->name, moment_phrase(world).text);
    reply_set(call, "phase", json_string(phase->name));
    reply_set(call, "ran", json_boolean(!gates));
    return true;
}

static bool cmd_stepi(Call *call)
{
    int32_t count;

    if (!take_count(call, MAX_PHASE_STEPS, &count))
        return false;
    while (count-- > 0) {
        if (!step_phase(call))
            return false;
    }
    reply_phase(call);
    return true;
}

static bool cmd_reverse_stepi(Call *call)
{
    const World *world = world_of(call);
    int32_t count;

    if (!take_count(call, MAX_PHASE_STEPS, &count) ||
        !interpreter_seek_place(call->debugger, MAX(place_of(world) - count, 0), &call->error))
        return false;
    say(call, "now at %s", moment_phrase(world).text);
    reply_phase(call);
    return true;
}

static bool cmd_hold(Call *call)
{
    if (!args_end(call))
        return false;
    if (at_prompt(call))
        say(call, "held at %s", moment_phrase(world_of(call)).text);
    return true;
}

static bool cmd_speed(Call *call)
{
    double speed = SPEED_AUTO;
    float factor;

    if (args_keyword(call, "max")) {
        speed = SPEED_MAX;
    } else if (!args_keyword(call, "auto")) {
        if (!args_float(call, &factor))
            return false;
        if (factor < SLOWEST || factor > FASTEST)
            return error_set(&call->error, "the speed must be from %g to %g, or max or auto",
                             SLOWEST, FASTEST);
        speed = factor;
    }
    if (!args_end(call))
        return false;
    call->debugger->speed = speed;
    return true;
}

const char *debugger_mark(const Debugger *debugger, size_t index, int32_t *tick)
{
    if (index >= debugger->marks.named->count)
        return NULL;
    *tick = debugger->marks.named->items[index].tick;
    return debugger->marks.named->items[index].name;
}

static bool list_marks(Call *call)
{
    const Debugger *debugger = call->debugger;
    Table table = {0};

    table_head(&table, "mark tick");
    for (size_t i = 0; i < debugger->marks.named->count; i++) {
        table_text(&table, debugger->marks.named->items[i].name);
        table_value(&table, value_whole(debugger->marks.named->items[i].tick));
    }
    table_reply(&table, call, "marks");
    return true;
}

static bool cmd_mark(Call *call)
{
    if (!args_left(call))
        return list_marks(call);

    const char *name = args_word(call);

    if (!name || !args_end(call) ||
        !named_ticks_set(run_marks(run_of(call)), name, run_tick(run_of(call)), &call->error))
        return false;
    if (field_lookup(GROUP_ROOT, name, NULL) >= 0 || group_lookup(name, NULL) >= 0)
        reply_aside(call, "'%s' is this mark where a tick is wanted, and the field anywhere else",
                    name);
    return true;
}

static bool cmd_undo(Call *call)
{
    if (!args_end(call))
        return false;
    if (!run_undo(run_of(call)))
        return run_forgot_changes(run_of(call))
                   ? error_set(&call->error,
                               "earlier changes cannot be undone: only the last %d are kept, "
                               "or as many as fit in %d MiB",
                               HISTORY_CHANGES, HISTORY_BYTES >> 20)
                   : error_set(&call->error, "there is nothing to undo");
    if (at_prompt(call))
        say(call, "took back the change at tick %d", run_tick(run_of(call)));
    return true;
}

static bool cmd_redo(Call *call)
{
    if (!args_end(call))
        return false;
    if (!run_redo(run_of(call)))
        return error_set(&call->error, "there is nothing to redo");
    if (at_prompt(call))
        say(call, "made the change at tick %d again", run_tick(run_of(call)));
    return true;
}

enum { STEPS = COMMAND_MOVES | COMMAND_REPEATS };

static const Command commands[] = {
    {"step", "s, next, n", "[N]", "go on a tick, or N",
     "It passes over breakpoints, and goes past the end of a recording and past game over with "
     "the inputs held. Between phases, the first tick is the rest of this one.",
     STEPS, cmd_step},
    {"back", "reverse-step, rs, reverse-next, rn", "[N]", "go back a tick, or N",
     "It stops at tick 0. Between phases, the first tick back is the start of this one.", STEPS,
     cmd_back},
    {"goto", NULL, "TICK", "go to a tick or a mark",
     "Wherever a command takes a TICK, that may be an expression, a mark, 'start', or 'end' for "
     "the last tick played. A tick is shown with its own edits applied.",
     COMMAND_MOVES, cmd_goto},
    {"stepi", "si, nexti, ni", "[N]", "run a phase of a tick, or N",
     "Between phases you can only look: edits, inputs and 'save' are refused.", STEPS, cmd_stepi},
    {"reverse-stepi", "rsi", "[N]", "go back a phase, or N", NULL, STEPS, cmd_reverse_stepi},
    {"continue", "c, cont", "", "run to the next stop",
     "It also stops when the run-down ends, and in a script after 216000 ticks. At the prompt you "
     "can go on typing while it runs, and Ctrl-C holds it.",
     STEPS, cmd_continue},
    {"reverse-continue", "rc", "", "run back to the last stop",
     "With no stop before this tick, it goes to tick 0. At the prompt it is shown running, and "
     "Ctrl-C holds it.",
     STEPS, cmd_reverse_continue},
    {"until", "u", "EXPR [max N]", "run until it is true",
     "It passes over breakpoints, and does not move if EXPR is true already. It fails with status "
     "1 if the run-down ends first, or N ticks go by; in a script N is 216000 unless given.",
     COMMAND_MOVES, cmd_until},
    {"hold", "interrupt", "", "stop running",
     "No tick happens while the run is held, and no gate is opened.", COMMAND_MOVES, cmd_hold},
    {"speed", NULL, "X | max | auto", "run at X times real time",
     "This paces 'continue', 'reverse-continue' and 'until' at the prompt; scripts never wait. It "
     "starts as 'auto', which is 'max' when there is something to stop for or the run goes "
     "backwards, and else 1.",
     0, cmd_speed},
    {"mark", NULL, "[NAME]", "name this tick, or list the marks", "Marks are saved with the run.",
     0, cmd_mark},
    {"undo", NULL, "", "take back the last edit or input",
     "It goes to the tick that the change was made at, and restores any future that it dropped. "
     "A branch's last 1000 changes can be undone.",
     COMMAND_MOVES, cmd_undo},
    {"redo", NULL, "", "take back an 'undo'", "Any new change ends the chance to.", COMMAND_MOVES,
     cmd_redo},
};

const CommandGroup time_commands = {"time", "Moving in time", commands, COUNT_OF(commands)};
