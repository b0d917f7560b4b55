/* Taking a command's arguments from its line. */
#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "debug/interpreter.h"
#include "sim/step.h"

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

bool args_symbol(Call *call, const char *symbol)
{
    if (!args_left(call) || strncmp(call->rest, symbol, strlen(symbol)) != 0)
        return false;
    call->rest += strlen(symbol);
    return true;
}

Expr *args_expr(Call *call, ExprSyntax syntax)
{
    if (!args_left(call)) {
        args_usage(call);
        return NULL;
    }

    Expr *expr = expr_parse(&call->rest, interpreter_syntax(call->debugger, syntax), &call->error);

    if (expr)
        LIST_PUSH(&call->taken, (Argument){.expr = expr});
    return expr;
}

bool args_exprs(Call *call, ExprList *list)
{
    if (!args_left(call))
        return args_usage(call);
    return expr_list_parse(&call->rest, interpreter_syntax(call->debugger, (ExprSyntax){0}), list,
                           &call->error);
}

Expr *args_keep(Call *call, Expr *expr)
{
    for (size_t i = 0; i < call->taken.count; i++) {
        if (call->taken.items[i].expr == expr)
            call->taken.items[i].expr = NULL;
    }
    return expr;
}

static bool take_number(Call *call, bool is_tick, Value *value)
{
    const Expr *expr = args_expr(call, (ExprSyntax){EXPR_OPERAND, .is_tick = is_tick});

    return expr && expr_number(expr, site_of(call), value, &call->error);
}

static bool to_whole(Call *call, Value value, const char *what, int64_t min, int64_t max,
                     int64_t *whole)
{
    const double number = value_number(&value);

    if (number != floor(number) || number < (double)min || number > (double)max)
        return error_set(&call->error,
                         "%s must be a whole number from %" PRId64 " to %" PRId64 ", not %s", what,
                         min, max, value_phrase(&value).text);
    *whole = (int64_t)number;
    return true;
}

bool args_whole(Call *call, const char *what, int64_t min, int64_t max, int64_t *whole)
{
    Value value;

    return take_number(call, false, &value) && to_whole(call, value, what, min, max, whole);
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

    if (!take_number(call, false, &value))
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

static bool ends_word(const char *text)
{
    return strchr(" #", *text) || strncmp(text, "..", 2) == 0;
}

/*
 * The length of the next word if it is a name and nothing more, or a variable that holds one;
 * else 0.
 */
static size_t peek_name(Call *call, Phrase *name)
{
    const size_t length = args_left(call) ? variable_length(call->rest) : 0;
    const size_t used = length ? length : expr_name_length(call->rest);
    const Variable *variable =
        length ? variables_find(&call->debugger->variables, call->rest, NULL) : NULL;
    Phrase room;

    *name = variable ? phrase("%s", variable_word(variable, &room))
                     : phrase("%.*s", (int)used, call->rest);
    if (isdigit((unsigned char)*name->text) || name->text[expr_name_length(name->text)])
        return 0;
    return ends_word(call->rest + used) ? used : 0;
}

bool args_id(Call *call, NameSet set, int32_t *id)
{
    Phrase name;
    const size_t length = peek_name(call, &name);

    if (!length)
        return args_int(call, phrase("the %s", names_noun(set)).text, INT32_MIN, INT32_MAX, id);
    call->rest += length;
    return name_lookup(set, name.text, id, &call->error);
}

static bool take_tick_expression(Call *call, int32_t *tick)
{
    Value value;
    int64_t whole = 0;

    if (!take_number(call, true, &value) ||
        !to_whole(call, value, "the tick", 0, MAX_TICKS, &whole))
        return false;
    *tick = (int32_t)whole;
    return true;
}

bool args_tick(Call *call, int32_t *tick)
{
    const Marks *marks = &call->debugger->marks;
    Phrase name;
    size_t length = peek_name(call, &name);
    const bool bare = length > 0;
    Suggestion suggestion = {.wrong = name.text};

    if (!bare) { /* a mark's name may have hyphens */
        while (!ends_word(call->rest + length))
            length++;
        name = phrase("%.*s", (int)length, call->rest);
    }

    const char *after = call->rest + length + strspn(call->rest + length, " ");

    *tick = marks_find(marks, name.text);
    if (*tick >= 0 && (!ispunct((unsigned char)*after) || strchr(".$", *after))) {
        call->rest = after;
        return true;
    }
    if (*tick < 0 && bare && field_lookup(GROUP_ROOT, name.text, NULL) < 0) {
        marks_offer(marks, &suggestion);
        return suggestion_fail(&suggestion, "mark", &call->error);
    }
    return take_tick_expression(call, tick);
}

bool range_check(int32_t first, int32_t last, SimError *error)
{
    return first <= last ||
           error_set(error, "the range ends at tick %d, before it starts at %d", last, first);
}

bool args_range(Call *call, int32_t *first, int32_t *last)
{
    if (!args_tick(call, first))
        return false;
    *last = *first;
    if (args_symbol(call, "..") && !args_tick(call, last))
        return false;
    return range_check(*first, *last, &call->error);
}

bool args_played_tick(Call *call, int32_t *tick)
{
    const int32_t last = run_timeline(run_of(call))->length;

    return args_tick(call, tick) &&
           (*tick <= last ||
            error_set(&call->error, "tick %d has not been played: the range is 0 to %d", *tick,
                      last));
}

bool args_phase(Call *call, int *index)
{
    int count;
    const Phase *phases = step_phases(world_of(call)->settings.mode, &count);
    Suggestion suggestion = {.wrong = args_word(call)};

    if (!suggestion.wrong)
        return false;
    for (*index = 0; *index < count; ++*index) {
        if (strcasecmp(suggestion.wrong, phases[*index].name) == 0)
            return true;
        suggestion_offer(&suggestion, phases[*index].name);
    }
    return suggestion_fail(&suggestion, "phase", &call->error);
}

bool args_player(Call *call, int32_t *player)
{
    if (!args_keyword(call, "player"))
        return true;
    if (!args_int(call, "the player", 0, SIM_MAX_PLAYERS - 1, player))
        return false;
    return *player < run_timeline(run_of(call))->settings.players ||
           error_set(&call->error, "this run has only player 0");
}

void args_free(Call *call)
{
    for (size_t i = 0; i < call->taken.count; i++) {
        free(call->taken.items[i].word);
        expr_free(call->taken.items[i].expr);
    }
    free(call->taken.items);
    call->taken.items = NULL;
    call->taken.count = call->taken.capacity = 0;
}
