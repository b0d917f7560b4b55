/* Taking a capture's text to a file, within the limits that a reader has. */
#include <errno.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>
#include <zlib.h>

#include "base/atomic_file.h"
#include "base/compat.h"
#include "capture/compose.h"

enum {
    GRACE_US = 500000,
    SAMPLE_STRIDE = 61, /* a prime, to fall in with no rhythm of a run */
    SAMPLE_LIMIT = CAPTURE_MAX_BYTES / 50 * 51 / SAMPLE_STRIDE, /* with 2% for a sample's error */
    TEXT_PER_BYTE = 8,               /* of a timeline, at the very most */
    FULL_CHECKPOINT_BYTES = 1 << 20, /* likewise */
};

/* Where the text goes, up to a limit: through zlib, which may only pass it on; or nowhere. */
typedef struct {
    gzFile file;
    size_t bytes, limit;
    int cause; /* the errno of the first failure */
} Sink;

static ssize_t sink_write(void *context, const char *text, size_t size)
{
    Sink *sink = context;

    if (sink->cause == 0 && (sink->bytes += size) > sink->limit)
        sink->cause = EFBIG;
    if (sink->cause == 0 && sink->file && gzfwrite(text, 1, size, sink->file) != size)
        sink->cause = errno;
    return sink->cause == 0 ? (ssize_t)size : 0;
}

/* With no grace, an interrupt is a failure. */
static int print_run(FILE *out, void *context)
{
    Composition *composition = context;

    composition->out = out;
    return compose_capture(composition) || composition->grace_us > 0 ? 0 : EINTR;
}

static void pour(Sink *sink, CapturePrinter *print, void *context)
{
    FILE *out = compat_open_writer(sink_write, sink);
    const int cause = out ? print(out, context) : errno;

    if (cause != 0)
        sink->cause = cause;
    if (out)
        fclose(out);
}

static bool check_sink(const Sink *sink, SimError *error)
{
    if (sink->bytes > sink->limit)
        return error_set(error, "it would pass the limit of %d MiB", CAPTURE_MAX_BYTES >> 20);
    return sink->cause == 0 ||
           error_set(error, "%s", sink->cause == EINTR ? "interrupted" : strerror(sink->cause));
}

static bool within_limits(Composition composition, SimError *error)
{
    const Run *run = composition.run;
    const int32_t every = composition.full_every;
    const size_t full = every > 0 ? (size_t)(run_timeline(run)->length / every) : 0;
    Sink sample = {.limit = SAMPLE_LIMIT};

    for (int i = 0; i < run_branch_count(run); i++) {
        if (run_branch_timeline(run, i)->edits.count > CAPTURE_MAX_COMMANDS)
            return error_set(error, "more than the limit of %d commands", CAPTURE_MAX_COMMANDS);
    }
    if (run_branch_count(run) > 1 && run_branch_bytes(run) > MAX_BRANCH_BYTES)
        return error_set(error, "its branches pass the limit of %d MiB in memory",
                         MAX_BRANCH_BYTES >> 20);
    composition.stride = SAMPLE_STRIDE;
    if (run_branch_bytes(run) * TEXT_PER_BYTE + full * FULL_CHECKPOINT_BYTES > CAPTURE_MAX_BYTES)
        pour(&sample, print_run, &composition);
    return check_sink(&sample, error);
}

static bool write_through_zlib(int descriptor, bool zipped, CapturePrinter *print, void *context,
                               SimError *error)
{
    Sink sink = {gzdopen(dup(descriptor), zipped ? "wb" : "wbT"), .limit = CAPTURE_MAX_BYTES};

    if (!sink.file)
        return error_set(error, "%s", strerror(errno));
    pour(&sink, print, context);
    if (gzclose(sink.file) != Z_OK && sink.cause == 0)
        sink.cause = errno;
    return check_sink(&sink, error);
}

bool capture_write_text(const char *path, CapturePrinter *print, void *context, SimError *error)
{
    const char *extension = strrchr(path, '.');
    const bool zipped = extension && strcasecmp(extension, ".gz") == 0;
    AtomicFile file;

    if (!atomic_file_open(&file, path, error))
        return false;
    if (write_through_zlib(fileno(file.stream), zipped, print, context, error))
        return atomic_file_commit(&file, error);
    atomic_file_abandon(&file);
    return error_locate(error, "%s: cannot be written", path);
}

bool capture_write(Run *run, const char *path, int32_t full_every, SimError *error)
{
    Composition composition = {run, NULL, full_every, GRACE_US, 1};

    if (!within_limits(composition, error))
        return error_locate(error, "%s: cannot be written", path);
    return capture_write_text(path, print_run, &composition, error);
}

bool capture_fits(Run *run, const char *path, int32_t full_every, SimError *error)
{
    return within_limits((Composition){run, .full_every = full_every}, error) ||
           error_locate(error, "%s: cannot be written", path);
}

bool capture_write_whole(Run *run, const char *path, int32_t full_every, SimError *error)
{
    Composition composition = {run, .full_every = full_every, .stride = 1};

    return capture_write_text(path, print_run, &composition, error);
}
