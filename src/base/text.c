/* Text from outside, on its way to a terminal. */
#include "base/text.h"

#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <wchar.h>
#include <wctype.h>

#include "base/compat.h"
#include "base/descriptor.h"
#include "base/memory.h"

Phrase phrase(const char *format, ...)
{
    Phrase result;
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

void text_use_utf8(void)
{
    compat_use_utf8();
}

uint32_t text_next(const char **text)
{
    wchar_t character = 0;
    const ssize_t length =
        (ssize_t)mbrtowc(&character, *text, strnlen(*text, MB_LEN_MAX) + 1, &(mbstate_t){0});

    *text += length > 0 ? length : 1;
    return length < 0 ? TEXT_INVALID : (uint32_t)character;
}

bool text_is_cut_short(const char *bytes, size_t length)
{
    return mbrlen(bytes, length, &(mbstate_t){0}) == (size_t)-2;
}

/* By its byte-order mark, or by the zero byte that goes with the first ASCII character. */
bool text_check_narrow(const char *start, size_t length, SimError *error)
{
    const bool wide = length >= 2 && (memcmp(start, "\xff\xfe", 2) == 0 ||
                                      memcmp(start, "\xfe\xff", 2) == 0 || !start[0] != !start[1]);

    return !wide || error_set(error, "this is UTF-16 or UTF-32 text (save it as UTF-8)");
}

void text_drop_last(char *text)
{
    const char *last = text;

    for (const char *rest = text; *rest; text_next(&rest))
        last = rest;
    text[last - text] = '\0';
}

int text_take_row(const char **text, int width, const wchar_t *unseen)
{
    const char *start = *text, *space = NULL;

    for (int columns = 0; **text;) {
        const char *here = *text;
        const uint32_t character = text_next(text);

        if (character == '\n')
            return (int)(here - start);
        space = character == ' ' && here > start ? here : space;
        columns += !unseen || !wcschr(unseen, (wchar_t)character);
        if (columns > width && here > start) {
            *text = space ? space + strspn(space, " ") : here;
            return (int)((space ? space : here) - start);
        }
    }
    return (int)(*text - start);
}

void text_make_plain(char *text)
{
    for (const char *rest = text; *rest;) {
        if (*rest >= ' ' && *rest <= '~') { /* as nearly all is, and it need not be decoded */
            *text++ = *rest++;
            continue;
        }

        const char *start = rest;
        const uint32_t character = text_next(&rest);

        if (character != TEXT_INVALID && iswprint(character))
            text = (char *)memmove(text, start, (size_t)(rest - start)) + (rest - start);
        else
            *text++ = '?';
    }
    *text = '\0';
}

void text_print_line(FILE *out, const char *format, ...)
{
    char line[8192];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    text_make_plain(line);
    fprintf(out, "%s\n", line);
}

void text_print_lines(FILE *out, const char *lead, const char *text)
{
    while (*text) {
        char *line = memory_check(strndup(text, strcspn(text, "\n")));

        text += strlen(line);
        text += *text == '\n';
        fputs(lead, out);
        for (char *rest = line; rest;) {
            char *cell = strsep(&rest, "\t");

            text_make_plain(cell);
            fprintf(out, "%s%c", cell, rest ? '\t' : '\n');
        }
        free(line);
    }
}

char *text_read_all(FILE *stream, size_t limit, SimError *error)
{
    LIST(char) text = {0};

    do {
        LIST_RESERVE(&text, text.count + BUFSIZ + 1);
        text.count += fread(text.items + text.count, 1, BUFSIZ, stream);
    } while (!feof(stream) && text.count <= limit && (!ferror(stream) || descriptor_await(stream)));
    text.items[text.count] = '\0';
    if (ferror(stream))
        error_set(error, "%s", strerror(errno));
    else if (strlen(text.items) < text.count)
        error_set(error, NOT_TEXT);
    else if (text.count > limit)
        error_set(error, "larger than the limit of %zu MiB", limit >> 20);
    else
        return text.items;
    free(text.items);
    return NULL;
}

bool text_ends_with(const char *text, const char *ending)
{
    const size_t length = strlen(text), tail = strlen(ending);

    return length >= tail && strcasecmp(text + length - tail, ending) == 0;
}

char *text_shell_word(const char *path)
{
    const char *safe = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./";
    const char *quote = path[strspn(path, safe)] ? "'" : "";
    char *word = memory_zeroed(strlen(path) * 4 + sizeof "'./'");
    char *at = word + sprintf(word, "%s%s", quote, path[0] == '-' ? "./" : "");

    for (; *path; path++)
        at += *path == '\'' ? sprintf(at, "'\\''") : sprintf(at, "%c", *path);
    sprintf(at, "%s", quote);
    return word;
}

void text_complain(const char *format, ...)
{
    char message[2048];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    text_make_plain(message);
    fprintf(stderr, "crimson: %s\n", message);
}

bool text_to_int(const char *text, long long min, long long max, long long *value, SimError *error)
{
    char *end;

    errno = 0;
    *value = strtoll(text, &end, 10);
    return (end != text && !*end && errno == 0 && *value >= min && *value <= max) ||
           error_set(error, "'%.64s' is not a whole number from %lld to %lld", text, min, max);
}

Phrase text_counted(size_t count, const char *thing)
{
    return phrase("%zu %s%s", count, thing, count == 1 ? "" : "s");
}
