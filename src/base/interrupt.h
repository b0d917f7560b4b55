/* Putting off a signal to end, so that work can be saved first. */
#pragma once

#include <signal.h>

/* The signal that has been put off, or 0. Clearing it forgets the signal. */
volatile sig_atomic_t *interrupt_flag(void);

/* From now on SIGINT, SIGTERM and SIGHUP only set that flag, which this returns. */
volatile sig_atomic_t *interrupt_defer(void);

/* If one of them came, it now ends the program. */
void interrupt_deliver(void);
