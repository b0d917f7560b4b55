/* Verifying many files on several threads. */
#include "cli/batch.h"

#include <errno.h>
#include <fnmatch.h>
#include <fts.h>
#include <jansson.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "sim/error.h"

static void add_job(Batch *batch, const char *path, const char *problem)
{
    Job job = {.path = memory_strdup(path)};

    if (problem) {
        job.status = STATUS_BAD_INPUT;
        error_set(&job.message, "%s", problem);
        error_locate(&job.message, "%s", path);
    }
    LIST_PUSH(&batch->jobs, job);
}

static int by_name(const FTSENT **a, const FTSENT **b)
{
    return strverscmp((*a)->fts_name, (*b)->fts_name);
}

static bool looks_like_capture(const char *name)
{
    return fnmatch("*.json", name, FNM_CASEFOLD | FNM_PERIOD) == 0 ||
           fnmatch("*.json.gz", name, FNM_CASEFOLD | FNM_PERIOD) == 0;
}

void batch_add(Batch *batch, const char *path)
{
    char *roots[] = {memory_strdup(path), NULL};
    FTS *walk = fts_open(roots, FTS_LOGICAL | FTS_NOCHDIR, by_name);
    const size_t before = batch->jobs.count;

    if (!walk)
        add_job(batch, path, strerror(errno));
    for (const FTSENT *entry; walk && (entry = fts_read(walk));) {
        const int kind = entry->fts_info;
        const bool named = entry->fts_level == FTS_ROOTLEVEL && kind != FTS_D && kind != FTS_DP;

        if (kind == FTS_DNR || kind == FTS_ERR)
            add_job(batch, entry->fts_path, strerror(entry->fts_errno));
        else if (named ||
                 ((kind == FTS_F || kind == FTS_SLNONE) && looks_like_capture(entry->fts_name)))
            add_job(batch, entry->fts_path, NULL);
    }
    if (batch->jobs.count == before)
        add_job(batch, path, "the folder has no .json or .json.gz files");
    if (walk)
        fts_close(walk);
    free(roots[0]);
}

static void verify(const Batch *batch, Job *job)
{
    Capture capture;

    job->status = STATUS_BAD_INPUT;
    if (!capture_read(&capture, job->path, batch->strictness, &job->message))
        return;
    if (!capture_is_checkable(&capture)) {
        error_set(&job->message, "nothing to compare: it has no checkpoints and no final figures");
        error_locate(&job->message, "%s", job->path);
    } else {
        job->verdict = capture_verify(&capture, batch->options);
        job->status = job->verdict.diverged ? STATUS_FAILED : STATUS_OK;
        if (capture.unknown_names > 0) {
            error_set(&job->message, "%s", capture.first_unknown.text);
            error_locate(&job->message, "%s: warning: %u not compared", job->path,
                         capture.unknown_names);
        }
    }
    capture_free(&capture);
}

typedef struct {
    Batch *batch;
    size_t next;
    pthread_mutex_t lock;
    pthread_cond_t progress;
} Queue;

static void *work(void *context)
{
    Queue *queue = context;

    pthread_mutex_lock(&queue->lock);
    while (queue->next < queue->batch->jobs.count) {
        Job *job = &queue->batch->jobs.items[queue->next++];

        pthread_mutex_unlock(&queue->lock);
        if (job->status == STATUS_OK)
            verify(queue->batch, job);
        pthread_mutex_lock(&queue->lock);
        job->done = true;
        pthread_cond_signal(&queue->progress);
    }
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

void batch_run(Batch *batch, int threads, bool (*finished)(const Job *job, void *context),
               void *context)
{
    Queue queue = {batch, 0, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};
    pthread_t *workers = memory_zeroed((size_t)threads * sizeof *workers);
    int started = 0;
    bool going = true;

    json_object_seed(0); /* jansson asks for this before threads use it */
    while (started < threads && (size_t)started < batch->jobs.count &&
           pthread_create(&workers[started], NULL, work, &queue) == 0)
        started++;
    if (started == 0)
        work(&queue);
    for (size_t i = 0; going && i < batch->jobs.count; i++) {
        pthread_mutex_lock(&queue.lock);
        while (!batch->jobs.items[i].done)
            pthread_cond_wait(&queue.progress, &queue.lock);
        pthread_mutex_unlock(&queue.lock);
        going = finished(&batch->jobs.items[i], context);
    }
    pthread_mutex_lock(&queue.lock);
    queue.next = batch->jobs.count;
    pthread_mutex_unlock(&queue.lock);
    while (started > 0)
        pthread_join(workers[--started], NULL);
    free(workers);
}

void batch_free(Batch *batch)
{
    for (size_t i = 0; i < batch->jobs.count; i++) {
        free(batch->jobs.items[i].path);
        verdict_free(&batch->jobs.items[i].verdict);
    }
    free(batch->jobs.items);
}
