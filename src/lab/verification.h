/* Verifying one file, and saying how it went. */
#pragma once

#include "base/status.h"
#include "capture/verify.h"

typedef struct {
    unsigned comparison; /* CompareOption bits */
    Strictness strictness;
    Leeway leeway;
} VerifyOptions;

typedef struct {
    Status status;
    Verdict verdict;  /* unless the input was bad; the caller frees it */
    SimError message; /* the error; or a warning, or empty */
} Verification;

/* Once `*interrupt` is set, it gives up as if all had matched. */
Verification verification_of(const char *path, const VerifyOptions *options,
                             const volatile sig_atomic_t *interrupt);

/* A line for what the leeway ignored, and one for its tolerances, if it has any. */
void leeway_print(FILE *out, const Leeway *leeway, const Tally *tally);

/* The tick, the fields and the draws. */
void divergence_print(FILE *out, const Verdict *verdict);

/* The shell command that opens the debugger at a tick. The caller frees it. */
char *debug_command_for(const char *path, int32_t tick);

/* The same, as a line "Debug: COMMAND". */
void debug_command_print(FILE *out, const char *path, int32_t tick);
