/*
 * The trigonometry in LANE_COUNT lanes keeps within its error bounds, with or without FMA. This
 * prints its own TAP and needs only the core, so that it can be built for another processor.
 * With an argument it tries every float as an angle, which takes about a minute.
 */
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include "sim/fast/kernels.h"
#include "tests/unit/dice.h"

#if LANE_COUNT <= WIDEST_LANES
#include "sim/fast/trig_lanes.h"

enum { HALF = LANE_COUNT / 2, SAMPLES = 200000, ROUNDED_SAMPLES = 20000 };

static int count, failures;

static void report(bool ok, const char *name, double figure)
{
    failures += !ok;
    printf("%s %d - %d lanes: %s: %.3g\n", ok ? "ok" : "not ok", ++count, LANE_COUNT, name, figure);
}

/* As a part of ESTIMATE_ERROR. The C library's own error is 1/500 of that. */
static void report_error(const char *name, double error)
{
    report(error > 0.0 && error < 0.9 * ESTIMATE_ERROR, name, error / ESTIMATE_ERROR);
}

static double worse(double error, double other)
{
    return other > error || isnan(other) ? other : error;
}

static LANES_TARGET double direction_error(const float *angles)
{
    Ints sure = {0};
    Directions d;
    double error = 0.0;

    directions_reduce(&d, lanes_read(angles), &sure);
    directions_estimate(&d);
    for (int i = 0; i < LANE_COUNT; i++) {
        Direction got = {d.cos[i / HALF][i % HALF], d.sin[i / HALF][i % HALF]};

        for (int turns = d.quarters[i] & 3; turns > 0; turns--)
            got = (Direction){-got.sin, got.cos};
        error = worse(error, fabs(got.cos / cos((double)angles[i]) - 1.0));
        error = worse(error, fabs(got.sin / sin((double)angles[i]) - 1.0));
    }
    return error;
}

/*
 * Beside each quarter turn, the least is left of the angle, so the reduction's error counts most.
 */
static double error_at_quarters(void)
{
    float angles[LANE_COUNT];
    double error = 0.0;

    for (int first = 1; (first + LANE_COUNT) * HALF_PI < (double)ESTIMATE_LIMIT + 30;
         first += LANE_COUNT) {
        for (int i = 0; i < LANE_COUNT; i++)
            angles[i] = at_most((float)((first + i) * HALF_PI), ESTIMATE_LIMIT);
        error = worse(error, direction_error(angles));
    }
    return error;
}

/* Tries every `stride`th float from 2^-30, below which the sine is the angle, to the limit. */
static double error_at_floats(uint32_t stride)
{
    union {
        uint32_t bits;
        float value;
    } angle = {.value = 0x1p-30f};
    float angles[LANE_COUNT];
    double error = 0.0;

    while (angle.value < ESTIMATE_LIMIT) {
        for (int i = 0; i < LANE_COUNT; i++, angle.bits += stride)
            angles[i] = at_most(angle.value, ESTIMATE_LIMIT) * (i % 2 ? -1.0f : 1.0f);
        error = worse(error, direction_error(angles));
    }
    return error;
}

LANES Floats awkward_lanes(uint64_t *seed, float range)
{
    Floats values = {0};

    for (int i = 0; i < LANE_COUNT; i++)
        values[i] = dice_awkward(seed, range);
    return values;
}

static LANES_TARGET double bearing_error(int samples)
{
    uint64_t seed = 1;
    double error = 0.0;

    for (int done = 0; done < samples; done += LANE_COUNT) {
        const Floats x = awkward_lanes(&seed, 600), y = awkward_lanes(&seed, 600);
        Bearings b;

        bearings_reduce(&b, (Points){x, y});
        bearings_estimate(&b);
        for (int i = 0; i < LANE_COUNT; i++) {
            const double got = (double)b.eighths[i] * (HALF_PI / 2) + b.arc[i / HALF][i % HALF];

            if (x[i] != 0.0f || y[i] != 0.0f)
                error = worse(error, fabs(got - atan2((double)y[i], (double)x[i])));
        }
    }
    return error;
}

static bool is_same(float got, double truth)
{
    return got == (float)truth && !signbit(got) == !signbit(truth);
}

/* The share of lanes that were sure of their results, or -1 if any of those was wrong. */
static LANES_TARGET double share_rounded_surely(void)
{
    uint64_t seed = 2;
    int right = 0;

    for (int done = 0; done < ROUNDED_SAMPLES; done += LANE_COUNT) {
        const Floats angle = awkward_lanes(&seed, done % 3 ? 7.0f : 5000.0f);
        const Floats x = awkward_lanes(&seed, 600), y = awkward_lanes(&seed, 600);
        Ints sure = ~(Ints){0};
        Directions d;
        Bearings b;

        directions_reduce(&d, angle, &sure);
        directions_estimate(&d);
        bearings_reduce(&b, (Points){x, y});
        bearings_estimate(&b);

        const Points polar = directions_scale(&d, x, &sure);
        const Floats bearing = bearings_round(&b, QUARTER_TURN, &sure);

        for (int i = 0; i < LANE_COUNT; i++) {
            const Direction truth = trig_direction((double)angle[i]);

            if (!sure[i])
                continue;
            if (!is_same(polar.x[i], truth.cos * (double)x[i]) ||
                !is_same(polar.y[i], truth.sin * (double)x[i]) ||
                !is_same(bearing[i], trig_atan2((double)y[i], (double)x[i]) + (double)QUARTER_TURN))
                return -1.0;
            right++;
        }
    }
    return (double)right / ROUNDED_SAMPLES;
}

/* Each value lies within ESTIMATE_ERROR of halfway between two floats, so it must be doubted. */
static LANES_TARGET int doubts_missed(void)
{
    static const double halfways[] = {1 + 0x1p-24, 2 - 0x1p-24, -(1.5 + 0x1p-24)};
    int missed = 0;

    for (int i = 0; i < COUNT_OF(halfways); i++) {
        const Doubles sides[] = {lanes_all_wide(halfways[i] * (1 - 0.9 * ESTIMATE_ERROR)),
                                 lanes_all_wide(halfways[i] * (1 + 0.9 * ESTIMATE_ERROR))};

        missed += __builtin_popcount(lanes_bits(~lanes_round_unsurely(sides)));
    }
    return missed;
}

static void run_tests(bool thorough)
{
    const double share = share_rounded_surely();

    report_error("direction error beside quarter turns", error_at_quarters());
    report_error("direction error", error_at_floats(thorough ? 1 : 1999));
    report_error("arctangent error", bearing_error(thorough ? 500 * SAMPLES : SAMPLES));
    report(share > 0.9, "sure lanes round rightly, and their share is", share);
    report(doubts_missed() == 0, "doubtful roundings that pass", doubts_missed());
}
#endif

int main(int argc, char **argv)
{
    (void)argc, (void)argv;
#if LANE_COUNT <= WIDEST_LANES
    if (kernels_up_to(LANE_COUNT)->lanes == LANE_COUNT) {
        run_tests(argc > 1);
        printf("1..%d\n", count);
        return failures ? EXIT_FAILURE : EXIT_SUCCESS;
    }
#endif
    printf("1..0 # SKIP this processor doesn't have %d lanes\n", LANE_COUNT);
    return EXIT_SUCCESS;
}
