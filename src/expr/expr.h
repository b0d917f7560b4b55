/* Expressions: C's operators over numbers, paths and names. Parsed once, evaluated on any world. */
#pragma once

#include "expr/marks.h"
#include "expr/variables.h"
#include "run/run.h"

typedef struct Expr Expr;

typedef enum {
    EXPR_WHOLE,   /* as much of the text as makes an expression */
    EXPR_OPERAND, /* the same, but another may follow: `100 -50` is two */
    EXPR_PATH,    /* one field */
    EXPR_PATH_OR_SLOT,
} ExprForm;

/* A whole number that is no part of the world, but can be named alone. */
typedef struct {
    const char *name;
    NameSet names;
} ExprLocal;

typedef struct {
    ExprForm form;
    GroupId scope; /* a pool whose fields may be named alone, as after `where`; or GROUP_ROOT */
    NameSet names; /* what a bare name most likely is */
    const ExprLocal *locals;    /* ending with one that is all zero; or NULL */
    bool is_tick;               /* so a mark comes before a field of the same name */
    const Marks *marks;         /* or NULL */
    const Variables *variables; /* or NULL. They must outlive the expression */
    bool text_only; /* it will not be evaluated, so its variables and marks need not be set */
} ExprSyntax;

/* Parses from `*text`, and moves that past the expression. Returns NULL if there is none. */
Expr *expr_parse(const char **text, ExprSyntax syntax, SimError *error);
void expr_free(Expr *expr);

/* Expressions with commas between them. All zero is none. */
typedef LIST(Expr *) ExprList;

/* Parses one or more. Free the list whether or not this succeeds. */
bool expr_list_parse(const char **text, ExprSyntax syntax, ExprList *list, SimError *error);
void expr_list_free(ExprList *list);

/* The expression as it was typed. */
const char *expr_text(const Expr *expr);

/* Whether the expression names this field anywhere. */
bool expr_mentions(const Expr *expr, GroupId group, int field);

/* Whether it is a flag, a comparison or a logical operation, and so can only be 0 or 1. */
bool expr_is_condition(const Expr *expr);

/* Whether all of it is the path of one field. */
bool expr_is_field(const Expr *expr);

/* The variable that is all of the expression, or NULL. */
const Variable *expr_variable(const Expr *expr);

/* The functions' names, for completion. NULL after the last. */
const char *expr_function_name(int index);

/* The length of the name, made of letters, digits and underscores, that starts `text`. */
size_t expr_name_length(const char *text);

/* Looks up a group that has slots. Returns -1 if there is none, and suggests the nearest. */
int pool_lookup(const char *name, SimError *error);

/* The last slot that a path can name. The creatures' overflow slot is no part of their pool. */
static inline int pool_last_slot(GroupId pool)
{
    return pool == GROUP_CREATURES ? MAX_CREATURES - 1 : field_groups[pool].slots - 1;
}

enum { EVALUATOR_MOMENTS = 8 };

/* What evaluations share. Set the first three, and leave the rest zero. */
typedef struct {
    Run *run;
    int64_t fuel;                           /* the operations left before evaluation gives up */
    const volatile sig_atomic_t *interrupt; /* or NULL */
    const int64_t *locals;                  /* their values, for an expression that has any */
    bool found_nothing; /* why the last evaluation failed: nearest() had no slot to choose */
    struct {
        Moment *moment;
        bool busy;
    } visits[EVALUATOR_MOMENTS]; /* where at() has been, so that it seldom has far to seek */
    int next_visit;
    uint64_t rolls; /* that random() has made in this run */
} Evaluator;

/* Frees what it holds, and readies it for another run. */
void evaluator_reset(Evaluator *evaluator, Run *run);

/* Where an expression is evaluated. `slot` is that of its scope, if it has one. */
typedef struct {
    Evaluator *evaluator;
    const World *world; /* or NULL for run_now(), which is worked out only if it is needed */
    int slot;
} ExprSite;

/* Anything, an entity included. */
bool expr_evaluate(const Expr *expr, ExprSite site, Value *value, SimError *error);

/* A number or text; a number; and whether a number is other than zero. */
bool expr_scalar(const Expr *expr, ExprSite site, Value *value, SimError *error);
bool expr_number(const Expr *expr, ExprSite site, Value *value, SimError *error);
bool expr_test(const Expr *expr, ExprSite site, bool *holds, SimError *error);

/* For a condition that is waited for, which is just false while nearest() finds nothing. */
bool expr_await(const Expr *expr, ExprSite site, bool *holds, SimError *error);

/* For one of a series of values: a number or text, or VALUE_NOTHING if nearest() finds none. */
bool expr_sample(const Expr *expr, ExprSite site, Value *value, SimError *error);

/* The field that an EXPR_PATH names. */
bool expr_field(const Expr *expr, ExprSite site, FieldRef *ref, SimError *error);

/*
 * As expr_test(), but if it is false this says which part is to blame, with the values of its
 * sides.
 */
bool expr_assert(const Expr *expr, ExprSite site, bool *holds, SimError *explanation,
                 SimError *error);
