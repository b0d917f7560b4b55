/* A line being typed, with libedit's Emacs keys and history. The caller draws it. */
#pragma once

#include <stddef.h>

#include "sim/error.h"
#include "term/keys.h"

typedef struct Line Line;

/* Returns NULL, and says why, if the system has no pseudo-terminal to spare. */
Line *line_new(SimError *error);
void line_free(Line *line);

/* Types or edits. A key that means nothing to the editor does nothing, and none waits for another.
 */
void line_key(Line *line, const TermEvent *event);

/* The text, valid until the next call here. `cursor` gets its offset in bytes, unless it is NULL.
 */
const char *line_text(Line *line, size_t *cursor);

/* Replaces the characters just before the cursor. */
void line_replace(Line *line, int characters, const char *text);

/* Each starts an empty line. Accepting first adds the old one to the history, unless it is blank.
 */
void line_accept(Line *line);
void line_abandon(Line *line);

/* A history that cannot be read is left empty. */
void line_load_history(Line *line, const char *path);
bool line_save_history(Line *line, const char *path, SimError *error);
