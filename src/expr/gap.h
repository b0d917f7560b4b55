/* What a search needs to know of an expression. */
#pragma once

#include "expr/expr.h"

/* Whether it has at() or random(), and so can't be worked out from a world alone. */
bool expr_leaves_its_world(const Expr *expr);

/* How far a condition is from being true: 0 if it is, and 26 for `kill_count >= 30` at 5 kills. */
double expr_gap(const Expr *expr, ExprSite site);
