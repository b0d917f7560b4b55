/* Edits as lines of text. One table of syntax serves for both reading and writing. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "sim/edits/edit.h"
#include "sim/error.h"

#define BLANKS " \t\r\n"

typedef enum {
    END,
    ID,     /* a number, or a name from the command's set */
    SWITCH, /* one of the command's two words */
    FRAME,  /* milliseconds, or "fixed" */
    TEXT,   /* the rest of the line */
    PATH,
    VALUE,
    X,
    Y,
    PLAYER, /* from here on they may be left out */
    AMOUNT,
    HEADING,
    COUNT, /* from here on they come in any order, each after its keyword */
    TRIGGER,
    FACING,
    OPERANDS,
} Operand;

static const char *const keywords[OPERANDS] = {
    [COUNT] = "count", [TRIGGER] = "at", [FACING] = "heading"};

enum { MAX_OPERANDS = 6, WORD_SIZE = FIELD_PATH_SIZE };

typedef struct {
    const char *name, *usage;
    Operand operands[MAX_OPERANDS + 1];
    NameSet names;
    const char *words[2];
} Syntax;

static const Syntax syntax[EDIT_KINDS] = {
    [EDIT_PERKS] = {"perks", "", .operands = {END}},
    [EDIT_PICK] = {"pick", " N", .operands = {ID}},
    [EDIT_TYPE] = {"type", " TEXT", .operands = {TEXT}},
    [EDIT_BACKSPACE] = {"backspace", "", .operands = {END}},
    [EDIT_SUBMIT] = {"submit", "", .operands = {END}},
    [EDIT_TUTORIAL] = {"tutorial", " leave|repeat", {SWITCH}, .words = {"leave", "repeat"}},
    [EDIT_CONSOLE] = {"console", " open|close", {SWITCH}, .words = {"close", "open"}},
    [EDIT_PAUSE] = {"pause", " on|off", {SWITCH}, .words = {"off", "on"}},
    [EDIT_FREEZE] = {"freeze", " on|off", {SWITCH}, .words = {"off", "on"}},
    [EDIT_DT] = {"dt", " MS|fixed", .operands = {FRAME}},
    [EDIT_SET] = {"set", " PATH VALUE", .operands = {PATH, VALUE}},
    [EDIT_GIVE] = {"give", " WEAPON [PLAYER]", {ID, PLAYER}, .names = NAMES_WEAPON},
    [EDIT_PERK] = {"perk", " PERK", {ID}, .names = NAMES_PERK},
    [EDIT_BONUS] = {"bonus", " BONUS [AMOUNT]", {ID, AMOUNT}, .names = NAMES_BONUS},
    [EDIT_DROP] = {"drop", " BONUS X Y [AMOUNT]", {ID, X, Y, AMOUNT}, .names = NAMES_BONUS},
    [EDIT_SPAWN] = {"spawn",
                    " TEMPLATE X Y [HEADING]",
                    {ID, X, Y, HEADING},
                    .names = NAMES_TEMPLATE},
    [EDIT_WAVE] = {"wave",
                   " TEMPLATE X Y [count N] [at MS] [heading H]",
                   {ID, X, Y, COUNT, TRIGGER, FACING},
                   .names = NAMES_TEMPLATE},
    [EDIT_TITLE] = {"title", " TEXT", .operands = {TEXT}},
};

/* Takes the next word off the line. It is empty at the end, and cut short if it is too long. */
static bool take_word(const char **line, char word[WORD_SIZE], SimError *error)
{
    const char *start = *line + strspn(*line, BLANKS);
    const size_t length = strcspn(start, BLANKS);

    *line = start + length;
    snprintf(word, WORD_SIZE, "%.*s", length < WORD_SIZE ? (int)length : WORD_SIZE - 1, start);
    return length < WORD_SIZE || error_set(error, "'%s...' is too long", word);
}

