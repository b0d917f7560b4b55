/* A world as a checkpoint. */
#include "capture/print.h"

#include "capture/compare.h"

static void take(void *out, const char *text, size_t size)
{
    fwrite(text, 1, size, out);
}

CaptureWriter print_writer(FILE *out)
{
    return (CaptureWriter){take, .context = out};
}

/* With the comma before it, unless it is the first. */
static void print_name(CaptureWriter *writer, const char *name, bool first)
{
    writer_put(writer, first ? "\"" : ",\"");
    writer_put(writer, name);
    writer_put(writer, "\":");
}

static void print_digests(CaptureWriter *writer, const Checksum *checksum)
{
    writer_put(writer, ",\"digests\":{");
    for (int i = 0; i < DIGESTS; i++) {
        print_name(writer, field_groups[FIRST_DIGEST + i].name, i == 0);
        writer_format(writer, "%u", checksum->digests[i]);
    }
    writer_format(writer, "},\"command_hash\":%u", checksum->command_hash);
}

void print_open_brief(CaptureWriter *writer, int32_t tick, Checksum checksum)
{
    writer_open_checkpoint(writer, tick, checksum.rng_calls, checksum.rng_state);
    print_digests(writer, &checksum);
}

/* The captured fields of one slot. JSON has no place for one that isn't finite. */
static void print_fields(CaptureWriter *writer, const World *world, GroupId id, int slot)
{
    bool first = true;

    for (int i = 0; i < field_groups[id].field_count; i++) {
        const Field *field = &field_groups[id].fields[i];
        const double value = field_read(world, field_ref(id, i, slot));

        if (!(field->traits & FIELD_CAPTURED) || !isfinite(value))
            continue;
        if (field->name[0])
            print_name(writer, field->name, first);
        if (field->type == FIELD_FLOAT)
            writer_float(writer, (float)value);
        else
            writer_format(writer, "%lld", (long long)value);
        first = false;
    }
}

static void print_group(CaptureWriter *writer, const World *world, GroupId id)
{
    const Group *group = &field_groups[id];
    const bool is_list = id == GROUP_PLAYER ? world->settings.players > 1 : group->slots > 1;
    const bool has_records = group->fields[0].name[0];
    const char *separator = "";

    print_name(writer, group->name, false);
    writer_put(writer, is_list ? "[" : "");
    for (int slot = 0; slot < group->slots; slot++) {
        if (!group_slot_active(world, id, slot))
            continue;
        writer_put(writer, separator);
        writer_put(writer, has_records ? "{" : "");
        print_fields(writer, world, id, slot);
        writer_put(writer, has_records ? "}" : "");
        separator = ",";
    }
    writer_put(writer, is_list ? "]" : "");
}

static void print_draws(CaptureWriter *writer, const World *world)
{
    bool first = true;

    writer_put(writer, ",\"draws\":{");
    for (int32_t label = 0; label < DRAW_LABELS; label++) {
        if (world->journal.draws[label] != 0) {
            print_name(writer, name_of(NAMES_DRAW, label), first);
            writer_format(writer, "%d", world->journal.draws[label]);
            first = false;
        }
    }
    writer_close_object(writer);
}

void print_full(CaptureWriter *writer, const World *world)
{
    const Checksum checksum = checksum_of(world);

    writer_put(writer, "{");
    print_fields(writer, world, GROUP_ROOT, 0);
    print_digests(writer, &checksum);
    for (GroupId id = GROUP_ROOT + 1; id <= GROUP_BONUSES; id++)
        print_group(writer, world, id);
    print_draws(writer, world);
    writer_close_object(writer);
}

bool print_full_has(const Expectation *expectation)
{
    const FieldRef ref = expectation->ref;

    return expectation->kind != EXPECT_FIELD || field_of(ref)->traits & FIELD_CAPTURED ||
           expectation_is_hash(expectation);
}

void capture_print_world(FILE *out, const World *world)
{
    CaptureWriter writer = print_writer(out);

    print_full(&writer, world);
}
