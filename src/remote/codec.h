/*
 * Values as few bytes. One function describes a layout in both directions: each call here writes
 * the value that it is given, or reads one in its place and checks it.
 */
#pragma once

#include "wire/record.h"

/* Set `out` to write; or `at` and `end` to read. */
typedef struct {
    Buffer *out;
    const uint8_t *at, *end;
    RecordState state; /* after the first failure, every number is its least and every text empty */
} Codec;

/* Seven bits to a byte, and small either side of zero if `min` is negative. */
int64_t codec_number(Codec *codec, int64_t value, int64_t min, int64_t max);

#define CODE(codec, member, min, max) \
    ((member) = (__typeof__(member))codec_number(codec, member, min, max))
#define CODE_BELOW(codec, member, limit) CODE(codec, member, 0, (limit)-1)
#define CODE_FLAG(codec, member) CODE(codec, member, 0, 1)
#define CODE_INT(codec, member) CODE(codec, member, INT32_MIN, INT32_MAX)
#define CODE_WORD(codec, member) CODE(codec, member, 0, UINT32_MAX)
#define CODE_TEXT(codec, member) codec_text(codec, member, sizeof(member))

/* A finite number, exactly. One that is a few whole units from `near` takes a byte. */
float codec_real(Codec *codec, float value, float near);

/* What is read is made plain. */
void codec_text(Codec *codec, char *text, size_t size);

/* Fails the reading unless this holds. */
void codec_require(Codec *codec, bool holds);
