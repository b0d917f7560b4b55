/* A command's reply, gathered as text and as data, and written out as one or the other. */
#include <errno.h>
#include <stdarg.h>
#include <string.h>

#include "base/text.h"
#include "debug/interpreter.h"

void reply_begin(Call *call, Debugger *debugger, const char *arguments)
{
    *call = (Call){
        .debugger = debugger, .rest = arguments, .data = json_object(), .status = STATUS_BAD_INPUT};
    call->out = open_memstream(&call->output, &call->output_size);
    if (!call->out || !call->data) {
        text_complain("out of memory");
        exit(STATUS_BAD_INPUT);
    }
}

void say(Call *call, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vfprintf(call->out, format, arguments);
    va_end(arguments);
    fputc('\n', call->out);
}

void say_wrapped(Call *call, const char *lead, const char *text)
{
    const int indent = (int)strlen(lead);

    for (; *text; lead = "") {
        const char *row = text;
        const int length = text_take_row(&text, PAGE_WIDTH - indent, NULL);

        say(call, "%-*s%.*s", indent, lead, length, row);
    }
}

void reply_set(Call *call, const char *key, json_t *value)
{
    json_object_set_new(call->data, key, value);
}

void reply_append(Call *call, const char *key, json_t *value)
{
    if (!json_object_get(call->data, key))
        reply_set(call, key, json_array());
    json_array_append_new(json_object_get(call->data, key), value);
}

void reply_note(Call *call, const char *text)
{
    LIST_PUSH(&call->notes, ftell(call->out));
    say(call, "note: %s", text);
    reply_append(call, "notes", text_json(text));
}

/* A copy, made plain but for its line ends. */
static char *plain_lines(const char *text)
{
    char *copy = memory_strdup(text), *end = copy;

    for (char *rest = copy, *line; (line = strsep(&rest, "\n"));) {
        text_make_plain(line);

        memmove(end, line, strlen(line) + 1);
        end += strlen(end);
        if (rest)
            *end++ = '\n';
    }
    return copy;
}

json_t *text_json(const char *text)
{
    char *plain = plain_lines(text);
    json_t *string = json_string(plain);

    free(plain);
    return string ? string : json_null(); /* the locale's text was not UTF-8 */
}

json_t *event_json(const World *world, const Event *event)
{
    const Value amount = value_real(VALUE_FLOAT, event->amount);

    return json_pack("{ss? ss si si si so ss? si si ss}", "kind", name_of(NAMES_EVENT, event->kind),
                     "phase", phase_name(world, event->phase), "player", event->player, "slot",
                     event->slot, "id", event->id, "amount", value_json(&amount), "cause",
                     name_of(NAMES_CAUSE, event->cause.kind), "cause_slot", event->cause.slot,
                     "cause_id", event->cause.id, "text", event_phrase(event).text);
}

json_t *change_json(const char *path, const Value *before, const Value *after)
{
    return json_pack("{ss so? so?}", "path", path, "old", value_json(before), "new",
                     value_json(after));
}

static void write_json(Call *call, const char *line, Status status)
{
    const Debugger *debugger = call->debugger;
    json_t *object = json_pack("{so sb si si so}", "command", text_json(line), "ok",
                               status == STATUS_OK, "status", status, "tick", world_of(call)->tick,
                               "output", text_json(call->output));

    if (status != STATUS_OK) {
        json_object_set_new(object, "error",
                            text_json(*call->error.text ? call->error.text : "the script failed"));
        if (debugger->script) {
            json_object_set_new(object, "file", text_json(debugger->script->name));
            json_object_set_new(object, "line", json_integer(debugger->script->line));
        }
    }
    json_object_update(object, call->data);
    json_dumpf(object, debugger->config.out, JSON_COMPACT | JSON_REAL_PRECISION(DBL_DIG));
    fputc('\n', debugger->config.out);
    json_decref(object);
}

static void write_line(const DebuggerConfig *config, ReplyKind kind, char *line)
{
    text_make_plain(line);
    if (config->sink.line)
        config->sink.line(config->sink.context, kind, line);
    else
        fprintf(kind == REPLY_ERROR ? config->err : config->out, "%s\n", line);
}

static void write_text(const Call *call)
{
    size_t notes = 0;

    for (char *rest = call->output; rest && *rest;) {
        char *line = strsep(&rest, "\n");
        const bool note =
            notes < call->notes.count && call->notes.items[notes] == line - call->output;

        notes += note;
        write_line(&call->debugger->config, note ? REPLY_NOTE : REPLY_TEXT, line);
    }
}

static bool flush(FILE *stream)
{
    return !stream || (fflush(stream) == 0 && !ferror(stream));
}

static void write_error(const Debugger *debugger, SimError *error)
{
    if (debugger->script)
        error_locate(error, "%s:%d", debugger->script->name, debugger->script->line);
    write_line(&debugger->config, REPLY_ERROR, error->text);
    flush(debugger->config.err);
}

Status reply_end(Call *call, const char *line, bool succeeded)
{
    Debugger *debugger = call->debugger;
    Status status = succeeded ? STATUS_OK : call->status;

    fclose(call->out);
    if (debugger->config.json)
        write_json(call, line, status);
    else
        write_text(call);

    const bool written = flush(debugger->config.out);
    const int cause = errno;

    if (!succeeded && *call->error.text && !debugger->config.json)
        write_error(debugger, &call->error);
    if (!written && !debugger->output_lost) {
        error_set(&call->error, "cannot write the output: %s", strerror(cause));
        write_error(debugger, &call->error);
        debugger->output_lost = true;
    }
    free(call->output);
    free(call->notes.items);
    json_decref(call->data);
    args_free(call);
    return written ? status : STATUS_BAD_INPUT;
}
