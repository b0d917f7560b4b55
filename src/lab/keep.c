/* The folder of --keep. */
#include "lab/keep.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/destination.h"
#include "base/memory.h"
#include "base/text.h"

bool keep_prepare(const char *folder, SimError *error)
{
    char *inside = memory_format("%s/.", folder);
    const bool ok =
        folders_make(inside, 0777, error) &&
        (access(inside, W_OK) == 0 || error_set(error, "%s: %s", folder, strerror(errno)));

    free(inside);
    return ok || error_locate(error, "--keep");
}

char *keep_path(const char *folder, const char *stem)
{
    return memory_format("%s%s%s.json", folder, text_ends_with(folder, "/") ? "" : "/", stem);
}
