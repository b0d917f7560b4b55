/* A sweep's statistics and a test's diffs, against plainer ways to the same answers. */
#include "tests/unit/unit.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "lab/sweep/samples.h"
#include "lab/test/golden.h"

static uint32_t random_state = 1;

static int random_below(int limit)
{
    random_state = random_state * 1664525 + 1013904223;
    return (int)(random_state >> 8) % limit;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void the_median_is_the_middle_of_the_finite_numbers(void **state)
{
    enum { LENGTH = 2500, SERIES = 8 };
    static double sorted[LENGTH];
    Samples samples;

    (void)state;
    assert_true(samples_open(&samples, LENGTH, NULL));
    for (size_t series = 0; series < SERIES; series++) {
        size_t count = 0;

        for (size_t place = 0; place < LENGTH; place++) {
            const double value = (random_below(2 << 2 * series) - (1 << 2 * series)) / 7.0;
            const bool missing = random_below(5) == 0;

            samples_put(&samples, series, place, missing ? (double)NAN : value);
            if (!missing)
                sorted[count++] = value;
        }
        qsort(sorted, count, sizeof *sorted, ascending);
        assert_int_equal(samples_estimate(&samples, series).count, count);
        assert_true(samples_median(&samples, series, count) ==
                    (sorted[(count - 1) / 2] + sorted[count / 2]) / 2);
    }
    assert_true(samples_close(&samples, NULL));
}

/* The share of Student's distribution that is within `t` of zero, by the midpoint rule. */
static double share_within(double t, double degrees)
{
    enum { STEPS = 20000 };
    double sum = 0;

    for (int i = 0; i < STEPS; i++)
        sum += pow(1 + pow((i + 0.5) * t / STEPS, 2) / degrees, -(degrees + 1) / 2);
    return 2 * sum * t / STEPS * exp(lgamma((degrees + 1) / 2) - lgamma(degrees / 2)) /
           sqrt(degrees * M_PI);
}

static void the_interval_holds_95_percent_however_large_the_mean(void **state)
{
    (void)state;
    for (size_t count = 2; count <= 60; count++) {
        const double n = (double)count;
        Samples samples;

        assert_true(samples_open(&samples, count, NULL));
        for (size_t i = 0; i < count; i++)
            samples_put(&samples, 0, i, 1e9 + (double)i);

        const Estimate estimate = samples_estimate(&samples, 0);

        assert_true(estimate.mean == 1e9 + (n - 1) / 2);
        assert_true(fabs(share_within((estimate.high - estimate.mean) / sqrt((n + 1) / 12), n - 1) -
                         0.95) < 1e-6);
        assert_true(samples_close(&samples, NULL));
    }
}

static char *diff_of(const char *expected, const char *actual)
{
    char *diff;
    size_t size;
    FILE *out = memory_stream(&diff, &size);

    golden_print_diff(out, expected, actual);
    fclose(out);
    return diff;
}

enum { MOST_LINES = 60, LINE_BYTES = 2, TEXT_SIZE = 2 * MOST_LINES * LINE_BYTES + 1 };

/* As patch would, for lines of one letter. */
static void apply(const char *diff, const char *old, char *now)
{
    const char *from = old;

    for (; *diff; diff = strchr(diff, '\n') + 1) {
        if (*diff == '@') {
            char *comma;
            const long start = strtol(diff + strlen("@@ -"), &comma, 10);

            while (from < old + (start - (comma[1] != '0')) * LINE_BYTES)
                *now++ = *from++;
            continue;
        }
        if (*diff != '+') {
            assert_int_equal(*from, diff[1]);
            from += LINE_BYTES;
        }
        if (*diff != '-')
            now += snprintf(now, LINE_BYTES + 1, "%c\n", diff[1]);
    }
    memcpy(now, from, strlen(from) + 1);
}

static void add_line(char *text, int letter)
{
    snprintf(text + strlen(text), LINE_BYTES + 1, "%c\n", letter);
}

static void a_diff_turns_one_text_into_the_other(void **state)
{
    (void)state;
    for (int round = 0; round < 2000; round++) {
        char old[TEXT_SIZE] = "", now[TEXT_SIZE] = "", patched[TEXT_SIZE];
        const int letters = 2 + random_below(20), rarity = 2 + random_below(20);

        for (int lines = random_below(MOST_LINES); lines > 0; lines--) {
            const int letter = 'a' + random_below(letters);

            if (random_below(rarity) != 0)
                add_line(old, letter);
            if (random_below(rarity) != 0)
                add_line(now, letter);
        }

        char *diff = diff_of(old, now);

        apply(diff, old, patched);
        assert_string_equal(patched, now);
        assert_int_equal(*diff == '\0', strcmp(old, now) == 0);
        free(diff);
    }
}

static void a_long_diff_is_cut_short(void **state)
{
    enum { LINES = 100000 };
    static char old[LINES * LINE_BYTES + 1], now[sizeof old];

    (void)state;
    for (size_t at = 0; at < sizeof old - 1; at++) {
        old[at] = at % LINE_BYTES ? '\n' : 'a';
        now[at] = at % LINE_BYTES ? '\n' : 'b';
    }

    char *diff = diff_of(old, now);

    assert_in_range(strlen(diff), 1, 1000);
    assert_non_null(strstr(diff, "-a\n+b\n"));
    assert_true(text_ends_with(diff, "... and more\n"));
    free(diff);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_median_is_the_middle_of_the_finite_numbers),
        cmocka_unit_test(the_interval_holds_95_percent_however_large_the_mean),
        cmocka_unit_test(a_diff_turns_one_text_into_the_other),
        cmocka_unit_test(a_long_diff_is_cut_short),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
