/* The verifier reports planted faults, and only those. */
#include "tests/unit/worlds.h"

#include <stdio.h>
#include <string.h>

#include "capture/verify.h"

/* Survival with seed 1, and the rest of the file as given. */
static bool read_capture(Capture *capture, const char *rest, Strictness strictness, SimError *error)
{
    FILE *file = tmpfile();
    char path[32];

    assert_non_null(file);
    fprintf(file, "{\"metadata\":{\"mode\":\"survival\",\"seed\":1},%s}", rest);
    fflush(file);
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(file));

    const bool ok = capture_read(capture, path, strictness, error);

    fclose(file);
    return ok;
}

static Verdict verdict_on(const char *checkpoint, unsigned options)
{
    char rest[512];
    Capture capture;
    SimError error;

    snprintf(rest, sizeof rest, "\"checkpoints\":[%s]", checkpoint);
    if (!read_capture(&capture, rest, READ_STRICT, &error))
        fail_msg("%s", error.text);

    const Verdict verdict = capture_verify(&capture, options);

    capture_free(&capture);
    return verdict;
}

static void assert_passes(const char *checkpoint, unsigned options)
{
    Verdict verdict = verdict_on(checkpoint, options);

    assert_false(verdict.diverged);
    verdict_free(&verdict);
}

static void assert_fault(const char *checkpoint, unsigned options, int32_t tick, const char *field,
                         double actual)
{
    Verdict verdict = verdict_on(checkpoint, options);

    assert_int_equal(verdict.tick, tick);
    assert_int_equal(verdict.fields.count, 1);
    assert_string_equal(verdict.fields.items[0].name, field);
    assert_true(verdict.fields.items[0].actual == actual);
    verdict_free(&verdict);
}

static void a_float_just_past_tolerance(void **state)
{
    (void)state;
    assert_passes("{\"tick\":0,\"player\":{\"heading\":0.0000099}}", 0);
    assert_fault("{\"tick\":0,\"player\":{\"heading\":0.0000101}}", 0, 0, "player[0].heading", 0);
    assert_fault("{\"tick\":0,\"player\":{\"heading\":1e-9}}", COMPARE_EXACT, 0,
                 "player[0].heading", 0);
    assert_fault("{\"tick\":0,\"player\":{\"ammo\":10.000001}}", 0, 0, "player[0].ammo", 10);
    assert_fault("{\"tick\":0,\"player\":{\"health\":100.000008}}", 0, 0, "player[0].health", 100);
}

static void one_extra_draw(void **state)
{
    Verdict verdict = verdict_on(
        "{\"tick\":0,\"rng_calls\":5494,\"draws\":{\"start\":386,\"terrain\":5106,\"frame\":2}}",
        0);

    (void)state;
    assert_true(verdict.draws.expected == 5494 && verdict.draws.actual == 5493);
    assert_int_equal(verdict.purposes.count, 1);
    assert_string_equal(verdict.purposes.items[0].name, "frame");
    verdict_free(&verdict);
    assert_passes("{\"tick\":0,\"rng_calls\":5493,\"draws\":{\"frame\":2}}", 0);
}

static void a_missing_creature(void **state)
{
    (void)state;
    assert_passes("{\"tick\":1,\"creatures\":[{\"index\":0},{\"index\":1,\"active\":false}]}", 0);
    assert_fault("{\"tick\":1,\"creatures\":[]}", 0, 1, "creatures[0].active", 1);
    assert_fault("{\"tick\":1,\"creatures\":[{\"index\":0},{\"index\":7,\"size\":5}]}", 0, 1,
                 "creatures[7].active", 0);
}

static void a_wrong_digest(void **state)
{
    (void)state;
    assert_passes("{\"tick\":0,\"digests\":{\"player\":1735312886,\"creatures\":0}}", 0);
    assert_fault("{\"tick\":0,\"digests\":{\"player\":1735312887}}", 0, 0, "digests.player",
                 1735312886);
}

static void only_the_first_divergence_is_reported(void **state)
{
    (void)state;
    assert_fault("{\"tick\":9,\"elapsed_ms\":0},{\"tick_counter\":3,\"elapsed_ms\":0}", 0, 3,
                 "elapsed_ms", 48);
}

static void another_writers_hash_is_not_compared(void **state)
{
    (void)state;
    assert_passes("{\"tick\":0,\"command_hash\":12345}", 0);
}

static void a_mistyped_field_name(void **state)
{
    const char *rest = "\"checkpoints\":[{\"tick\":0,\"score\":0,\"player\":{\"helth\":1}}]";
    Capture capture;
    SimError error;

    (void)state;
    assert_false(read_capture(&capture, rest, READ_STRICT, &error));
    assert_non_null(strstr(
        error.text, ":1: checkpoints[0]: player: unknown field 'helth'; did you mean 'health'?"));
    assert_true(read_capture(&capture, rest, READ_LENIENT, &error));
    assert_int_equal(capture.unknown_names, 1);
    assert_int_equal(capture.expectations.count, 1);
    capture_free(&capture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_float_just_past_tolerance),
        cmocka_unit_test(one_extra_draw),
        cmocka_unit_test(a_missing_creature),
        cmocka_unit_test(a_wrong_digest),
        cmocka_unit_test(only_the_first_divergence_is_reported),
        cmocka_unit_test(another_writers_hash_is_not_compared),
        cmocka_unit_test(a_mistyped_field_name),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
