/* The debugger's prompt on a terminal that cannot draw its screen. */
#pragma once

#include "debug/debugger.h"

/*
 * Runs what is typed, until `quit`, the end of the input, or a signal other than SIGINT.
 * `*signalled` is the debugger's interrupt flag, which a handler sets to its signal's number.
 */
void plain_prompt_run(Debugger *debugger, volatile sig_atomic_t *signalled);
