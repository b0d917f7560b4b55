/* `csv`: expressions over a stretch of ticks, as a table for other programs. */
#include <strings.h>

#include "base/csv.h"
#include "debug/interpreter.h"
#include "debug/stretch.h"

typedef struct {
    Expr **columns; /* after the tick's */
    size_t count;
    Value *row;
    bool has_header;
} Sheet;

static void put_header(Call *call, const Sheet *sheet)
{
    fputs("tick", call->out);
    reply_append(call, "columns", json_string("tick"));
    for (size_t i = 0; i < sheet->count; i++) {
        fputc(',', call->out);
        csv_text(call->out, expr_text(sheet->columns[i]));
        reply_append(call, "columns", text_json(expr_text(sheet->columns[i])));
    }
    fputc('\n', call->out);
}

static json_t *row_json(const Sheet *sheet, int32_t tick)
{
    json_t *row = json_pack("[i]", tick);

    for (size_t i = 0; i < sheet->count; i++)
        json_array_append_new(row, value_json(&sheet->row[i]));
    return row;
}

/* A row is worked out before any of it is written, so an error leaves only whole rows. */
static bool put_row(Call *call, Scan *scan, int32_t tick, void *context)
{
    const World *world = &scan->moment.world;
    Sheet *sheet = context;

    for (size_t i = 0; i < sheet->count; i++) {
        if (!expr_sample(sheet->columns[i], site_in(call, world, 0), &sheet->row[i], &call->error))
            return false;
    }
    if (!sheet->has_header)
        put_header(call, sheet);
    sheet->has_header = true;
    fprintf(call->out, "%d", tick);
    for (size_t i = 0; i < sheet->count; i++) {
        fputc(',', call->out);
        value_csv(call->out, &sheet->row[i]);
    }
    fputc('\n', call->out);
    if (call->debugger->config.json)
        reply_append(call, "rows", row_json(sheet, tick));
    return true;
}

static bool take_clause(Call *call, Stretch *stretch)
{
    if (args_keyword(call, "from"))
        return args_played_tick(call, &stretch->from);
    if (args_keyword(call, "to"))
        return args_played_tick(call, &stretch->to);
    if (args_keyword(call, "every"))
        return args_int(call, "the interval", 1, MAX_TICKS, &stretch->every);
    return args_usage(call);
}

static bool put_sheet(Call *call, const ExprList *exprs, Stretch stretch)
{
    const bool names_tick = strcasecmp(expr_text(exprs->items[0]), "tick") == 0;
    Sheet sheet = {exprs->items + names_tick, exprs->count - names_tick,
                   .row = memory_zeroed(exprs->count * sizeof(Value))};
    const bool written = stretch_visit(call, stretch, 0, put_row, &sheet);

    free(sheet.row);
    return written;
}

bool cmd_csv(Call *call)
{
    Stretch stretch = {0, run_timeline(run_of(call))->length, .every = 1};
    ExprList exprs = {0};
    bool going = args_exprs(call, &exprs);

    while (going && args_left(call))
        going = take_clause(call, &stretch);
    going = going && put_sheet(call, &exprs, stretch);
    expr_list_free(&exprs);
    return going;
}
