/* Numbered tasks on several threads, with their results handed back in order. */
#pragma once

#include <signal.h>
#include <stdbool.h>
#include <stddef.h>

enum { POOL_MAX_THREADS = 256, POOL_MAX_SECONDS = 24 * 60 * 60 };

/* Why a task should stop. One that would leave a mess may finish when it is merely unwanted. */
enum { TASK_UNWANTED = 1, TASK_OVERDUE, TASK_INTERRUPTED };

typedef struct {
    size_t index;
    void *result;               /* `result_size` bytes, all zero at first */
    volatile sig_atomic_t stop; /* 0, or one of those */
} Task;

typedef struct {
    size_t count, result_size;
    int threads;
    int seconds; /* that a task may have of a processor; 0 for no limit */
    const volatile sig_atomic_t *interrupt; /* stops every task, and takes no more; or NULL */
    const char *activity;                   /* to show progress under, as "Testing"; or NULL */

    /* On any thread. */
    void (*work)(const void *context, Task *task);
    /* On the caller's, for each task in turn. It returns whether to go on. */
    bool (*take)(void *context, size_t index, void *result);
    /* Frees what a result holds, taken or not; or NULL. */
    void (*release)(void *result);
    void *context;
} Pool;

/* Returns whether all were taken. Few results wait at once, so memory doesn't grow with `count`. */
bool pool_run(const Pool *pool);
