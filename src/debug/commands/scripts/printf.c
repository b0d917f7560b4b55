/* `printf`: matches a format's conversions with the arguments after it. */
#include "debug/interpreter.h"
#include "expr/format.h"

/* Text of any length, if that is all of the next argument. */
static const char *take_literal(Call *call)
{
    const char *start = call->rest;
    const char *text = args_left(call) && *call->rest == '"' ? args_string(call) : NULL;

    if (text && (!args_left(call) || *call->rest == ','))
        return text;
    call->rest = start;
    return NULL;
}

/* %s gives an id's name, and a number as `print` does. */
static bool put_word(Call *call, FILE *out, const Conversion *conversion)
{
    const char *text = take_literal(call);
    const Expr *expr = text ? NULL : args_expr(call, (ExprSyntax){0});
    Phrase room;
    Value value;

    if (expr && expr_variable(expr)) {
        text = variable_word(expr_variable(expr), &room);
    } else if (expr && expr_evaluate(expr, site_of(call), &value, &call->error)) {
        room = value_word(&value);
        text_make_plain(room.text);
        text = room.text;
    }
    if (text)
        conversion_put_text(out, conversion, text);
    return text != NULL;
}

static bool put_number(Call *call, FILE *out, const Conversion *conversion)
{
    const Expr *expr = args_expr(call, (ExprSyntax){0});
    Value value;

    return expr && expr_number(expr, site_of(call), &value, &call->error) &&
           conversion_put_number(out, conversion, &value, &call->error);
}

static bool put_conversion(Call *call, FILE *out, const char **format)
{
    const char *start = *format;
    Conversion conversion;

    if (!conversion_parse(format, &conversion, &call->error))
        return false;
    if (conversion.letter == '%')
        return fputc('%', out) != EOF;
    if (!args_left(call))
        return error_set(&call->error, "there is no value for the format's '%.*s'",
                         (int)(*format - start), start);
    if (!args_symbol(call, ","))
        return args_usage(call);
    return conversion.letter == 's' ? put_word(call, out, &conversion)
                                    : put_number(call, out, &conversion);
}

static bool put_all(Call *call, FILE *out, const char *format)
{
    while (*format) {
        if (*format != '%')
            fputc(*format++, out);
        else if (!put_conversion(call, out, &format))
            return false;
    }
    if (args_symbol(call, ",") && args_left(call))
        return error_set(&call->error, "the format has no place for '%.40s'", call->rest);
    return args_end(call);
}

/* It is put together apart from the reply, so that a fault prints nothing. */
bool cmd_printf(Call *call)
{
    const char *format = args_string(call);
    char *text;
    size_t size;
    FILE *out = memory_stream(&text, &size);
    const bool complete = format && put_all(call, out, format);

    fclose(out);
    if (complete)
        fputs(text, call->out);
    free(text);
    call->keeps_tabs = true;
    return complete;
}
