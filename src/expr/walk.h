/* One evaluation's way through an expression's tree. */
#pragma once

#include "expr/tree.h"

enum { FUEL_PER_EVALUATION = 1 << 22 };

typedef struct {
    const Expr *expr;
    Evaluator *evaluator;
    const World *world;
    int slots[GROUP_COUNT]; /* the one in scope, for each group */
    int fuel;
    SimError *error;
} Walk;

static inline const Node *node_at(const Walk *walk, int index)
{
    return &walk->expr->nodes.items[index];
}

static inline Phrase source_of(const Walk *walk, int index)
{
    const Node *node = node_at(walk, index);

    return phrase("%.*s", node->end - node->start, walk->expr->text + node->start);
}

static inline Walk walk_from(const Expr *expr, ExprSite site, SimError *error)
{
    Walk walk = {expr, site.evaluator, site.world,

                 .fuel = FUEL_PER_EVALUATION, .error = error};

    walk.slots[expr->scope] = site.slot;
    site.evaluator->found_nothing = false;
    return walk;
}

/* A node's value; and whether that is a number other than zero. */
bool walk_node(Walk *walk, int index, Value *value);
bool walk_truth(Walk *walk, int index, bool *holds);

/* For at(): an idle visit that is at `tick` or just before it, or else the next in turn; or -1. */
int evaluator_choose_visit(Evaluator *evaluator, int32_t tick);

/* Takes that visit to the tick, for a price in fuel. NULL at an interrupt. */
const World *evaluator_visit(Evaluator *evaluator, int index, int32_t tick);

/* For random(): its next bits. */
uint64_t evaluator_roll(Evaluator *evaluator, uint32_t seed);
