/* Opening a RUN. */
#include "lab/start.h"

#include <errno.h>
#include <string.h>

#include "base/text.h"
#include "capture/source.h"

bool start_is_script(const char *path)
{
    const bool named = text_ends_with(path, ".json") || text_ends_with(path, ".gz");
    Source *source = named ? NULL : source_open(path, NULL);
    const bool is_script = source && source_peek(source) != '{';

    if (source)
        source_close(source);
    return is_script;
}

bool start_read_script(ScriptSource *source, SimError *error)
{
    const bool is_stdin = strcmp(source->text, "-") == 0;
    FILE *stream = is_stdin ? stdin : fopen(source->text, "re");

    if (!stream)
        return error_set(error, "%s: %s", source->text, strerror(errno));
    source->contents = text_read_all(stream, SCRIPT_MAX_BYTES, error);
    if (is_stdin)
        source->text = "stdin";
    else
        fclose(stream);
    return source->contents || error_locate(error, "%s", source->text);
}

Status start_trial(const Start *start, Trial *trial, SimError *error)
{
    const bool scripted = start->script.contents;

    if (scripted && debugger_run_sources(trial->debugger, &start->script, 1) != STATUS_OK) {
        const DebuggerFailure *failure = debugger_failure(trial->debugger);

        error_set(error, "%s:%d: %s", failure->file, failure->line, failure->cause.text);
        return failure->status;
    }
    if (start->bot)
        run_set_bot(trial->run, true);
    if ((scripted && start->at == 0) ||
        debugger_open(trial->debugger, start->capture, start->at, error))
        return STATUS_OK;
    return STATUS_BAD_INPUT;
}
