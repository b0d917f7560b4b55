/* The tree that parse.c builds and eval.c walks. */
#pragma once

#include "expr/expr.h"

typedef enum {
    OP_CONSTANT,
    OP_VARIABLE, /* its constant's `names` are those of the id that it meets */
    OP_LOCAL,    /* its field is its place among them */
    OP_PLACE,    /* a field or an entity, in the slot its operand gives or else the one in scope */
    OP_FINAL,    /* its field is a FinalFigure */
    OP_PHASE,    /* the number that the run's mode gives its phase */
    OP_COUNT,    /* these three: of the active slots that the first operand, if any, holds for */
    OP_SUM,
    OP_NEAREST,
    OP_DIST, /* the last of those that read the world */
    OP_AT,
    OP_RANDOM,
    OP_CHOICE,
    OP_AND,
    OP_OR,

    OP_PLUS, /* from here they take one number */
    OP_NEGATE,
    OP_NOT,
    OP_INVERT,
    OP_ABS,
    OP_SQRT,
    OP_SIN,
    OP_COS,
    OP_FLOOR,
    OP_ROUND,

    OP_EQUAL, /* from here they take two */
    OP_UNEQUAL,
    OP_LESS,
    OP_AT_MOST,
    OP_GREATER,
    OP_AT_LEAST,
    OP_MIN,
    OP_MAX,
    OP_ATAN2,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_BIT_AND, /* from here both must be whole */
    OP_BIT_OR,
    OP_BIT_XOR,
    OP_SHIFT_LEFT,
    OP_SHIFT_RIGHT,
} Op;

enum { NO_NODE = 0, NO_FIELD = -1 };

typedef struct {
    Op op;
    int operands[3]; /* indices of nodes, or NO_NODE */
    int start, end;  /* within the text */
    GroupId group;
    int field;
    Value constant;
    const Variable *variable;
    const char *phase;
} Node;

struct Expr {
    char *text;
    LIST(Node) nodes; /* the first is unused */
    int root;
    GroupId scope;
};

static inline bool op_takes_one(Op op)
{
    return op == OP_RANDOM || (op >= OP_PLUS && op < OP_EQUAL);
}

static inline bool op_compares(Op op)
{
    return op >= OP_EQUAL && op <= OP_AT_LEAST;
}

static inline bool group_has_position(GroupId group)
{
    return field_lookup(group, "pos_x", NULL) >= 0;
}

/* Applies an operator to `*a`, or to `*a` and `*b`, and leaves the result in `*a`. */
bool op_apply_unary(Op op, Value *a, SimError *error);
bool op_apply_binary(Op op, Value *a, const Value *b, SimError *error);

/* Whether a number starts `text`; and reading it, which moves `*rest` past it. */
bool number_starts(const char *text);
bool number_parse(const char **rest, Value *value, SimError *error);

/* Finds the id that a bare name stands for, in whichever set has it. */
typedef enum { ID_UNKNOWN, ID_FOUND, ID_AMBIGUOUS } IdSearch;

IdSearch id_search(const char *name, Value *id, SimError *error);

/* The name as phase_name() gives it, if any mode has such a phase; or NULL. */
const char *phase_search(const char *name);

/* Says that `name` is unknown, and suggests the nearest that could stand in its place. */
void name_reject(const char *name, GroupId scope, NameSet names, const ExprLocal *locals,
                 SimError *error);
