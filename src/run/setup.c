/* The set-up of a custom quest. */
#include "run/setup.h"

#include <stdio.h>
#include <stdlib.h>

/* The head that holds the first `edits` edits, the last of which are at `tick`. */
static Timeline head_with_edits(const Timeline *timeline, int32_t tick, size_t edits)
{
    Timeline head = timeline_head(timeline, tick);

    for (size_t i = head.edits.count; i < edits; i++)
        timeline_add_edit(&head, tick, &TRACK_AT(&timeline->edits, i).edit);
    head.assisted = false;
    return head;
}

static Timeline seal_at(const Timeline *timeline, int32_t tick, const char *title)
{
    Timeline setup = head_with_edits(timeline, tick, timeline_edits_before(timeline, tick + 1));
    Edit edit = {.kind = EDIT_TITLE};

    snprintf(edit.text, sizeof edit.text, "%s", title);
    timeline_add_edit(&setup, tick, &edit);
    return setup;
}

Timeline setup_seal(const Run *run, const char *title)
{
    return seal_at(run_timeline(run), run_world(run)->tick, title);
}

size_t setup_edits(const Timeline *timeline)
{
    for (size_t i = 0; i < timeline->edits.count; i++) {
        if (TRACK_AT(&timeline->edits, i).edit.kind == EDIT_TITLE)
            return i + 1;
    }
    return 0;
}

const TimedEdit *setup_end(const Timeline *timeline)
{
    const size_t edits = setup_edits(timeline);

    return edits ? &TRACK_AT(&timeline->edits, edits - 1) : NULL;
}

Timeline setup_copy(const Timeline *timeline)
{
    const TimedEdit *end = setup_end(timeline);

    return end ? head_with_edits(timeline, end->tick, setup_edits(timeline)) : (Timeline){0};
}

Timeline setup_to_race(const Timeline *ghost)
{
    return settings_are_arena(&ghost->settings) && !setup_end(ghost) ? seal_at(ghost, 0, "Arena")
                                                                     : setup_copy(ghost);
}

Run *setup_open(const Timeline *setup, size_t keyframe_bytes)
{
    Timeline timeline = timeline_copy(setup);

    timeline.rules = RULES_NEWEST;

    Run *run = run_open(&timeline, keyframe_bytes);

    run_seek(run, run_now(run), setup->length);
    return run;
}

typedef struct {
    World fresh, world;
    uint64_t hash;
} Hashing;

/* A sum of FNV-1a hashes. Boards are saved under it, so it must not depend on the table's order. */
static void hash_field(FieldRef ref, void *context)
{
    Hashing *hashing = context;
    char path[FIELD_PATH_SIZE], line[FIELD_PATH_SIZE + FIELD_TEXT_SIZE];
    uint64_t hash = 0xcbf29ce484222325;

    if (field_of(ref)->type == FIELD_TEXT)
        return;
    field_path(ref, path);
    snprintf(line, sizeof line, "%s %u", path, field_bits(&hashing->world, ref));
    for (const char *at = line; *at; at++)
        hash = (hash ^ (uint8_t)*at) * 0x100000001b3;
    hashing->hash += hash;
}

uint64_t setup_hash(const Timeline *timeline)
{
    if (!setup_end(timeline))
        return 0;

    Timeline setup = setup_copy(timeline);
    Hashing *hashing = memory_zeroed(sizeof *hashing);

    timeline_start(&setup, &hashing->fresh);
    hashing->world = hashing->fresh;
    while (hashing->world.tick < setup.length)
        timeline_play_tick(&setup, &hashing->world);
    timeline_apply_edits(&setup, &hashing->world);
    for (int field = 0; field < field_groups[GROUP_SETTINGS].field_count; field++)
        hash_field(field_ref(GROUP_SETTINGS, field, 0), hashing);
    fields_diff(&hashing->fresh, &hashing->world, hash_field, hashing);

    const uint64_t hash = hashing->hash;

    free(hashing);
    timeline_free(&setup);
    return hash ? hash : 1;
}
