/* Signals while the terminal is taken. Most give it back and take their course; a few are news. */
#pragma once

#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>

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

/* Set while an interrupt or a hang-up waits to be taken. */
const volatile sig_atomic_t *signals_urgent(void);

/* As poll(), for ever if `timeout_us` is negative, but never sleeping while one waits. */
void signals_poll(struct pollfd *watches, int count, int64_t timeout_us);
