/* Reading scripts, a line at a time. */
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"
#include "debug/interpreter.h"

enum { MAX_SCRIPT_DEPTH = 16 };

static void skip_line(FILE *stream)
{
    int byte;

    do
        byte = getc(stream);
    while (byte != EOF && byte != '\n');
}

static Status run_lines(Debugger *debugger, FILE *stream, Script *script)
{
    char line[SCRIPT_LINE_LIMIT + 1];
    Status worst = STATUS_OK;
    LineResult result = LINE_READ;
    SimError error;

    debugger->script = script;
    while (result != LINE_BROKEN && !debugger_finished(debugger) && !interrupted(debugger) &&
           (worst == STATUS_OK || debugger->config.keep_going)) {
        if (result == LINE_CUT)
            skip_line(stream);
        script->line++;
        result = script_line_read(stream, line, &error);
        if (result == LINE_NONE)
            break;

        const Status status = result == LINE_READ ? interpreter_execute(debugger, line)
                                                  : interpreter_refuse(debugger, error.text);

        worst = status > worst ? status : worst;
    }
    debugger->script = script->outer;
    return worst;
}

static Script script_of(const Debugger *debugger, FILE *stream, const char *name)
{
    struct stat file = {0};

    fstat(fileno(stream), &file);
    return (Script){name, .device = file.st_dev, .inode = file.st_ino, .outer = debugger->script};
}

static bool may_enter(const Script *script, SimError *error)
{
    int depth = 0;

    for (const Script *outer = script->outer; outer; outer = outer->outer) {
        if (outer->device == script->device && outer->inode == script->inode)
            return error_set(error, "%s sources itself", script->name);
        if (++depth == MAX_SCRIPT_DEPTH)
            return error_set(error, "scripts are nested more than %d deep", MAX_SCRIPT_DEPTH);
    }
    return true;
}

bool script_source(Debugger *debugger, const char *path, Status *status, SimError *error)
{
    FILE *stream = fopen(path, "re");

    if (!stream)
        return error_set(error, "%s: %s", path, strerror(errno));

    Script script = script_of(debugger, stream, path);
    const bool entered = may_enter(&script, error);

    if (entered)
        *status = run_lines(debugger, stream, &script);
    fclose(stream);
    return entered;
}

Status debugger_run_file(Debugger *debugger, const char *path)
{
    Status status = STATUS_OK;
    SimError error;

    return script_source(debugger, path, &status, &error)
               ? status
               : interpreter_refuse(debugger, error.text);
}

Status debugger_run_stream(Debugger *debugger, FILE *stream, const char *name)
{
    Script script = script_of(debugger, stream, name);

    return run_lines(debugger, stream, &script);
}

Status debugger_run_text(Debugger *debugger, const char *text, const char *name, int first_line)
{
    Script script = {.name = name, .line = first_line - 1};

    if (!*text)
        return STATUS_OK;

    FILE *stream = fmemopen((char *)text, strlen(text), "r");

    if (!stream)
        return interpreter_refuse(debugger, strerror(errno));

    const Status status = run_lines(debugger, stream, &script);

    fclose(stream);
    return status;
}
