/* Correctly rounded trigonometry, worked out in pairs of doubles. Few calls get this far. */
#include "sim/trig.h"

#include <math.h>

/* hi + lo: about 106 bits. */
typedef struct {
    double hi, lo;
} Wide;

typedef struct {
    Wide cos, sin;
} WideDirection;

static Wide wide(double value)
{
    return (Wide){value, 0.0};
}

static Wide negated(Wide a)
{
    return (Wide){-a.hi, -a.lo};
}

static Wide exact_sum(double a, double b)
{
    const double sum = a + b, b_part = sum - a;

    return (Wide){sum, (a - (sum - b_part)) + (b - b_part)};
}

static Wide add(Wide a, Wide b)
{
    const Wide sum = exact_sum(a.hi, b.hi);

    return exact_sum(sum.hi, sum.lo + (a.lo + b.lo));
}

static Wide multiply(Wide a, Wide b)
{
    const double product = a.hi * b.hi;

    return exact_sum(product, fma(a.hi, b.hi, -product) + (a.hi * b.lo + a.lo * b.hi));
}

static Wide divide(Wide a, double b)
{
    const double quotient = a.hi / b;

    return exact_sum(quotient, (fma(-quotient, b, a.hi) + a.lo) / b);
}

/* The Taylor series of the cosine (from power 0) or of sin(r) / r (from power 1). */
static Wide series(Wide square, int first_power)
{
    Wide sum = wide(1.0);

    for (int power = first_power + 22; power > first_power; power -= 2)
        sum = add(wide(1.0), divide(multiply(sum, square), -power * (power - 1)));
    return sum;
}

static WideDirection wide_direction(double angle)
{
    static const double half_pi[] = {HALF_PI, 0x1.1a62633145c07p-54, -0x1.f1976b7ed8fbcp-110};
    const double quarters = round(angle / HALF_PI);
    Wide rest = wide(angle);

    for (int i = 0; i < 3; i++)
        rest = add(rest, multiply(wide(-quarters), wide(half_pi[i])));

    const Wide square = multiply(rest, rest);
    WideDirection direction = {series(square, 0), multiply(rest, series(square, 1))};

    for (long turns = (long)quarters & 3; turns > 0; turns--)
        direction = (WideDirection){negated(direction.sin), direction.cos};
    return direction;
}

Direction trig_direction(double angle)
{
    if (!isfinite(angle))
        return (Direction){(double)NAN, (double)NAN};
    if (angle == 0.0)
        return (Direction){1.0, angle}; /* keeps a zero's sign */

    /* Only a poke makes an angle this large, and any direction will do for it. */
    const WideDirection direction = wide_direction(fabs(angle) < 1e9 ? angle : fmod(angle, 1e9));

    return (Direction){direction.cos.hi, direction.sin.hi};
}

/* atan2(y, x) - guess, for a guess that is close: its tangent, which is all but the same. */
static double shortfall(double y, double x, double guess)
{
    const WideDirection d = wide_direction(guess);
    const Wide across = add(multiply(wide(y), d.cos), multiply(wide(-x), d.sin));

    return across.hi / (x * d.cos.hi + y * d.sin.hi);
}

double trig_atan2(double y, double x)
{
    /* Any library's answer is good but for its last bits, and the correction settles those. */
    const double guess = atan2(y, x);

    if (x == 0.0 || y == 0.0 || !isfinite(x) || !isfinite(y))
        return guess;
    return guess + shortfall(y, x, guess);
}
