/* Reading scripts and settings files, a line at a time. */
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"
#include "debug/interpreter.h"

enum { MAX_SCRIPT_DEPTH = 16 };

char *line_clean(char *line)
{
    bool quoted = false;
    size_t length = 0;

    if (strncmp(line, BYTE_ORDER_MARK, 3) == 0)
        memset(line, ' ', 3);
    for (size_t i = 0; line[i]; i++) {
        if (strchr("\t\n\v\f\r", line[i]))
            line[i] = ' ';
        if (line[i] == '#' && !quoted && (i == 0 || line[i - 1] == ' '))
            break;
        quoted ^= line[i] == '"';
        if (line[i] != ' ')
            length = i + 1;
    }
    line[length] = '\0';
    return line + strspn(line, " ");
}

typedef enum { LINE_READ, LINE_CUT, LINE_BROKEN, LINE_NONE } LineResult;

/* Reads no further than it must, so that neither a pipe nor an endless line keeps it waiting. */
static LineResult read_line(FILE *stream, char line[DEBUGGER_LINE_LIMIT + 1], SimError *error)
{
    size_t length = 0;
    int byte;

    while ((byte = getc(stream)) != EOF && byte != '\n') {
        if (byte == '\0') {
            error_set(error, "this is not text: it has a NUL byte (save it as UTF-8)");
            return LINE_BROKEN;
        }
        if (length == DEBUGGER_LINE_LIMIT) {
            error_set(error, LINE_TOO_LONG);
            return LINE_CUT;
        }
        line[length++] = (char)byte;
    }
    line[length] = '\0';
    if (ferror(stream)) {
        error_set(error, "%s", errno == EINTR ? "interrupted" : strerror(errno));
        return LINE_BROKEN;
    }
    return byte == EOF && length == 0 ? LINE_NONE : LINE_READ;
}

static void skip_line(FILE *stream)
{
    int byte;

    do
        byte = getc(stream);
    while (byte != EOF && byte != '\n');
}

static Status run_lines(Debugger *debugger, FILE *stream, Script *script)
{
    char line[DEBUGGER_LINE_LIMIT + 1];
    Status worst = STATUS_OK;
    LineResult result = LINE_READ;
    SimError error;

    debugger->script = script;
    while (result != LINE_BROKEN && !debugger_finished(debugger) && !interrupted(debugger) &&
           (worst == STATUS_OK || debugger->config.keep_going)) {
        if (result == LINE_CUT)
            skip_line(stream);
        script->line++;
        result = read_line(stream, line, &error);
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

static bool apply_setting(const char *line, const SettingsHooks *hooks, SimError *error)
{
    const size_t length = command_name_length(line);
    const Command *command = command_lookup(phrase("%.*s", (int)length, line).text, error);
    Debugger debugger = {.config.settings = *hooks};
    Call call = {.debugger = &debugger, .command = command, .rest = line + length};

    if (!command)
        return false;
    if (command->run != cmd_option && command->run != cmd_bind)
        return error_set(error, "a settings file takes only 'option' and 'bind', not '%s'",
                         command->name);

    const bool applied = command->run(&call);

    *error = call.error;
    args_free(&call);
    return applied;
}

bool debugger_read_settings(const char *path, const SettingsHooks *hooks, SimError *error)
{
    char buffer[DEBUGGER_LINE_LIMIT + 1];
    FILE *stream = fopen(path, "re");
    LineResult result;
    SimError cause;
    int number = 1;

    if (!stream)
        return error_set(error, "%s: %s", path, strerror(errno));
    for (; (result = read_line(stream, buffer, &cause)) == LINE_READ; number++) {
        const char *line = line_clean(buffer);

        if (*line && !apply_setting(line, hooks, &cause))
            break;
    }
    fclose(stream);
    return result == LINE_NONE || error_set(error, "%s:%d: %s", path, number, cause.text);
}
