/* Commands that become edits in the run's timeline: the gates, and pokes of every kind. */
#include <string.h>

#include "debug/interpreter.h"
#include "sim/array.h"

static bool poke(Call *call, const Edit *edit)
{
    const int32_t later = run_timeline(run_of(call))->length - run_tick(run_of(call));
    char line[EDIT_LINE_SIZE];

    if (!args_end(call) || !edit_check(edit, &call->error) ||
        (edit_may_not_fit(edit) && !edit_fits(world_of(call), edit, &call->error)))
        return false;

    /* A note is not worth a replay for each of a loop's edits. */
    const bool unseen = is_piling_changes(call) && run_is_behind(run_of(call));
    const char *caveat = unseen ? NULL : edit_caveat(world_of(call), edit);

    run_poke(run_of(call), edit);
    edit_format(edit, line);
    reply_set(call, "edit", text_json(line));
    if (caveat)
        reply_note(call, caveat);
    if (later > 0)
        reply_note(
            call,
            phrase("edit in the past: the future (%d ticks) is replayed; 'undo' reverts", later)
                .text);
    return true;
}

/* For the edits that take no expression, and so read just as they do in a capture. */
static bool cmd_literal(Call *call)
{
    char line[SCRIPT_LINE_LIMIT + 1];
    Edit edit;

    snprintf(line, sizeof line, "%s%s", call->command->name, args_rest(call));
    return edit_parse(line, &edit, &call->error) && poke(call, &edit);
}

static bool cmd_set(Call *call)
{
    Edit edit = {.kind = EDIT_SET};
    Value value;

    if (!args_keyword(call, "var"))
        args_keyword(call, "variable");
    if (!args_field(call, &edit.field))
        return false;
    call->rest += *call->rest == '=';

    const Expr *expr = args_expr(call, (ExprSyntax){.names = field_of(edit.field)->names});
    const Value before = at_prompt(call) ? value_of_field(world_of(call), edit.field) : (Value){0};

    if (!expr || !expr_number(expr, site_of(call), &value, &call->error))
        return false;
    edit.value = value_number(&value);
    if (!poke(call, &edit))
        return false;
    if (at_prompt(call)) {
        value = value_of_field(world_of(call), edit.field);
        say(call, "%s: %s -> %s", path_phrase(edit.field).text, value_phrase(&before).text,
            value_phrase(&value).text);
    }
    return true;
}

static bool cmd_give(Call *call)
{
    Edit edit = {.kind = EDIT_GIVE};

    if (!args_id(call, NAMES_WEAPON, &edit.id) || !args_player(call, &edit.amount))
        return false;
    if (args_left(call) && !args_int(call, "the player", 0, SIM_MAX_PLAYERS - 1, &edit.amount))
        return false;
    return poke(call, &edit);
}

static bool cmd_perk(Call *call)
{
    Edit edit = {.kind = EDIT_PERK};

    return args_id(call, NAMES_PERK, &edit.id) && poke(call, &edit);
}

/* A weapon bonus's amount is the weapon. */
static bool take_amount(Call *call, Edit *edit)
{
    edit->amount = DEFAULT_AMOUNT;
    if (!args_left(call))
        return true;
    if (edit->id == BONUS_WEAPON)
        return args_id(call, NAMES_WEAPON, &edit->amount);
    return args_int(call, "the amount", DEFAULT_AMOUNT, INT32_MAX, &edit->amount);
}

static bool cmd_bonus(Call *call)
{
    Edit edit = {.kind = EDIT_BONUS};

    return args_id(call, NAMES_BONUS, &edit.id) && take_amount(call, &edit) && poke(call, &edit);
}

static bool cmd_drop(Call *call)
{
    Edit edit = {.kind = EDIT_DROP};

    return args_id(call, NAMES_BONUS, &edit.id) && args_point(call, &edit.pos) &&
           take_amount(call, &edit) && poke(call, &edit);
}

static bool cmd_spawn(Call *call)
{
    Edit edit = {.kind = EDIT_SPAWN};

    return args_id(call, NAMES_TEMPLATE, &edit.id) && args_point(call, &edit.pos) &&
           (!args_left(call) || args_float(call, &edit.heading)) && poke(call, &edit);
}

