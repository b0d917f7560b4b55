/*
 * libedit, fed one key at a time. It edits only on a terminal, so it is given a private one that
 * nothing is ever read from, and what it would draw is thrown away.
 */
#include "term/line.h"

#include <errno.h>
#include <histedit.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>
#include <wctype.h>

#include "base/atomic_file.h"
#include "base/descriptor.h"
#include "base/memory.h"
#include "base/script_line.h"
#include "base/text.h"
#include "sim/array.h"

#define CONTROL(letter) ((letter)&0x1f)

/*
 * It holds one more than a line may have, so that one that was cut short is refused, and not run.
 */
enum { HISTORY_SIZE = 1000, MAX_LENGTH = SCRIPT_LINE_LIMIT + 1 };

struct Line {
    EditLine *editor;
    History *history;
    History *unsaved; /* what has been added to it here */
    FILE *nowhere;
    int master, slave;
    LineSearch search;
    int found_age; /* of the line that the search has found; the newest is 0 */
};

static char *no_prompt(EditLine *editor)
{
    static char nothing[] = "";

    (void)editor;
    return nothing;
}

static History *new_history(void)
{
    History *entries = history_init();
    HistEvent event;

    history(entries, &event, H_SETSIZE, HISTORY_SIZE);
    history(entries, &event, H_SETUNIQUE, 1);
    return entries;
}

/* Terminfo has one current entry, which curses draws by, and libedit replaces it with TERM's. */
static void start_editor(Line *line)
{
    TERMINAL *const drawn_by = set_curterm(NULL);

    line->history = new_history();
    line->unsaved = new_history();
    line->editor = el_init_fd("crimson", line->nowhere, line->nowhere, line->nowhere, line->slave,
                              line->slave, line->slave);
    set_curterm(drawn_by);
    el_set(line->editor, EL_EDITOR, "emacs");
    el_set(line->editor, EL_PROMPT, no_prompt);
    el_set(line->editor, EL_HIST, history, line->history);
    el_set(line->editor, EL_BIND, "^W", "ed-delete-prev-word", NULL);
    el_set(line->editor, EL_BIND, "^U", "vi-kill-line-prev", NULL);
    el_set(line->editor, EL_BIND, "^D", "ed-delete-next-char", NULL);
    el_set(line->editor, EL_UNBUFFERED, 1);
}

Line *line_new(SimError *error)
{
    Line *line = memory_zeroed(sizeof *line);

    line->nowhere = fopen("/dev/null", "r+e");
    if (line->nowhere && descriptor_open_pty(&line->master, &line->slave)) {
        start_editor(line);
        return line;
    }
    error_set(error, "cannot open a pseudo-terminal for the prompt: %s", strerror(errno));
    if (line->nowhere)
        fclose(line->nowhere);
    free(line);
    return NULL;
}

void line_free(Line *line)
{
    el_end(line->editor);
    history_end(line->history);
    history_end(line->unsaved);
    fclose(line->nowhere);
    close(line->slave);
    close(line->master);
    free(line);
}

static void press(Line *line, wchar_t first, wchar_t second)
{
    int count;

    el_wpush(line->editor, (wchar_t[]){first, second, L'\0'});
    el_wgets(line->editor, &count);
}

static bool is_one_of(uint32_t key, const char *keys)
{
    return key > 0 && key < 128 && strchr(keys, (int)key);
}

/* The Emacs letter for a key with a name, under Ctrl; or under Alt if it is to move by words. */
static uint32_t letter_for(uint32_t key)
{
    static const struct {
        TermKey key;
        char letter;
    } letters[] = {
        {TERM_KEY_UP, 'p'},     {TERM_KEY_DOWN, 'n'},      {TERM_KEY_LEFT, 'b'},
        {TERM_KEY_RIGHT, 'f'},  {TERM_KEY_HOME, 'a'},      {TERM_KEY_END, 'e'},
        {TERM_KEY_DELETE, 'd'}, {TERM_KEY_BACKSPACE, 'h'},
    };

    for (int i = 0; i < COUNT_OF(letters); i++) {
        if (letters[i].key == key)
            return (uint32_t)letters[i].letter;
    }
    return 0;
}

static void clear(Line *line)
{
    el_set(line->editor, EL_UNBUFFERED, 0);
    el_set(line->editor, EL_UNBUFFERED, 1);
}

/* Shows the newest line, no newer than `from_age`, that holds what is sought. */
static void find(Line *line, int from_age)
{
    HistEvent entry;

    for (int age = 0; history(line->history, &entry, age ? H_NEXT : H_FIRST) == 0; age++) {
        if (age >= from_age && strstr(entry.str, line->search.sought)) {
            clear(line);
            el_insertstr(line->editor, entry.str);
            line->found_age = age;
            line->search.failed = false;
            return;
        }
    }
    line->search.failed = true;
}

