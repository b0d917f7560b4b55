/* Finds where each JSON value ends, and leaves what is inside it to jansson. */
#include "capture/source.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"
#include "capture/verbatim.h"

enum { BEST_COMPRESSION = 1032 }; /* deflate's limit */

static void note_too_large(Source *source)
{
    error_set(&source->failure, "larger than the limit of %d MiB", CAPTURE_MAX_BYTES >> 20);
}

static bool refill(Source *source)
{
    const int read =
        source->failure.text[0] ? 0 : gzread(source->file, source->buffer, sizeof source->buffer);
    int code;

    if (read > 0 && (source->total += (size_t)read) <= CAPTURE_MAX_BYTES) {
        source->at = source->buffer;
        source->end = source->buffer + read;
        return true;
    }
    gzerror(source->file, &code);
    if (source->total > CAPTURE_MAX_BYTES)
        note_too_large(source);
    else if (code == Z_ERRNO && !source->failure.text[0])
        error_set(&source->failure, "%s", strerror(errno));
    else if (code != Z_OK && code != Z_ERRNO)
        error_set(&source->failure, "the gzip data is %s",
                  code == Z_BUF_ERROR ? "cut short" : "damaged");
    return false;
}

/*
 * Unzipping is a hundred times quicker than parsing, so a file that may be too large is sized
 * first.
 */
static void refuse_if_too_large(Source *source, const char *path)
{
    struct stat status;

    if (stat(path, &status) != 0 || status.st_size < CAPTURE_MAX_BYTES / BEST_COMPRESSION)
        return;
    if (gzdirect(source->file)) {
        if (status.st_size > CAPTURE_MAX_BYTES)
            note_too_large(source);
        return;
    }
    while (refill(source))
        continue;
    gzrewind(source->file);
    source->total = 0;
}

Source *source_open(const char *path, SimError *error)
{
    gzFile file = gzopen(path, "rbe");

    if (!file) {
        error_set(error, "%s", strerror(errno));
        return NULL;
    }

    Source *source = memory_zeroed(sizeof *source);

    source->file = file;
    source->line = source->place = 1;
    refuse_if_too_large(source, path);
    if (refill(source))
        text_check_narrow(source->buffer, source->total, &source->failure);
    if (source->failure.text[0]) {
        error_set(error, "%s", source->failure.text);
        source_close(source);
        return NULL;
    }
    if (source->total >= 3 && memcmp(source->buffer, BYTE_ORDER_MARK, 3) == 0)
        source->at += 3;
    return source;
}

void source_close(Source *source)
{
    gzclose(source->file);
    free(source->text.items);
    free(source);
}

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

int source_peek(Source *source)
{
    while (source->at != source->end || refill(source)) {
        if (!is_blank(*source->at))
            return (unsigned char)*source->at;
        source->line += *source->at++ == '\n';
    }
    return EOF;
}

bool source_take(Source *source, char mark)
{
    const bool found = source_peek(source) == mark;

    if (found)
        source->at++;
    if (found && source->copy)
        verbatim_add(source->copy, &mark, 1);
    return found;
}

bool source_expected(Source *source, const char *wanted, SimError *error)
{
    const int next = source_peek(source);

    source->place = source->line;
    if (source->failure.text[0])
        return error_set(error, "%s", source->failure.text);
    if (next == EOF)
        return error_set(error, "expected %s, but the file ends", wanted);
    if (next < ' ' || next > '~')
        return error_set(error, "expected %s, not the byte 0x%02x", wanted, (unsigned)next);
    return error_set(error, "expected %s, not '%c'", wanted, next);
}

typedef struct {
    int depth;
    bool quoted, escaped, ended;
} Nesting;

/* Returns whether the byte is part of the value. */
static bool follow(Nesting *nesting, char byte)
{
    if (nesting->quoted) {
        nesting->quoted = nesting->escaped || (byte != '"' && byte != '\n');
        nesting->escaped = !nesting->escaped && byte == '\\';
        nesting->ended = nesting->depth == 0 && !nesting->quoted;
    } else if (byte == '"') {
        nesting->quoted = true;
    } else if (byte == '{' || byte == '[') {
        nesting->ended = ++nesting->depth > CAPTURE_MAX_DEPTH;
    } else if (nesting->depth == 0 &&
               (byte == '}' || byte == ']' || byte == ',' || is_blank(byte))) {
        nesting->ended = true;
        return false;
    } else if (byte == '}' || byte == ']') {
        nesting->ended = --nesting->depth == 0;
    }
    return true;
}

size_t source_value_length(const char *text)
{
    Nesting nesting = {0};
    size_t length = 0;

    while (!nesting.ended && follow(&nesting, text[length]))
        length++;
    return length;
}

static bool gather_value(Source *source, SimError *error)
{
    Nesting nesting = {0};

    source->text.count = 0;
    while (!nesting.ended && (source->at != source->end || refill(source))) {
        const char *start = source->at, *at = start;

        while (at < source->end && !nesting.ended && follow(&nesting, *at))
            source->line += *at++ == '\n';
        source->at = at;
        LIST_RESERVE(&source->text, source->text.count + (size_t)(at - start));
        memcpy(source->text.items + source->text.count, start, (size_t)(at - start));
        source->text.count += (size_t)(at - start);
        if (source->text.count > CAPTURE_MAX_ENTRY_BYTES)
            return error_set(error, "an entry is larger than the limit of %d MiB",
                             CAPTURE_MAX_ENTRY_BYTES >> 20);
    }
    if (nesting.depth > CAPTURE_MAX_DEPTH)
        return error_set(error, "nested deeper than the limit of %d", CAPTURE_MAX_DEPTH);
    if (source->text.count == 0 || source->failure.text[0])
        return source_expected(source, "a value", error);
    return true;
}

/*
 * Jansson takes no \u0000 in a key, and C would end any text at it. As \u0001 it is as foreign to
 * every name that we know, and is passed over or refused with the text that it is in.
 */
static void replace_nul_escapes(char *text, size_t size)
{
    static const char nul[] = "\\u0000";
    const size_t length = strlen(nul);

    for (size_t i = 0; i + length <= size; i += text[i] == '\\' ? 2 : 1) {
        if (text[i] == '\\' && memcmp(text + i, nul, length) == 0)
            text[i + length - 1] = '1';
    }
}

json_t *source_value(Source *source, SimError *error)
{
    const size_t flags = JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES;
    json_error_t cause;

    source_peek(source);
    source->place = source->line;
    if (!gather_value(source, error))
        return NULL;
    if (source->copy)
        verbatim_add(source->copy, source->text.items, source->text.count);
    if (memchr(source->text.items, '\\', source->text.count))
        replace_nul_escapes(source->text.items, source->text.count);

    json_t *value = json_loadb(source->text.items, source->text.count, flags, &cause);

    if (!value) {
        source->place += cause.line > 0 ? cause.line - 1 : 0;
        error_set(error, "bad JSON: %s", cause.text);
    }
    return value;
}
