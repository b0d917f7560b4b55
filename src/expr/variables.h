/* A script's variables: what `$name` stands for. */
#pragma once

#include "base/memory.h"
#include "expr/value.h"

enum { VARIABLE_NAME_SIZE = 32 };

typedef struct {
    char name[VARIABLE_NAME_SIZE];
    Value value;
    char *word; /* as written, if it was given as one: `fire_bullets` is a weapon and a bonus */
} Variable;

/* A variable is never removed or moved, so an expression may point to it. */
typedef struct {
    LIST(Variable *) list;
    size_t limit;
} Variables;

void variables_free(Variables *variables);

/* The length of the `$name` that starts `text`, or 0 if none does. */
size_t variable_length(const char *text);

/* The variable that `text` starts with, in any letter case. The error suggests the nearest. */
const Variable *variables_find(const Variables *variables, const char *text, SimError *error);

/* Names come without their `$`. `word` may be NULL. */
bool variables_set(Variables *variables, const char *name, Value value, const char *word,
                   SimError *error);

/* The same for a word alone, whose value is a number or an id if it spells one, or else text. */
bool variables_set_word(Variables *variables, const char *name, const char *word, SimError *error);

/* Where it meets an id of the set `names`, a word is first looked for there. */
bool variable_value(const Variable *variable, NameSet names, Value *value, SimError *error);

/* The variable as a word of a command: its own, or else its value's, which is kept in `*room`. */
const char *variable_word(const Variable *variable, Phrase *room);
