/* Taking the arguments that are text: words, strings and file names, with variables put in. */
#include <string.h>

#include "debug/interpreter.h"

/* Text that is being put together. */
typedef struct {
    FILE *out;
    char *text;
    size_t size;
} Assembly;

static void begin(Assembly *buffer)
{
    buffer->out = memory_stream(&buffer->text, &buffer->size);
}

/* Makes the text the call's to free. */
static const char *keep(Call *call, char *text)
{
    Argument argument = {0};

    argument.word = text;
    LIST_PUSH(&call->taken, argument);
    return text;
}

/*
 * A `$name` that is not set stays as it is, since that may be the text meant. Where there are
 * variables it is more likely a slip, and gets a warning.
 */
static void put_expanded(Call *call, FILE *out, const char *text, size_t length)
{
    const Variables *variables = &call->debugger->variables;

    for (const char *end = text + length; text < end && ftell(out) <= SCRIPT_LINE_LIMIT;) {
        const size_t name_length = variable_length(text);
        SimError unset;
        const Variable *variable = name_length ? variables_find(variables, text, &unset) : NULL;
        Phrase room;

        if (name_length && !variable && variables->list.count > 0)
            reply_warn(call, "%s", unset.text);
        if (variable)
            fputs(variable_word(variable, &room), out);
        else
            fputc(*text, out);
        text += variable ? name_length : 1;
    }
}

static const char *finish(Call *call, Assembly *buffer)
{
    fclose(buffer->out);
    keep(call, buffer->text);
    if (buffer->size <= SCRIPT_LINE_LIMIT)
        return buffer->text;
    error_set(&call->error, "with its variables, " LINE_TOO_LONG);
    return NULL;
}

static const char *expand(Call *call, const char *text)
{
    Assembly buffer;

    if (!text || !strchr(text, '$'))
        return text;
    for (const char *at = text; *at; at++) {
        if (variable_length(at) && !variables_find(&call->debugger->variables, at, &call->error))
            return NULL;
    }
    begin(&buffer);
    put_expanded(call, buffer.out, text, strlen(text));
    return finish(call, &buffer);
}

const char *args_word(Call *call)
{
    if (!args_left(call)) {
        args_usage(call);
        return NULL;
    }
    return expand(call, keep(call, script_take_word(&call->rest, &call->error)));
}

const char *args_rest(Call *call)
{
    Assembly buffer;

    begin(&buffer);
    put_expanded(call, buffer.out, call->rest, strlen(call->rest));
    fclose(buffer.out);
    call->rest = "";
    return keep(call, buffer.text);
}

const char *args_string(Call *call)
{
    if (args_left(call) && *call->rest == '"')
        return keep(call, script_take_string(&call->rest, &call->error));
    args_usage(call);
    return NULL;
}

const char *args_message(Call *call)
{
    const char *text = args_string(call);
    Assembly message;

    if (!text)
        return NULL;
    begin(&message);
    put_expanded(call, message.out, text, strlen(text));
    return finish(call, &message);
}

/* Takes what is between two quotes, or else all up to the next quote or space. */
static void take_piece(Call *call, FILE *out)
{
    const char *text = call->rest;
    const char *close = strchr("'\"", *text) ? strchr(text + 1, *text) : NULL;

    call->rest = close ? close + 1 : text + 1 + strcspn(text + 1, "'\" ");
    if (!close)
        put_expanded(call, out, text, (size_t)(call->rest - text));
    else if (*text == '"')
        put_expanded(call, out, text + 1, (size_t)(close - text - 1));
    else
        fwrite(text + 1, 1, (size_t)(close - text - 1), out);
}

const char *args_file_name(Call *call)
{
    const char *home = getenv("HOME");
    Assembly name;

    if (!args_left(call) || (*call->rest == '"' && !strchr(call->rest + 1, '"')))
        return args_word(call); /* which says what is wrong */

    const bool from_home = strncmp(call->rest, "~/", 2) == 0;

    if (from_home && !home) {
        error_set(&call->error, "'~/' means nothing, since HOME is not set");
        return NULL;
    }
    begin(&name);
    fputs(from_home ? home : "", name.out);
    for (call->rest += from_home; *call->rest && *call->rest != ' ';)
        take_piece(call, name.out);
    return finish(call, &name);
}

char *interpreter_path(const Debugger *debugger, const char *name)
{
    const char *folder = debugger->config.folder;

    return folder && *name && *name != '/' ? memory_format("%s/%s", folder, name)
                                           : memory_strdup(name);
}

const char *args_file(Call *call)
{
    const char *name = args_file_name(call);

    return name ? keep(call, interpreter_path(call->debugger, name)) : NULL;
}
