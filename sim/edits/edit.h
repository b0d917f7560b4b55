/* What can be done to a world between ticks, besides holding keys: a capture's commands. */
#pragma once

#include "sim/fields/fields.h"

typedef enum {
    EDIT_PERKS, /* ask for the perk menu in the coming tick */
    EDIT_PICK,  /* take entry `id` of the offer, from 1 */
    EDIT_TYPE,  /* `text` */
    EDIT_BACKSPACE,
    EDIT_SUBMIT,
    EDIT_TUTORIAL, /* `id`: 0 leave, 1 repeat */
    EDIT_CONSOLE,  /* `id`: 0 close, 1 open */
    EDIT_PAUSE,    /* `id`: 0 off, 1 on */
    EDIT_FREEZE,   /* `id`: 0 off, 1 on */
    EDIT_DT,       /* `value` milliseconds, or FIXED_FRAME */
    EDIT_SET,      /* `field` to `value` */
    EDIT_GIVE,     /* weapon `id` to player `amount` */
    EDIT_PERK,     /* perk `id` */
    EDIT_BONUS,    /* bonus `id` of `amount`, or of the table's for DEFAULT_AMOUNT */
    EDIT_DROP,     /* the same, placed at `pos` */
    EDIT_SPAWN,    /* template `id` at `pos`, facing `heading` */
    EDIT_WAVE,     /* the same in the quest's list: `amount` of them, at `value` milliseconds */
    EDIT_TITLE,    /* `text`: what came before set up a custom quest, which is played from here */
    EDIT_KINDS,
} EditKind;

enum { EDIT_TEXT_SIZE = 65, EDIT_LINE_SIZE = SIM_COMMAND_SIZE };

typedef struct {
    EditKind kind;
    int32_t id, amount;
    Vec2 pos;
    float heading;
    FieldRef field;
    double value;
    char text[EDIT_TEXT_SIZE];
} Edit;

/* Whether its operands are in range. edit_apply() takes only what this has passed. */
bool edit_check(const Edit *edit, SimError *error);

/* Whether it fits World.title, and is UTF-8 with no control codes. */
bool title_check(const char *title, SimError *error);

/* Whether this world has a place for it. Whatever makes a new edit asks; a replay does not. */
bool edit_fits(const World *world, const Edit *edit, SimError *error);

/* Whether that depends on the world at all. */
bool edit_may_not_fit(const Edit *edit);

/* Why the rules of the game will pass over an edit that fits, or soon undo it; or NULL. */
const char *edit_caveat(const World *world, const Edit *edit);

/* An edit that the rules ignore just now, such as a pick with no level to spend, does nothing. */
void edit_apply(World *world, const Edit *edit);

/* Parses and checks one command, with literal numbers and ids or names, in any letter case. */
bool edit_parse(const char *line, Edit *edit, SimError *error);

/* The command that parses back to exactly this edit. */
void edit_format(const Edit *edit, char line[EDIT_LINE_SIZE]);
