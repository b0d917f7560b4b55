/* The conversions of C's printf, applied to values. The C library never sees a script's format. */
#pragma once

#include "expr/value.h"

typedef struct {
    bool left, zeros, alternate;
    char sign;            /* for a number that is not negative: '+', ' ' or none */
    int width, precision; /* the second is -1 unless given */
    char letter;          /* one of "diuxXocfFeEgGs", or '%' */
} Conversion;

/* Reads the conversion whose % starts `*format`, and moves that past it. */
bool conversion_parse(const char **format, Conversion *conversion, SimError *error);

/* For %s. Its width and precision count characters. */
void conversion_put_text(FILE *out, const Conversion *conversion, const char *text);

/* For the rest. Where a whole number is wanted, a fraction is cut off. */
bool conversion_put_number(FILE *out, const Conversion *conversion, const Value *number,
                           SimError *error);
