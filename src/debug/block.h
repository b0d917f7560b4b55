/* Blocks: lines gathered up to their `end`, to be run once, many times, or later. */
#pragma once

#include "base/memory.h"
#include "base/status.h"
#include "debug/command.h"
#include "debug/debugger.h"

/* The lines of an outermost block. Whatever may yet run some of them holds a reference. */
typedef struct Block Block;

/* Some of a block's lines. All zero is none. */
typedef struct {
    Block *block;
    size_t first, end;
} Body;

Body body_retain(Body body);
void body_release(Body body);

/* The text of a line, and how many blocks of the body it is within. NULL after the last. */
const char *body_line(Body body, size_t index, int *depth);

/* The block being read. All zero when there is none. */
typedef struct {
    Block *block;
    LIST(size_t) open; /* the lines that still lack their `end` */
    size_t bytes;
    bool spoiled; /* by a bad line, so it is read to its end and not run */
} Gathering;

/* Takes a cleaned line that opens a block or is within one, and runs the block at its `end`. */
Status block_gather(Debugger *debugger, const char *line, const Command *command);

/* Where a script ends: a block that is still open is an error, and is dropped. */
Status block_require_closed(Debugger *debugger);

typedef enum { WITHIN_LOOP = 1 << 0, WITHIN_STOP = 1 << 1 } Within;

/*
 * Runs a body for a command, which is then as bad as the worst of its lines. Returns whether what
 * follows may be run. `within` is Within bits, and `arguments`, for $arg0 and the rest, may be
 * NULL.
 */
bool body_run(Call *call, Body body, unsigned within, const Words *arguments);
