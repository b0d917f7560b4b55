/* Numbers of any length, reals and text. */
#include "remote/codec.h"

#include <math.h>
#include <string.h>

#include "base/text.h"

enum { MORE = 0x80, MOST_BITS = 63, MOST_STEP = 1 << 16, EXACT = -MOST_STEP - 1 };

void codec_require(Codec *codec, bool holds)
{
    if (!holds && codec->state == RECORD_WHOLE)
        codec->state = RECORD_BAD;
}

static void put_bits(Buffer *out, uint64_t bits)
{
    for (; bits >= MORE; bits >>= 7)
        LIST_PUSH(out, (uint8_t)(bits | MORE));
    LIST_PUSH(out, (uint8_t)bits);
}

static uint64_t take_bits(Codec *codec)
{
    uint64_t bits = 0;

    for (int shift = 0; codec->state == RECORD_WHOLE; shift += 7) {
        if (shift >= MOST_BITS) {
            codec->state = RECORD_BAD;
        } else if (codec->at == codec->end) {
            codec->state = RECORD_PARTIAL;
        } else {
            bits |= (uint64_t)(*codec->at & ~MORE) << shift;
            if (!(*codec->at++ & MORE))
                break;
        }
    }
    return bits;
}

int64_t codec_number(Codec *codec, int64_t value, int64_t min, int64_t max)
{
    if (codec->out) {
        const uint64_t doubled = (uint64_t)value << 1;

        put_bits(codec->out, min >= 0 ? (uint64_t)value : value < 0 ? ~doubled : doubled);
        return value;
    }

    const int64_t bits = (int64_t)take_bits(codec);

    value = min >= 0 ? bits : bits & 1 ? -(bits >> 1) - 1 : bits >> 1;
    codec_require(codec, value >= min && value <= max);
    return codec->state == RECORD_WHOLE ? value : min;
}

typedef union {
    float real;
    uint32_t word;
} Real;

static int32_t step_between(float near, float value)
{
    const int32_t step = fabsf(value - near) <= MOST_STEP ? (int32_t)(value - near) : 0;

    return (Real){near + (float)step}.word == (Real){value}.word ? step : EXACT;
}

float codec_real(Codec *codec, float value, float near)
{
    int32_t step = step_between(near, value);
    Real exact = {value};

    if (CODE(codec, step, EXACT, MOST_STEP) != EXACT)
        return near + (float)step;
    CODE_WORD(codec, exact.word);
    codec_require(codec, isfinite(exact.real));
    return exact.real;
}

void codec_text(Codec *codec, char *text, size_t size)
{
    const size_t length =
        (size_t)codec_number(codec, (int64_t)strnlen(text, size - 1), 0, (int64_t)size - 1);

    for (size_t i = 0; i < length; i++)
        text[i] = (char)codec_number(codec, (uint8_t)text[i], 0, UINT8_MAX);
    text[length] = '\0';
    text_make_plain(text);
}
