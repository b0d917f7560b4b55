/* Finding a command's record. */
#include "debug/command.h"

#include <string.h>
#include <strings.h>

#include "base/script_line.h"
#include "expr/variables.h"
#include "sim/array.h"

const CommandGroup *command_group(int index)
{
    static const CommandGroup *const groups[] = {
        &run_commands,     &time_commands, &gate_commands,   &look_commands,  &tick_commands,
        &history_commands, &stop_commands, &edit_commands,   &input_commands, &branch_commands,
        &search_commands,  &flow_commands, &script_commands,
    };

    return index < COUNT_OF(groups) ? groups[index] : NULL;
}

const Command *command_at(int index)
{
    const CommandGroup *group;

    for (int i = 0; (group = command_group(i)); i++) {
        if (index < group->count)
            return &group->commands[index];
        index -= group->count;
    }
    return NULL;
}

static bool is_among(const char *word, const char *words)
{
    while (words && *words) {
        const size_t length = strcspn(words, ",");

        if (length == strlen(word) && strncasecmp(word, words, length) == 0)
            return true;
        words += length + strspn(words + length, ", ");
    }
    return false;
}

bool command_is_called(const Command *command, const char *name)
{
    return strcasecmp(name, command->name) == 0 || is_among(name, command->aliases);
}

const Command *command_lookup(const char *name)
{
    const CommandGroup *group;

    for (int i = 0; (group = command_group(i)); i++) {
        for (int c = 0; c < group->count; c++) {
            if (command_is_called(&group->commands[c], name))
                return &group->commands[c];
        }
    }
    return NULL;
}

/* `set $c.health` writes a field of the entity in $c. */
static bool sets_variable(const char *rest)
{
    rest += strspn(rest, " ");

    const size_t length = strcspn(rest, " ");

    if (is_among(phrase("%.*s", (int)length, rest).text, "var, variable"))
        rest += length + strspn(rest + length, " ");
    return *rest == '$' && rest[variable_length(rest)] != '.';
}

const Command *command_of_line(const char *line)
{
    const size_t length = script_name_length(line);
    const Phrase name = phrase("%.*s", (int)length, line);
    const Command *set_variable = &flow_commands.commands[0];

    if (command_is_called(set_variable, name.text) && sets_variable(line + length))
        return set_variable;
    return command_lookup(name.text);
}
