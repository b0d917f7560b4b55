/* Trigonometry in double: correctly rounded but slow, and the makings of a quick estimate. */
#pragma once

typedef struct {
    double cos, sin;
} Direction;

Direction trig_direction(double angle);
double trig_atan2(double y, double x);

/* pi / 2, and the same as a sum. The head has 33 bits, so small multiples of it are exact. */
#define HALF_PI 0x1.921fb54442d18p+0
#define HALF_PI_HEAD 0x1.921fb544p+0
#define HALF_PI_TAIL 0x1.0b4611a626331p-34

/* Adding this rounds a small double to a whole number, which is left in the sum's low bits. */
#define ROUNDER 0x1.8p52

/* Angles up to this can be estimated. */
#define ESTIMATE_LIMIT 1e5f

/* How far an estimated cosine, sine or angle can be from the truth, with room to spare. */
#define ESTIMATE_ERROR 0x1p-43

/*
 * Chebyshev fits in z = r * r, highest power first. For |r| <= pi / 4, sin r = r + r z SINE(z) and
 * cos r = 1 + z COSINE(z); for |r| <= tan(pi / 8), atan r = r + r z ARCTANGENT(z).
 */
static const double SINE[] = {-2.4805497170277557e-08, 2.7555989427721257e-06,
                              -0.00019841266912020938, 0.008333333331074116, -0.1666666666666388};
static const double COSINE[] = {2.066538567694209e-09, -2.7555853857044456e-07,
                                2.480158261540931e-05, -0.0013888888882112635,
                                0.041666666666630825,  -0.49999999999999967};
static const double ARCTANGENT[] = {
    0.03295394301044158, -0.06027147956365032, 0.07604765196671427, -0.09084098143736691,
    0.11110819510978232, -0.14285708105034275, 0.19999999949803657, -0.3333333333326612};

#define TAN_EIGHTH_PI 0.41421356f
