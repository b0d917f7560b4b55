/*
 * The one owner of signals. What one does depends on how far the program has got:
 *
 *   signals_own()    A request to end removes the temporary files, and takes its course.
 *   signals_defer()  SIGINT, SIGTERM and SIGHUP only set the flag, so that work can be saved.
 *   signals_watch()  Those, job control and resizing are news. The rest give the terminal back.
 */
#pragma once

#include <pthread.h>
#include <signal.h>
#include <stdbool.h>

#include "base/wait.h"

/* For main(). A closed pipe or a file size limit becomes a failed write, like any other. */
void signals_own(void);

/* The signal that asks for the work to stop, or 0. Clearing it forgets one that was deferred. */
volatile sig_atomic_t *signals_flag(void);

/* Returns the flag. From now on a signal also cuts short a call that blocks. */
volatile sig_atomic_t *signals_defer(void);

/* If a signal has been deferred, it now ends the program. */
void signals_deliver(void);

/* Cuts short whatever call that thread is blocked in. */
void signals_wake(pthread_t thread);

typedef enum {
    SIGNAL_HANG_UP,
    SIGNAL_INTERRUPT,
    SIGNAL_SUSPEND,
    SIGNAL_CONTINUE,
    SIGNAL_RESIZE,
    SIGNAL_KINDS,
} SignalKind;

/*
 * For as long as the terminal is taken. `give_back` must be safe in a handler. The flag is set
 * while an interrupt or a hang-up waits to be taken.
 */
void signals_watch(void (*give_back)(void));
void signals_unwatch(void);

/* Whether one has come since it was last taken. */
bool signals_take(SignalKind kind);

/* Makes one come, for a key or an error that means the same. */
void signals_post(SignalKind kind);

/* Polls for what `wait` holds, but never sleeps while a signal waits to be taken. */
void signals_sleep(Wait *wait);

/* Stops the job until it is in the foreground again. Returns false if a hang-up ended the wait. */
bool signals_stop(void);

/*
 * For a terminal that is a stranger's: a hang-up comes at `time` unless this is called again, and
 * after any hang-up, SIGPROF ends the process before it has used two more seconds of a processor.
 */
void signals_hang_up_at(int64_t time);
