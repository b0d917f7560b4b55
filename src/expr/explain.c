/* Saying why an assertion is false. */
#include "expr/walk.h"

/*
 * Appends to `out` why the node is false. It evaluates just what was, and random() goes as it did.
 */
static void explain(Walk *walk, int index, SimError *out)
{
    const Node *node = node_at(walk, index);
    const SimError before = *out;
    const char *joint = *before.text ? "; " : "";
    const uint64_t rolls = walk->evaluator->rolls;
    Value left, right;
    bool holds = false;

    if (node->op == OP_AND) {
        walk_truth(walk, node->operands[0], &holds);
        if (!holds)
            walk->evaluator->rolls = rolls;
        explain(walk, node->operands[holds], out);
    } else if (node->op == OP_OR) {
        explain(walk, node->operands[0], out);
        explain(walk, node->operands[1], out);
    } else if (op_compares(node->op) && walk_node(walk, node->operands[0], &left) &&
               walk_node(walk, node->operands[1], &right)) {
        error_set(out, "%s%s%s: left is %s, right is %s", before.text, joint,
                  source_of(walk, index).text, value_phrase(&left).text, value_phrase(&right).text);
    } else {
        walk_node(walk, index, &left);
        error_set(out, "%s%s%s is 0", before.text, joint, source_of(walk, index).text);
    }
}

bool expr_assert(const Expr *expr, ExprSite site, bool *holds, SimError *explanation,
                 SimError *error)
{
    const uint64_t rolls = site.evaluator->rolls;
    Walk walk = walk_from(expr, site, NULL);

    if (!expr_test(expr, site, holds, error))
        return false;
    explanation->text[0] = '\0';
    if (!*holds) {
        site.evaluator->rolls = rolls;
        explain(&walk, expr->root, explanation);
    }
    return true;
}
