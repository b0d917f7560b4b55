/* Writing --record without losing what it replaces. */
#include "match/recording.h"

#include "base/atomic_file.h"
#include "base/destination.h"
#include "capture/capture.h"
#include "capture/save.h"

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

void recording_write(Recording *recording, const Store *store, Run *run)
{
    const bool replaces = would_replace(recording);
    const bool is_ours = recording->written || recording->earlier.text[0];
    SimError error;

    if (!recording->path || (replaces && run_timeline(run)->length == 0))
        return;
    run_set_interrupt(run, NULL);
    if ((!replaces || is_ours ||
         capture_back_up(recording->path, recording->earlier.text, &error)) &&
        capture_write(run, recording->path, 0, &error))
        recording->written = true;
    else
        store_not_saved(store, "the recording", &error);
}
