/* The debugger's log pane: what has been typed and answered, wrapped and scrolled. */
#pragma once

#include "base/memory.h"
#include "render/look.h"

typedef struct {
    char *text;
    int width;
    Look look;
} LogLine;

/* All zero is empty. The oldest lines go once it holds a megabyte. */
typedef struct {
    LIST(LogLine) lines;
    size_t bytes;
    size_t fresh; /* how many lines have been added since this was last zeroed */
    int scroll;   /* rows hidden below the pane */
} Log;

void log_free(Log *log);
void log_add(Log *log, Look look, const char *text);

/* Adds words in as many columns as fit in `width`. */
void log_add_columns(Log *log, char *const *words, size_t count, int width);

/* The rows that the fresh lines take in a pane this wide. */
int log_fresh_rows(const Log *log, int width);

/* Also brings `scroll` within range. */
void log_draw(Log *log, Grid *grid, Rect area);
