/* Gathering a paste. Terminals send its line ends as CR, LF or both. */
#include "term/paste.h"

#include <stdlib.h>

void paste_begin(Paste *paste)
{
    paste->text.count = 0;
    paste->after_return = paste->too_long = false;
}

void paste_add(Paste *paste, char byte)
{
    const bool same_line_end = byte == '\n' && paste->after_return;

    paste->after_return = byte == '\r';
    if (same_line_end)
        return;
    if (paste->text.count == TERM_PASTE_LIMIT)
        paste->too_long = true;
    else
        LIST_PUSH(&paste->text, paste->after_return ? '\n' : byte);
}

TermEvent paste_end(Paste *paste)
{
    LIST_PUSH(&paste->text, '\0');
    return (TermEvent){
        .kind = TERM_EVENT_PASTE,
        .paste = paste->too_long ? NULL : paste->text.items,
        .paste_length = paste->too_long ? 0 : paste->text.count - 1,
    };
}

void paste_free(Paste *paste)
{
    free(paste->text.items);
    *paste = (Paste){0};
}
