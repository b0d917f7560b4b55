/* Taking a command's arguments from its line. */
#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "debug/interpreter.h"

bool args_left(Call *call)
{
    call->rest += strspn(call->rest, " ");
    return *call->rest && *call->rest != '#';
}

static Phrase usage_phrase(const Command *command)
{
    return phrase("usage: %s%s%s", command->name, *command->usage ? " " : "", command->usage);
}

bool args_usage(Call *call)
{
    if (args_left(call))
        return error_set(&call->error, "unexpected '%.40s'; %s", call->rest,
                         usage_phrase(call->command).text);
    return error_set(&call->error, "missing argument; %s", usage_phrase(call->command).text);
}

bool args_end(Call *call)
{
    return !args_left(call) || args_usage(call);
}

bool args_keyword(Call *call, const char *keyword)
{
    const size_t length = strlen(keyword);

    if (!args_left(call) || strncasecmp(call->rest, keyword, length) != 0 ||
        !strchr(" (#", call->rest[length]))
        return false;
    call->rest += length;
    return true;
}

const char *args_word(Call *call)
{
    if (!args_left(call)) {
        args_usage(call);
        return NULL;
    }

    char *word = script_take_word(&call->rest, &call->error);

    if (word)
        LIST_PUSH(&call->taken, (Argument){.word = word});
    return word;
}

Expr *args_expr(Call *call, ExprSyntax syntax)
{
    if (!args_left(call)) {
        args_usage(call);
        return NULL;
    }

    syntax.marks = &call->debugger->marks;

    Expr *expr = expr_parse(&call->rest, syntax, &call->error);

    if (expr)
        LIST_PUSH(&call->taken, (Argument){.expr = expr});
    return expr;
}

Expr *args_keep(Call *call, Expr *expr)
{
    for (size_t i = 0; i < call->taken.count; i++) {
        if (call->taken.items[i].expr == expr)
            call->taken.items[i].expr = NULL;
    }
    return expr;
}

static bool take_number(Call *call, Value *value)
{
    const Expr *expr = args_expr(call, (ExprSyntax){.form = EXPR_OPERAND});

    return expr && expr_number(expr, site_of(call), value, &call->error);
}

bool args_whole(Call *call, const char *what, int64_t min, int64_t max, int64_t *whole)
{
    Value value;

    if (!take_number(call, &value))
        return false;

    const double number = value_number(&value);

    if (number != floor(number) || number < (double)min || number > (double)max)
        return error_set(&call->error,
                         "%s must be a whole number from %" PRId64 " to %" PRId64 ", not %s", what,
                         min, max, value_phrase(&value).text);
    *whole = (int64_t)number;
    return true;
}

bool args_int(Call *call, const char *what, int32_t min, int32_t max, int32_t *whole)
{
    int64_t wide = 0;

    if (!args_whole(call, what, min, max, &wide))
        return false;
    *whole = (int32_t)wide;
    return true;
}

bool args_float(Call *call, float *real)
{
    Value value;

    if (!take_number(call, &value))
        return false;
    *real = (float)value_number(&value);
    return isfinite(*real) ||
           error_set(&call->error, "%s is not a finite float", value_phrase(&value).text);
}

bool args_point(Call *call, Vec2 *point)
{
    if (!args_float(call, &point->x))
        return false;
    call->rest += *call->rest == ',';
    return args_float(call, &point->y);
}

bool args_field(Call *call, FieldRef *ref)
{
    const Expr *expr = args_expr(call, (ExprSyntax){.form = EXPR_PATH});

    return expr && expr_field(expr, site_of(call), ref, &call->error);
}

/* The length of the next word if it is a name and nothing more, else 0. */
static size_t bare_name_length(Call *call)
{
    if (!args_left(call) || isdigit((unsigned char)*call->rest))
        return 0;

    const size_t length = expr_name_length(call->rest);

    return strchr(" #", call->rest[length]) ? length : 0;
}

bool args_id(Call *call, NameSet set, int32_t *id)
{
    const size_t length = bare_name_length(call);

    if (!length)
        return args_int(call, phrase("the %s", names_noun(set)).text, INT32_MIN, INT32_MAX, id);

    const Phrase name = phrase("%.*s", (int)length, call->rest);

    call->rest += length;
    return name_lookup(set, name.text, id, &call->error);
}

/* Here a mark comes before any field of the same name, as it does not within an expression. */
bool args_tick(Call *call, int32_t *tick)
{
    const Marks *marks = &call->debugger->marks;
    const bool bare = bare_name_length(call) > 0;
    const int length = (int)strcspn(call->rest, " #");
    const Phrase name = phrase("%.*s", length, call->rest);
    const char *after = call->rest + length + strspn(call->rest + length, " ");
    Suggestion suggestion = {.wrong = name.text};

    *tick = marks_find(marks, name.text);
    if (*tick >= 0 && !ispunct((unsigned char)*after)) {
        call->rest = after;
        return true;
    }
    if (*tick < 0 && bare && field_lookup(GROUP_ROOT, name.text, NULL) < 0) {
        marks_offer(marks, &suggestion);
        return suggestion_fail(&suggestion, "mark", &call->error);
    }
    return args_int(call, "the tick", 0, MAX_TICKS, tick);
}

bool args_played_tick(Call *call, int32_t *tick)
{
    const int32_t last = run_timeline(run_of(call))->length;

    return args_tick(call, tick) &&
           (*tick <= last ||
            error_set(&call->error, "tick %d has not been played: the range is 0 to %d", *tick,
                      last));
}

bool args_player(Call *call, int32_t *player)
{
    if (!args_keyword(call, "player"))
        return true;
    if (!args_int(call, "the player", 0, SIM_MAX_PLAYERS - 1, player))
        return false;
    return *player < world_of(call)->settings.players ||
           error_set(&call->error, "this run has only player 0");
}

void args_free(Call *call)
{
    for (size_t i = 0; i < call->taken.count; i++) {
        free(call->taken.items[i].word);
        expr_free(call->taken.items[i].expr);
    }
    free(call->taken.items);
}
