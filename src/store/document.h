/* A small JSON file that names its format and version, read and rewritten under a lock. */
#pragma once

#include <jansson.h>

#include "sim/names.h"
#include "store/store.h"

typedef struct {
    Folder folder;
    const char *file;   /* "profile.json" */
    const char *format; /* "crimson-profile" */
    const char *what;   /* "the profile" */
    int version;
    /* Fills `content`, or says what is wrong and leaves it alone. */
    bool (*decode)(json_t *root, void *content, SimError *error);
} DocumentKind;

typedef struct {
    const Store *store;
    const DocumentKind *kind;
    Path path;
    int lock;
    bool writable; /* false if the file is from a newer release, or can't be read */
} Document;

/* Decodes the file into `content` if it is there and sound. A damaged one is set aside. */
void document_load(const Store *store, const DocumentKind *kind, void *content);

/* The same, keeping other copies out until document_commit(), which must follow. */
Document document_begin(const Store *store, const DocumentKind *kind, void *content);

/* Replaces the file with the members of `body`, which it takes. Returns whether it was saved. */
bool document_commit(Document *document, json_t *body);

/* For decoders: each reads a member of `object`, and names it if it is missing or out of range. */
bool document_int(json_t *object, const char *key, int32_t min, int32_t max, int32_t *value,
                  SimError *error);
bool document_flag(json_t *object, const char *key, bool *value, SimError *error);
bool document_text(json_t *object, const char *key, char *text, size_t size, SimError *error);
bool document_name(json_t *object, const char *key, NameSet set, int32_t *id, SimError *error);
bool document_list(json_t *object, const char *key, json_t **list, SimError *error);
