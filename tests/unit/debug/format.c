/* printf's conversions, against the C library's. */
#include "expr/format.h"

#include <string.h>

#include "base/memory.h"
#include "sim/array.h"
#include "tests/unit/unit.h"

#pragma GCC diagnostic ignored "-Wformat-nonliteral"

static void agrees(const char *format, Value value, const char *expected)
{
    const char *rest = format;
    Conversion conversion;
    char *text;
    size_t size;
    FILE *out = memory_stream(&text, &size);

    assert_true(conversion_parse(&rest, &conversion, NULL));
    assert_string_equal(rest, "");
    if (value.kind == VALUE_TEXT)
        conversion_put_text(out, &conversion, value.text);
    else
        assert_true(conversion_put_number(out, &conversion, &value, NULL));
    fclose(out);
    if (strcmp(text, expected) != 0)
        fail_msg("%s gave '%s', not '%s'", format, text, expected);
    free(text);
}

static void agrees_on_numbers(const char *start)
{
    static const int wholes[] = {0, 7, -7, 255, 1234567, INT32_MIN};
    static const double reals[] = {0, -0.0, 0.5, 2.5, -1234.5678, 1e-7, 1e21, INFINITY, -INFINITY};
    const bool alternate = strchr(start, '#');

    for (const char *letter = alternate ? "xXo" : "diuxXo"; *letter; letter++) {
        const Phrase format = phrase("%s%c", start, *letter);

        for (int i = 0; i < COUNT_OF(wholes); i++)
            agrees(format.text, value_whole(wholes[i]), phrase(format.text, wholes[i]).text);
    }
    for (const char *letter = alternate ? "" : "fFeEgG"; *letter; letter++) {
        const Phrase format = phrase("%s%c", start, *letter);

        for (int i = 0; i < COUNT_OF(reals); i++)
            agrees(format.text, value_real(VALUE_DOUBLE, reals[i]),
                   phrase(format.text, reals[i]).text);
    }
}

static void numbers_are_as_in_c(void **state)
{
    static const char *const flags[] = {"", "-", "+", " ", "0", "#", "+0", "-0", " +", "#0", "-#"};
    static const char *const sizes[] = {"", "1", "12", ".0", ".", ".3", "12.5"};

    (void)state;
    for (int f = 0; f < COUNT_OF(flags); f++) {
        for (int s = 0; s < COUNT_OF(sizes); s++)
            agrees_on_numbers(phrase("%%%s%s", flags[f], sizes[s]).text);
    }
}

static void a_value_keeps_its_own_size(void **state)
{
    char *widest = memory_format("%.200f", -DBL_MAX);

    (void)state;
    agrees("%d", value_whole(INT64_MIN), "-9223372036854775808");
    agrees("%llu", value_whole(UINT32_MAX + INT64_C(1)), "4294967296");
    agrees("%d", value_real(VALUE_DOUBLE, -2.9), "-2");
    agrees("%.1lf", value_whole(3), "3.0");
    agrees("%.200f", value_real(VALUE_DOUBLE, -DBL_MAX), widest);
    free(widest);
}

static void text_is_measured_in_characters(void **state)
{
    (void)state;
    text_use_utf8();
    agrees("%5s", value_text("né"), "   né");
    agrees("%-4.2s", value_text("née"), "né  ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_as_in_c),
        cmocka_unit_test(a_value_keeps_its_own_size),
        cmocka_unit_test(text_is_measured_in_characters),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
