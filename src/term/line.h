/* A line being typed, with libedit's Emacs keys and history. The caller draws it. */
#pragma once

#include <stddef.h>

#include "sim/error.h"
#include "term/keys.h"

typedef struct Line Line;

/* Ctrl-R's search back through the history. The text is the line that it last found. */
typedef struct {
    bool active, failed;
    char sought[80];
} LineSearch;

/* Returns NULL, and says why, if the system has no pseudo-terminal to spare. */
Line *line_new(SimError *error);
void line_free(Line *line);

/* Types, edits or searches. A key that means nothing to the editor does nothing. */
void line_key(Line *line, const TermEvent *event);

const LineSearch *line_search(const Line *line);

/* The text, valid until the next call here. `cursor`, unless NULL, gets its offset in bytes. */
const char *line_text(Line *line, size_t *cursor);

/* Replaces the characters just before the cursor. */
void line_replace(Line *line, int characters, const char *text);

/* Adds text to the history, unless it is blank. */
void line_remember(Line *line, const char *text);

/* Each starts an empty line. Accepting remembers the old one. */
void line_accept(Line *line);
void line_abandon(Line *line);

/* A history that cannot be read is left empty. */
void line_load_history(Line *line, const char *path);

/* Adds the lines remembered since the last save to what the file holds now, whoever wrote that. */
bool line_save_history(Line *line, const char *path, SimError *error);
