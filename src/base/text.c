/* Text from outside, on its way to a terminal. */
#include "base/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

void text_make_plain(char *text)
{
    const char *from = text, *end = text + strlen(text);

    while (from < end) {
        wchar_t character = 0;
        const size_t read = mbrtowc(&character, from, (size_t)(end - from), &(mbstate_t){0});
        const bool valid = read <= (size_t)(end - from);

        if (valid && iswprint((wint_t)character))
            text = (char *)memmove(text, from, read) + read;
        else
            *text++ = '?';
        from += valid ? read : 1;
    }
    *text = '\0';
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
