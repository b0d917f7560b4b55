/* Quests: a list of timed spawns, won when it is used up and the last creature is gone. */
#pragma once

#include "sim/world.h"

void quest_start(World *world);

/* Fills in the spawn list of the run's quest. */
void quest_build_spawns(World *world);

/* Makes the draws for the ground's stamps, and keeps its textures for the display. */
void quest_lay_terrain(World *world, const QuestSpec *quest);

/* The mode's two phases. */
void quest_clock(World *world);
void quest_update(World *world);

static inline bool quest_is(const World *world, QuestId quest)
{
    return world->settings.mode == SIM_QUEST && world->settings.quest == (int32_t)quest;
}

static inline bool quest_is_hardcore(const World *world, QuestId quest)
{
    return quest_is(world, quest) && world->settings.hardcore;
}
