/* Stepping two captures side by side, to the first tick at which they part. */
#include <stdlib.h>
#include <string.h>

#include "capture/verify.h"

typedef struct {
    const Capture *captures[2];
    World worlds[2];
    Verdict *verdict;
} Pair;

static void note(Verdict *verdict, Comparison comparison, double actual)
{
    comparison.actual = actual;
    LIST_PUSH(&verdict->fields, comparison);
}

/* Unless the first capture's leeway says otherwise, any difference counts. */
static bool forgiven(const Pair *pair, const Expectation *mine, double theirs)
{
    const Leeway *leeway = pair->captures[0]->leeway;

    tally_note_digest(&pair->verdict->tally, leeway, mine);
    return leeway_agrees(leeway_for(leeway, mine), 0, mine->value, theirs);
}

static uint64_t key_of(const Expectation *expectation)
{
    const FieldRef ref = expectation->ref;

    return (uint64_t)expectation->kind << 32 | (uint64_t)ref.group << 24 |
           (uint64_t)ref.field << 16 | ref.slot;
}

static int by_key(const void *a, const void *b)
{
    return (key_of(a) > key_of(b)) - (key_of(a) < key_of(b));
}

/* All that a side stores for one tick, in order of key, so that a horde's is quick to search. */
typedef LIST(Expectation) Stored;

static Stored stored_at(const Capture *capture, int32_t tick)
{
    const Checkpoint *checkpoint;
    Stored stored = {0};

    for (size_t nth = 0; (checkpoint = capture_checkpoint_at(capture, tick, nth)); nth++) {
        for (size_t i = checkpoint->first; i < checkpoint->first + checkpoint->count; i++) {
            if (capture_compares(capture, &capture->expectations.items[i]))
                LIST_PUSH(&stored, capture->expectations.items[i]);
        }
    }
    if (stored.count > 0)
        qsort(stored.items, stored.count, sizeof(Expectation), by_key);
    return stored;
}

static const Expectation *find(const Stored *stored, const Expectation *like)
{
    return stored->count > 0 ? bsearch(like, stored->items, stored->count, sizeof *like, by_key)
                             : NULL;
}

/*
 * A slot that the other side's list leaves out is free. From side 1, only the slots that side 0
 * doesn't name are left to look at.
 */
static void compare_stored(const Pair *pair, int side, const Checkpoint *checkpoint)
{
    const Capture *capture = pair->captures[side];
    Stored other = stored_at(pair->captures[!side], checkpoint->tick);

    for (size_t i = checkpoint->first; i < checkpoint->first + checkpoint->count; i++) {
        const Expectation *mine = &capture->expectations.items[i], *theirs = find(&other, mine);
        const Expectation list = {.ref = field_ref(mine->ref.group, 0, 0), .kind = EXPECT_LISTED};
        const bool comparable = theirs ? side == 0 && capture_compares(capture, mine)
                                       : mine->kind == EXPECT_SLOT && find(&other, &list);
        const double value = theirs ? theirs->value : 0;

        if (comparable && !forgiven(pair, mine, value)) {
            Comparison comparison = comparison_for(mine);

            comparison.expected = side == 0 ? mine->value : value;
            note(pair->verdict, comparison, side == 0 ? value : mine->value);
        }
    }
    free(other.items);
}

static bool stored_alike(const Capture *a, const Checkpoint *in_a, const Capture *b,
                         const Checkpoint *in_b)
{
    bool alike = in_b && in_a->count == in_b->count;

    for (size_t i = 0; alike && i < in_a->count; i++) {
        const Expectation *one = &a->expectations.items[in_a->first + i];
        const Expectation *two = &b->expectations.items[in_b->first + i];

        alike = one->value == two->value && one->kind == two->kind &&
                !memcmp(&one->ref, &two->ref, sizeof one->ref);
    }
    return alike;
}

