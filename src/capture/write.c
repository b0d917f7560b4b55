/* Taking a capture's text to a file, within the limits that a reader has. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <zlib.h>

#include "base/compat.h"
#include "base/text.h"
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
static void pour(Sink *sink, Composition *composition)
{
    FILE *out = compat_open_writer(sink_write, sink);

    if (!out) {
        sink->cause = errno;
        return;
    }
    compose_capture(composition, out);
    fclose(out);
    if (composition->late && composition->grace_us == 0)
        sink->cause = EINTR;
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
    const int32_t every = composition.recipe.full_on ? 1 : composition.recipe.full_every;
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
    composition.recipe.source = NULL;
    composition.recipe.cut = false;
    if (run_branch_bytes(run) * TEXT_PER_BYTE + full * FULL_CHECKPOINT_BYTES > CAPTURE_MAX_BYTES)
        pour(&sample, &composition);
    return check_sink(&sample, error);
}

static bool write_through_zlib(Composition *composition, int descriptor, bool zipped,
                               SimError *error)
{
    Sink sink = {gzdopen(fcntl(descriptor, F_DUPFD_CLOEXEC, 0), zipped ? "wb" : "wbT"),
                 .limit = CAPTURE_MAX_BYTES};

    if (!sink.file)
        return error_set(error, "%s", strerror(errno));
    composition->stride = 1;
    pour(&sink, composition);
    if (gzclose(sink.file) != Z_OK && sink.cause == 0)
        sink.cause = errno;
    return check_sink(&sink, error);
}

bool compose_file(Composition *composition, const char *path, AtomicFile *file, SimError *error)
{
    if (within_limits(*composition, error)) {
        if (!atomic_file_open(file, path, error))
            return false;
        if (write_through_zlib(composition, fileno(file->stream), text_ends_with(path, ".gz"),
                               error))
            return true;
        atomic_file_abandon(file);
    }
    return error_locate(error, "%s: cannot be written", path);
}

static bool write_file(Composition *composition, const char *path, SimError *error)
{
    AtomicFile file;

    return compose_file(composition, path, &file, error) && atomic_file_commit(&file, error);
}

bool capture_write(Run *run, const char *path, int32_t full_every, SimError *error)
{
    return write_file(&(Composition){run, {.full_every = full_every}, .grace_us = GRACE_US}, path,
                      error);
}

bool capture_write_as(Run *run, const char *path, const Recipe *recipe, SimError *error)
{
    return write_file(&(Composition){run, .recipe = *recipe}, path, error);
}

bool capture_pour(Run *run, int descriptor, bool zipped, const Recipe *recipe, SimError *error)
{
    return write_through_zlib(&(Composition){run, .recipe = *recipe}, descriptor, zipped, error);
}
