/* The debugger's log pane: what has been typed and answered, wrapped and scrolled. */
#pragma once

#include "base/memory.h"
#include "render/look.h"

typedef struct {
    char *text;
    int width;
    Look look;
} LogLine;

/* It must stay where it is while it is open. The oldest lines go once it holds a megabyte. */
typedef struct {
    FILE *out, *err; /* whole lines written to these are added */
    LIST(LogLine) lines;
    LIST(char) partial;
    size_t bytes;
    size_t fresh; /* how many lines have been added since this was last zeroed */
    int scroll;   /* rows hidden below the pane */
} Log;

void log_open(Log *log);
void log_close(Log *log);
void log_add(Log *log, Look look, const char *format, ...) PRINTF_LIKE(3);

/* The rows that the fresh lines take in a pane this wide. */
int log_fresh_rows(const Log *log, int width);

/* Also brings `scroll` within range. */
void log_draw(Log *log, Grid *grid, Rect area);
