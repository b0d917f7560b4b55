/* Finding a command's record. */
#include "debug/command.h"

#include <string.h>

#include "sim/array.h"
#include "sim/names.h"

const CommandGroup *command_group(int index)
{
    static const CommandGroup *const groups[] = {
        &run_commands,     &time_commands, &gate_commands, &look_commands,  &tick_commands,
        &history_commands, &stop_commands, &edit_commands, &input_commands, &script_commands,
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

const Command *command_lookup(const char *name, SimError *error)
{
    Suggestion suggestion = {.wrong = name};
    const Command *command;

    for (int i = 0; (command = command_at(i)); i++) {
        if (strcasecmp(name, command->name) == 0 || is_among(name, command->aliases))
            return command;
    }
    for (int i = 0; (command = command_at(i)); i++)
        suggestion_offer(&suggestion, command->name);
    suggestion_fail(&suggestion, "command", error);
    return NULL;
}
