/* Signals while the terminal is taken. Most give it back and take their course; a few are news. */
#pragma once

#include <signal.h>
#include <stdbool.h>

#include "base/wait.h"

typedef enum {
    SIGNAL_HANG_UP,
    SIGNAL_INTERRUPT,
    SIGNAL_SUSPEND,
    SIGNAL_CONTINUE,
    SIGNAL_RESIZE,
    SIGNAL_KINDS,
} SignalKind;

void signals_catch(void);
void signals_release(void);

/* Stops the job until it is in the foreground again. Returns false if a hang-up ended the wait. */
bool signals_stop(void);

/* Whether one has come since it was last taken. */
bool signals_take(SignalKind kind);

/* Makes one come, for a key or an error that means the same. */
void signals_post(SignalKind kind);

/*
 * For a terminal that is a stranger's: a hang-up comes at `time` unless this is called again, and
 * after any hang-up, SIGPROF ends the process before it has used two more seconds of a processor.
 */
void signals_hang_up_at(int64_t time);

/* Set while an interrupt or a hang-up waits to be taken. */
const volatile sig_atomic_t *signals_urgent(void);

/* Polls for what `wait` holds, but never sleeps while a signal waits to be taken. */
void signals_sleep(Wait *wait);
