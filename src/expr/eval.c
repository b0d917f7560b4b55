/* Tree to value. Every evaluation ends soon: each node costs fuel, and so does each tick sought. */
#include <inttypes.h>

#include "capture/capture.h"
#include "expr/walk.h"

static bool require_number(const Walk *walk, int index, const Value *value)
{
    if (value_is_number(value))
        return true;

    const Phrase source = source_of(walk, index);

    if (*source.text == '$' && value->kind == VALUE_TEXT)
        return error_set(walk->error, "'%s' is not a number: it is \"%s\"", source.text,
                         value->text);
    return error_set(walk->error, "'%s' is not a number", source.text);
}

static bool evaluate_number(Walk *walk, int index, Value *value)
{
    return walk_node(walk, index, value) && require_number(walk, index, value);
}

bool walk_truth(Walk *walk, int index, bool *holds)
{
    Value value;

    if (!evaluate_number(walk, index, &value))
        return false;
    *holds = value_number(&value) != 0;
    return true;
}

/* A whole number from 0 to `last`. Anything else gives -1, and leaves the error to the caller. */
static int32_t within(const Value *value, int32_t last)
{
    const double number = value_number(value);

    return number >= 0 && number <= last && number == floor(number) ? (int32_t)number : -1;
}

/* A slot is given by its number, or by an entity of the same group. */
static bool evaluate_slot(Walk *walk, const Node *node, int *slot)
{
    const char *pool = field_groups[node->group].name;
    const int last = pool_last_slot(node->group);
    Value value;

    if (!walk_node(walk, node->operands[0], &value))
        return false;
    if (value.kind == VALUE_ENTITY && value.entity.group == node->group) {
        *slot = value.entity.slot;
        return true;
    }
    if (!require_number(walk, node->operands[0], &value))
        return false;
    *slot = within(&value, last);
    return *slot >= 0 || error_set(walk->error, "%s has no slot %s: the range is 0 to %d", pool,
                                   value_phrase(&value).text, last);
}

static bool locate(Walk *walk, const Node *node, FieldRef *ref)
{
    int slot = walk->slots[node->group];

    if (node->operands[0] && !evaluate_slot(walk, node, &slot))
        return false;
    *ref = field_ref(node->group, node->field == NO_FIELD ? 0 : node->field, slot);
    return true;
}

static bool evaluate_place(Walk *walk, const Node *node, Value *value)
{
    FieldRef ref = {0};

    if (!locate(walk, node, &ref))
        return false;
    if (node->field == NO_FIELD)
        *value = (Value){.kind = VALUE_ENTITY, .entity = ref};
    else
        *value = value_of_field(walk->world, ref);
    return true;
}

/* The entity's group must have a position. */
static Vec2 position_of(const World *world, FieldRef entity)
{
    const FieldRef x =
        field_ref(entity.group, field_lookup(entity.group, "pos_x", NULL), entity.slot);
    const FieldRef y =
        field_ref(entity.group, field_lookup(entity.group, "pos_y", NULL), entity.slot);

    return vec((float)field_read(world, x), (float)field_read(world, y));
}

/* Takes one slot into count(), sum() or nearest(). `*least` is the nearest's distance so far. */
static bool gather(Walk *walk, const Node *node, Value *total, float *least)
{
    const FieldRef entity = field_ref(node->group, 0, walk->slots[node->group]);
    Value term;

    if (node->op == OP_COUNT) {
        total->whole++;
        return true;
    }
    if (node->op == OP_SUM)
        return evaluate_number(walk, node->operands[1], &term) &&
               op_apply_binary(OP_ADD, total, &term, walk->error);

    const float distance =
        vec_distance(position_of(walk->world, entity), walk->world->player[0].pos);

    if (total->kind != VALUE_ENTITY || distance < *least || isnan(*least)) {
        *total = (Value){.kind = VALUE_ENTITY, .entity = entity};
        *least = distance;
    }
    return true;
}

