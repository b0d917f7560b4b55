/*
 * One command being run: the arguments it has yet to take, and the reply it is making. A function
 * here that returns false or NULL has set the call's error, so a command need only pass that on.
 */
#pragma once

#include "debug/block.h"
#include "debug/command.h"
#include "debug/debugger.h"
#include "expr/expr.h"

/* A word or an expression, which is freed with its call. */
typedef struct {
    char *word;
    Expr *expr;
} Argument;

struct Call {
    Debugger *debugger;
    const Command *command;
    const char *rest; /* of the line */
    LIST(Argument) taken;
    Body body, otherwise; /* of a block, before and after its `else` */

    FILE *out; /* the reply for a person */
    char *output;
    size_t output_size;
    bool keeps_tabs; /* which are otherwise made plain, like any control code */
    Words asides;    /* notes and warnings for standard error */
    json_t *data;    /* the reply for a program */

    const char *rows_key; /* one more member of it: see reply_begin_rows() */
    FILE *rows;
    char *rows_text;
    size_t rows_size;

    Status status; /* of a command that returns false: STATUS_BAD_INPUT unless it says otherwise */
    SimError error;
    Status inner; /* the worst of the commands that this one ran, which reported for themselves */
};

/* Arguments: args.c */

bool args_left(Call *call);

/* Fails if any are left. */
bool args_end(Call *call);

/* Fails, saying how the command is used. */
bool args_usage(Call *call);

/* Takes the next word if it is this one, in any letter case. */
bool args_keyword(Call *call, const char *keyword);

/* Takes these characters, such as "," or "..", if they come next. */
bool args_symbol(Call *call, const char *symbol);

Expr *args_expr(Call *call, ExprSyntax syntax);

/* One or more with commas between, added to a list that the caller frees in any case. */
bool args_exprs(Call *call, ExprList *list);

/* Makes an expression from args_expr() the caller's to free. */
Expr *args_keep(Call *call, Expr *expr);

/* Each of these takes an expression, and works it out now. */
bool args_whole(Call *call, const char *what, int64_t min, int64_t max, int64_t *whole);
bool args_int(Call *call, const char *what, int32_t min, int32_t max, int32_t *whole);
bool args_float(Call *call, float *real);
bool args_point(Call *call, Vec2 *point);
bool args_field(Call *call, FieldRef *ref);

/* A name of the set, or an expression. */
bool args_id(Call *call, NameSet set, int32_t *id);

/* A mark, `start`, `end`, or an expression; and the same, but no later than `end`. */
bool args_tick(Call *call, int32_t *tick);
bool args_played_tick(Call *call, int32_t *tick);

/* Ticks "A..B", with both ends included and A no later than B; or one tick for both. */
bool args_range(Call *call, int32_t *first, int32_t *last);
bool range_check(int32_t first, int32_t last, SimError *error);

/* The name of a phase of this run's mode. */
bool args_phase(Call *call, int *index);

/* Takes `player N` if it comes next, and leaves `*player` alone if not. */
bool args_player(Call *call, int32_t *player);

void args_free(Call *call);

/* Arguments that are text, with variables put in: args_text.c. The call frees them. */

/* The next word, or what is between double quotes. */
const char *args_word(Call *call);

/* All that is left of the line, blanks included. */
const char *args_rest(Call *call);

/* What is between double quotes, with its escapes. Only the second puts variables in. */
const char *args_string(Call *call);
const char *args_message(Call *call);

/* A file's name, in which a leading ~/ and balanced quotes mean what they do in a shell. */
const char *args_file_name(Call *call);

/* The same as a path to open, which starts from the debugger's folder. */
const char *args_file(Call *call);

/* The reply: reply.c */

void reply_begin(Call *call, Debugger *debugger, const char *arguments);

/* Writes the reply out, with the error unless `succeeded`, and frees the call. */
Status reply_end(Call *call, const char *line, bool succeeded);

/* The same for what was no command, and so has no reply: only its asides are written. */
void reply_end_aside(Call *call);

/* Writes out the text so far, ahead of an inner command's or to bound it. JSON waits instead. */
void reply_flush(Call *call);

/* Gives a sink the line that `printf` left unfinished, if there is one. */
void reply_finish_line(Debugger *debugger);

/* Adds a line of text. */
void say(Call *call, const char *format, ...) PRINTF_LIKE(2);

enum { PAGE_WIDTH = 78 };

/* Adds `lead`, and then `text` broken at spaces into lines that all start where it does. */
void say_wrapped(Call *call, const char *lead, const char *text);

/* Adds to the data, taking the reference: a member, or an element of a member that is an array. */
void reply_set(Call *call, const char *key, json_t *value);
void reply_append(Call *call, const char *key, json_t *value);

/* A member that is an array of very many objects, each with its tick. It is kept as text. */
void reply_begin_rows(Call *call, const char *key);
void reply_add_row(Call *call, json_t *row, int32_t tick);

/* Fails in a kiosk if a reply would have too many rows. */
bool reply_may_list(Call *call, size_t rows);

/*
 * "note: TEXT" twice over, and "warning: TEXT". They leave a script's output as it is: there they
 * go to standard error, with the line's place. The first is in the data's "notes", and the others
 * in its "warnings".
 */
void reply_note(Call *call, const char *text);
void reply_aside(Call *call, const char *format, ...) PRINTF_LIKE(2);
void reply_warn(Call *call, const char *format, ...) PRINTF_LIKE(2);

/* An event, a draw or a field's change, as an object for the data. */
json_t *event_json(const World *world, const Event *event);
json_t *draw_json(const World *world, const Draw *draw);
json_t *change_json(const char *path, const Value *before, const Value *after);

/* A JSON string of text made plain. */
json_t *text_json(const char *text);

/* Aligned columns: table.c. All zero is empty. Give the headings, then the cells row by row. */

typedef struct {
    char *text;
    json_t *value;
} TableCell;

typedef struct {
    LIST(TableCell) cells;
    size_t columns;
} Table;

/* Adds headings, separated by spaces. */
void table_head(Table *table, const char *headings);

/* Shows a column under another heading. The data keeps the first as its key. */
void table_retitle(Table *table, size_t column, const char *title);

void table_cell(Table *table, const char *text, json_t *value);
void table_text(Table *table, const char *text);
void table_value(Table *table, Value value);

/* Says the table and frees it. Its rows become the data's `key`, as objects keyed by heading. */
void table_reply(Table *table, Call *call, const char *key);
void table_free(Table *table);
