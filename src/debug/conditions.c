/* Kinds of event, and conditions on one event or one draw. */
#include "debug/conditions.h"

#include <strings.h>

#include "debug/interpreter.h"
#include "sim/array.h"
#include "sim/rng.h"

const ExprLocal draw_locals[] = {
    {"label", NAMES_DRAW},  {"value", NAMES_NONE},  {"state", NAMES_NONE},
    {"number", NAMES_NONE}, {"phase", NAMES_PHASE}, {0},
};

/* What `break on` stops at, though it is no event of the world's; and the command that shows it. */
static const struct {
    const char *name, *command;
} non_events[] = {{"draw", "draws"}, {"divergence", "verify"}};

bool args_event_kind(Call *call, uint32_t *kinds)
{
    const char *name = args_word(call);
    int32_t kind;

    for (int i = 0; name && i < COUNT_OF(non_events); i++) {
        if (strcasecmp(name, non_events[i].name) == 0)
            return error_set(&call->error, "only 'break on' takes '%s'; see 'help %s'",
                             non_events[i].name, non_events[i].command);
    }
    if (!name || !name_lookup(NAMES_EVENT, name, &kind, &call->error))
        return false;
    *kinds |= UINT32_C(1) << kind;
    return true;
}

bool is_like_an_event(const char *word)
{
    bool like = false;

    for (int32_t kind = 0; kind < EVENT_KINDS; kind++)
        like |= edit_distance(word, name_of(NAMES_EVENT, kind)) <= 1;
    for (int i = 0; i < COUNT_OF(non_events); i++)
        like |= strcasecmp(word, non_events[i].name) == 0;
    return like;
}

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
