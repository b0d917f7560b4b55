/* Reading the lines of scripts and of crimsonrc. */
#include "base/script_line.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/descriptor.h"
#include "base/memory.h"
#include "base/text.h"

/* As getc(), but it waits on a descriptor that was left non-blocking. */
static int read_byte(FILE *stream)
{
    int byte;

    while ((byte = getc(stream)) == EOF && descriptor_await(stream))
        continue;
    return byte;
}

LineResult script_line_read(FILE *stream, char line[SCRIPT_LINE_LIMIT + 1], SimError *error)
{
    bool has_text = false, returned = false;
    size_t length = 0;
    int byte;

    while ((byte = read_byte(stream)) != EOF && byte != '\n') {
        if (byte == '\0') {
            error_set(error, NOT_TEXT);
            return LINE_BROKEN;
        }
        if (returned && !isspace(byte)) {
            error_set(error, "a line ends in a bare carriage return (save it with LF or CRLF)");
            return LINE_BROKEN;
        }
        has_text |= !isspace(byte);
        returned |= has_text && byte == '\r';
        if (length == SCRIPT_LINE_LIMIT) {
            error_set(error, LINE_TOO_LONG);
            return LINE_CUT;
        }
        line[length++] = (char)byte;
    }
    line[length] = '\0';
    if (ferror(stream)) {
        error_set(error, "%s", errno == EINTR ? "interrupted" : strerror(errno));
        return LINE_BROKEN;
    }
    return byte == EOF && length == 0 ? LINE_NONE : LINE_READ;
}

void script_line_skip(FILE *stream)
{
    int byte;

    do
        byte = read_byte(stream);
    while (byte != EOF && byte != '\n');
}

char *script_line_start(char *line)
{
    if (strncmp(line, BYTE_ORDER_MARK, 3) == 0)
        memset(line, ' ', 3);
    for (char *blank = line; (blank = strpbrk(blank, "\t\n\v\f\r"));)
        *blank = ' ';
    return line + strspn(line, " ");
}

/* An apostrophe within a word, as in it's.json, is not taken to pair with one in a comment. */
static bool opens_quote(const char *line, size_t at, Quoting quoting)
{
    return line[at] == '"' || (quoting == QUOTING_SHELL && line[at] == '\'' && at > 0 &&
                               strchr(" /", line[at - 1]) && strchr(line + at + 1, '\''));
}

void script_line_end(char *line, Quoting quoting)
{
    char quote = '\0';
    size_t length = 0;

    for (size_t i = 0; line[i]; i++) {
        if (line[i] == '#' && !quote && (i == 0 || line[i - 1] == ' '))
            break;
        if (quote && quoting == QUOTING_ESCAPES && line[i] == '\\' && line[i + 1])
            i++;
        else if (line[i] == quote)
            quote = '\0';
        else if (!quote && opens_quote(line, i, quoting))
            quote = line[i];
        if (line[i] != ' ')
            length = i + 1;
    }
    line[length] = '\0';
}

char *script_line_clean(char *line)
{
    line = script_line_start(line);
    script_line_end(line, QUOTING_PLAIN);
    return line;
}

size_t script_name_length(const char *text)
{
    size_t length = 0;

    while (isalnum((unsigned char)text[length]) || text[length] == '_' ||
           (text[length] == '-' && isalpha((unsigned char)text[length + 1])))
        length++;
    return length ? length : strcspn(text, " ");
}

char *script_take_word(const char **rest, SimError *error)
{
    const bool quoted = **rest == '"';
    const char *start = *rest + quoted;
    const size_t length = strcspn(start, quoted ? "\"" : " ");

    if (quoted && !start[length]) {
        error_set(error, "the quotation mark is never closed");
        return NULL;
    }
    *rest = start + length + quoted;
    return memcpy(memory_zeroed(length + 1), start, length);
}

char *script_take_string(const char **rest, SimError *error)
{
    static const char escapes[] = "nt\\\"'", meanings[] = "\n\t\\\"'";
    char *text = memory_zeroed(strlen(*rest)), *end = text;
    const char *at = *rest + 1;

    for (; *at && *at != '"'; at++) {
        const char *escape = *at == '\\' && at[1] ? strchr(escapes, at[1]) : NULL;

        if (*at == '\\' && !escape)
            break;
        *end++ = *(escape ? &meanings[escape - escapes] : at);
        at += escape != NULL;
    }
    if (*at == '"') {
        *rest = at + 1;
        return text;
    }
    if (*at && at[1])
        error_set(error, "unknown escape '%.2s'; there are \\n, \\t, \\\" and \\\\", at);
    else
        error_set(error, "the quotation mark is never closed");
    free(text);
    return NULL;
}
