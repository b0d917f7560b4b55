/* The operators, on numbers. They are C's, but what C leaves undefined is an error. */
#include "expr/tree.h"

static bool too_large(SimError *error)
{
    return error_set(error, "the result does not fit in 64 bits");
}

static bool needs_whole(SimError *error)
{
    return error_set(error, "bit operators take whole numbers");
}

static bool negate(Value *a, SimError *error)
{
    if (a->kind != VALUE_WHOLE)
        a->real = -a->real;
    else if (__builtin_sub_overflow((int64_t)0, a->whole, &a->whole))
        return too_large(error);
    return true;
}

/* For the functions whose result is seldom whole. */
static ValueKind real_kind(ValueKind kind)
{
    return kind == VALUE_WHOLE ? VALUE_DOUBLE : kind;
}

/* The result is whole, so that it can be a slot or a tick. */
static bool make_whole(Value *a, double (*rounding)(double), SimError *error)
{
    if (a->kind == VALUE_WHOLE)
        return true;
    if (!isfinite(a->real))
        return error_set(error, "%s has no whole number near it", value_phrase(a).text);
    if (fabs(a->real) >= 0x1p63)
        return too_large(error);
    *a = value_whole((int64_t)rounding(a->real));
    return true;
}

bool op_apply_unary(Op op, Value *a, SimError *error)
{
    a->names = NAMES_NONE;
    switch (op) {
    case OP_NEGATE:
        return negate(a, error);
    case OP_ABS:
        return !signbit(value_number(a)) || negate(a, error);
    case OP_SQRT:
        if (value_number(a) < 0)
            return error_set(error, "%s has no square root", value_phrase(a).text);
        *a = value_real(real_kind(a->kind), sqrt(value_number(a)));
        return true;
    case OP_SIN:
    case OP_COS:
        *a = value_real(real_kind(a->kind), (op == OP_SIN ? sin : cos)(value_number(a)));
        return true;
    case OP_FLOOR:
    case OP_ROUND:
        return make_whole(a, op == OP_FLOOR ? floor : round, error);
    case OP_NOT:
        *a = value_whole(value_number(a) == 0);
        return true;
    case OP_INVERT:
        if (a->kind != VALUE_WHOLE)
            return needs_whole(error);
        a->whole = ~a->whole;
        return true;
    default:
        return true;
    }
}

/* With a NaN, none of the three is set. */
static bool compare(Op op, bool less, bool equal, bool greater)
{
    switch (op) {
    case OP_EQUAL:
        return equal;
    case OP_UNEQUAL:
        return !equal;
    case OP_LESS:
        return less;
    case OP_AT_MOST:
        return less || equal;
    case OP_GREATER:
        return greater;
    default:
        return greater || equal;
    }
}

static bool apply_bits(Op op, int64_t a, int64_t b, int64_t *result, SimError *error)
{
    if (op >= OP_SHIFT_LEFT && (b < 0 || b > 62))
        return error_set(error, "a shift must be of 0 to 62 bits");
    if (op == OP_SHIFT_LEFT)
        return !__builtin_mul_overflow(a, INT64_C(1) << b, result) || too_large(error);
    *result = op == OP_BIT_AND   ? a & b
              : op == OP_BIT_OR  ? a | b
              : op == OP_BIT_XOR ? a ^ b
                                 : a >> b;
    return true;
}

static bool apply_whole(Op op, int64_t a, int64_t b, int64_t *result, SimError *error)
{
    switch (op) {
    case OP_ADD:
        return !__builtin_add_overflow(a, b, result) || too_large(error);
    case OP_SUBTRACT:
        return !__builtin_sub_overflow(a, b, result) || too_large(error);
    case OP_MULTIPLY:
        return !__builtin_mul_overflow(a, b, result) || too_large(error);
    case OP_DIVIDE:
    case OP_REMAINDER:
        if (a == INT64_MIN && b == -1)
            return too_large(error);
        *result = op == OP_DIVIDE ? a / b : a % b;
        return true;
    case OP_MIN:
    case OP_MAX:
        *result = (a < b) == (op == OP_MIN) ? a : b;
        return true;
    default:
        return apply_bits(op, a, b, result, error);
    }
}

/* A double is wide enough that rounding this to float gives what float arithmetic would. */
static double apply_real(Op op, double a, double b)
{
    switch (op) {
    case OP_ADD:
        return a + b;
    case OP_SUBTRACT:
        return a - b;
    case OP_MULTIPLY:
        return a * b;
    case OP_DIVIDE:
        return a / b;
    case OP_REMAINDER:
        return fmod(a, b);
    case OP_ATAN2:
        return atan2(a, b);
    case OP_MIN:
        return fmin(a, b);
    default:
        return fmax(a, b);
    }
}

bool op_apply_binary(Op op, Value *a, const Value *b, SimError *error)
{
    const ValueKind rank = a->kind > b->kind ? a->kind : b->kind;
    const ValueKind kind = op == OP_ATAN2 ? real_kind(rank) : rank;
    const double x = value_real(kind, value_number(a)).real;
    const double y = value_real(kind, value_number(b)).real;

    a->names = NAMES_NONE;
    if ((op == OP_DIVIDE || op == OP_REMAINDER) && y == 0)
        return error_set(error, "division by zero");
    if (kind == VALUE_WHOLE && !op_compares(op))
        return apply_whole(op, a->whole, b->whole, &a->whole, error);
    if (op >= OP_BIT_AND)
        return needs_whole(error);

    if (kind == VALUE_WHOLE)
        a->whole = compare(op, a->whole < b->whole, a->whole == b->whole, b->whole < a->whole);
    else if (op_compares(op))
        *a = value_whole(compare(op, x < y, x == y, y < x));
    else
        *a = value_real(kind, apply_real(op, x, y));
    return true;
}
