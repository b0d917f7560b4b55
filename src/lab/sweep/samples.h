/* Series of numbers, and their statistics. They are kept in a file, so memory doesn't grow. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "sim/error.h"

typedef struct {
    int fd;
    size_t length; /* of each series */
    size_t wanted; /* how many places of each are read: all, unless this is lowered */
    int cause;     /* the errno of the first failure, or 0 */
} Samples;

/* Of the finite numbers of a series. Whatever they are too few for is NAN. */
typedef struct {
    size_t count;
    double mean;
    double low, high;   /* the 95% interval of the mean, by Student's t */
    size_t zeros, ones; /* how many of them are exactly that */
} Estimate;

bool samples_open(Samples *samples, size_t length, SimError *error);

/* Fails if anything could not be kept or read back. */
bool samples_close(Samples *samples, SimError *error);

/* A place must be filled before it is read: with NAN, if there is no number. */
void samples_put(Samples *samples, size_t series, size_t place, double value);

Estimate samples_estimate(Samples *samples, size_t series);

/* For a series of zeros and ones: the same, with Wilson's interval, which stays between them. */
Estimate estimate_as_rate(Estimate estimate);

/* `count` is the estimate's. */
double samples_median(Samples *samples, size_t series, size_t count);
