/*
 * Allocation that never returns NULL: without memory the program says so and exits with status 2.
 */
#pragma once

#include <stddef.h>
#include <stdio.h>

#include "sim/error.h"

/* For what another function has allocated. */
void *memory_check(void *block) __attribute__((returns_nonnull));

void *memory_zeroed(size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t size) __attribute__((returns_nonnull));
char *memory_strdup(const char *text) __attribute__((returns_nonnull));
char *memory_format(const char *format, ...) PRINTF_LIKE(1) __attribute__((returns_nonnull));

/*
 * A stream into memory. After each fflush(), and after fclose(), the caller's `*text` has it all.
 */
FILE *memory_stream(char **text, size_t *size) __attribute__((returns_nonnull));

/* A growing array. All zero is empty; free(list.items) releases it. */
#define LIST(Type)              \
    struct {                    \
        Type *items;            \
        size_t count, capacity; \
    }

/* Makes room for `total` items. */
#define LIST_RESERVE(list, total) \
    ((list)->items = memory_grow((list)->items, &(list)->capacity, (total), sizeof *(list)->items))

#define LIST_PUSH(list, ...) \
    (LIST_RESERVE((list), (list)->count + 1), (list)->items[(list)->count++] = (__VA_ARGS__))

void *memory_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
    __attribute__((returns_nonnull));
