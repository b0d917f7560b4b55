/* Allocation that never returns NULL. */
#include "base/memory.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/status.h"
#include "base/text.h"

static void *or_exit(void *block)
{
    if (!block) {
        text_complain("out of memory");
        exit(STATUS_BAD_INPUT);
    }
    return block;
}

void *memory_zeroed(size_t size)
{
    return or_exit(calloc(1, size ? size : 1));
}

void *memory_resize(void *block, size_t size)
{
    return or_exit(realloc(block, size ? size : 1));
}

char *memory_strdup(const char *text)
{
    return or_exit(strdup(text));
}

char *memory_format(const char *format, ...)
{
    char *text;
    va_list arguments;

    va_start(arguments, format);

    const int length = vasprintf(&text, format, arguments);

    va_end(arguments);
    return or_exit(length < 0 ? NULL : text);
}

FILE *memory_stream(char **text, size_t *size)
{
    return or_exit(open_memstream(text, size));
}

void *memory_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (items && needed <= *capacity)
        return items;
    *capacity = needed + needed / 2 + 8;
    return or_exit(*capacity <= SIZE_MAX / item_size ? realloc(items, *capacity * item_size)
                                                     : NULL);
}
