/* Loading and saving versioned JSON files without ever losing one. */
#include "store/document.h"

#include <errno.h>
#include <string.h>

#include "base/atomic_file.h"
#include "base/text.h"

/* Several times the largest that the game writes. */
enum { DOCUMENT_BYTES = 4 << 20 };

typedef enum { DOCUMENT_SOUND, DOCUMENT_DAMAGED, DOCUMENT_NOT_OURS } Verdict;

/* Goes to where the text starts, after any byte-order mark. */
static bool find_start(FILE *stream, SimError *error)
{
    char start[3] = {0};

    fseek(stream, 0, SEEK_SET);

    const size_t length = fread(start, 1, sizeof start, stream);

    if (memcmp(start, BYTE_ORDER_MARK, sizeof start) != 0)
        fseek(stream, 0, SEEK_SET);
    return text_check_narrow(start, length, error);
}

static json_t *parse(FILE *stream, const char *path, SimError *error)
{
    json_error_t fault;

    if (fseek(stream, 0, SEEK_END) == 0 && ftell(stream) > DOCUMENT_BYTES) {
        error_set(error, "%s: it is over %d MiB", path, DOCUMENT_BYTES >> 20);
        return NULL;
    }
    if (!find_start(stream, error)) {
        error_locate(error, "%s", path);
        return NULL;
    }

    json_t *root = json_loadf(stream, 0, &fault);

    if (!root)
        error_set(error, "%s:%d: %s", path, fault.line, fault.text);
    return root;
}

static Verdict decode(const DocumentKind *kind, json_t *root, void *content, SimError *error)
{
    const char *format = json_string_value(json_object_get(root, "format"));
    int32_t version = 0;

    if (!format || strcmp(format, kind->format) != 0) {
        error_set(error, "format: expected \"%s\"", kind->format);
        return DOCUMENT_DAMAGED;
    }
    if (!document_int(root, "version", 1, INT32_MAX, &version, error))
        return DOCUMENT_DAMAGED;
    if (version > kind->version) {
        error_set(error, "version %d is from a newer release; this one reads up to %d", version,
                  kind->version);
        return DOCUMENT_NOT_OURS;
    }
    return kind->decode(root, content, error) ? DOCUMENT_SOUND : DOCUMENT_DAMAGED;
}

static Verdict examine(const Document *document, void *content, SimError *error)
{
    const char *path = document->path.text;
    FILE *stream = fopen(path, "re");

    if (!stream) {
        const bool absent = errno == ENOENT || errno == ENOTDIR;

        error_set(error, "%s: %s", path, strerror(errno));
        return absent ? DOCUMENT_SOUND : DOCUMENT_NOT_OURS;
    }

    json_t *root = parse(stream, path, error);

    fclose(stream);
    if (!root)
        return DOCUMENT_DAMAGED;

    const Verdict verdict = decode(document->kind, root, content, error);

    json_decref(root);
    if (verdict != DOCUMENT_SOUND)
        error_locate(error, "%s", path);
    return verdict;
}

static void lock_and_read(Document *document, void *content)
{
    SimError error;

    document->lock = store_lock(&document->path);
    switch (examine(document, content, &error)) {
    case DOCUMENT_SOUND:
        document->writable = true;
        break;
    case DOCUMENT_DAMAGED:
        document->writable = store_set_aside(document->store, &document->path, &error);
        break;
    case DOCUMENT_NOT_OURS:
        store_complain(document->store, "%s. It is left alone, so %s will not be saved", error.text,
                       document->kind->what);
        break;
    }
}

void document_load(const Store *store, const DocumentKind *kind, void *content)
{
    Document document = {.store = store, .kind = kind};

    if (store_find(store, kind->folder, kind->file, &document.path)) {
        lock_and_read(&document, content);
        store_unlock(document.lock);
    }
}

Document document_begin(const Store *store, const DocumentKind *kind, void *content)
{
    Document document = {.store = store, .kind = kind, .lock = -1};

    if (store_prepare(store, kind->folder, kind->file, kind->what, &document.path))
        lock_and_read(&document, content);
    return document;
}

static bool write_root(const Document *document, const json_t *root)
{
    AtomicFile file;
    SimError error;

    if (atomic_file_open(&file, document->path.text, &error)) {
        json_dumpf(root, file.stream, JSON_INDENT(2));
        fputc('\n', file.stream);
        if (atomic_file_commit(&file, &error))
            return true;
    }
    return store_not_saved(document->store, document->kind->what, &error);
}

bool document_commit(Document *document, json_t *body)
{
    const DocumentKind *kind = document->kind;
    json_t *root = json_pack("{ss si}", "format", kind->format, "version", kind->version);
    const bool saved =
        json_object_update_new(root, body) == 0 && document->writable && write_root(document, root);

    json_decref(root);
    store_unlock(document->lock);
    return saved;
}

bool document_int(json_t *object, const char *key, int32_t min, int32_t max, int32_t *value,
                  SimError *error)
{
    const json_t *member = json_object_get(object, key);
    const json_int_t number = json_integer_value(member);

    if (!json_is_integer(member) || number < min || number > max)
        return error_set(error, "%s: expected a whole number from %d to %d", key, min, max);
    *value = (int32_t)number;
    return true;
}

bool document_flag(json_t *object, const char *key, bool *value, SimError *error)
{
    const json_t *member = json_object_get(object, key);

    *value = json_is_true(member);
    return json_is_boolean(member) || error_set(error, "%s: expected true or false", key);
}

bool document_text(json_t *object, const char *key, char *text, size_t size, SimError *error)
{
    const char *string = json_string_value(json_object_get(object, key));

    if (!string || strlen(string) >= size)
        return error_set(error, "%s: expected text of at most %zu bytes", key, size - 1);
    snprintf(text, size, "%s", string);
    return true;
}

bool document_name(json_t *object, const char *key, NameSet set, int32_t *id, SimError *error)
{
    char name[32];

    return document_text(object, key, name, sizeof name, error) &&
           (name_lookup(set, name, id, error) || error_locate(error, "%s", key));
}

bool document_list(json_t *object, const char *key, json_t **list, SimError *error)
{
    *list = json_object_get(object, key);
    return json_is_array(*list) || error_set(error, "%s: expected a list", key);
}
