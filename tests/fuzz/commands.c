/* Fuzzes commands, blocks, expressions and completion. As a kiosk, the debugger touches no file. */
#include <string.h>

#include "base/compat.h"
#include "base/text.h"
#include "debug/prompt.h"

enum { HORIZON = 120, MAX_LINES = 32 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static ssize_t swallow(void *cookie, const char *bytes, size_t size)
{
    (void)cookie;
    (void)bytes;
    return (ssize_t)size;
}

/* Whatever a script prints, a screen is given no control code. */
static void check_line(void *context, ReplyKind kind, const char *text)
{
    (void)context;
    (void)kind;
    for (; *text; text++) {
        if ((unsigned char)*text < ' ')
            abort();
    }
}

static void complete(const Debugger *debugger, const char *line)
{
    Candidates candidates = {0};

    if (debugger_complete(debugger, line, &candidates) > strlen(line))
        abort();
    for (size_t i = 0; i < candidates.count; i++)
        free(candidates.items[i]);
    free(candidates.items);
}

static void type_lines(Debugger *debugger, char *text)
{
    while (text) {
        const char *line = strsep(&text, "\n");

        complete(debugger, line);
        debugger_execute(debugger, line);
        debugger_advance(debugger, HORIZON / 4);
    }
}

static void keep_first_lines(char *text)
{
    for (int lines = 0; *text; text++) {
        if (*text == '\n' && ++lines == MAX_LINES) {
            *text = '\0';
            return;
        }
    }
}

/* The input's length chooses among text, JSON and a sink, and between a prompt and a script. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const SimSettings settings = sim_default_settings(SIM_SURVIVAL);
    char *text = memcpy(memory_zeroed(size + 1), data, size);
    FILE *nowhere = compat_open_writer(swallow, NULL);
    const DebuggerConfig config = {
        .out = nowhere,
        .err = nowhere,
        .sink.line = size % 3 == 0 ? check_line : NULL,
        .json = size % 3 == 1,
        .interactive = size & 1,
        .keep_going = size & 2,
        .kiosk = true,
        .horizon = HORIZON,
    };
    Run *run = run_new(&settings, KEYFRAME_BYTES_PLAY);
    Debugger *debugger = debugger_new(&run, &config);

    text_use_utf8();
    keep_first_lines(text);
    if (config.interactive)
        type_lines(debugger, text);
    else
        debugger_run_text(debugger, text, "fuzz", 1);
    debugger_free(debugger);
    run_free(run);
    fclose(nowhere);
    free(text);
    return 0;
}
