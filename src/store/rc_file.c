/* Reading crimsonrc, and rewriting a value in it, byte for byte as it was around that value. */
#include "store/rc_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/atomic_file.h"
#include "base/memory.h"
#include "base/script_line.h"
#include "base/text.h"
#include "sim/names.h"

#define BLANKS " \t"

/* Room for thousands of lines, and a bound on what a kiosk's player can make it grow to. */
enum { RC_BYTES = 128 << 10, LINE_ROOM = 128 };

static const char what[] = "the settings";

static char *take_word(const char **rest, const char *usage, SimError *error)
{
    *rest += strspn(*rest, " ");
    if (**rest && **rest != '#')
        return script_take_word(rest, error);
    error_set(error, "missing argument; usage: %s", usage);
    return NULL;
}

static bool call_hook(SettingHook *hook, void *context, const char *rest, const char *usage,
                      SimError *error)
{
    char *name = take_word(&rest, usage, error);
    char *value = name ? take_word(&rest, usage, error) : NULL;

    rest += strspn(rest, " ");

    const bool applied =
        value &&
        (*rest && *rest != '#' ? error_set(error, "unexpected '%.40s'; usage: %s", rest, usage)
                               : hook(context, name, value, error));

    free(name);
    free(value);
    return applied;
}

static bool apply_line(const char *line, const SettingsHooks *hooks, SimError *error)
{
    const size_t length = script_name_length(line);
    const Phrase command = phrase("%.*s", (int)length, line);
    Suggestion suggestion = {.wrong = command.text};

    if (!strcasecmp(command.text, "option"))
        return call_hook(hooks->option, hooks->context, line + length, "option NAME VALUE", error);
    if (!strcasecmp(command.text, "bind"))
        return call_hook(hooks->bind, hooks->context, line + length, "bind KEY ACTION", error);
    suggestion_offer(&suggestion, "option");
    suggestion_offer(&suggestion, "bind");
    if (suggestion.best)
        return suggestion_fail(&suggestion, "command", error);
    return error_set(error, "a settings file takes only 'option' and 'bind', not '%.64s'",
                     command.text);
}

bool rc_file_read(const Store *store, const SettingsHooks *hooks, SimError *error)
{
    char buffer[SCRIPT_LINE_LIMIT + 1];
    LineResult result;
    Path path;
    int number = 1;

    if (!store_find(store, FOLDER_CONFIG, RC_FILE, &path) || access(path.text, F_OK) != 0)
        return true;

    FILE *stream = fopen(path.text, "re");

    if (!stream)
        return error_set(error, "%s: %s", path.text, strerror(errno));
    for (; (result = script_line_read(stream, buffer, error)) == LINE_READ; number++) {
        const char *line = script_line_clean(buffer);

        if (*line && !apply_line(line, hooks, error))
            break;
    }
    fclose(stream);
    return result == LINE_NONE || error_locate(error, "%s:%d", path.text, number);
}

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
