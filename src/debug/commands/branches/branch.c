/* Commands that make, choose and list a run's branches. */
#include <strings.h>

#include "debug/interpreter.h"
#include "sim/array.h"

enum { KIOSK_BRANCHES = 4 };

bool args_branch(Call *call, int *index)
{
    const Run *run = run_of(call);
    Suggestion suggestion = {.wrong = args_word(call)};

    if (!suggestion.wrong)
        return false;
    *index = run_find_branch(run, suggestion.wrong);
    if (*index >= 0)
        return true;
    for (int i = 0; run_branch_name(run, i); i++)
        suggestion_offer(&suggestion, run_branch_name(run, i));
    return suggestion_fail(&suggestion, "branch", &call->error);
}

static void say_place(Call *call)
{
    const Run *run = run_of(call);
    const char *name = run_branch_name(run, run_branch(run));

    reply_set(call, "branch", json_string(name));
    if (at_prompt(call))
        say(call, "on branch %s, at %s of %d", name, moment_phrase(world_of(call)).text,
            run_timeline(run)->length);
}

static void add_branch(Table *table, const Run *run, int index)
{
    const Timeline *timeline = run_branch_timeline(run, index), *own = run_timeline(run);
    const int32_t parting = timeline_parting(own, timeline);
    const bool current = index == run_branch(run), ghost = index == run_ghost_branch(run);

    table_text(table, run_branch_name(run, index));
    table_value(table, value_whole(timeline->length));
    if (parting <= MIN(own->length, timeline->length))
        table_value(table, value_whole(parting));
    else
        table_cell(table, "-", json_null());
    table_text(table, current ? "current" : ghost ? "ghost" : "");
}

static bool cmd_branches(Call *call)
{
    Table table = {0};

    if (!args_end(call))
        return false;
    table_head(&table, "branch ticks parts_at role");
    for (int i = 0; i < run_branch_count(run_of(call)); i++)
        add_branch(&table, run_of(call), i);
    table_reply(&table, call, "branches");
    return true;
}

static bool delete_branch(Call *call)
{
    Run *run = run_of(call);
    int index = 0;

    if (!args_branch(call, &index) || !args_end(call))
        return false;
    if (index == run_branch(run))
        return error_set(&call->error, "'%s' is the current branch; switch to another first",
                         run_branch_name(run, index));
    if (at_prompt(call))
        say(call, "deleted branch %s", run_branch_name(run, index));
    run_delete_branch(run, index);
    return true;
}

bool has_room_for_branch(Call *call)
{
    const Run *run = run_of(call);
    const bool kiosk = call->debugger->config.kiosk;
    const int limit = kiosk ? KIOSK_BRANCHES : MAX_BRANCHES;

    if (run_branch_count(run) >= limit)
        return error_set(&call->error, "a run has at most %d branches%s%s; delete one first", limit,
                         kiosk ? " in " : "", kiosk ? call->debugger->config.confiner : "");
    return run_branch_bytes(run) + timeline_bytes(run_timeline(run)) <= MAX_BRANCH_BYTES ||
           error_set(&call->error, "the branches would pass the limit of %d MiB; delete one first",
                     MAX_BRANCH_BYTES >> 20);
}

static bool may_fork(Call *call, const char *name)
{
    const Run *run = run_of(call);

    if (!name_check("branch", name, &call->error))
        return false;
    if (strcasecmp(name, "off") == 0 || strcasecmp(name, "delete") == 0)
        return error_set(&call->error, "'%s' is a word of these commands; choose another name",
                         name);
    if (run_find_branch(run, name) >= 0)
        return error_set(&call->error, "there is a branch '%s' already; 'switch %s' goes to it",
                         name, name);
    return has_room_for_branch(call);
}

static bool cmd_branch(Call *call)
{
    if (args_keyword(call, "delete"))
        return delete_branch(call);

    const char *name = args_word(call);

    if (!name || !args_end(call) || !may_fork(call, name))
        return false;
    run_fork(run_of(call), name);
    say_place(call);
    return true;
}

static bool cmd_switch(Call *call)
{
    int index = 0;

    if (!args_branch(call, &index) || !args_end(call))
        return false;
    if (!run_switch(run_of(call), index))
        return error_set(&call->error, "switched, but interrupted at tick %d",
                         world_of(call)->tick);
    say_place(call);
    return true;
}

static bool cmd_ghost(Call *call)
{
    Run *run = run_of(call);
    int index = -1;

    if ((!args_keyword(call, "off") && !args_branch(call, &index)) || !args_end(call))
        return false;
    if (index == run_branch(run))
        return error_set(&call->error, "'%s' is the current branch; a ghost is another",
                         run_branch_name(run, index));
    run_set_ghost(run, index);
    return true;
}

static const Command commands[] = {
    {"branch", NULL, "NAME | delete BRANCH", "go on in a copy of the run, or delete one",
     "The first is called main. Each has its own inputs, edits, bot and changes to undo, and they "
     "share the marks. A branch shows the future, so from then on every one is assisted.",
     COMMAND_CHANGES, cmd_branch},
    {"switch", NULL, "BRANCH", "go to the same tick of another branch",
     "If that one is shorter, it goes to its end.", COMMAND_MOVES | COMMAND_SWITCHES, cmd_switch},
    {"branches", NULL, "", "list them",
     "'parts_at' is the first tick whose inputs or edits are not those of the current branch.", 0,
     cmd_branches},
    {"compare", NULL, "BRANCH [BRANCH]", "where two part, and which is ahead",
     "The second is the current one, unless it is given. Each is judged where its run-down ends, "
     "or else at its last tick: a quest by its final time, or by kills if neither completed it; "
     "Rush by time, once either has ended; the rest by score. A difference is no failure.",
     0, cmd_compare},
    {"ghost", NULL, "BRANCH | off", "show another branch's player in the arena",
     "It is also there to be raced when play goes on from the console. Switching to it makes a "
     "ghost of the branch that is left.",
     0, cmd_ghost},
};

const CommandGroup branch_commands = {"forks", "Branches", commands, COUNT_OF(commands)};
