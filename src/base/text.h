/* Text from outside, on its way to a terminal. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "sim/error.h"

/* Some editors start a file with it, and every reader skips it. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

#define NOT_TEXT "this is not text: it has a NUL byte, as UTF-16 does (save it as UTF-8)"

enum { TEXT_INVALID = 0xfffd };

/* Text that is returned by value, for use within one statement. */
typedef struct {
    char text[160];
} Phrase;

Phrase phrase(const char *format, ...) PRINTF_LIKE(1);

/* "1 tick", "2 ticks" */
Phrase text_counted(size_t count, const char *thing);

/* All text is UTF-8, whatever the user's locale. A program calls this before it handles any. */
void text_use_utf8(void);

/* Takes a character off the front of `*text`. A byte that begins none is TEXT_INVALID. */
uint32_t text_next(const char **text);

/* Whether these are the first bytes of a character, with more to come. */
bool text_is_cut_short(const char *bytes, size_t length);

/* Fails if a file that starts with these bytes is in UTF-16 or UTF-32. */
bool text_check_narrow(const char *start, size_t length, SimError *error);

/* Takes the last character, if there is one, off the end. */
void text_drop_last(char *text);

/*
 * Takes a row of at most `width` characters off the front of `*text`, and returns its length in
 * bytes. It ends at a newline, or else at the last space that fits, or else within a word.
 * Characters among `unseen`, which may be NULL, take no room.
 */
int text_take_row(const char **text, int width, const wchar_t *unseen);

/* Replaces, in place, whatever is not printable with '?'. */
void text_make_plain(char *text);

/* Prints a line, made plain. */
void text_print_line(FILE *out, const char *format, ...) PRINTF_LIKE(2);

/* Prints each line of `text` after `lead`, made plain but for its tabs. */
void text_print_lines(FILE *out, const char *lead, const char *text);

/* The rest of a stream, for the caller to free. NULL if it passes `limit` bytes, or isn't text. */
char *text_read_all(FILE *stream, size_t limit, SimError *error);

/* In any letter case. */
bool text_ends_with(const char *text, const char *ending);

/* As one word for a shell, and no option for a command. The caller frees it. */
char *text_shell_word(const char *path);

/* Prints "crimson: MESSAGE" on standard error, made plain. */
void text_complain(const char *format, ...) PRINTF_LIKE(1);

/* Parses all of `text` as a whole number within a range. */
bool text_to_int(const char *text, long long min, long long max, long long *value, SimError *error);
