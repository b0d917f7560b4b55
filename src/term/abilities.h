/* What the environment says that the terminal can do. */
#pragma once

#include <stdbool.h>

/* Whether terminfo knows this terminal, as one that can't move its cursor in the ANSI way. */
bool terminal_is_dumb(const char *name);

/* Whether the locale asks for UTF-8, be it installed here or not. */
bool locale_is_utf8(void);

/* Never under GNU screen, which hands the variable on and not the colours. */
bool colorterm_is_24bit(void);
