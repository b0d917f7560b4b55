/* A command's reply, gathered as text and as data, and written out as one or the other. */
#include <errno.h>
#include <stdarg.h>
#include <string.h>

#include "base/text.h"
#include "debug/interpreter.h"
#include "sim/rng.h"

#define JSON_STYLE (JSON_COMPACT | JSON_REAL_PRECISION(DBL_DIG))

enum { KIOSK_ROWS = 10000 };

void reply_begin(Call *call, Debugger *debugger, const char *arguments)
{
    *call = (Call){
        .debugger = debugger, .rest = arguments, .data = json_object(), .status = STATUS_BAD_INPUT};
    call->out = memory_stream(&call->output, &call->output_size);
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

void reply_begin_rows(Call *call, const char *key)
{
    call->rows_key = key;
    call->rows = memory_stream(&call->rows_text, &call->rows_size);
}

void reply_add_row(Call *call, json_t *row, int32_t tick)
{
    json_object_set_new(row, "tick", json_integer(tick));
    if (ftell(call->rows) > 0)
        fputc(',', call->rows);
    json_dumpf(row, call->rows, JSON_STYLE);
    json_decref(row);
}

bool reply_may_list(Call *call, size_t rows)
{
    const DebuggerConfig *config = &call->debugger->config;

    return !config->kiosk || rows <= KIOSK_ROWS ||
           error_set(&call->error, "%s lists %d rows at most; ask about fewer ticks",
                     config->confiner, KIOSK_ROWS);
}

void reply_note(Call *call, const char *text)
{
    LIST_PUSH(&call->asides, memory_format("note: %s", text));
    reply_append(call, "notes", text_json(text));
}

static void add_aside(Call *call, const char *kind, const char *format, va_list arguments)
    __attribute__((format(printf, 3, 0)));

static void add_aside(Call *call, const char *kind, const char *format, va_list arguments)
{
    SimError message;

    vsnprintf(message.text, sizeof message.text, format, arguments);
    LIST_PUSH(&call->asides, memory_format("%s: %s", kind, message.text));
    reply_append(call, "warnings", text_json(message.text));
}

void reply_aside(Call *call, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    add_aside(call, "note", format, arguments);
    va_end(arguments);
}

void reply_warn(Call *call, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    add_aside(call, "warning", format, arguments);
    va_end(arguments);
}

/* Makes text plain in place, but for the control codes that are `kept`. */
static void make_plain_but(char *text, const char *kept)
{
    for (char *end = text;;) {
        const size_t length = strcspn(text, kept);
        const char code = text[length];

        text[length] = '\0';
        text_make_plain(text);

        const size_t plain = strlen(text);

        memmove(end, text, plain + 1);
        end += plain;
        *end++ = code;
        if (!code)
            return;
        text += length + 1;
    }
}

static json_t *json_keeping(const char *text, const char *kept)
{
    char *plain = memory_strdup(text);

    make_plain_but(plain, kept);

    json_t *string = json_string(plain);

    free(plain);
    return string;
}

json_t *text_json(const char *text)
{
    return json_keeping(text, "\n");
}

json_t *event_json(const World *world, const Event *event)
{
    const Value amount = value_real(VALUE_FLOAT, event->amount);

    return json_pack("{ss? ss si si si so ss? si si si si si ss}", "kind", event_kind_name(event),
                     "phase", phase_name(world, event->phase), "player", event->player, "slot",
                     event->slot, "id", event->id, "amount", value_json(&amount), "cause",
                     name_of(NAMES_CAUSE, event->cause.kind), "cause_slot", event->cause.slot,
                     "cause_id", event->cause.id, "projectile", event->cause.projectile,
                     "weapon_id", event->weapon, "template", event->template_id, "text",
                     event_phrase(event).text);
}

json_t *draw_json(const World *world, const Draw *draw)
{
    return json_pack("{ss ss si sI sI}", "phase", phase_name(world, draw->phase), "label",
                     name_of(NAMES_DRAW, draw->label), "value", rng_value(draw->state), "state",
                     (json_int_t)draw->state, "number", (json_int_t)draw->number);
}

json_t *change_json(const char *path, const Value *before, const Value *after)
{
    return json_pack("{so so? so?}", "path", text_json(path), "old", value_json(before), "new",
                     value_json(after));
}

static void write_json(Call *call, const char *line, Status status)
{
    const Debugger *debugger = call->debugger;
    FILE *out = debugger->config.out;
    json_t *object =
        json_pack("{so sb si si so}", "command", text_json(line), "ok", status == STATUS_OK,
                  "status", status, "tick", run_tick(run_of(call)), "output",
                  json_keeping(call->output, call->keeps_tabs ? "\n\t" : "\n"));

    if (debugger->depth > 0)
        json_object_set_new(object, "depth", json_integer(debugger->depth));
    if (status != STATUS_OK) {
        json_object_set_new(object, "error",
                            text_json(*call->error.text ? call->error.text : "the script failed"));
        if (debugger->script) {
            json_object_set_new(object, "file", text_json(debugger->script->name));
            json_object_set_new(object, "line", json_integer(debugger->script->line));
        }
    }
    json_object_update(object, call->data);
    fputc('{', out);
    json_dumpf(object, out, JSON_STYLE | JSON_EMBED);
    if (call->rows) {
        fflush(call->rows);
        fprintf(out, ",\"%s\":[", call->rows_key);
        fwrite(call->rows_text, 1, call->rows_size, out);
        fputc(']', out);
    }
    fputs("}\n", out);
    json_decref(object);
}

/* A sink takes whole lines with no tabs, so what `printf` writes is gathered for it. */
static void gather_line(Debugger *debugger, const char *text)
{
    enum { TAB_WIDTH = 8 };
    char *line;
    size_t size;
    FILE *out = memory_stream(&line, &size);

    fputs(debugger->unfinished_line ? debugger->unfinished_line : "", out);
    for (; *text; text++) {
        if (*text == '\t')
            fprintf(out, "%*s", (int)(TAB_WIDTH - ftell(out) % TAB_WIDTH), "");
        else
            fputc(*text, out);
    }
    fclose(out);
    free(debugger->unfinished_line);
    debugger->unfinished_line = line;
}

void reply_finish_line(Debugger *debugger)
{
    if (!debugger->unfinished_line)
        return;
    debugger->config.sink.line(debugger->config.sink.context, REPLY_TEXT,
                               debugger->unfinished_line);
    free(debugger->unfinished_line);
    debugger->unfinished_line = NULL;
}

static void write_text(const Call *call)
{
    Debugger *debugger = call->debugger;

    for (char *rest = call->output; rest && *rest;) {
        char *line = strsep(&rest, "\n");

        make_plain_but(line, call->keeps_tabs ? "\t" : "");
        if (!debugger->config.sink.line) {
            fprintf(debugger->config.out, "%s%s", line, rest ? "\n" : "");
            continue;
        }
        gather_line(debugger, line);
        if (rest || strlen(debugger->unfinished_line) > SCRIPT_LINE_LIMIT)
            reply_finish_line(debugger);
    }
}

static bool flush(FILE *stream)
{
    return !stream || (fflush(stream) == 0 && !ferror(stream));
}

/* An error, or an aside: a line apart from the output, which starts with its place in a script. */
static void write_apart(Debugger *debugger, ReplyKind kind, const char *text)
{
    const DebuggerConfig *config = &debugger->config;
    SimError line;

    error_set(&line, "%s", text);
    if (debugger->script)
        error_locate(&line, "%s:%d", debugger->script->name, debugger->script->line);
    text_make_plain(line.text);
    reply_finish_line(debugger);
    if (config->sink.line) {
        config->sink.line(config->sink.context, kind, line.text);
    } else if (config->err) {
        fprintf(config->err, "%s\n", line.text);
        flush(config->err);
    }
}

static void note_failure(Debugger *debugger, Status status, const SimError *cause)
{
    const Script *script = debugger->script;

    if (debugger->failure.status != STATUS_OK)
        return;
    debugger->failure = (DebuggerFailure){
        .status = status,
        .tick = run_tick(*debugger->run),
        .file = script ? memory_strdup(script->name) : NULL,
        .line = script ? script->line : 0,
        .cause = *cause,
        .timed_out = debugger->spent.timed_out,
    };
    text_make_plain(debugger->failure.cause.text);
}

/* Flushes the output, and says so the first time that fails. */
static bool deliver(Debugger *debugger)
{
    SimError error;

    if (flush(debugger->config.out))
        return true;
    if (!debugger->output_lost) {
        error_set(&error, "cannot write the output: %s", strerror(errno));
        note_failure(debugger, STATUS_BAD_INPUT, &error);
        write_apart(debugger, REPLY_ERROR, error.text);
    }
    debugger->output_lost = true;
    return false;
}

void reply_flush(Call *call)
{
    if (call->debugger->config.json || ftell(call->out) == 0)
        return;
    fclose(call->out);
    write_text(call);
    deliver(call->debugger);
    free(call->output);
    call->out = memory_stream(&call->output, &call->output_size);
}

static void write_asides(const Call *call)
{
    for (size_t i = 0; i < call->asides.count; i++)
        write_apart(call->debugger, REPLY_NOTE, call->asides.items[i]);
}

static void reply_free(Call *call)
{
    free(call->output);
    if (call->rows)
        fclose(call->rows);
    free(call->rows_text);
    words_free(&call->asides);
    json_decref(call->data);
    args_free(call);
}

void reply_end_aside(Call *call)
{
    fclose(call->out);
    write_asides(call);
    reply_free(call);
}

Status reply_end(Call *call, const char *line, bool succeeded)
{
    Debugger *debugger = call->debugger;
    const Status status = status_worse(call->inner, succeeded ? STATUS_OK : call->status);

    fclose(call->out);
    if (debugger->config.json)
        write_json(call, line, status);
    else
        write_text(call);
    if (!succeeded)
        note_failure(debugger, call->status, &call->error);

    const bool written = deliver(debugger);

    write_asides(call);
    if (!succeeded && *call->error.text && !debugger->config.json)
        write_apart(debugger, REPLY_ERROR, call->error.text);
    if (!debugger->script)
        reply_finish_line(debugger);
    reply_free(call);
    return written ? status : STATUS_BAD_INPUT;
}
