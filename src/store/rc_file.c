/* Rewriting a value in crimsonrc, byte for byte as it was around that value. */
#include "store/rc_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/atomic_file.h"
#include "base/memory.h"
#include "base/text.h"

#define BLANKS " \t"

/* Room for thousands of lines, and a bound on what a kiosk's player can make it grow to. */
enum { RC_BYTES = 128 << 10, LINE_ROOM = 128 };

static const char what[] = "the settings";

/* `text` has room for RC_BYTES. A file that isn't there yet reads as its first lines. */
static bool read_text(const char *path, char *text, SimError *error)
{
    FILE *stream = fopen(path, "re");

    if (!stream) {
        const int cause = errno;

        snprintf(text, RC_BYTES, "# See crimsonrc(5).\noption version %d\n", RC_VERSION);
        return cause == ENOENT || error_set(error, "%s: %s", path, strerror(cause));
    }

    const size_t length = fread(text, 1, RC_BYTES - 1, stream);
    const bool whole = feof(stream) && length < RC_BYTES - LINE_ROOM && strlen(text) == length;

    fclose(stream);
    return whole || error_set(error, "%s: it is not text of under %d KiB", path, RC_BYTES >> 10);
}

/* What follows `word` and the blanks after it, or NULL if the text starts otherwise. */
static const char *after_word(const char *text, const char *word)
{
    const size_t length = strlen(word);

    if (!text || strncasecmp(text, word, length) != 0 || strspn(text + length, BLANKS) == 0)
        return NULL;
    return text + length + strspn(text + length, BLANKS);
}

static const char *find_last_value(const char *text, const char *command, const char *name)
{
    const char *found = NULL;

    if (!strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)))
        text += strlen(BYTE_ORDER_MARK);
    for (; *text; text += strcspn(text, "\n")) {
        text += strspn(text, BLANKS "\r\n");

        const char *value = after_word(after_word(text, command), name);

        found = value ? value : found;
    }
    return found;
}

static void print_changed(FILE *out, const char *text, const char *command, const char *name,
                          const char *value)
{
    const char *old = find_last_value(text, command, name);
    const char *newline = strstr(text, "\r\n") ? "\r\n" : "\n";
    const bool unfinished = *text && text[strlen(text) - 1] != '\n';

    if (old)
        fprintf(out, "%.*s%s%s", (int)(old - text), text, value,
                old + strcspn(old, BLANKS "#\r\n"));
    else
        fprintf(out, "%s%s%s %s %s%s", text, unfinished ? newline : "", command, name, value,
                newline);
}

bool rc_file_put(const Store *store, const char *command, const char *name, const char *value)
{
    AtomicFile file;
    SimError error;
    Path path;

    if (!store_prepare(store, FOLDER_CONFIG, RC_FILE, what, &path))
        return false;

    char *text = memory_zeroed(RC_BYTES);
    const int lock = store_lock(&path);
    bool saved = read_text(path.text, text, &error) && atomic_file_open(&file, path.text, &error);

    if (saved) {
        print_changed(file.stream, text, command, name, value);
        saved = atomic_file_commit(&file, &error);
    }
    store_unlock(lock);
    free(text);
    return saved || store_not_saved(store, what, &error);
}
