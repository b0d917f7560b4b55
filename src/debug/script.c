/* Reading scripts, a line at a time. */
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"
#include "debug/interpreter.h"

enum { MAX_SCRIPT_DEPTH = 16, MAX_DEPTH = 1000 };

bool script_enter(Call *call, Script *script)
{
    Debugger *debugger = call->debugger;

    if (debugger->depth == MAX_DEPTH) {
        debugger->jump = JUMP_OUT;
        return error_set(&call->error,
                         "commands are nested more than %d deep: is the recursion endless?",
                         MAX_DEPTH);
    }
    reply_flush(call);
    script->outer = debugger->script;
    debugger->script = script;
    debugger->depth++;
    return true;
}

void script_leave(Debugger *debugger)
{
    debugger->script = debugger->script->outer;
    if (--debugger->depth == 0 && debugger->jump == JUMP_OUT)
        debugger->jump = JUMP_NONE;
}

bool script_goes_on(const Debugger *debugger, Status worst)
{
    /* Further in, the next command is refused instead, so that whatever holds it fails. */
    if (debugger->depth == 0 && interrupted(debugger))
        return false;
    return !debugger_finished(debugger) && debugger->jump == JUMP_NONE &&
           (worst == STATUS_OK || debugger->config.keep_going);
}

/* What a web page or a word processor leaves where a space was typed; or NULL. */
static const char *false_blank_name(uint32_t character)
{
    if (character == 0xa0 || character == 0x2007 || character == 0x202f)
        return "a no-break space";
    if (character == 0x200b || character == 0x2060 || character == 0xfeff)
        return "a zero-width space";
    if ((character >= 0x2000 && character <= 0x200a) || character == 0x205f || character == 0x3000)
        return "a typographic space";
    return NULL;
}

/* The byte A0 by itself is Latin-1's no-break space. */
static uint32_t take_character(const char **rest)
{
    return **rest == '\xa0' ? (uint8_t) * (*rest)++ : text_next(rest);
}

bool script_check_blanks(const char *line, const Command *command, SimError *error)
{
    const bool takes_text = command && command->traits & (COMMAND_VERBATIM | COMMAND_FILES);
    const char *arguments = line + script_name_length(line);
    bool quoted = false;

    for (const char *rest = line; *rest;) {
        const char *at = rest;
        const uint32_t character = take_character(&rest);
        const bool is_kept = quoted || (takes_text && at > arguments &&
                                        (*rest || command->traits & COMMAND_VERBATIM));

        if (false_blank_name(character) && !is_kept)
            return error_set(error, "there is %s (U+%04X) %s; type an ordinary space in its place",
                             false_blank_name(character), character,
                             at == line ? "at the start of the line"
                                        : phrase("after '%.*s'", (int)MIN(at - line, 40),
                                                 at - MIN(at - line, 40))
                                              .text);
        rest += quoted && character == '\\' && *rest == '"';
        quoted ^= character == '"';
    }
    return true;
}

/* Runs a stream as more of the current script. */
static Status run_lines(Debugger *debugger, FILE *stream)
{
    char line[SCRIPT_LINE_LIMIT + 1];
    Status worst = STATUS_OK;
    LineResult result = LINE_READ;
    SimError error;

    while (result != LINE_BROKEN && script_goes_on(debugger, worst)) {
        if (result == LINE_CUT)
            script_line_skip(stream);
        debugger->script->line++;
        result = script_line_read(stream, line, &error);
        if (result == LINE_NONE)
            break;

        const Status status = result == LINE_READ ? interpreter_execute(debugger, line)
                                                  : interpreter_refuse(debugger, error.text);

        worst = status_worse(worst, status);
    }
    return worst;
}

static Status run_to_end(Debugger *debugger, FILE *stream)
{
    const Status worst = run_lines(debugger, stream);

    return status_worse(worst, block_require_closed(debugger));
}

static Script script_of(FILE *stream, const char *name)
{
    struct stat file = {0};

    fstat(fileno(stream), &file);
    return (Script){name, .is_read = true, .device = file.st_dev, .inode = file.st_ino};
}

