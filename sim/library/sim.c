/* Starting, editing and playing, for sim.h. sim_step() is in sim/step.c. */
#include "sim/sim.h"

#include <string.h>

#include "sim/bot/bot.h"
#include "sim/library/c_locale.h"
#include "sim/queries.h"

_Static_assert((int)MAX_EVENTS <= SIM_MAX_SLOTS && (int)PERK_CHOICES == SIM_MAX_OFFER,
               "callers size their arrays by sim.h");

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
    locale_t callers = c_locale_enter(error);
    Edit edit;

    if (!callers)
        return false;

    const bool parsed = edit_parse(command, &edit, error) && edit_fits(world, &edit, error);

    c_locale_leave(callers);
    if (parsed)
        edit_apply(world, &edit);
    return parsed;
}

static SimEvent public_event(const Event *event)
{
    return (SimEvent){
        .kind = event->kind,
        .player = event->player,
        .slot = event->slot,
        .id = event->id,
        .cause = event->cause.kind,
        .cause_slot = event->cause.slot,
        .cause_id = event->cause.id,
        .amount = event->amount,
        .pos_x = event->pos.x,
        .pos_y = event->pos.y,
    };
}

size_t sim_events(const World *world, SimEvent *out, size_t capacity)
{
    const size_t count = (size_t)world->journal.events_stepped;

    for (size_t i = 0; i < count && i < capacity; i++)
        out[i] = public_event(&world->journal.events[i]);
    return count;
}

size_t sim_perk_offer(const World *world, int32_t perks[SIM_MAX_OFFER])
{
    const bool offered = perk_may_choose(world) && !world->perks.choices_dirty;
    const size_t count = offered ? (size_t)perk_choices_shown(world) : 0;

    memcpy(perks, world->perks.choices, count * sizeof *perks);
    return count;
}

SimInput sim_bot_input(const World *world, int player)
{
    const bool playing = player >= 0 && player < world->settings.players;

    return playing ? bot_input(world, player) : sim_idle_input();
}

/* Its commands hold only whole numbers, which every locale writes alike. */
bool sim_bot_command(const World *world, char command[SIM_COMMAND_SIZE])
{
    Edit edit;

    command[0] = '\0';
    if (bot_edit(world, &edit))
        edit_format(&edit, command);
    return command[0];
}
