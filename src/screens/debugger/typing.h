/* Text on its way to the debugger's prompt, other than key by key: completed, or pasted. */
#pragma once

#include "screens/debugger/state.h"

void typing_complete(DebugScreen *debug);

/* Queues the whole lines of a paste, and leaves what follows the last at the prompt. */
void typing_paste(DebugScreen *debug, const TermEvent *event);

/* Whether there is more of a paste to run, in the queue or at the prompt. */
bool typing_has_pasted(const DebugScreen *debug);

/* Queues the line at the prompt, which must wait its turn while typing_has_pasted(). */
void typing_queue_line(DebugScreen *debug);

/* Takes the next line that isn't blank off the queue. NULL if there is none; else free it. */
char *typing_next_line(DebugScreen *debug);

/* Returns whether there was anything to drop. */
bool typing_drop_pasted(DebugScreen *debug);
