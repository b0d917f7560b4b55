/* Filling in a SimError. */
#include "sim/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool error_set(SimError *error, const char *format, ...)
{
    va_list arguments;

    if (!error)
        return false;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return false;
}

bool error_locate(SimError *error, const char *format, ...)
{
    va_list arguments;
    char place[4096];

    if (!error)
        return false;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);

    /* If both don't fit, the end of the place and the start of the cause say the most. */
    const SimError cause = *error;
    const size_t length = strlen(place), room = sizeof cause.text / 2;

    if (length > room && length + strlen(cause.text) + 2 >= sizeof cause.text)
        return error_set(error, "...%s: %s", place + length - room, cause.text);
    return error_set(error, "%s: %s", place, cause.text);
}

bool error_check_range(const char *what, int32_t value, int32_t min, int32_t max, SimError *error)
{
    return (value >= min && value <= max) ||
           error_set(error, "%s must be from %d to %d, not %d", what, min, max, value);
}