static bool may_enter(const Debugger *debugger, const Script *script, SimError *error)
{
    int depth = 0;

    for (const Script *outer = debugger->script; outer; outer = outer->outer) {
        if (!outer->is_read)
            continue;
        if (outer->device == script->device && outer->inode == script->inode)
            return error_set(error, "%s sources itself", script->name);
        if (++depth == MAX_SCRIPT_DEPTH)
            return error_set(error, "scripts are nested more than %d deep", MAX_SCRIPT_DEPTH);
    }
    return true;
}

static FILE *open_script(const Debugger *debugger, const char *name, SimError *error)
{
    char *path = interpreter_path(debugger, name);
    FILE *stream = fopen(path, "re");

    if (!stream)
        error_set(error, "%s: %s", name, strerror(errno));
    free(path);
    return stream;
}

bool script_source(Call *call, const char *name)
{
    Debugger *debugger = call->debugger;
    FILE *stream = open_script(debugger, name, &call->error);

    if (!stream)
        return false;

    Script script = script_of(stream, name);

    script.within = within_stop(call) ? WITHIN_STOP : 0;

    const bool entered = may_enter(debugger, &script, &call->error) && script_enter(call, &script);

    if (entered) {
        call->inner = run_to_end(debugger, stream);
        script_leave(debugger);
    }
    fclose(stream);
    return entered;
}

Status debugger_run_stream(Debugger *debugger, FILE *stream, const char *name)
{
    Script script = script_of(stream, name);

    debugger->script = &script;

    const Status status = run_to_end(debugger, stream);

    debugger->script = NULL;
    reply_finish_line(debugger);
    return status;
}

static Status run_file(Debugger *debugger, const char *name)
{
    SimError error;
    FILE *stream = open_script(debugger, name, &error);

    if (!stream)
        return interpreter_refuse(debugger, error.text);

    const Status status = debugger_run_stream(debugger, stream, name);

    fclose(stream);
    return status;
}

static Status run_text(Debugger *debugger, const char *text)
{
    if (!*text)
        return STATUS_OK;

    FILE *stream = fmemopen((char *)text, strlen(text), "r");

    if (!stream)
        return interpreter_refuse(debugger, strerror(errno));

    const Status status = run_lines(debugger, stream);

    fclose(stream);
    return status;
}

/* Runs texts as one script, so that a block may span them. Each starts at a line of its own. */
static Status run_texts(Debugger *debugger, Script script, const ScriptSource *texts, size_t count)
{
    const int first_line = script.line;
    Status worst = STATUS_OK;

    debugger->script = &script;
    for (size_t i = 0; i < count && script_goes_on(debugger, worst); i++) {
        script.line = first_line + (int)i - 1;
        worst = status_worse(worst, run_text(debugger, texts[i].text));
    }
    worst = status_worse(worst, block_require_closed(debugger));
    debugger->script = NULL;
    reply_finish_line(debugger);
    return worst;
}

Status debugger_run_text(Debugger *debugger, const char *text, const char *name, int first_line)
{
    return run_texts(debugger, (Script){name, first_line, .is_read = true},
                     &(ScriptSource){.text = text}, 1);
}

Status debugger_run_sources(Debugger *debugger, const ScriptSource *sources, size_t count)
{
    Status worst = STATUS_OK;
    int commands = 0;

    for (size_t i = 0; i < count && script_goes_on(debugger, worst);) {
        size_t texts = 0;
        Status status;

        while (i + texts < count && !sources[i + texts].is_file)
            texts++;
        if (texts > 0)
            status = run_texts(debugger, (Script){"-e", commands + 1, .is_read = true}, &sources[i],
                               texts);
        else if (sources[i].contents)
            status = debugger_run_text(debugger, sources[i].contents, sources[i].text, 1);
        else if (strcmp(sources[i].text, "-") == 0)
            status = debugger_run_stream(debugger, stdin, "stdin");
        else
            status = run_file(debugger, sources[i].text);
        worst = status_worse(worst, status);
        commands += (int)texts;
        i += MAX(texts, 1);
    }
    return worst;
}
