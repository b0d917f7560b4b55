/*
 * Plays the lines of flatten.c, and at each check prints a hash of every field in use, and one of
 * the dangers that the bot would see. It needs only sim/ and a C library, so it builds for targets
 * that have none of the program's other libraries.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sim/bot/danger.h"
#include "sim/fields/fields.h"

#define HASH_PRIME 0x100000001b3u

static World world;
static SimInput inputs[SIM_MAX_PLAYERS];

static double next(char **line)
{
    return strtod(*line, line);
}

static bool start(char *line)
{
    SimSettings settings = {.mode = (SimMode)next(&line)};

    settings.seed = (uint32_t)next(&line);
    settings.quest = (int32_t)next(&line);
    settings.players = (int32_t)next(&line);
    settings.retries = (int32_t)next(&line);
    settings.unlocked = (int32_t)next(&line);
    settings.unlocked_hardcore = (int32_t)next(&line);
    settings.hardcore = next(&line) != 0;
    inputs[0] = inputs[1] = sim_idle_input();
    return sim_start(&world, &settings, NULL);
}

static void hold(char *line)
{
    SimInput *input = &inputs[next(&line) != 0];

    input->keys = (uint8_t)next(&line);
    input->move = (uint8_t)next(&line);
    input->aim = (uint8_t)next(&line);
    input->move_x = (float)next(&line);
    input->move_y = (float)next(&line);
    input->aim_x = (float)next(&line);
    input->aim_y = (float)next(&line);
}

static uint64_t hash_world(void)
{
    uint64_t hash = 0;

    for (GroupId id = 0; id < GROUP_COUNT; id++) {
        for (int slot = 0; slot < field_groups[id].slots; slot++) {
            for (int i = 0; i < field_groups[id].field_count && group_slot_active(&world, id, slot);
                 i++)
                hash = (hash + field_bits(&world, field_ref(id, i, slot))) * HASH_PRIME;
        }
    }
    return hash;
}

/* No capture calls the bot, and its kernel too must give the same bits everywhere. */
static uint64_t hash_dangers(void)
{
    Outlook outlook = {0};
    uint32_t bits[OUTLOOK_PLACES];
    uint64_t hash = 0;

    for (int i = 0; i < OUTLOOK_PLACES; i++)
        outlook_set(&outlook, i, vec(50.0f * (float)i, world.player[0].pos.y), 0.05f * (float)i);
    outlook_add_dangers(&outlook, &world);
    memcpy(bits, outlook.danger, sizeof bits);
    for (int i = 0; i < OUTLOOK_PLACES; i++)
        hash = (hash + bits[i]) * HASH_PRIME;
    return hash;
}

int main(void)
{
    char line[4096];
    bool ok = true;

    while (ok && fgets(line, sizeof line, stdin)) {
        char *rest = line + strcspn(line, " ");

        if (strncmp(line, "step", 4) == 0)
            sim_step(&world, inputs);
        else if (strncmp(line, "input", 5) == 0)
            hold(rest);
        else if (strncmp(line, "check", 5) == 0)
            printf("%016" PRIx64 " %016" PRIx64 " tick %d of%s", hash_world(), hash_dangers(),
                   world.tick, rest);
        else
            ok = strncmp(line, "start", 5) == 0 ? start(rest) : sim_edit(&world, rest, NULL);
    }
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
