/* The conversions of C's printf, applied to values. */
#include "expr/format.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <sys/param.h>

enum { MAX_WIDTH = 200, USUAL_PRECISION = 6 };

/* A number as it is written, less its padding. */
typedef struct {
    const char *prefix; /* a sign, or 0x */
    char digits[DBL_MAX_10_EXP + MAX_WIDTH + 8];
    bool takes_zeros;
} Numeral;

static void take_flags(const char **format, Conversion *conversion)
{
    const char *flags = *format;
    const size_t count = strspn(flags, "-+ 0#");

    conversion->left = memchr(flags, '-', count) != NULL;
    conversion->zeros = memchr(flags, '0', count) != NULL;
    conversion->alternate = memchr(flags, '#', count) != NULL;
    if (memchr(flags, '+', count))
        conversion->sign = '+';
    else if (memchr(flags, ' ', count))
        conversion->sign = ' ';
    *format += count;
}

/* Anything over MAX_WIDTH comes out as one more. */
static int take_count(const char **format)
{
    int count = 0;

    for (; isdigit((unsigned char)**format); ++*format)
        count = MIN(count * 10 + (**format - '0'), MAX_WIDTH + 1);
    return count;
}

bool conversion_parse(const char **format, Conversion *conversion, SimError *error)
{
    const char *start = (*format)++;

    *conversion = (Conversion){.precision = -1};
    take_flags(format, conversion);
    conversion->width = take_count(format);
    if (**format == '.') {
        ++*format;
        conversion->precision = take_count(format);
    }
    *format += MIN(strspn(*format, "l"), 2); /* a value knows its own size */
    conversion->letter = **format;
    if (!conversion->letter)
        return error_set(error, "the format ends within '%.40s'; '%%%%' is a per cent sign", start);
    text_next(format);

    const Phrase spelt = phrase("%.*s", (int)MIN(*format - start, 40), start);

    if (conversion->width > MAX_WIDTH || conversion->precision > MAX_WIDTH)
        return error_set(error, "in '%s', a width or a precision is at most %d", spelt.text,
                         MAX_WIDTH);
    if (strcmp(spelt.text, "%%") == 0 ||
        strchr(conversion->alternate ? "xXo" : "diuxXocfFeEgGs", conversion->letter))
        return true;
    return error_set(error, "the format cannot have '%s'; there are %s", spelt.text,
                     "%d, %u, %x, %o, %c, %f, %e, %g, %s and %%");
}

static void repeat(FILE *out, char filling, int count)
{
    while (count-- > 0)
        fputc(filling, out);
}

void conversion_put_text(FILE *out, const Conversion *conversion, const char *text)
{
    const char *end = text;
    int length = 0;

    for (; *end && length != conversion->precision; length++)
        text_next(&end);
    repeat(out, ' ', conversion->left ? 0 : conversion->width - length);
    fwrite(text, 1, (size_t)(end - text), out);
    repeat(out, ' ', conversion->left ? conversion->width - length : 0);
}

static const char *sign_of(const Conversion *conversion, bool negative)
{
    if (negative)
        return "-";
    return conversion->sign == '+' ? "+" : conversion->sign == ' ' ? " " : "";
}

static Numeral spell_real(const Conversion *conversion, double real)
{
    const int precision = conversion->precision < 0 ? USUAL_PRECISION : conversion->precision;
    const int letter = tolower((unsigned char)conversion->letter);
    Numeral numeral = {sign_of(conversion, signbit(real) && !isnan(real)),
                       .takes_zeros = isfinite(real)};

    snprintf(numeral.digits, sizeof numeral.digits,
             letter == 'f'   ? "%.*f"
             : letter == 'e' ? "%.*e"
                             : "%.*g",
             precision, fabs(real));
    return numeral;
}

/* Unsigned, a negative number has 32 bits if it fits in them, as the world's fields do. */
static Numeral spell_whole(const Conversion *conversion, int64_t whole)
{
    const int precision = conversion->precision < 0 ? 1 : conversion->precision;
    const int letter = tolower((unsigned char)conversion->letter);
    Numeral numeral = {"", .takes_zeros = conversion->precision < 0};
    uint64_t bits = whole < 0 && whole >= INT32_MIN ? (uint32_t)whole : (uint64_t)whole;

    if (letter == 'd' || letter == 'i') {
        numeral.prefix = sign_of(conversion, whole < 0);
        bits = whole < 0 ? -(uint64_t)whole : (uint64_t)whole;
    } else if (conversion->alternate && letter == 'x' && whole != 0) {
        numeral.prefix = conversion->letter == 'x' ? "0x" : "0X";
    }
    snprintf(numeral.digits, sizeof numeral.digits,
             letter == 'x'           ? "%.*" PRIx64
             : letter != 'o'         ? "%.*" PRIu64
             : conversion->alternate ? "%#.*" PRIo64
                                     : "%.*" PRIo64,
             precision, bits);
    return numeral;
}

static void put_numeral(FILE *out, const Conversion *conversion, const Numeral *numeral)
{
    const int spare = conversion->width - (int)(strlen(numeral->prefix) + strlen(numeral->digits));
    const bool zeros = conversion->zeros && numeral->takes_zeros && !conversion->left;
    const bool capitals = isupper((unsigned char)conversion->letter);

    repeat(out, ' ', conversion->left || zeros ? 0 : spare);
    fputs(numeral->prefix, out);
    repeat(out, '0', zeros ? spare : 0);
    for (const char *digit = numeral->digits; *digit; digit++)
        fputc(capitals ? toupper((unsigned char)*digit) : *digit, out);
    repeat(out, ' ', conversion->left ? spare : 0);
}

static bool put_whole(FILE *out, const Conversion *conversion, int64_t whole, SimError *error)
{
    if (conversion->letter != 'c') {
        const Numeral numeral = spell_whole(conversion, whole);

        put_numeral(out, conversion, &numeral);
        return true;
    }
    if (whole < ' ' || whole > '~')
        return error_set(error, "%%c takes a printable character's code, from 32 to 126");
    conversion_put_text(out, conversion, phrase("%c", (char)whole).text);
    return true;
}

bool conversion_put_number(FILE *out, const Conversion *conversion, const Value *number,
                           SimError *error)
{
    if (strchr("fFeEgG", conversion->letter)) {
        const Numeral numeral = spell_real(conversion, value_number(number));

        put_numeral(out, conversion, &numeral);
        return true;
    }
    if (number->kind == VALUE_WHOLE)
        return put_whole(out, conversion, number->whole, error);
    if (fabs(number->real) < 0x1p63)
        return put_whole(out, conversion, (int64_t)number->real, error);
    return error_set(error, "%s does not fit %%%c", value_phrase(number).text, conversion->letter);
}
