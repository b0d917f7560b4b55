/* Series of numbers in a file with no name, read through as often as a statistic needs. */
#include "lab/sweep/samples.h"

#include <errno.h>
#include <math.h>
#include <stdint.h>
#include <string.h>
#include <unistd.h>

#include "base/temp_file.h"
#include "sim/array.h"

enum { BLOCK_NUMBERS = 1024, DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };

#define NORMAL_975 1.959964 /* the normal distribution's 97.5th percentile */
#define SIGN_BIT (UINT64_C(1) << 63)

typedef struct {
    Samples *samples;
    size_t next, end; /* places in the file */
    double block[BLOCK_NUMBERS];
    size_t used, held;
} Reader;

bool samples_open(Samples *samples, size_t length, SimError *error)
{
    TempFile *temp = temp_file_private("samples", error);

    if (!temp)
        return false;
    *samples = (Samples){.fd = temp->fd, .length = length, .wanted = length};
    temp_file_remove(temp);
    return true;
}

bool samples_close(Samples *samples, SimError *error)
{
    close(samples->fd);
    return samples->cause == 0 ||
           error_set(error, "the temporary file of results: %s", strerror(samples->cause));
}

static bool moved(Samples *samples, ssize_t done, size_t wanted)
{
    if (done != (ssize_t)wanted && samples->cause == 0)
        samples->cause = done < 0 ? errno : EIO;
    return done == (ssize_t)wanted;
}

void samples_put(Samples *samples, size_t series, size_t place, double value)
{
    const off_t offset = (off_t)(series * samples->length + place) * (off_t)sizeof value;

    moved(samples, pwrite(samples->fd, &value, sizeof value, offset), sizeof value);
}

static void start_reading(Reader *reader, Samples *samples, size_t series)
{
    reader->samples = samples;
    reader->next = series * samples->length;
    reader->end = reader->next + samples->wanted;
    reader->used = reader->held = 0;
}

static bool refill(Reader *reader)
{
    const size_t left = reader->end - reader->next;
    const off_t offset = (off_t)reader->next * (off_t)sizeof(double);

    reader->used = 0;
    reader->held = left < BLOCK_NUMBERS ? left : BLOCK_NUMBERS;
    reader->next += reader->held;

    const size_t bytes = reader->held * sizeof(double);

    return bytes > 0 &&
           moved(reader->samples, pread(reader->samples->fd, reader->block, bytes, offset), bytes);
}

static bool read_finite(Reader *reader, double *value)
{
    while (reader->used < reader->held || refill(reader)) {
        *value = reader->block[reader->used++];
        if (isfinite(*value))
            return true;
    }
    return false;
}

/* The 97.5th percentile. Past the table, Fisher's expansion is right to six figures. */
static double student_t(size_t degrees)
{
    static const double few[] = {12.706205, 4.302653, 3.182446, 2.776445, 2.570582, 2.446912,
                                 2.364624,  2.306004, 2.262157, 2.228139, 2.200985, 2.178813};
    const double n = (double)degrees;

    if (degrees <= (size_t)COUNT_OF(few))
        return few[degrees - 1];
    return NORMAL_975 + (2.372271 + (2.822499 + (2.555850 + 1.589534 / n) / n) / n) / n;
}

/* By Welford's method, which loses nothing to a large mean. */
Estimate samples_estimate(Samples *samples, size_t series)
{
    double value, mean = 0, squares = 0, n = 0;
    size_t zeros = 0, ones = 0;
    Reader reader;

    start_reading(&reader, samples, series);
    while (read_finite(&reader, &value)) {
        const double step = value - mean;

        mean += step / ++n;
        squares += step * (value - mean);
        zeros += value == 0;
        ones += value == 1;
    }

    const double margin =
        n > 1 ? student_t((size_t)n - 1) * sqrt(squares / (n - 1) / n) : (double)NAN;

    return (Estimate){(size_t)n, n > 0 ? mean : (double)NAN, mean - margin, mean + margin, zeros,
                      ones};
}

Estimate estimate_as_rate(Estimate estimate)
{
    const double n = (double)estimate.count, ones = (double)estimate.ones, z = NORMAL_975;
    const double centre = ones + z * z / 2;
    const double margin = z * sqrt(ones * (double)estimate.zeros / n + z * z / 4);

    if (estimate.count > 0) { /* rounding would miss the ends by a hair */
        estimate.low = estimate.ones == 0 ? 0 : (centre - margin) / (n + z * z);
        estimate.high = estimate.zeros == 0 ? 1 : (centre + margin) / (n + z * z);
    }
    return estimate;
}

/* A number's bits, changed so that they sort as it does; and back. */

static uint64_t key_of(double value)
{
    uint64_t bits;

    memcpy(&bits, &value, sizeof bits);
    return bits & SIGN_BIT ? ~bits : bits | SIGN_BIT;
}

static double value_of(uint64_t key)
{
    const uint64_t bits = key & SIGN_BIT ? key & ~SIGN_BIT : ~key;
    double value;

    memcpy(&value, &bits, sizeof value);
    return value;
}

/* The number that has `rank` others before it. Each reading settles one more digit of its key. */
static double ranked(Samples *samples, size_t series, size_t rank)
{
    uint64_t key = 0;

    for (int shift = 64 - DIGIT_BITS; shift >= 0; shift -= DIGIT_BITS) {
        size_t tally[DIGITS] = {0};
        uint64_t digit = 0;
        double value;
        Reader reader;

        start_reading(&reader, samples, series);
        while (read_finite(&reader, &value)) {
            const uint64_t lead = key_of(value) >> shift;

            tally[lead % DIGITS] += lead / DIGITS == key;
        }
        while (digit < DIGITS - 1 && rank >= tally[digit])
            rank -= tally[digit++];
        key = key * DIGITS + digit;
    }
    return value_of(key);
}

double samples_median(Samples *samples, size_t series, size_t count)
{
    if (count == 0)
        return (double)NAN;

    const double upper = ranked(samples, series, count / 2);

    return count % 2 ? upper : ranked(samples, series, count / 2 - 1) / 2 + upper / 2;
}
