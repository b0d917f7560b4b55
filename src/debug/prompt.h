/* What a prompt needs of the debugger, beyond running lines. */
#pragma once

#include "debug/debugger.h"
#include "expr/value.h"

/*
 * At a prompt, `continue`, `reverse-continue` and `until` return at once and leave the run running.
 * The caller grants it ticks until it stops by itself or is held.
 */
bool debugger_running(const Debugger *debugger);
void debugger_advance(Debugger *debugger, int ticks);
void debugger_hold(Debugger *debugger);

/* Whether it is running backwards, as after `reverse-continue`. */
bool debugger_reversing(const Debugger *debugger);

/* How many blocks still lack their `end`, so that lines are being kept and not run. */
int debugger_open_blocks(const Debugger *debugger);
void debugger_abandon_block(Debugger *debugger);

/* Runs a line as debugger_execute() does, but it neither repeats nor can be repeated. */
Status debugger_execute_once(Debugger *debugger, const char *line);

/* How many times real time it should run at, or 0 for as fast as it can. */
double debugger_pace(const Debugger *debugger);

/* Goes on after `quit`, keeping marks, stops and displays unless `*run` is now another. */
void debugger_resume(Debugger *debugger, Run **run);

/* The expressions given to `display`, and the names given to ticks. NULL after the last. */
const char *debugger_display(const Debugger *debugger, size_t index);
const char *debugger_mark(const Debugger *debugger, size_t index, int32_t *tick);

/* The value of an expression in any world of the run, or what is wrong with it. */
Phrase debugger_evaluate(Debugger *debugger, const char *expression, const World *world);

typedef Words Candidates;

/*
 * Adds what the end of `line` could be, in order, and returns where in `line` those words start.
 * The caller frees each. One that needs more to follow it ends in one of ".[(/".
 */
size_t debugger_complete(const Debugger *debugger, const char *line, Candidates *candidates);
