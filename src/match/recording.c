/* Writing --record without losing what it replaces. */
#include "match/recording.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "base/atomic_file.h"
#include "base/destination.h"
#include "capture/capture.h"

static bool would_replace(const Recording *recording)
{
    Destination there;

    return recording->path && destination_find(&there, recording->path) &&
           there.kind == DESTINATION_FILE && there.status.st_size > 0;
}

bool recording_check(Recording *recording, SimError *error)
{
    recording->taken = would_replace(recording);
    return !recording->path || atomic_file_check(recording->path, error);
}

static bool copy_file(const char *from, const char *to, SimError *error)
{
    FILE *source = fopen(from, "re");
    AtomicFile copy;
    char bytes[BUFSIZ];

    if (!source)
        return error_set(error, "%s: %s", from, strerror(errno));

    const bool opened = atomic_file_open(&copy, to, error);

    while (opened && !feof(source) && !ferror(source))
        fwrite(bytes, 1, fread(bytes, 1, sizeof bytes, source), copy.stream);

    const bool whole = feof(source);

    fclose(source);
    if (!opened || whole)
        return opened && atomic_file_commit(&copy, error);
    atomic_file_abandon(&copy);
    return error_set(error, "%s: it could not be read to its end", from);
}

/* As cp --backup=numbered names it. A copy, since the name may be a link that has to stay one. */
static bool keep_earlier(Recording *recording, SimError *error)
{
    struct stat status;
    Path name;
    int number = 1;

    do {
        if (snprintf(name.text, PATH_MAX, "%s.~%d~", recording->path, number++) >= PATH_MAX)
            return error_set(error, "%s: %s", recording->path, strerror(ENAMETOOLONG));
    } while (lstat(name.text, &status) == 0);
    if (!copy_file(recording->path, name.text, error))
        return error_locate(error, "keeping what it would replace");
    recording->earlier = name;
    return true;
}

void recording_write(Recording *recording, const Store *store, Run *run)
{
    const bool replaces = would_replace(recording);
    const bool is_ours = recording->written || recording->earlier.text[0];
    SimError error;

    if (!recording->path || (replaces && run_timeline(run)->length == 0))
        return;
    run_set_interrupt(run, NULL);
    if ((!replaces || is_ours || keep_earlier(recording, &error)) &&
        capture_write(run, recording->path, 0, &error))
        recording->written = true;
    else
        store_not_saved(store, "the recording", &error);
}