static bool cmd_wave(Call *call)
{
    Edit edit = {.kind = EDIT_WAVE, .amount = 1};
    int32_t ms = 0;
    bool taken = args_id(call, NAMES_TEMPLATE, &edit.id) && args_point(call, &edit.pos);

    while (taken && args_left(call)) {
        if (args_keyword(call, "count"))
            taken = args_int(call, "the count", 1, MAX_CREATURES, &edit.amount);
        else if (args_keyword(call, "at"))
            taken = args_int(call, "the time", 0, INT32_MAX, &ms);
        else
            taken =
                args_keyword(call, "heading") ? args_float(call, &edit.heading) : args_end(call);
    }
    edit.value = ms;
    return taken && poke(call, &edit);
}

static const Command gates[] = {
    {"console", NULL, "open|close", "the game's console gate",
     "While it is open, ticks go on with zero seconds but their usual milliseconds, and the perks, "
     "players and timers phases are skipped.",
     COMMAND_CHANGES, cmd_literal},
    {"pause", NULL, "on|off", "the game's pause",
     "While it is on, ticks go on with zero seconds and milliseconds, and whatever moves is "
     "skipped.",
     COMMAND_CHANGES, cmd_literal},
    {"freeze", NULL, "on|off", "the engine freeze",
     "While it is on, every phase runs but each tick is supplied no time. It is not the Freeze "
     "bonus.",
     COMMAND_CHANGES, cmd_literal},
    {"dt", NULL, "MS | fixed", "the length of a frame",
     "From now on each tick is supplied MS milliseconds, but at most 100; or 1/60 second again.",
     COMMAND_CHANGES, cmd_literal},
};

static const Command edits[] = {
    {"set", NULL, "PATH [=] EXPR", "write one field",
     "Nothing else changes with it: 'set player.weapon_id shotgun' leaves the clip as it was. A "
     "value that would index outside a table is refused. A cell of 'weapons' or 'templates' "
     "changes this run's rules from here on, and the clips that are held follow a clip_size.",
     COMMAND_CHANGES, cmd_set},
    {"give", NULL, "WEAPON [player N]", "hand over a weapon, as a pick-up would", NULL,
     COMMAND_CHANGES, cmd_give},
    {"perk", NULL, "PERK", "apply a perk, spending no level", NULL, COMMAND_CHANGES, cmd_perk},
    {"bonus", NULL, "BONUS [AMOUNT]", "apply a bonus to the first player",
     "AMOUNT is points, seconds or a weapon, as the bonus needs.", COMMAND_CHANGES, cmd_bonus},
    {"drop", NULL, "BONUS X Y [AMOUNT]", "place a bonus", NULL, COMMAND_CHANGES, cmd_drop},
    {"spawn", NULL, "TEMPLATE X Y [HEADING]", "spawn a creature, den or formation",
     "HEADING is in radians, clockwise from up. It is 0 unless given, and -100 asks for a random "
     "one.",
     COMMAND_CHANGES, cmd_spawn},
    {"wave", NULL, "TEMPLATE X Y [count N] [at MS] [heading H]",
     "add an entry to the list of an arena or a quest",
     "N of them, or one, come in a line once the quest's clock has passed MS. After 3 seconds of "
     "an "
     "empty arena, the first entry that is waiting comes early. 'list quest_spawns' shows the "
     "list, which holds 256.",
     COMMAND_CHANGES, cmd_wave},
    {"perks", NULL, "", "ask for the perk menu in the next tick",
     "After a 'step', 'print perk_choices' shows the offer.", COMMAND_CHANGES, cmd_literal},
    {"pick", NULL, "N", "take the Nth perk on offer, from 1", NULL, COMMAND_CHANGES, cmd_literal},
    {"type", NULL, "TEXT", "type in Typ-o, in the next tick", NULL,
     COMMAND_CHANGES | COMMAND_VERBATIM, cmd_literal},
    {"backspace", NULL, "", "rub out a letter in Typ-o", NULL, COMMAND_CHANGES, cmd_literal},
    {"submit", NULL, "", "press Enter in Typ-o", NULL, COMMAND_CHANGES, cmd_literal},
    {"tutorial", NULL, "leave|repeat", "press a button of the tutorial", NULL, COMMAND_CHANGES,
     cmd_literal},
};

const CommandGroup gate_commands = {"gates", "Gates", gates, COUNT_OF(gates)};
const CommandGroup edit_commands = {"edit", "Edits", edits, COUNT_OF(edits)};
