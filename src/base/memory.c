/* Allocation that never returns NULL. */
#include "base/memory.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/status.h"
#include "base/text.h"

void *memory_check(void *block)
{
    if (!block) {
        text_complain("out of memory");
        exit(STATUS_BAD_INPUT);
    }
    return block;
}

void *memory_zeroed(size_t size)
{
    return memory_check(calloc(1, size ? size : 1));
}

void *memory_resize(void *block, size_t size)
{
    return memory_check(realloc(block, size ? size : 1));
}

char *memory_strdup(const char *text)
{
    return memory_check(strdup(text));
}

char *memory_format(const char *format, ...)
{
    char *text;
    va_list arguments;

    va_start(arguments, format);

    const int length = vasprintf(&text, format, arguments);

    va_end(arguments);
    return memory_check(length < 0 ? NULL : text);
}

FILE *memory_stream(char **text, size_t *size)
{
    return memory_check(open_memstream(text, size));
}

void *memory_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (items && needed <= *capacity)
        return items;
    *capacity = needed + needed / 2 + 8;
    return memory_check(*capacity <= SIZE_MAX / item_size ? realloc(items, *capacity * item_size)
                                                          : NULL);
}
