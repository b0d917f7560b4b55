/* The gap of a comparison is the difference between its sides, and 1 for being false at all. */
#include "expr/gap.h"

#include "expr/tree.h"

#define NO_VALUE 1e9 /* as when nearest() has nothing to find */

bool expr_leaves_its_world(const Expr *expr)
{
    for (size_t i = 1; i < expr->nodes.count; i++) {
        if (expr->nodes.items[i].op == OP_AT || expr->nodes.items[i].op == OP_RANDOM)
            return true;
    }
    return false;
}

static bool evaluate_part(const Expr *expr, int index, ExprSite site, Value *value)
{
    Expr part = *expr;

    part.root = index;
    return expr_number(&part, site, value, NULL) && !isnan(value_number(value));
}

/* One id is no nearer to another for being next to it. */
static double difference_of(const Expr *expr, const Node *node, ExprSite site)
{
    Value left, right;

    if (!op_compares(node->op) || !evaluate_part(expr, node->operands[0], site, &left) ||
        !evaluate_part(expr, node->operands[1], site, &right) || left.names || right.names)
        return 0;
    return fmin(fabs(value_number(&left) - value_number(&right)), NO_VALUE);
}

static double gap_to(bool truth, const Expr *expr, int index, ExprSite site)
{
    const Node *node = &expr->nodes.items[index];
    Value value;

    if (node->op == OP_NOT)
        return gap_to(!truth, expr, node->operands[0], site);
    if (node->op == OP_AND || node->op == OP_OR) {
        const double one = gap_to(truth, expr, node->operands[0], site);
        const double other = gap_to(truth, expr, node->operands[1], site);

        return (node->op == OP_AND) == truth ? one + other : fmin(one, other);
    }
    if (!evaluate_part(expr, index, site, &value))
        return NO_VALUE;
    return (value_number(&value) != 0) == truth ? 0 : 1 + difference_of(expr, node, site);
}

double expr_gap(const Expr *expr, ExprSite site)
{
    return gap_to(true, expr, expr->root, site);
}
