/* `help`: on commands, from their records; on fields, from their table; and on a few topics. */
#include <string.h>

#include "debug/commands/scripts/help_rows.h"
#include "debug/interpreter.h"
#include "sim/array.h"

static void say_synopsis(Call *call, const Command *command)
{
    enum { SYNOPSIS_WIDTH = 33 };
    const Phrase synopsis = phrase("%s %s", command->name, command->usage);

    if (strlen(synopsis.text) > SYNOPSIS_WIDTH)
        say(call, "  %s\n  %*s  %s", synopsis.text, SYNOPSIS_WIDTH, "", command->summary);
    else
        say(call, "  %-*s  %s", SYNOPSIS_WIDTH, synopsis.text, command->summary);
}

static void help_commands(Call *call)
{
    const CommandGroup *group;

    for (int i = 0; (group = command_group(i)); i++) {
        say(call, "%s", group->title);
        for (int c = 0; c < group->count; c++)
            say_synopsis(call, &group->commands[c]);
    }
}

static void help_command(Call *call, const Command *command)
{
    say(call, "%s%s%s: %s", command->name, *command->usage ? " " : "", command->usage,
        command->summary);
    if (command->details)
        say_wrapped(call, "  ", command->details);
    if (command->aliases)
        say(call, "  Also: %s", command->aliases);
}

static void help_expressions(Call *call)
{
    say(call, "%s",
        "Expressions have C's operators, so 7 / 2 is 3, over numbers, paths and names.\n"
        "  tick  player.health  player[1].ammo  creatures[12].pos_x  clock.dt_sim_ms\n"
        "  player.weapon_id == shotgun      an id can be given by its name\n"
        "  $x  $c.health                    a variable, made by 'set $x = EXPR'\n"
        "  abs(X)  min(X, Y)  max(X, Y)  sqrt(X)  atan2(Y, X)  sin(X)  cos(X)\n"
        "  floor(X)  round(X)               as whole numbers\n"
        "  random(N)                        0 to N - 1; it never moves the world's generator\n"
        "  dist(player, creatures[3])       between two things that have a position\n"
        "  count(creatures where size > 50) slots in use; 'it' is the slot itself\n"
        "  sum(creatures, health)           over them; 'where' may follow the pool\n"
        "  nearest(bonuses).pos_x           to the first player; also takes 'where'\n"
        "  at(tick - 60, score)             the value at another tick\n"
        "Whatever meets a float is first rounded to float, as in the rules.");
}

static void help_events(Call *call)
{
    static const char *const meanings[EVENT_KINDS] = {
        [EVENT_HURT] = "a player lost an amount of health to a cause",
        [EVENT_DEATH] = "a player lost the last of it",
        [EVENT_SHOT] = "a player fired weapon id",
        [EVENT_RELOAD] = "a player began to reload weapon id",
        [EVENT_WEAPON] = "a player was handed weapon id",
        [EVENT_SPAWN] = "a creature of type id appeared in a slot",
        [EVENT_HIT] = "the creature in a slot lost an amount of health to a cause",
        [EVENT_KILL] = "the creature in a slot, worth an amount, died of a cause",
        [EVENT_DROP] = "a bonus of kind id appeared in a slot",
        [EVENT_PICKUP] = "a player got a bonus of kind id",
        [EVENT_LEVEL] = "the first player reached level id",
        [EVENT_PERK_MENU] = "the perk menu opened",
        [EVENT_PERK] = "perk id was applied",
        [EVENT_WAVE] = "set wave id of Survival or a quest was sent",
        [EVENT_WORD] = "a Typ-o word was submitted, naming the creature in a slot",
        [EVENT_STAGE] = "the tutorial began stage id",
        [EVENT_OUTCOME] = "the outcome became id",
    };

    say(call, "Events, for 'break on EVENT [if EXPR]':");
    for (int kind = 0; kind < EVENT_KINDS; kind++)
        say(call, "  %-11s %s", name_of(NAMES_EVENT, kind), meanings[kind]);
    say(call, "  %-11s %s", "draw", "a random number was drawn, with a label and a value");
    say(call, "  %-11s %s", "divergence", "the world differs from the loaded capture's checkpoint");
}

static Phrase range_phrase(const Field *field)
{
    if (field->traits & FIELD_READ_ONLY)
        return phrase(" (read only)");
    return field->min < field->max ? phrase(" (%.10g to %.10g)", field->min, field->max)
                                   : (Phrase){""};
}

static void help_group(Call *call, GroupId id)
{
    const Group *group = &field_groups[id];

    for (int i = 0; i < group->field_count; i++) {
        if (*group->fields[i].name)
            say(call, "  %-24s %s", group->fields[i].name, group->fields[i].help);
    }
}

static Phrase group_phrase(GroupId id)
{
    const Group *group = &field_groups[id];

    return group->slots > 1 ? phrase("%s[0..%d]", group->name, pool_last_slot(id))
                            : phrase("%s", group->name);
}

static void help_fields(Call *call)
{
    help_group(call, GROUP_ROOT);
    say(call, "Groups, whose fields 'help GROUP' lists:");
    for (int id = GROUP_ROOT + 1; id < GROUP_COUNT; id++)
        say(call, "  %-24s %s", group_phrase((GroupId)id).text, field_groups[id].help);
}