static bool checkpoints_part(const Pair *pair, int32_t tick)
{
    const Capture *a = pair->captures[0], *b = pair->captures[1];

    for (int side = 0; side < 2; side++) {
        const Capture *mine = pair->captures[side], *other = pair->captures[!side];
        const Checkpoint *checkpoint;

        for (size_t nth = 0; (checkpoint = capture_checkpoint_at(mine, tick, nth)); nth++) {
            if (!stored_alike(mine, checkpoint, other, capture_checkpoint_at(other, tick, nth)))
                compare_stored(pair, side, checkpoint);
        }
    }
    for (FinalFigure figure = 0;
         tick == a->duration && tick == b->duration && figure < FINAL_FIGURES; figure++) {
        if (!isunordered(a->final[figure], b->final[figure]) &&
            !leeway_agrees(leeway_for_final(a->leeway, figure), 0, a->final[figure],
                           b->final[figure]))
            note(pair->verdict, comparison_for_final(a, figure), b->final[figure]);
    }
    return pair->verdict->fields.count > 0;
}

/* Inputs that come to the same play are no difference, and neither is what a free slot holds. */
static void note_field(FieldRef ref, void *context)
{
    const Pair *pair = context;
    const bool in_use = group_slot_active(&pair->worlds[0], ref.group, ref.slot) ||
                        group_slot_active(&pair->worlds[1], ref.group, ref.slot);
    const Expectation in_a = {field_read(&pair->worlds[0], ref), ref, EXPECT_FIELD};
    const double in_b = field_read(&pair->worlds[1], ref);
    const bool has_leeway = !isnan(leeway_for(pair->captures[0]->leeway, &in_a));

    if (ref.group != GROUP_INPUT && in_use && !(has_leeway && forgiven(pair, &in_a, in_b)))
        note(pair->verdict, comparison_for(&in_a), in_b);
}

static bool worlds_part(Pair *pair)
{
    const World *a = &pair->worlds[0], *b = &pair->worlds[1];

    if (memcmp((const char *)a, (const char *)b, offsetof(World, journal)) != 0)
        fields_diff(a, b, note_field, pair);
    if (pair->verdict->fields.count == 0)
        return false;
    pair->verdict->draws = (Comparison){.expected = a->rng_calls, .actual = b->rng_calls};
    for (int label = 0; label < DRAW_LABELS; label++)
        verdict_compare_purpose(pair->verdict, label, a->journal.draws[label],
                                b->journal.draws[label]);
    return true;
}

static Parting find_parting(Pair *pair)
{
    const Capture *a = pair->captures[0], *b = pair->captures[1];

    for (int32_t tick = 0;; tick++) {
        pair->verdict->tick = tick;
        if (checkpoints_part(pair, tick))
            return PART_IN_CHECKPOINTS;
        if (worlds_part(pair))
            return PART_IN_WORLDS;
        if (tick == a->duration || tick == b->duration)
            break;
        timeline_play_tick(&a->timeline, &pair->worlds[0]);
        timeline_play_tick(&b->timeline, &pair->worlds[1]);
    }
    if (a->duration != b->duration) {
        note(pair->verdict, (Comparison){"duration_ticks", .expected = a->duration}, b->duration);
        return PART_IN_LENGTH;
    }
    timeline_apply_edits(&a->timeline, &pair->worlds[0]);
    timeline_apply_edits(&b->timeline, &pair->worlds[1]);
    return worlds_part(pair) ? PART_IN_WORLDS : PART_NOWHERE;
}

Parting capture_diff(const Capture *a, const Capture *b, Verdict *verdict)
{
    Pair *pair = memory_zeroed(sizeof *pair);

    *verdict =
        (Verdict){.last_agreed = -1, .draws = {.expected = (double)NAN, .actual = (double)NAN}};
    pair->captures[0] = a;
    pair->captures[1] = b;
    pair->verdict = verdict;
    timeline_start(&a->timeline, &pair->worlds[0]);
    timeline_start(&b->timeline, &pair->worlds[1]);

    const Parting parting = find_parting(pair);

    verdict->diverged = parting != PART_NOWHERE;
    free(pair);
    return parting;
}
