/* A prompt with no control codes. The terminal's own driver edits the line. */
#include "cli/plain_prompt.h"

#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "base/script_line.h"
#include "base/text.h"
#include "debug/prompt.h"

enum { TERMINAL_LINE_LIMIT = 4095 }; /* where Linux silently drops the rest */

static void show_prompt(const Debugger *debugger)
{
    const int blocks = debugger_open_blocks(debugger);

    if (blocks > 0)
        printf("        > %*s", 2 * blocks, "");
    else
        fputs("(crimson) ", stdout);
    fflush(stdout);
}

/* Such a terminal brackets no paste, but nobody types a line in the instant after the last. */
static bool another_line_waits(void)
{
    return poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, 0) > 0;
}

/* Returns false at the end of the input. */
static bool take_line(Debugger *debugger, const volatile sig_atomic_t *signalled)
{
    char line[SCRIPT_LINE_LIMIT + 1];
    SimError error;
    const LineResult result = script_line_read(stdin, line, &error);

    if (*signalled || result == LINE_NONE) {
        putchar('\n');
        clearerr(stdin);
        debugger_abandon_block(debugger);
        return *signalled != 0;
    }
    if (result == LINE_READ && strlen(line) >= TERMINAL_LINE_LIMIT) {
        text_complain("the terminal cuts a line at %d bytes, so that one was not run",
                      TERMINAL_LINE_LIMIT);
        return true;
    }
    if (result == LINE_READ) {
        if (another_line_waits())
            debugger_execute_once(debugger, line);
        else
            debugger_execute(debugger, line);
        if (*signalled == SIGINT)
            debugger_execute(debugger, "hold"); /* which says where */
        return true;
    }
    text_complain("%s", error.text);
    if (!ferror(stdin))
        script_line_skip(stdin);
    return !ferror(stdin);
}

void plain_prompt_run(Debugger *debugger, volatile sig_atomic_t *signalled)
{
    puts("Try step, back, print, why, break and continue; 'help' lists them all.");
    do {
        show_prompt(debugger);
        if (!take_line(debugger, signalled))
            return;
        if (*signalled == SIGINT)
            *signalled = 0;
    } while (!*signalled && !debugger_finished(debugger));
}