static void help_names(Call *call, NameSet set)
{
    int column = 0;

    for (int32_t id = 0; id < names_limit(set); id++) {
        if (!name_of(set, id))
            continue;
        column = fprintf(call->out, "%*s%4d %s", column ? 26 - column % 26 : 0, "", id,
                         name_of(set, id)) +
                 column;
        if (column > 2 * 26) {
            fputc('\n', call->out);
            column = 0;
        }
    }
    if (column)
        fputc('\n', call->out);
}

static const struct {
    const char *name;
    void (*explain)(Call *call);
    NameSet names;
} topics[] = {
    {"commands", help_commands, NAMES_NONE}, {"expressions", help_expressions, NAMES_NONE},
    {"fields", help_fields, NAMES_NONE},     {"events", help_events, NAMES_NONE},
    {"weapons", NULL, NAMES_WEAPON},         {"perks", NULL, NAMES_PERK},
    {"bonuses", NULL, NAMES_BONUS},          {"templates", NULL, NAMES_TEMPLATE},
    {"causes", NULL, NAMES_CAUSE},           {"labels", NULL, NAMES_DRAW},
};

const char *help_topic(int index)
{
    return index < COUNT_OF(topics) ? topics[index].name : NULL;
}

static void say_definitions(Call *call)
{
    const Debugger *debugger = call->debugger;
    char *names;
    size_t size;
    FILE *out = memory_stream(&names, &size);

    for (size_t i = 0; i < debugger->definitions.count; i++)
        fprintf(out, "%s%s", i ? " " : "", debugger->definitions.items[i].name);
    fclose(out);
    say_wrapped(call, "defined  ", names);
    free(names);
}

static void help_overview(Call *call)
{
    const CommandGroup *group;
    Phrase names = {""};

    for (int i = 0; (group = command_group(i)); i++, names = (Phrase){""}) {
        for (int c = 0; c < group->count; c++)
            names = phrase("%s%s%s", names.text, c ? " " : "", group->commands[c].name);
        say_wrapped(call, phrase("%-9s", group->name).text, names.text);
    }
    say_definitions(call);
    for (int i = 0; i < COUNT_OF(topics); i++)
        names = phrase("%s%s%s", names.text, i ? " " : "", topics[i].name);
    say_wrapped(call, "topics   ", names.text);
    say(call, "'help NAME' explains a command, topic, field, weapon, perk, bonus or template.");
    say(call, "To see what killed you: 'goto end', then 'why player.health'.");
}

static bool help_path(Call *call, const char *path)
{
    FieldRef ref;

    if (!field_parse(path, &ref, NULL))
        return false;
    say(call, "%s: %s%s", path_phrase(ref).text, field_of(ref)->help,
        range_phrase(field_of(ref)).text);
    if (names_limit(field_of(ref)->names) > 0)
        help_names(call, field_of(ref)->names);
    return true;
}

static bool reject(Call *call, const char *name)
{
    Suggestion suggestion = {.wrong = name};
    FieldRef ref;

    if (strpbrk(name, ".["))
        return field_parse(name, &ref, &call->error);
    for (int i = 0; command_at(i); i++)
        suggestion_offer(&suggestion, command_at(i)->name);
    for (int i = 0; i < COUNT_OF(topics); i++)
        suggestion_offer(&suggestion, topics[i].name);
    for (int id = GROUP_ROOT + 1; id < GROUP_COUNT; id++)
        suggestion_offer(&suggestion, field_groups[id].name);
    help_rows_offer(&suggestion);
    return suggestion_fail(&suggestion, "topic", &call->error);
}

static bool help_function(Call *call, const char *name)
{
    for (int i = 0; expr_function_name(i); i++) {
        if (strcasecmp(name, expr_function_name(i)) == 0) {
            help_expressions(call);
            return true;
        }
    }
    return false;
}

/* A name may be a command, a topic and a group at once, as `events` is. All are explained. */
static bool help_on(Call *call, const char *name)
{
    const Definition *definition = definition_find(call->debugger, name);
    const int group = *name ? group_lookup(name, NULL) : -1;
    bool known = definition || command_lookup(name) || group >= 0;

    if (definition) {
        say(call, "define %s", definition->name);
        say_body(call, definition->body, 2);
        say(call, "end");
    }
    for (int i = 0; command_at(i); i++) {
        if (command_is_called(command_at(i), name))
            help_command(call, command_at(i));
    }
    for (int i = 0; i < COUNT_OF(topics); i++) {
        if (strcasecmp(name, topics[i].name) != 0)
            continue;
        if (topics[i].explain)
            topics[i].explain(call);
        else
            help_names(call, topics[i].names);
        known = true;
    }
    if (group >= 0) {
        say(call, "%s: %s", group_phrase((GroupId)group).text, field_groups[group].help);
        help_group(call, (GroupId)group);
    }
    known |= help_rows(call, name);
    return help_path(call, name) || known || help_row_at(call, name) || help_function(call, name) ||
           reject(call, name);
}

bool cmd_help(Call *call)
{
    if (!args_left(call)) {
        help_overview(call);
        return true;
    }

    const char *name = args_word(call);

    return name && args_end(call) && help_on(call, strcasecmp(name, "print/x") ? name : "print");
}
