/* The installed interface. sim_step() is in step.c. */
#include "sim/sim.h"

#include "sim/edit.h"
#include "sim/error.h"

SimSettings sim_default_settings(SimMode mode)
{
    return (SimSettings){
        .mode = mode,
        .seed = 1,
        .quest = QUEST_LAND_HOSTILE,
        .players = 1,
        .unlocked = QUEST_COUNT,
        .unlocked_hardcore = QUEST_COUNT,
    };
}

SimInput sim_idle_input(void)
{
    return (SimInput){.aim_x = ARENA_SIZE / 2, .aim_y = ARENA_SIZE / 2};
}

size_t sim_world_size(void)
{
    return sizeof(World);
}

bool sim_start(World *world, const SimSettings *settings, SimError *error)
{
    if (!settings_check(settings, error))
        return false;
    world_start(world, settings);
    return true;
}

bool sim_edit(World *world, const char *command, SimError *error)
{
    Edit edit;

    if (!edit_parse(command, &edit, error))
        return false;
    edit_apply(world, &edit);
    return true;
}

bool sim_read(const World *world, const char *path, double *value, SimError *error)
{
    FieldRef ref;

    if (!field_parse(path, &ref, error))
        return false;
    if (field_of(ref)->type == FIELD_TEXT)
        return error_set(error, "%s is text, not a number", path);
    *value = field_read(world, ref);
    return true;
}