static void start_search(Line *line)
{
    const char *typed = line_text(line, NULL);

    line->search = (LineSearch){.active = true};
    line->found_age = -1;
    if (*typed && strlen(typed) < sizeof line->search.sought) {
        memcpy(line->search.sought, typed, strlen(typed));
        find(line, 0);
    }
}

/* libedit's own search would block until it ends. Returns whether the key was one for ours. */
static bool search_key(Line *line, const TermEvent *event)
{
    char *sought = line->search.sought;
    const size_t length = strlen(sought);
    const uint32_t control = control_key(event);

    if (control == 'r') {
        find(line, line->found_age + 1);
    } else if (control == 'g') {
        line_abandon(line);
    } else if (event->key == TERM_KEY_BACKSPACE) {
        text_drop_last(sought);
        find(line, 0);
    } else if (!event->text) {
        line->search.active = false;
        return false;
    } else if (length + MB_LEN_MAX < sizeof line->search.sought) {
        snprintf(sought + length, MB_LEN_MAX, "%lc", (wint_t)event->text);
        find(line, line->found_age);
    }
    return true;
}

/* Only bindings that act at once are passed on: a prefix would wait for more. */
static void edit_key(Line *line, const TermEvent *event)
{
    const LineInfoW *info = el_wline(line->editor);
    const bool full = info->lastchar - info->buffer >= MAX_LENGTH;
    const uint32_t named = letter_for(event->key), key = named ? named : event->key;
    const bool by_word = event->modifiers & (named ? MOD_ALT | MOD_CTRL : MOD_ALT);

    if (event->text) {
        if (!full && iswprint(event->text))
            el_winsertstr(line->editor, (wchar_t[]){(wchar_t)event->text, L'\0'});
    } else if (by_word) {
        if (is_one_of(key, "bcdfhlnpu"))
            press(line, TERM_KEY_ESCAPE, (wchar_t)(key == 'h' ? CONTROL(key) : key));
    } else if ((named || control_key(event)) &&
               is_one_of(key, full ? "abdefhknptuw" : "abdefhknptuwy")) {
        press(line, (wchar_t)CONTROL(key), L'\0');
    }
}

void line_key(Line *line, const TermEvent *event)
{
    if (line->search.active && search_key(line, event))
        return;
    if (control_key(event) == 'r')
        start_search(line);
    else
        edit_key(line, event);
}

const LineSearch *line_search(const Line *line)
{
    return &line->search;
}

const char *line_text(Line *line, size_t *cursor)
{
    /* libedit keeps the length apart, and does not always end the text there. */
    *(wchar_t *)el_wline(line->editor)->lastchar = L'\0';

    const LineInfo *info = el_line(line->editor);

    if (cursor)
        *cursor = info->buffer ? (size_t)(info->cursor - info->buffer) : 0;
    return info->buffer ? info->buffer : "";
}

void line_replace(Line *line, int characters, const char *text)
{
    line->search.active = false;
    el_deletestr(line->editor, characters);
    el_insertstr(line->editor, text);
}

void line_remember(Line *line, const char *text)
{
    HistEvent event;

    if (!text[strspn(text, " ")])
        return;
    history(line->history, &event, H_ENTER, text);
    history(line->unsaved, &event, H_ENTER, text);
}

void line_accept(Line *line)
{
    line_remember(line, line_text(line, NULL));
    line_abandon(line);
}

void line_abandon(Line *line)
{
    line->search.active = false;
    clear(line);
}

void line_load_history(Line *line, const char *path)
{
    HistEvent event;

    history(line->history, &event, H_LOAD, path);
}

static void write_merged(const Line *line, const char *path, FILE *out)
{
    History *merged = new_history();
    HistEvent entry, event;

    history(merged, &event, H_LOAD, path);
    for (int move = H_LAST; history(line->unsaved, &entry, move) == 0; move = H_PREV)
        history(merged, &event, H_ENTER, entry.str);
    history(merged, &event, H_SAVE_FP, out);
    history_end(merged);
}

bool line_save_history(Line *line, const char *path, SimError *error)
{
    AtomicFile file;
    HistEvent event;

    if (history(line->unsaved, &event, H_FIRST) != 0)
        return true;
    if (!atomic_file_open(&file, path, error))
        return false;
    write_merged(line, path, file.stream);
    if (!atomic_file_commit(&file, error))
        return false;
    history(line->unsaved, &event, H_CLEAR);
    return true;
}
