/*
 * The custom quests: those that come with the game, then the scripts in the data folder's quests/.
 * Their titles are read at once, and a thread then runs each in turn, to find its board or its
 * mistake.
 */
#pragma once

#include "debug/scenario.h"
#include "store/scores.h"

#define CUSTOM_FOLDER "quests"

enum { CUSTOM_MAX_FILES = 500 };

typedef enum { CUSTOM_UNCHECKED, CUSTOM_SOUND, CUSTOM_MISTAKEN } CustomState;

typedef struct {
    ScenarioLabel label;
    CustomState state;
    Board board;      /* if it is sound */
    Phrase brief;     /* if not: "line LINE: cause" */
    SimError mistake; /* and "FILE:LINE: cause", without the folder */
} CustomQuest;

typedef struct CustomQuests CustomQuests;

CustomQuests *custom_quests_open(const Store *store, int players);
void custom_quests_close(CustomQuests *quests);

int custom_quests_count(const CustomQuests *quests);
CustomQuest custom_quests_get(CustomQuests *quests, int index);

/* Why the list lacks some of the folder's files; or NULL. */
const char *custom_quests_shortfall(const CustomQuests *quests);

/* Runs one as its file is now, which may take SCENARIO_SECONDS. */
bool custom_quests_set_up(const CustomQuests *quests, int index, Timeline *setup, SimError *error);
