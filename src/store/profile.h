/* A player's progress through the quests, and what it opens. */
#pragma once

#include "sim/ids.h"
#include "store/store.h"

/* Completing this quest, 4.10, opens hardcore and Typ-o. */
enum { VETERAN_QUEST = 4 * QUESTS_PER_TIER };

/* All zero is a new player. */
typedef struct {
    int32_t unlocked, unlocked_hardcore;
    bool tutorial_done;
    int32_t best_ms[QUEST_IDS][SIM_MAX_PLAYERS][2]; /* read it with profile_best() */
} Profile;

/* Adds what is saved to `profile`. Progress only grows, so copies of the game can't undo it. */
void profile_load(const Store *store, Profile *profile);

/* The same, and then writes the sum back. */
bool profile_save(const Store *store, Profile *profile);

/* The best final time of the quest that `settings` name, or 0 if it hasn't been won. */
int32_t profile_best(const Profile *profile, const SimSettings *settings);
void profile_note_win(Profile *profile, const SimSettings *settings, int32_t final_ms);

/* Whether the quest can be chosen. */
bool profile_opens(const Profile *profile, int32_t quest, bool hardcore);

/* Whether a run uses only the quests, weapons and perks that this player has earned. */
bool profile_allows(const Profile *profile, const SimSettings *settings);
