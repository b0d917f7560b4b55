/* What an expression comes to, and how that is written. */
#pragma once

#include <jansson.h>

#include "expr/phrase.h"

/* Numbers are in order of rank: an operation on two is done in the later kind. */
typedef enum {
    VALUE_WHOLE,
    VALUE_DOUBLE,
    VALUE_FLOAT,
    VALUE_TEXT,
    VALUE_ENTITY,
    VALUE_NOTHING, /* what is sampled where nearest() finds none */
} ValueKind;

typedef struct {
    ValueKind kind;
    NameSet names; /* of a whole number that is an id */
    union {
        int64_t whole;
        double real;
        char text[FIELD_TEXT_SIZE];
        FieldRef entity; /* its group and slot */
    };
} Value;

static inline Value value_whole(int64_t whole)
{
    return (Value){.kind = VALUE_WHOLE, .whole = whole};
}

/* Rounds to float if that is the kind. */
static inline Value value_real(ValueKind kind, double real)
{
    return (Value){.kind = kind, .real = kind == VALUE_FLOAT ? (float)real : real};
}

static inline bool value_is_number(const Value *value)
{
    return value->kind <= VALUE_FLOAT;
}

static inline double value_number(const Value *value)
{
    return value->kind == VALUE_WHOLE ? (double)value->whole : value->real;
}

/* Keeps as much as fits. */
Value value_text(const char *text);

Value value_of_field(const World *world, FieldRef ref);

/* Whether nothing has changed from one to the other, so that a NaN is the same as a NaN. */
bool value_same(const Value *a, const Value *b);

/* "3 (shotgun)", "0.65" or "\"word\"". A number always comes first, and ends at a space. */
Phrase value_phrase(const Value *value);

/* The name of an id, or the names of a set of flags; "" if there is none. */
Phrase value_name(const Value *value);

/* As a word of a command would give it: "shotgun", "0.65", "word" or "creatures[3]". */
Phrase value_word(const Value *value);

/* A number's bits in hexadecimal. A fraction shows those of its float. */
Phrase value_bits(const Value *value);

/* A new reference. A number that is not finite is null. */
json_t *value_json(const Value *value);

/* Writes one cell of a CSV file. An id is just its number. */
void value_csv(FILE *out, const Value *value);
