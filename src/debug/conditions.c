/* Conditions on one event or one draw. */
#include "debug/conditions.h"

#include "debug/interpreter.h"
#include "sim/rng.h"

const ExprLocal draw_locals[] = {
    {"label", NAMES_DRAW},  {"value", NAMES_NONE}, {"state", NAMES_NONE},
    {"number", NAMES_NONE}, {"phase", NAMES_NONE}, {0},
};

Expr *args_event_condition(Call *call)
{
    return args_expr(call, (ExprSyntax){.scope = GROUP_EVENTS});
}

Expr *args_draw_condition(Call *call)
{
    return args_expr(call, (ExprSyntax){.locals = draw_locals});
}

/* The event need not be in the journal's list, so it is read from the spare place there. */
bool event_meets(Call *call, const Expr *condition, World *world, const Event *event, bool *holds)
{
    *holds = true;
    if (!condition)
        return true;
    world->journal.events[SPARE_EVENT] = *event;
    return expr_await(condition, site_in(call, world, SPARE_EVENT), holds, &call->error);
}

bool draw_meets(Call *call, const Expr *condition, const World *world, const Draw *draw,
                bool *holds)
{
    const int64_t locals[] = {draw->label, rng_value(draw->state), draw->state, draw->number,
                              draw->phase};
    Evaluator *evaluator = &call->debugger->evaluator;

    *holds = true;
    evaluator->locals = locals;

    const bool known =
        !condition || expr_await(condition, site_in(call, world, 0), holds, &call->error);

    evaluator->locals = NULL;
    return known;
}
