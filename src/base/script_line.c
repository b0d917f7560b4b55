/* Reading the lines of scripts and of crimsonrc. */
#include "base/script_line.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

LineResult script_line_read(FILE *stream, char line[SCRIPT_LINE_LIMIT + 1], SimError *error)
{
    size_t length = 0;
    int byte;

    while ((byte = getc(stream)) != EOF && byte != '\n') {
        if (byte == '\0') {
            error_set(error, "this is not text: it has a NUL byte (save it as UTF-8)");
            return LINE_BROKEN;
        }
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

char *script_line_clean(char *line)
{
    bool quoted = false;
    size_t length = 0;

    if (strncmp(line, BYTE_ORDER_MARK, 3) == 0)
        memset(line, ' ', 3);
    for (size_t i = 0; line[i]; i++) {
        if (strchr("\t\n\v\f\r", line[i]))
            line[i] = ' ';
        if (line[i] == '#' && !quoted && (i == 0 || line[i - 1] == ' '))
            break;
        quoted ^= line[i] == '"';
        if (line[i] != ' ')
            length = i + 1;
    }
    line[length] = '\0';
    return line + strspn(line, " ");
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
