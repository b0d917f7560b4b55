/* Completion and pasting at the debugger's prompt. */
#include "screens/debugger/typing.h"

#include <string.h>

#include "base/script_line.h"

static void list_candidates(DebugScreen *debug, const Candidates *candidates)
{
    debug->log.fresh = 0;
    log_add_columns(&debug->log, candidates->items, candidates->count, debug->panes.log.width);
    debug->log_raised = debug->show_top = true;
}

/* Types as much as the candidates share, or lists them if that is nothing. */
static void offer_candidates(DebugScreen *debug, const char *word, const Candidates *candidates)
{
    const char *first = candidates->items[0], *last = candidates->items[candidates->count - 1];
    size_t shared = 0;

    while (first[shared] && first[shared] == last[shared])
        shared++;
    if (candidates->count > 1 && shared <= strlen(word)) {
        list_candidates(debug, candidates);
        return;
    }

    char *text = memory_strdup(first);

    text[shared] = '\0';
    line_replace(debug->line, grid_text_width(word), text);
    if (candidates->count == 1 && !strchr(".[(/", text[shared - 1]))
        line_replace(debug->line, 0, " ");
    free(text);
}

void typing_complete(DebugScreen *debug)
{
    size_t cursor;
    char *line = memory_strdup(line_text(debug->line, &cursor));
    Candidates candidates = {0};

    line[cursor] = '\0';

    const size_t start = debugger_complete(debug->debugger, line, &candidates);

    if (candidates.count > 0)
        offer_candidates(debug, line + start, &candidates);
    for (size_t i = 0; i < candidates.count; i++)
        free(candidates.items[i]);
    free(candidates.items);
    free(line);
}

static void queue(Pasted *pasted, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        LIST_PUSH(&pasted->lines, text[i]);
}

static size_t queued(const Pasted *pasted)
{
    return pasted->lines.count - pasted->done;
}

/* Why a paste whose whole lines take so many bytes is refused; or NULL. */
static const char *fault_in(const Pasted *pasted, const TermEvent *event, size_t whole)
{
    if (!event->paste || queued(pasted) + whole > TERM_PASTE_LIMIT)
        return "it is over 1 MiB; put it in a file, and 'source' that";
    if (strlen(event->paste) != event->paste_length)
        return "it has a NUL byte, so it is not text";
    return NULL;
}

static void type_plainly(Line *line, const char *text)
{
    char *plain = memory_strdup(text);

    for (char *tab = plain; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    text_make_plain(plain);
    line_replace(line, 0, plain);
    free(plain);
}

void typing_paste(DebugScreen *debug, const TermEvent *event)
{
    Pasted *pasted = &debug->pasted;
    const char *text = event->paste ? event->paste : "", *last_end = strrchr(text, '\n');
    const size_t whole = last_end ? (size_t)(last_end + 1 - text) : 0;
    const char *fault = fault_in(pasted, event, whole);
    size_t cursor;
    char *typed = memory_strdup(line_text(debug->line, &cursor));

    if (!fault && strlen(typed) + strlen(text + whole) > SCRIPT_LINE_LIMIT)
        fault = LINE_TOO_LONG;
    if (fault) {
        log_add(&debug->log, LOOK_BAD, phrase("the paste was not taken: %s", fault).text);
    } else if (whole == 0) {
        type_plainly(debug->line, text);
    } else {
        queue(pasted, typed, cursor);
        queue(pasted, text, whole);
        line_abandon(debug->line);
        type_plainly(debug->line, text + whole);
        line_replace(debug->line, 0, typed + cursor);
        pasted->at_prompt = *line_text(debug->line, NULL);
    }
    free(typed);
}

bool typing_has_pasted(const DebugScreen *debug)
{
    return queued(&debug->pasted) > 0 || debug->pasted.at_prompt;
}

void typing_queue_line(DebugScreen *debug)
{
    const char *text = line_text(debug->line, NULL);

    if (queued(&debug->pasted) > TERM_PASTE_LIMIT)
        return;
    queue(&debug->pasted, text, strlen(text));
    queue(&debug->pasted, "\n", 1);
    line_abandon(debug->line);
    debug->pasted.at_prompt = false;
}

char *typing_next_line(DebugScreen *debug)
{
    Pasted *pasted = &debug->pasted;

    while (queued(pasted) > 0) {
        char *line = pasted->lines.items + pasted->done, *end = memchr(line, '\n', queued(pasted));

        *end = '\0';
        pasted->done += (size_t)(end + 1 - line);
        if (queued(pasted) == 0)
            pasted->lines.count = pasted->done = 0;
        if (line[strspn(line, " \t")])
            return memory_strdup(line);
    }
    return NULL;
}

bool typing_drop_pasted(DebugScreen *debug)
{
    const bool any = typing_has_pasted(debug);

    if (debug->pasted.at_prompt)
        line_abandon(debug->line);
    free(debug->pasted.lines.items);
    debug->pasted = (Pasted){0};
    return any;
}
