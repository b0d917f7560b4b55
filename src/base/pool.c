/* The tasks under way stand in a ring. Workers fill its front, and the caller empties its back. */
#include "base/pool.h"

#include <jansson.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/clock.h"
#include "base/compat.h"
#include "base/memory.h"
#include "base/progress.h"
#include "base/signals.h"
#include "base/status.h"
#include "base/text.h"

enum {
    SLOTS_PER_THREAD = 32, /* how far the others may get ahead of a slow task */
    STACK_BYTES = 8 << 20, /* some systems give a thread too little for the parser */
    BEAT_US = 100000,
};

typedef struct {
    Task task;
    pthread_t worker;
    int64_t spent_us;
    bool done;
} Slot;

typedef struct {
    const Pool *pool;
    Slot *slots;
    size_t slot_count;
    size_t taken, begun, finished, end; /* counts of tasks */
    int64_t last_beat;
    pthread_mutex_t lock;
    pthread_cond_t has_room, has_result;
} Ring;

static Slot *slot_of(const Ring *ring, size_t index)
{
    return &ring->slots[index % ring->slot_count];
}

static void *work(void *context)
{
    Ring *ring = context;

    pthread_mutex_lock(&ring->lock);
    while (ring->begun < ring->end) {
        if (ring->begun - ring->taken == ring->slot_count) {
            pthread_cond_wait(&ring->has_room, &ring->lock);
            continue;
        }

        Slot *slot = slot_of(ring, ring->begun);

        *slot = (Slot){.task = {.index = ring->begun++}, .worker = pthread_self()};
        pthread_mutex_unlock(&ring->lock);
        slot->task.result = memory_zeroed(ring->pool->result_size);
        ring->pool->work(ring->pool->context, &slot->task);
        pthread_mutex_lock(&ring->lock);
        slot->done = true;
        ring->finished++;
        if (slot->task.index == ring->taken)
            pthread_cond_signal(&ring->has_result);
    }
    pthread_mutex_unlock(&ring->lock);
    return NULL;
}

/* The signal ends a system call that might wait for ever, such as opening a FIFO. */
static void stop(Slot *slot, int reason)
{
    slot->task.stop = reason;
    signals_wake(slot->worker);
}

static bool is_interrupted(const Pool *pool)
{
    return pool->interrupt && *pool->interrupt;
}

/*
 * Charges each running task its share of the processors, so that more threads don't make tasks
 * run out of time. A long gap between beats means that the program was stopped.
 */
static void beat(Ring *ring, int64_t gap_us)
{
    const int64_t running = (int64_t)(ring->begun - ring->finished);
    const int64_t processors = compat_processors(), allowed_us = ring->pool->seconds * 1000000LL;

    if (gap_us > 10 * BEAT_US)
        gap_us = BEAT_US;
    for (size_t index = ring->taken; index < ring->begun; index++) {
        Slot *slot = slot_of(ring, index);

        slot->spent_us += running > processors ? gap_us * processors / running : gap_us;
        if (slot->done)
            continue;
        if (is_interrupted(ring->pool))
            stop(slot, TASK_INTERRUPTED);
        else if (allowed_us && slot->spent_us > allowed_us)
            stop(slot, TASK_OVERDUE);
        else if (index >= ring->end)
            stop(slot, TASK_UNWANTED);
    }
}

static void wait_for_result(Ring *ring)
{
    const int64_t now = clock_now();
    struct timespec until;

    if (now - ring->last_beat >= BEAT_US) {
        beat(ring, now - ring->last_beat);
        ring->last_beat = now;
    }
    if (ring->pool->activity && ring->taken < ring->end)
        progress_count(ring->pool->activity, ring->finished, ring->pool->count);
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += BEAT_US * 1000L;
    until.tv_sec += until.tv_nsec / 1000000000;
    until.tv_nsec %= 1000000000;
    pthread_cond_timedwait(&ring->has_result, &ring->lock, &until);
}

/* Returns whether to go on. */
static bool hand_over(const Pool *pool, const Task *task, bool wanted)
{
    if (pool->activity)
        progress_clear();
    wanted =
        wanted && !is_interrupted(pool) && pool->take(pool->context, task->index, task->result);
    if (pool->release)
        pool->release(task->result);
    free(task->result);
    return wanted;
}

static bool take_results(Ring *ring)
{
    bool wanted = true;

    pthread_mutex_lock(&ring->lock);
    while (ring->taken < ring->end || ring->taken < ring->begun) {
        const Slot *slot = slot_of(ring, ring->taken);

        if (ring->taken == ring->begun || !slot->done) {
            wait_for_result(ring);
            continue;
        }
        pthread_mutex_unlock(&ring->lock);
        wanted = hand_over(ring->pool, &slot->task, wanted);
        pthread_mutex_lock(&ring->lock);
        ring->taken++;
        if (!wanted) {
            ring->end = 0;
            beat(ring, 0);
        }
        pthread_cond_broadcast(&ring->has_room);
    }
    pthread_mutex_unlock(&ring->lock);
    return wanted;
}

/* Returns how many could be started. */
static size_t start_workers(Ring *ring, pthread_t *workers, size_t wanted)
{
    pthread_attr_t attributes;
    size_t started = 0;
    int cause = 0;

    json_object_seed(0); /* jansson asks for this before threads use it */
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    while (started < wanted &&
           (cause = pthread_create(&workers[started], &attributes, work, ring)) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    if (started == 0 && wanted > 0) {
        text_complain("cannot start a thread: %s", strerror(cause));
        exit(STATUS_BAD_INPUT);
    }
    return started;
}

bool pool_run(const Pool *pool)
{
    const size_t threads =
        (size_t)pool->threads < pool->count ? (size_t)pool->threads : pool->count;
    pthread_t *workers = memory_zeroed(threads * sizeof *workers);
    Ring ring = {
        .pool = pool,
        .slots = memory_zeroed(threads * SLOTS_PER_THREAD * sizeof(Slot)),
        .slot_count = threads * SLOTS_PER_THREAD,
        .end = pool->count,
        .last_beat = clock_now(),
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .has_room = PTHREAD_COND_INITIALIZER,
        .has_result = PTHREAD_COND_INITIALIZER,
    };
    size_t started = start_workers(&ring, workers, threads);
    const bool all = take_results(&ring);

    while (started > 0)
        pthread_join(workers[--started], NULL);
    free(ring.slots);
    free(workers);
    return all;
}
