/* A world as a checkpoint. */
#include "capture/print.h"

static void print_digests(FILE *out, const Checksum *checksum)
{
    for (int i = 0; i < DIGESTS; i++) {
        fprintf(out, "%s\"%s\":%u", i ? "," : "\"digests\":{", field_groups[FIRST_DIGEST + i].name,
                checksum->digests[i]);
    }
    fprintf(out, "},\"command_hash\":%u", checksum->command_hash);
}

void print_checksum(FILE *out, int32_t tick, const Checksum *checksum)
{
    fprintf(out, "{\"tick\":%d,\"rng_calls\":%u,\"rng_state\":%u,", tick, checksum->rng_calls,
            checksum->rng_state);
    print_digests(out, checksum);
    fputc('}', out);
}

/* The captured fields of one slot. JSON has no place for one that isn't finite. */
static void print_fields(FILE *out, const World *world, GroupId id, int slot)
{
    const char *separator = "";

    for (int i = 0; i < field_groups[id].field_count; i++) {
        const Field *field = &field_groups[id].fields[i];
        const double value = field_read(world, field_ref(id, i, slot));

        if (!(field->traits & FIELD_CAPTURED) || !isfinite(value))
            continue;
        if (field->name[0])
            fprintf(out, "%s\"%s\":", separator, field->name);
        if (field->type == FIELD_FLOAT)
            fputs(piece_float((float)value).text, out);
        else
            fprintf(out, "%lld", (long long)value);
        separator = ",";
    }
}

static void print_group(FILE *out, const World *world, GroupId id)
{
    const Group *group = &field_groups[id];
    const bool is_list = id == GROUP_PLAYER ? world->settings.players > 1 : group->slots > 1;
    const bool has_records = group->fields[0].name[0];
    const char *separator = "";

    fprintf(out, ",\"%s\":%s", group->name, is_list ? "[" : "");
    for (int slot = 0; slot < group->slots; slot++) {
        if (!group_slot_active(world, id, slot))
            continue;
        fprintf(out, "%s%s", separator, has_records ? "{" : "");
        print_fields(out, world, id, slot);
        fputs(has_records ? "}" : "", out);
        separator = ",";
    }
    fputs(is_list ? "]" : "", out);
}

static void print_draws(FILE *out, const World *world)
{
    const char *separator = "";

    fputs(",\"draws\":{", out);
    for (int32_t label = 0; label < DRAW_LABELS; label++) {
        if (world->journal.draws[label] != 0) {
            fprintf(out, "%s\"%s\":%d", separator, name_of(NAMES_DRAW, label),
                    world->journal.draws[label]);
            separator = ",";
        }
    }
    fputc('}', out);
}

void capture_print_world(FILE *out, const World *world)
{
    const Checksum checksum = checksum_of(world);

    fputc('{', out);
    print_fields(out, world, GROUP_ROOT, 0);
    fputc(',', out);
    print_digests(out, &checksum);
    for (GroupId id = GROUP_ROOT + 1; id <= GROUP_BONUSES; id++)
        print_group(out, world, id);
    print_draws(out, world);
    fputc('}', out);
}