static bool parse_number(const char *word, NameSet names, double *value, SimError *error)
{
    char *end;
    int32_t id;

    *value = strtod(word, &end);
    if (*end == '\0')
        return isfinite(*value) || error_set(error, "'%s' is not a finite number", word);
    if (names == NAMES_NONE)
        return error_set(error, "'%s' is not a number", word);
    if (!name_lookup(names, word, &id, error))
        return false;
    *value = id;
    return true;
}

static bool parse_whole(const char *word, NameSet names, int32_t *whole, SimError *error)
{
    double value;

    if (!parse_number(word, names, &value, error))
        return false;
    if (value != floor(value) || value < INT32_MIN || value > INT32_MAX)
        return error_set(error, "'%s' is not a whole number of 32 bits", word);
    *whole = (int32_t)value;
    return true;
}

static bool parse_float(const char *word, float *number, SimError *error)
{
    double value;

    *number = strtof(word, NULL); /* rounded once, so that what was written reads back */
    return parse_number(word, NAMES_NONE, &value, error);
}

static bool parse_value(const char *word, Edit *edit, SimError *error)
{
    const Field *field = field_of(edit->field);

    if (strcasecmp(word, "true") == 0 || strcasecmp(word, "false") == 0) {
        edit->value = strcasecmp(word, "true") == 0;
        return true;
    }
    if (!parse_number(word, field->names, &edit->value, error))
        return false;
    if (field->type == FIELD_FLOAT && isfinite(strtof(word, NULL)))
        edit->value = (double)strtof(word, NULL);
    return true;
}

static bool fail_usage(const Edit *edit, SimError *error)
{
    return error_set(error, "usage: %s%s", syntax[edit->kind].name, syntax[edit->kind].usage);
}

static bool parse_frame(const char *word, Edit *edit, SimError *error)
{
    float ms;

    edit->value = FIXED_FRAME;
    if (strcasecmp(word, "fixed") == 0)
        return true;
    if (!parse_float(word, &ms, error))
        return false;
    edit->value = (double)ms;
    return !signbit(ms) || fail_usage(edit, error);
}

static bool parse_operand(Operand operand, const char *word, Edit *edit, SimError *error)
{
    const Syntax *form = &syntax[edit->kind];
    int32_t ms = 0;

    switch (operand) {
    case ID:
        return parse_whole(word, form->names, &edit->id, error);
    case SWITCH:
        edit->id = strcasecmp(word, form->words[1]) == 0;
        return strcasecmp(word, form->words[edit->id]) == 0 || fail_usage(edit, error);
    case FRAME:
        return parse_frame(word, edit, error);
    case PATH:
        return field_parse(word, &edit->field, error);
    case VALUE:
        return parse_value(word, edit, error);
    case X:
        return parse_float(word, &edit->pos.x, error);
    case Y:
        return parse_float(word, &edit->pos.y, error);
    case HEADING:
    case FACING:
        return parse_float(word, &edit->heading, error);
    case TRIGGER:
        if (!parse_whole(word, NAMES_NONE, &ms, error))
            return false;
        edit->value = ms;
        return true;
    case AMOUNT:
        return parse_whole(word, edit->id == BONUS_WEAPON ? NAMES_WEAPON : NAMES_NONE,
                           &edit->amount, error);
    default:
        return parse_whole(word, NAMES_NONE, &edit->amount, error);
    }
}

/* After the one blank that ends the command's name, blanks are keystrokes too. */
static bool parse_text(const char *rest, Edit *edit, SimError *error)
{
    const char *text = *rest ? rest + 1 : rest;
    const size_t length = strcspn(text, "\r\n");

    if (length >= sizeof edit->text)
        return error_set(error, "at most %d characters can be typed at once", EDIT_TEXT_SIZE - 1);
    memcpy(edit->text, text, length);
    return edit_check(edit, error);
}

