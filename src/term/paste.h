/* The text of a bracketed paste, as it gathers. */
#pragma once

#include "base/memory.h"
#include "term/keys.h"

/* All zero is empty. */
typedef struct {
    LIST(char) text;
    bool after_return, too_long;
} Paste;

void paste_begin(Paste *paste);
void paste_add(Paste *paste, char byte);

/* The event points into `paste`, until the next begins. */
TermEvent paste_end(Paste *paste);
void paste_free(Paste *paste);
