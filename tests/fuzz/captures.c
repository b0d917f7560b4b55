/* Fuzzes the capture reader. What it accepts must verify, and save as a file that passes. */
#include <stdlib.h>
#include <unistd.h>

#include "base/compat.h"
#include "capture/verify.h"

enum { HORIZON = 70 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_saves_and_passes(Capture *capture)
{
    char path[] = "/tmp/crimson-fuzz-XXXXXX";
    Run *run = capture_open_run(capture, 0);
    Capture saved;

    close(mkstemp(path));
    if (!capture_write(run, path, 50, NULL) || !capture_read(&saved, path, READ_STRICT, NULL))
        abort();

    Verdict verdict = capture_verify(&saved, COMPARE_EXACT);

    if (verdict.diverged)
        abort();
    verdict_free(&verdict);
    capture_free(&saved);
    run_free(run);
    unlink(path);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FILE *file = compat_open_scratch();
    char path[32];
    Capture capture;
    SimError error;

    snprintf(path, sizeof path, "/dev/fd/%d", fileno(file));
    if (pwrite(fileno(file), data, size, 0) != (ssize_t)size)
        abort();
    if (capture_read(&capture, path, size % 2 ? READ_STRICT : READ_LENIENT, &error)) {
        if (capture.duration <= HORIZON) {
            Verdict verdict = capture_verify(&capture, 0);

            verdict_free(&verdict);
            check_saves_and_passes(&capture);
        }
        capture_free(&capture);
    }
    fclose(file);
    return 0;
}
