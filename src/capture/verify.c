/* Replaying a capture against its own checkpoints. */
#include "capture/verify.h"

#include <stdlib.h>

void verdict_free(Verdict *verdict)
{
    free(verdict->fields.items);
    free(verdict->purposes.items);
}

static void explain_draws(const Capture *capture, const World *world, Verdict *verdict)
{
    const FieldRef calls = field_ref(GROUP_ROOT, field_lookup(GROUP_ROOT, "rng_calls", NULL), 0);
    const Expectation *total = capture_stored(capture, world->tick, &(Expectation){.ref = calls});
    double expected[DRAW_LABELS];
    bool any = false;

    verdict->draws =
        (Comparison){.expected = total ? total->value : (double)NAN, .actual = world->rng_calls};
    for (int label = 0; label < DRAW_LABELS; label++) {
        const Expectation like = {.ref = field_ref(GROUP_DRAWS, 0, label), .kind = EXPECT_DRAWS};
        const Expectation *stored = capture_stored(capture, world->tick, &like);

        expected[label] = stored ? stored->value : 0;
        any |= stored != NULL;
    }
    for (int label = 0; any && label < DRAW_LABELS; label++)
        verdict_compare_purpose(verdict, label, expected[label], world->journal.draws[label]);
}

void verdict_compare_purpose(Verdict *verdict, int label, double expected, double actual)
{
    Comparison purpose = {.expected = expected, .actual = actual};

    snprintf(purpose.name, sizeof purpose.name, "%s", name_of(NAMES_DRAW, label));
    if (expected != actual)
        LIST_PUSH(&verdict->purposes, purpose);
}

/* Returns false if it was interrupted. */
static bool play_to(const Timeline *timeline, World *world, int32_t tick,
                    const volatile sig_atomic_t *interrupt)
{
    while (world->tick < tick && !(interrupt && *interrupt))
        timeline_play_tick(timeline, world);
    return world->tick == tick;
}

Verdict capture_verify_until(const Capture *capture, unsigned options,
                             const volatile sig_atomic_t *interrupt)
{
    World *world = memory_resize(NULL, sizeof *world);
    Verdict verdict = {.last_agreed = -1};

    timeline_start(&capture->timeline, world);
    for (int32_t from = 0; !verdict.diverged && from <= capture->duration; from = world->tick + 1) {
        const Checkpoint *next = capture_next_checkpoint(capture, from);

        if (from > 0)
            verdict.last_agreed = world->tick;
        if (!play_to(&capture->timeline, world, next ? next->tick : capture->duration, interrupt))
            break;
        verdict.diverged = !capture_tally(capture, world, options, &verdict.fields, &verdict.tally);
    }
    verdict.tick = world->tick;
    if (verdict.diverged)
        explain_draws(capture, world, &verdict);
    free(world);
    return verdict;
}

Verdict capture_verify(const Capture *capture, unsigned options)
{
    return capture_verify_until(capture, options, NULL);
}
