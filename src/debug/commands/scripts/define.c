/* `define`, and the commands that it makes. */
#include <string.h>

#include "debug/interpreter.h"

enum { MAX_DEFINITIONS = 1000, KIOSK_DEFINITIONS = 50 };

Definition *definition_find(const Debugger *debugger, const char *name)
{
    for (size_t i = 0; i < debugger->definitions.count; i++) {
        if (strcasecmp(name, debugger->definitions.items[i].name) == 0)
            return &debugger->definitions.items[i];
    }
    return NULL;
}

bool cmd_define(Call *call)
{
    Debugger *debugger = call->debugger;
    const size_t limit = debugger->config.kiosk ? KIOSK_DEFINITIONS : MAX_DEFINITIONS;
    const char *name = args_word(call);
    Definition definition = {0};

    if (!name || !args_end(call) || !name_check("command", name, &call->error))
        return false;
    if (command_lookup(name))
        return error_set(&call->error, "'%s' is a command already; choose another name", name);

    Definition *old = definition_find(debugger, name);

    if (!old && debugger->definitions.count == limit)
        return error_set(&call->error, "there are %zu definitions already", limit);
    snprintf(definition.name, sizeof definition.name, "%s", name);
    definition.body = body_retain(call->body);
    if (old) {
        body_release(old->body);
        *old = definition;
    } else {
        LIST_PUSH(&debugger->definitions, definition);
    }
    if (at_prompt(call))
        say(call, "%s '%s'", old ? "redefined" : "defined", name);
    return true;
}

/* An argument ends at the first space outside quotes and brackets. */
static size_t argument_length(const char *text)
{
    const char *close = *text == '\'' ? strchr(text + 1, '\'') : NULL; /* as of a file's name */
    size_t length = close ? (size_t)(close + 1 - text) : 0;
    bool quoted = false;

    for (int brackets = 0; text[length] && (text[length] != ' ' || quoted || brackets > 0);
         length++) {
        if (quoted && text[length] == '\\' && text[length + 1])
            length++;
        else if (text[length] == '"')
            quoted = !quoted;
        else if (!quoted)
            brackets += (strchr("([", text[length]) != NULL) - (strchr(")]", text[length]) != NULL);
    }
    return length;
}

bool definition_run(Call *call, const Definition *definition)
{
    Words arguments = {0};

    while (args_left(call)) {
        const size_t length = argument_length(call->rest);

        LIST_PUSH(&arguments, memcpy(memory_zeroed(length + 1), call->rest, length));
        call->rest += length;
    }
    body_run(call, definition->body, within_stop(call) ? WITHIN_STOP : 0, &arguments);
    words_free(&arguments);
    return !*call->error.text;
}

void say_body(Call *call, Body body, int indent)
{
    const char *text;
    int depth;

    for (size_t i = 0; (text = body_line(body, i, &depth)); i++)
        say(call, "%*s%s", indent + 2 * depth, "", text);
}
