/* The form of a line of a script or of crimsonrc: its limit, its comments, its names and words. */
#pragma once

#include <stdio.h>

#include "sim/error.h"

enum { SCRIPT_LINE_LIMIT = 4096 };

#define LINE_TOO_LONG "the line is longer than 4096 bytes"

typedef enum { LINE_READ, LINE_CUT, LINE_BROKEN, LINE_NONE } LineResult;

/* Reads no further than it must, so that neither a pipe nor an endless line keeps it waiting. */
LineResult script_line_read(FILE *stream, char line[SCRIPT_LINE_LIMIT + 1], SimError *error);

/* Passes over the rest of a line that was refused. */
void script_line_skip(FILE *stream);

/* Strips a line of its byte-order mark, comment and outer blanks. Returns where it now starts. */
char *script_line_clean(char *line);

/* What keeps a # from starting a comment. */
typedef enum {
    QUOTING_PLAIN,   /* double quotes */
    QUOTING_ESCAPES, /* the same, which \" does not close */
    QUOTING_SHELL,   /* single quotes too, as around a file's name */
} Quoting;

/* The two halves of cleaning, for when the first word says how the rest is quoted. */
char *script_line_start(char *line);
void script_line_end(char *line, Quoting quoting);

/* The length of the name that starts `text`, such as a command's. */
size_t script_name_length(const char *text);

/* Takes a word, or what is between double quotes, off `*rest`. The caller frees it. */
char *script_take_word(const char **rest, SimError *error);

/* The same for text that starts with a double quote, and may hold the escapes \n, \t, \" and \\. */
char *script_take_string(const char **rest, SimError *error);
