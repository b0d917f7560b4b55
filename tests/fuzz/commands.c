/* Fuzzes commands, expressions and completion. As a kiosk, the debugger touches no file. */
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

static void complete(const Debugger *debugger, const char *line)
{
    Candidates candidates = {0};

    if (debugger_complete(debugger, line, &candidates) > strlen(line))
        abort();
    for (size_t i = 0; i < candidates.count; i++)
        free(candidates.items[i]);
    free(candidates.items);
}

/* The input's length chooses between text and JSON, and between a prompt and a script. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const SimSettings settings = sim_default_settings(SIM_SURVIVAL);
    char *text = memcpy(memory_zeroed(size + 1), data, size), *rest = text;
    FILE *nowhere = compat_open_writer(swallow, NULL);
    const DebuggerConfig config = {
        .out = nowhere,
        .err = nowhere,
        .json = size & 1,
        .interactive = size & 2,
        .kiosk = true,
        .horizon = HORIZON,
    };
    Run *run = run_new(&settings, KEYFRAME_BYTES_PLAY);
    Debugger *debugger = debugger_new(&run, &config);

    text_use_utf8();
    for (int lines = 0; rest && lines < MAX_LINES; lines++) {
        const char *line = strsep(&rest, "\n");

        complete(debugger, line);
        debugger_execute(debugger, line);
        debugger_advance(debugger, HORIZON / 4);
    }
    debugger_free(debugger);
    run_free(run);
    fclose(nowhere);
    free(text);
    return 0;
}