static bool evaluate_aggregate(Walk *walk, const Node *node, Value *value)
{
    const Group *pool = &field_groups[node->group];
    const int outer = walk->slots[node->group];
    Evaluator *evaluator = walk->evaluator;
    float least = 0;

    if (evaluator->interrupt && *evaluator->interrupt)
        return error_set(walk->error, "interrupted");
    walk->fuel -= pool->slots / 2;
    evaluator->fuel -= pool->slots / 2;
    *value = value_whole(0);
    for (int slot = 0; slot < pool->slots; slot++) {
        bool holds = true;

        if (!group_slot_active(walk->world, node->group, slot))
            continue;
        walk->slots[node->group] = slot;
        if ((node->operands[0] && !walk_truth(walk, node->operands[0], &holds)) ||
            (holds && !gather(walk, node, value, &least)))
            return false;
    }
    walk->slots[node->group] = outer;
    evaluator->found_nothing = node->op == OP_NEAREST && value->kind != VALUE_ENTITY;
    return !evaluator->found_nothing ||
           error_set(walk->error, "nearest() found nothing: no slot of %s %s", pool->name,
                     node->operands[0] ? "meets its condition" : "is in use");
}

static Value final_value(const World *world, FinalFigure figure)
{
    const double number = capture_final_figure(world, figure);

    return figure == FINAL_TIME ? value_real(VALUE_DOUBLE, number) : value_whole((int64_t)number);
}

static bool evaluate_at(Walk *walk, const Node *node, Value *value)
{
    Evaluator *evaluator = walk->evaluator;
    const int32_t last = run_timeline(evaluator->run)->length;
    const World *outer = walk->world;

    if (!evaluate_number(walk, node->operands[0], value))
        return false;

    const int32_t tick = within(value, last);
    const int index = evaluator_choose_visit(evaluator, tick);

    if (tick < 0)
        return error_set(walk->error, "tick %s has not been played: the range is 0 to %d",
                         value_phrase(value).text, last);
    if (index < 0)
        return error_set(walk->error, "at() is nested too deeply");
    walk->world = evaluator_visit(evaluator, index, tick);
    evaluator->visits[index].busy = true;

    bool done = walk->world ? walk_node(walk, node->operands[1], value)
                            : error_set(walk->error, "interrupted");

    if (done && value->kind == VALUE_ENTITY)
        done = error_set(walk->error, "at() takes one value, and '%s' has many fields",
                         source_of(walk, node->operands[1]).text);
    evaluator->visits[index].busy = false;
    walk->world = outer;
    return done;
}

static bool evaluate_position(Walk *walk, int index, Vec2 *position)
{
    Value value;

    if (!walk_node(walk, index, &value))
        return false;
    if (value.kind != VALUE_ENTITY || !group_has_position(value.entity.group))
        return error_set(walk->error,
                         "'%s' has no position: dist() takes two things, such as "
                         "player and creatures[0]",
                         source_of(walk, index).text);
    *position = position_of(walk->world, value.entity);
    return true;
}

static bool evaluate_dist(Walk *walk, const Node *node, Value *value)
{
    Vec2 a = {0}, b = {0};

    if (!evaluate_position(walk, node->operands[0], &a) ||
        !evaluate_position(walk, node->operands[1], &b))
        return false;
    *value = value_real(VALUE_FLOAT, vec_distance(a, b));
    return true;
}

/* &&, || and ?:, which evaluate only what they must. */
static bool evaluate_branch(Walk *walk, const Node *node, Value *value)
{
    bool holds;

    if (!walk_truth(walk, node->operands[0], &holds))
        return false;
    if (node->op == OP_CHOICE)
        return walk_node(walk, node->operands[holds ? 1 : 2], value);
    if (holds == (node->op == OP_AND) && !walk_truth(walk, node->operands[1], &holds))
        return false;
    *value = value_whole(holds);
    return true;
}

static bool evaluate_operator(Walk *walk, const Node *node, Value *value)
{
    const bool equates = node->op == OP_EQUAL || node->op == OP_UNEQUAL;
    Value other;

    if (!walk_node(walk, node->operands[0], value))
        return false;
    if (equates && value->kind == VALUE_TEXT && walk_node(walk, node->operands[1], &other) &&
        other.kind == VALUE_TEXT) {
        *value = value_whole(value_same(value, &other) == (node->op == OP_EQUAL));
        return true;
    }
    if (!require_number(walk, node->operands[0], value))
        return false;
    if (!node->operands[1])
        return op_apply_unary(node->op, value, walk->error);
    return evaluate_number(walk, node->operands[1], &other) &&
           op_apply_binary(node->op, value, &other, walk->error);
}

