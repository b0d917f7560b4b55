/*
 * Making runs up, judging each, and shrinking those that fail. Runs are steered a batch at a time,
 * by what the batches before have reached, so the result doesn't depend on the threads.
 */
#pragma once

#include "lab/fuzz/brief.h"
#include "lab/fuzz/suspect.h"
#include "lab/shrink/shrink.h"

typedef struct {
    Steering steering;
    int32_t runs;
    const char *command;   /* that exits 0 if it agrees with a capture; or else */
    const char *invariant; /* an expression */
    int32_t full_every;
    const char *folder; /* for the failures; it is made when there is one */
    int32_t threads, seconds;
    const volatile sig_atomic_t *interrupt;
} FuzzPlan;

typedef struct {
    size_t runs;
    int64_t ticks;
    int64_t known_ticks, unknown_ticks; /* where the invariant had a value, and had none */
    SimError first_unknown;
    Reach reach;
    LIST(Failure) failures; /* in the order of their runs */
} FuzzResult;

/* Fails if the check can't be trusted, or can't go on. Free the result either way. */
bool fuzz_run(const FuzzPlan *plan, FuzzResult *result, SimError *error);
void fuzz_result_free(FuzzResult *result);
