/* Saving over a capture without losing its checkpoints. */
#include "capture/save.h"

#include <errno.h>
#include <string.h>

#include "base/text.h"
#include "capture/compose.h"
#include "capture/verify.h"

/* A copy, since the name may be a link that has to stay one. It is no more public than the file. */
static bool copy_file(FILE *source, const char *to, SimError *error)
{
    struct stat status;
    AtomicFile copy;
    char bytes[BUFSIZ];

    if (!atomic_file_open(&copy, to, error))
        return false;
    if (fstat(fileno(source), &status) == 0)
        fchmod(fileno(copy.stream), status.st_mode & 0777);
    while (!feof(source) && !ferror(source))
        fwrite(bytes, 1, fread(bytes, 1, sizeof bytes, source), copy.stream);
    if (feof(source))
        return atomic_file_commit(&copy, error);
    atomic_file_abandon(&copy);
    return error_set(error, "it could not be read to its end");
}

bool capture_back_up(const char *path, char backup[PATH_MAX], SimError *error)
{
    struct stat status;
    int number = 1;

    do {
        if (snprintf(backup, PATH_MAX, "%s.~%d~", path, number++) >= PATH_MAX) {
            *backup = '\0';
            return error_set(error, "keeping %s: %s", path, strerror(ENAMETOOLONG));
        }
    } while (lstat(backup, &status) == 0);

    FILE *source = fopen(path, "re");
    const bool copied =
        source ? copy_file(source, backup, error) : error_set(error, "%s", strerror(errno));

    if (source)
        fclose(source);
    if (!copied)
        *backup = '\0';
    return copied || error_locate(error, "keeping %s", path);
}

/* A save replaces the file, so a new inode or size shows that another program has been there. */
static bool is_as_saved(const struct stat *saved, const struct stat *file)
{
    return file->st_dev == saved->st_dev && file->st_ino == saved->st_ino &&
           file->st_size == saved->st_size && file->st_mtime == saved->st_mtime;
}

/* The tick at which a file diverges from its own run, or NONE_LOST. */
static int32_t divergence_of(const char *path, const volatile sig_atomic_t *interrupt)
{
    Capture capture;
    Verdict verdict = {0};

    if (!capture_read(&capture, path, READ_LENIENT, NULL))
        return NONE_LOST;
    if (capture_is_checkable(&capture))
        verdict = capture_verify_until(&capture, 0, interrupt);
    verdict_free(&verdict);
    capture_free(&capture);
    return verdict.diverged ? verdict.tick : NONE_LOST;
}

/* Once the source has a backup, all that it came with is safe. */
static bool keep_what_is_lost(const Composition *composition, const AtomicFile *file,
                              const struct stat *saved, const volatile sig_atomic_t *interrupt,
                              SimError *warning, SimError *error)
{
    Capture *source = composition->recipe.source;
    const bool is_source = source && is_same_file(source->verbatim.path, file->path);
    const bool is_only_copy = is_source && !source->verbatim.backed_up;
    int32_t tick = is_only_copy ? composition->first_lost : NONE_LOST;
    char backup[PATH_MAX];

    if (tick == NONE_LOST && !is_as_saved(saved, &file->destination.status))
        tick = divergence_of(file->path, interrupt);
    if (interrupt && *interrupt)
        return error_set(error, "%s: cannot be written: interrupted", file->path);
    if (tick == NONE_LOST && !(is_only_copy && source->verbatim.has_remarks))
        return true;
    if (!capture_back_up(file->path, backup, error))
        return false;
    if (is_source)
        source->verbatim.backed_up = true;

    const Phrase lost = tick == NONE_LOST
                            ? phrase("entries with members that are not saved")
                            : phrase("checkpoints that don't hold, from tick %d", tick);

    error_set(warning, "%s had %s; it is kept as %s", file->path, lost.text, backup);
    return true;
}

bool capture_save(Run *run, const char *path, const Recipe *recipe, struct stat *saved,
                  const volatile sig_atomic_t *interrupt, SimError *warning, SimError *error)
{
    Composition composition = {run, .recipe = *recipe};
    AtomicFile file;

    *warning = (SimError){""};
    if (!compose_file(&composition, path, &file, error))
        return false;
    if (file.destination.kind == DESTINATION_FILE &&
        !keep_what_is_lost(&composition, &file, saved, interrupt, warning, error)) {
        atomic_file_abandon(&file);
        return false;
    }
    if (!atomic_file_commit(&file, error))
        return false;
    stat(path, saved);
    return true;
}
