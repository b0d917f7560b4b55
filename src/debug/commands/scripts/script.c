/* Commands that serve scripts and the prompt, and leave the run alone. */
#include <string.h>

#include "debug/interpreter.h"
#include "sim/array.h"

static bool cmd_assert(Call *call)
{
    const Expr *expr = args_expr(call, (ExprSyntax){0});
    const char *message = expr && args_symbol(call, ",") ? args_message(call) : "";
    SimError explanation;
    bool holds;

    if (!expr || !message || !args_end(call) ||
        !expr_assert(expr, site_of(call), &holds, &explanation, &call->error))
        return false;
    if (holds)
        return true;
    call->status = STATUS_FAILED;
    if (*message)
        reply_set(call, "message", text_json(message));
    return error_set(&call->error, "assertion failed at tick %d: %s%s%s", world_of(call)->tick,
                     message, *message ? ": " : "", explanation.text);
}

static bool cmd_echo(Call *call)
{
    const char *text = args_left(call) ? args_rest(call) : "";
    const size_t length = strlen(text);
    const bool quoted = *text == '"' && strchr(text + 1, '"') == text + length - 1;

    say(call, "%.*s", (int)(quoted ? length - 2 : length), text + quoted);
    return true;
}

static bool cmd_source(Call *call)
{
    const char *name = args_file_name(call);

    return name && args_end(call) && script_source(call, name);
}

static bool call_hook(Call *call, SettingHook *hook)
{
    const char *name = args_word(call);
    const char *value = name ? args_word(call) : NULL;

    if (!value || !args_end(call))
        return false;
    if (!hook)
        return error_set(&call->error, "there are no settings to change here");
    return hook(call->debugger->config.settings.context, name, value, &call->error);
}

static bool cmd_option(Call *call)
{
    return call_hook(call, call->debugger->config.settings.option);
}

static bool cmd_bind(Call *call)
{
    return call_hook(call, call->debugger->config.settings.bind);
}

static bool cmd_info(Call *call)
{
    static const struct {
        const char *subject, *command;
    } subjects[] = {
        {"breakpoints", "breakpoints"}, {"break", "breakpoints"},   {"b", "breakpoints"},
        {"watchpoints", "breakpoints"}, {"display", "display"},     {"marks", "mark"},
        {"program", "status"},          {"variables", "variables"},
    };

    for (int i = 0; i < COUNT_OF(subjects); i++) {
        if (args_keyword(call, subjects[i].subject))
            return args_end(call) && command_lookup(subjects[i].command)->run(call);
    }
    return args_usage(call);
}

static bool cmd_quit(Call *call)
{
    call->debugger->quitting = args_end(call);
    return call->debugger->quitting;
}

static bool cmd_detach(Call *call)
{
    return call->debugger->config.attachment
               ? cmd_quit(call)
               : error_set(&call->error, "nothing is attached: that is for 'crimson attach'");
}

static const Command commands[] = {
    {"assert", NULL, "EXPR [, \"MESSAGE\"]", "fail with status 1 unless it is true",
     "A failure shows the message, the comparison that was false, and the values of both its "
     "sides.",
     0, cmd_assert},
    {"echo", NULL, "TEXT", "print a line", NULL, COMMAND_VERBATIM, cmd_echo},
    {"printf", NULL, "\"FORMAT\" [, EXPR, ...]", "print values as C would",
     "The format has %d, %u, %x, %o, %c, %f, %e, %g, %s and %%, with C's flags, widths and "
     "precisions, and the escapes \\n, \\t, \\\" and \\\\. No newline is added. %d cuts a fraction "
     "off. %s takes text, and gives an id's name, or a number as 'print' does.",
     0, cmd_printf},
    {"source", NULL, "FILE", "run a script",
     "A relative name is found from the current folder. A script may not source itself.",
     COMMAND_FILES, cmd_source},
    {"option", NULL, "NAME VALUE", "change a setting",
     "The settings are those of crimsonrc(5). A script checks the line, and keeps nothing.", 0,
     cmd_option},
    {"bind", NULL, "KEY ACTION", "give a key an action in the game",
     "The keys and actions are those of crimsonrc(5). A script checks the line, and keeps nothing.",
     0, cmd_bind},
    {"info", "i", "breakpoints|display|marks|program|variables", "list these, as gdb does", NULL, 0,
     cmd_info},
    {"help", "h", "[COMMAND | TOPIC | PATH]", "explain a command, topic or field", NULL, 0,
     cmd_help},
    {"detach", NULL, "", "let an attached run go on, and leave", NULL, 0, cmd_detach},
    {"quit", "q, exit", "", "end the script, or leave the prompt", NULL, 0, cmd_quit},
};

const CommandGroup script_commands = {"script", "Scripts and the prompt", commands,
                                      COUNT_OF(commands)};
