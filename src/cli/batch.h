/* Verifying many files on several threads, with the results handed back in order. */
#pragma once

#include "base/status.h"
#include "capture/verify.h"

typedef struct {
    char *path;
    Status status;
    Verdict verdict;  /* unless the input was bad */
    SimError message; /* the error; or a warning, or empty */
    bool done;
} Job;

typedef struct {
    LIST(Job) jobs;
    unsigned options; /* CompareOption bits */
    Strictness strictness;
} Batch;

/* Adds a file, or every .json and .json.gz under a folder, in order of name. */
void batch_add(Batch *batch, const char *path);

/* Calls `finished` on the caller's thread for each job in turn. It returns whether to go on. */
void batch_run(Batch *batch, int threads, bool (*finished)(const Job *job, void *context),
               void *context);

void batch_free(Batch *batch);
