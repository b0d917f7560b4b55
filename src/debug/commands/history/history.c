/* Commands that look across ticks. */
#include "debug/interpreter.h"
#include "sim/array.h"

typedef struct {
    Call *call;
    const World *before, *after;
} Changes;

static void show_change(FieldRef ref, void *context)
{
    const Changes *changes = context;
    const Value before = value_of_field(changes->before, ref),
                after = value_of_field(changes->after, ref);
    const Phrase path = path_phrase(ref);

    say(changes->call, "%s: %s -> %s", path.text, value_phrase(&before).text,
        value_phrase(&after).text);
    reply_append(changes->call, "changes", change_json(path.text, &before, &after));
}

int changes_show(Call *call, const World *before, const World *after)
{
    reply_set(call, "changes", json_array());
    return fields_diff(before, after, show_change, &(Changes){call, before, after});
}

static bool cmd_diff(Call *call)
{
    Run *run = run_of(call);
    int32_t first, second = -1;

    if (!args_played_tick(call, &first) || (args_left(call) && !args_played_tick(call, &second)) ||
        !args_end(call))
        return false;

    Moment *moments = memory_zeroed(2 * sizeof *moments);
    const bool reached =
        run_seek(run, &moments[0], first) && (second < 0 || run_seek(run, &moments[1], second));

    if (reached &&
        changes_show(call, &moments[0].world, second < 0 ? world_of(call) : &moments[1].world) == 0)
        say(call, "no differences");
    free(moments);
    return reached || error_set(&call->error, "interrupted");
}

static const Command commands[] = {
    {"life", NULL, "PATH", "the story of what is in a slot",
     "The slot is a creature's, a projectile's, a rocket's, a flame's or a bonus's, as in 'life "
     "creatures[7]' or 'life nearest(bonuses)'. "
     "It tells of the present or last occupant, up to now: what made it, whatever it did or "
     "suffered, and its end. It does not move.",
     0, cmd_life},
    {"why", NULL, "PATH", "what last changed a field",
     "It gives the tick, the phase or edit, the old value, and the events that bear on the field, "
     "such as which creature bit. It does not move; a watch and 'reverse-continue' go there. Given "
     "a whole slot, it is 'life'.",
     0, cmd_why},
    {"diff", NULL, "TICK [TICK]", "what changed between two ticks",
     "The second is now, unless it is given.", 0, cmd_diff},
    {"plot", NULL, "EXPR, ... [FROM TO]", "chart them over time",
     "It covers the run up to now, or all of it from tick 0. Each column spans the least and the "
     "greatest value of its ticks, so no spike is missed. Up to 6 lines each get a symbol, and "
     "each its own scale if one would flatten any.",
     0, cmd_plot},
    {"csv", NULL, "EXPR, ... [from TICK] [to TICK] [every N]", "a row of values for each tick",
     "It covers all that has been played, unless told otherwise, and does not move. A header comes "
     "first, and the first column is the tick. An id is its number.",
     0, cmd_csv},
    {"verify", NULL, "", "fail with status 1 unless the capture matches",
     "It compares the run, with any changes made to it, with every checkpoint of the loaded "
     "capture, as 'crimson replay verify' does. It does not move.",
     0, cmd_verify},
};

const CommandGroup history_commands = {"history", "Looking across ticks", commands,
                                       COUNT_OF(commands)};
