/* A debugger whose replies can be read back, for the tests of src/debug. */
#pragma once

#include <string.h>

#include "debug/prompt.h"
#include "tests/unit/unit.h"

typedef struct {
    Run *run;
    Debugger *debugger;
    FILE *out;
    char *said; /* by the last command, errors included */
    size_t size;
} Rig;

static inline void rig_open(Rig *rig, DebuggerConfig config)
{
    const SimSettings settings = sim_default_settings(SIM_SURVIVAL);

    *rig = (Rig){.run = run_new(&settings, KEYFRAME_BYTES_PLAY)};
    config.out = config.err = rig->out = open_memstream(&rig->said, &rig->size);
    rig->debugger = debugger_new(&rig->run, &config);
}

static inline void rig_close(Rig *rig)
{
    debugger_free(rig->debugger);
    run_free(rig->run);
    fclose(rig->out);
    free(rig->said);
}

static inline Status rig_try(Rig *rig, const char *line)
{
    rewind(rig->out);

    const Status status = debugger_execute(rig->debugger, line);

    fputc('\0', rig->out);
    fflush(rig->out);
    return status;
}

static inline void rig_do(Rig *rig, const char *line)
{
    if (rig_try(rig, line) != STATUS_OK)
        fail_msg("%s: %s", line, rig->said);
}

static inline int32_t rig_tick(const Rig *rig)
{
    return run_world(rig->run)->tick;
}
