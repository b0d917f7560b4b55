/* A script's variables. */
#include "expr/variables.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "expr/tree.h"

enum { NEAR_MISS = 8 }; /* the distance of two wrong letters */

void variables_free(Variables *variables)
{
    for (size_t i = 0; i < variables->list.count; i++) {
        free(variables->list.items[i]->word);
        free(variables->list.items[i]);
    }
    free(variables->list.items);
}

size_t variable_length(const char *text)
{
    const bool named = *text == '$' && (isalpha((unsigned char)text[1]) || text[1] == '_');

    return named ? 1 + expr_name_length(text + 1) : 0;
}

static Variable *variable_named(const Variables *variables, const char *name)
{
    for (size_t i = 0; variables && i < variables->list.count; i++) {
        if (strcasecmp(name, variables->list.items[i]->name) == 0)
            return variables->list.items[i];
    }
    return NULL;
}

const Variable *variables_find(const Variables *variables, const char *text, SimError *error)
{
    const Phrase name = phrase("%.*s", (int)expr_name_length(text + 1), text + 1);
    const Variable *variable = variable_named(variables, name.text);
    Suggestion suggestion = {.wrong = name.text};

    if (variable || !error)
        return variable;
    for (size_t i = 0; variables && i < variables->list.count; i++)
        suggestion_offer(&suggestion, variables->list.items[i]->name);
    if (suggestion.best && suggestion.distance <= NEAR_MISS)
        error_set(error, "the variable $%.64s is not set; did you mean $%s?", name.text,
                  suggestion.best);
    else
        error_set(error, "the variable $%.64s is not set", name.text);
    return NULL;
}

static Variable *add_variable(Variables *variables, const char *name, SimError *error)
{
    const size_t length = strlen(name);

    if (length >= VARIABLE_NAME_SIZE || variable_length(phrase("$%s", name).text) != length + 1) {
        error_set(error,
                  "a variable's name is a letter, then up to %d letters, digits or underscores",
                  VARIABLE_NAME_SIZE - 2);
        return NULL;
    }
    if (variables->list.count == variables->limit) {
        error_set(error, "there are %zu variables already", variables->limit);
        return NULL;
    }

    Variable *variable = memory_zeroed(sizeof *variable);

    memcpy(variable->name, name, length + 1);
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): a list of pointers */
    LIST_PUSH(&variables->list, variable);
    return variable;
}

bool variables_set(Variables *variables, const char *name, Value value, const char *word,
                   SimError *error)
{
    Variable *variable = variable_named(variables, name);

    if (!variable)
        variable = add_variable(variables, name, error);
    if (!variable)
        return false;

    char *old = variable->word; /* which `word` may be */

    variable->value = value;
    variable->word = word ? memory_strdup(word) : NULL;
    free(old);
    return true;
}

/* Whether all of the word is a number, with or without a sign. */
static bool spells_number(const char *word, Value *value)
{
    const char *digits = word + (*word == '-' || *word == '+');

    return number_starts(digits) && number_parse(&digits, value, NULL) && !*digits &&
           op_apply_unary(*word == '-' ? OP_NEGATE : OP_PLUS, value, NULL);
}

bool variables_set_word(Variables *variables, const char *name, const char *word, SimError *error)
{
    Value value;

    if (!spells_number(word, &value) && id_search(word, &value, NULL) != ID_FOUND)
        value = value_text(word);
    return variables_set(variables, name, value, word, error);
}

bool variable_value(const Variable *variable, NameSet names, Value *value, SimError *error)
{
    const char *word = variable->word;
    int32_t id;

    *value = variable->value;
    if (word && names != NAMES_NONE && name_lookup(names, word, &id, NULL))
        *value = (Value){.names = names, .whole = id};
    return !word || value->kind != VALUE_TEXT || strlen(word) < sizeof value->text ||
           error_set(error, "$%s is too long for an expression; printf shows it with %%s",
                     variable->name);
}

const char *variable_word(const Variable *variable, Phrase *room)
{
    *room = value_word(&variable->value);
    return variable->word ? variable->word : room->text;
}
