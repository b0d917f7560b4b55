/* A JSON file, plain or gzipped, taken a value at a time so that it is never held whole. */
#pragma once

#include <jansson.h>
#include <zlib.h>

#include "capture/capture.h"

typedef struct {
    gzFile file;
    char buffer[1 << 16];
    const char *at, *end;
    size_t total;     /* bytes read so far */
    long line;        /* of the next byte */
    long place;       /* the line to name in an error */
    SimError failure; /* why reading stopped short, or empty */
    LIST(char) text;  /* of the value being read */
    Verbatim *copy;   /* whose text gets each value and mark that is taken; or NULL */
} Source;

/* Errors give the cause alone; the caller adds the file's name and `place`. */
Source *source_open(const char *path, SimError *error);
void source_close(Source *source);

/* The next byte that isn't blank, or EOF. */
int source_peek(Source *source);

/* Takes the next byte that isn't blank, if it is `mark`. */
bool source_take(Source *source, char mark);

/* Sets an error that says what was wanted, and what came instead. */
bool source_expected(Source *source, const char *wanted, SimError *error);

/* Parses the next value, with every number as a real. The caller releases it. */
json_t *source_value(Source *source, SimError *error);

/* The length of the value that begins some text, which is known to be JSON. */
size_t source_value_length(const char *text);