static bool evaluate_random(Walk *walk, const Node *node, Value *value)
{
    Evaluator *evaluator = walk->evaluator;

    if (!evaluate_number(walk, node->operands[0], value))
        return false;

    const double limit = value_number(value);
    const SimSettings *settings =
        walk->world ? &walk->world->settings : &run_timeline(evaluator->run)->settings;

    if (!(limit >= 1 && limit <= 0x1p32 && limit == floor(limit)))
        return error_set(walk->error, "random() takes a whole number from 1 to 4294967296, not %s",
                         value_phrase(value).text);
    *value = value_whole((int64_t)(evaluator_roll(evaluator, settings->seed) % (uint64_t)limit));
    return true;
}

static bool is_the_tick(const Node *node)
{
    return node->op == OP_PLACE && node->group == GROUP_ROOT &&
           field_groups[GROUP_ROOT].fields[node->field].offset == offsetof(World, tick);
}

/* For a node that reads the world, when that is run_now() and may have yet to be worked out. */
static bool evaluate_now(Walk *walk, int index, Value *value)
{
    Run *run = walk->evaluator->run;

    if (is_the_tick(node_at(walk, index))) {
        *value = value_whole(run_tick(run));
        return true;
    }
    if (!run_catch_up(run))
        return error_set(walk->error, "interrupted at tick %d", run_tick(run));
    walk->world = run_world(run);
    return walk_node(walk, index, value);
}

bool walk_node(Walk *walk, int index, Value *value)
{
    const Node *node = node_at(walk, index);

    *value = node->constant;
    if (--walk->fuel < 0 || --walk->evaluator->fuel < 0)
        return error_set(walk->error, "the expression takes too long to work out");
    if (!walk->world && node->op >= OP_PLACE && node->op <= OP_DIST)
        return evaluate_now(walk, index, value);
    switch (node->op) {
    case OP_CONSTANT:
        return true;
    case OP_LOCAL:
        value->whole = walk->evaluator->locals[node->field];
        return true;
    case OP_RANDOM:
        return evaluate_random(walk, node, value);
    case OP_PLACE:
        return evaluate_place(walk, node, value);
    case OP_VARIABLE:
        return variable_value(node->variable, node->constant.names, value, walk->error);
    case OP_FINAL:
        *value = final_value(walk->world, (FinalFigure)node->field);
        return true;
    case OP_PHASE:
        *value = value_whole(phase_number(walk->world, node->phase));
        return true;
    case OP_COUNT:
    case OP_SUM:
    case OP_NEAREST:
        return evaluate_aggregate(walk, node, value);
    case OP_AT:
        return evaluate_at(walk, node, value);
    case OP_DIST:
        return evaluate_dist(walk, node, value);
    case OP_CHOICE:
    case OP_AND:
    case OP_OR:
        return evaluate_branch(walk, node, value);
    default:
        return evaluate_operator(walk, node, value);
    }
}

bool expr_evaluate(const Expr *expr, ExprSite site, Value *value, SimError *error)
{
    Walk walk = walk_from(expr, site, error);

    return walk_node(&walk, expr->root, value);
}

bool expr_scalar(const Expr *expr, ExprSite site, Value *value, SimError *error)
{
    return expr_evaluate(expr, site, value, error) &&
           (value->kind != VALUE_ENTITY ||
            error_set(error, "'%s' has many fields: name one of them", expr->text));
}

bool expr_number(const Expr *expr, ExprSite site, Value *value, SimError *error)
{
    Walk walk = walk_from(expr, site, error);

    return evaluate_number(&walk, expr->root, value);
}

bool expr_test(const Expr *expr, ExprSite site, bool *holds, SimError *error)
{
    Walk walk = walk_from(expr, site, error);

    return walk_truth(&walk, expr->root, holds);
}

bool expr_await(const Expr *expr, ExprSite site, bool *holds, SimError *error)
{
    SimError cause;

    if (expr_test(expr, site, holds, &cause))
        return true;
    *holds = false;
    return site.evaluator->found_nothing || error_set(error, "%s", cause.text);
}

bool expr_sample(const Expr *expr, ExprSite site, Value *value, SimError *error)
{
    SimError cause;

    if (expr_scalar(expr, site, value, &cause))
        return true;
    *value = (Value){.kind = VALUE_NOTHING};
    return site.evaluator->found_nothing || error_set(error, "%s", cause.text);
}

bool expr_field(const Expr *expr, ExprSite site, FieldRef *ref, SimError *error)
{
    Walk walk = walk_from(expr, site, error);

    return locate(&walk, node_at(&walk, expr->root), ref);
}