static bool parse_keywords(const char *rest, Edit *edit, SimError *error)
{
    char keyword[WORD_SIZE], word[WORD_SIZE];

    while (take_word(&rest, keyword, error) && take_word(&rest, word, error)) {
        Operand operand = COUNT;

        if (!keyword[0])
            return edit_check(edit, error);
        while (operand < OPERANDS && strcasecmp(keyword, keywords[operand]) != 0)
            operand++;
        if (operand == OPERANDS || !word[0])
            return fail_usage(edit, error);
        if (!parse_operand(operand, word, edit, error))
            return false;
    }
    return false;
}

static int32_t usual_amount(EditKind kind)
{
    return kind == EDIT_BONUS || kind == EDIT_DROP ? DEFAULT_AMOUNT : kind == EDIT_WAVE;
}

static bool parse_kind(const char *word, EditKind *kind, SimError *error)
{
    Suggestion suggestion = {.wrong = word};

    for (*kind = 0; *kind < EDIT_KINDS; ++*kind) {
        if (strcasecmp(syntax[*kind].name, word) == 0)
            return true;
    }
    for (int i = 0; i < EDIT_KINDS; i++)
        suggestion_offer(&suggestion, syntax[i].name);
    return suggestion_fail(&suggestion, "capture command", error);
}

bool edit_parse(const char *line, Edit *edit, SimError *error)
{
    char word[WORD_SIZE];

    *edit = (Edit){0};
    if (!take_word(&line, word, error) || !parse_kind(word, &edit->kind, error))
        return false;
    edit->amount = usual_amount(edit->kind);
    for (const Operand *operand = syntax[edit->kind].operands;; operand++) {
        if (*operand == TEXT)
            return parse_text(line, edit, error);
        if (keywords[*operand])
            return parse_keywords(line, edit, error);
        if (!take_word(&line, word, error))
            return false;
        if (!word[0] && (*operand == END || *operand >= PLAYER))
            return edit_check(edit, error);
        if (!word[0] || *operand == END)
            return fail_usage(edit, error);
        if (!parse_operand(*operand, word, edit, error))
            return false;
    }
}

/* Writes the operand, or nothing if it has its default. */
static void format_operand(Operand operand, const Edit *edit, char text[EDIT_TEXT_SIZE])
{
    const bool is_heading = operand == HEADING || operand == FACING;

    text[0] = '\0';
    if (operand == FRAME && edit->value < 0)
        snprintf(text, EDIT_TEXT_SIZE, "fixed");
    else if (operand == FRAME)
        float_format((float)edit->value, text);
    else if (operand == ID)
        snprintf(text, EDIT_TEXT_SIZE, "%d", edit->id);
    else if (operand == SWITCH)
        snprintf(text, EDIT_TEXT_SIZE, "%s", syntax[edit->kind].words[edit->id != 0]);
    else if (operand == TEXT)
        memcpy(text, edit->text, EDIT_TEXT_SIZE);
    else if (operand == PATH)
        field_path(edit->field, text);
    else if (operand == VALUE)
        field_format(edit->field, edit->value, text);
    else if (operand == X || operand == Y)
        float_format(operand == X ? edit->pos.x : edit->pos.y, text);
    else if (operand == TRIGGER)
        snprintf(text, EDIT_TEXT_SIZE, "%d", (int32_t)edit->value);
    else if (is_heading && (edit->heading != 0.0f || signbit(edit->heading)))
        float_format(edit->heading, text);
    else if (!is_heading && edit->amount != usual_amount(edit->kind))
        snprintf(text, EDIT_TEXT_SIZE, "%d", edit->amount);
}

void edit_format(const Edit *edit, char line[EDIT_LINE_SIZE])
{
    int length = snprintf(line, EDIT_LINE_SIZE, "%s", syntax[edit->kind].name);

    for (const Operand *operand = syntax[edit->kind].operands; *operand != END; operand++) {
        char text[EDIT_TEXT_SIZE];

        format_operand(*operand, edit, text);
        if (text[0] && keywords[*operand])
            length += snprintf(line + length, (size_t)(EDIT_LINE_SIZE - length), " %s",
                               keywords[*operand]);
        if (text[0])
            length += snprintf(line + length, (size_t)(EDIT_LINE_SIZE - length), " %s", text);
    }
}
