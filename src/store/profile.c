/* profile.json: the quests completed and their best times. */
#include "store/profile.h"

#include <sys/param.h>

#include "store/document.h"

int32_t profile_best(const Profile *profile, const SimSettings *settings)
{
    return profile->best_ms[settings->quest][settings->players - 1][settings->hardcore];
}

void profile_note_win(Profile *profile, const SimSettings *settings, int32_t final_ms)
{
    int32_t *best = &profile->best_ms[settings->quest][settings->players - 1][settings->hardcore];

    if (*best == 0 || final_ms < *best)
        *best = final_ms;
}

bool profile_opens(const Profile *profile, int32_t quest, bool hardcore)
{
    if (hardcore)
        return profile->unlocked >= VETERAN_QUEST && quest <= profile->unlocked_hardcore + 1;
    return quest <= profile->unlocked + 1;
}

bool profile_allows(const Profile *profile, const SimSettings *settings)
{
    return settings->unlocked <= profile->unlocked &&
           settings->unlocked_hardcore <= profile->unlocked_hardcore &&
           (settings->mode != SIM_QUEST ||
            profile_opens(profile, settings->quest, settings->hardcore));
}

static bool decode_win(json_t *win, Profile *profile, SimError *error)
{
    SimSettings settings = {0};
    int32_t final_ms = 0;

    if (!document_name(win, "quest", NAMES_QUEST, &settings.quest, error) ||
        !document_int(win, "players", 1, SIM_MAX_PLAYERS, &settings.players, error) ||
        !document_flag(win, "hardcore", &settings.hardcore, error) ||
        !document_int(win, "final_ms", INT32_MIN, INT32_MAX, &final_ms, error))
        return false;
    profile_note_win(profile, &settings, final_ms);
    return true;
}

static bool decode(json_t *root, void *content, SimError *error)
{
    Profile *known = content, sum = *known;
    json_t *wins = NULL;

    if (!document_int(root, "unlocked", 0, QUEST_COUNT, &sum.unlocked, error) ||
        !document_int(root, "unlocked_hardcore", 0, QUEST_COUNT, &sum.unlocked_hardcore, error) ||
        !document_flag(root, "tutorial_done", &sum.tutorial_done, error) ||
        !document_list(root, "best", &wins, error))
        return false;
    for (size_t i = 0; i < json_array_size(wins); i++) {
        if (!decode_win(json_array_get(wins, i), &sum, error))
            return error_locate(error, "best[%zu]", i);
    }
    sum.unlocked = MAX(sum.unlocked, known->unlocked);
    sum.unlocked_hardcore = MAX(sum.unlocked_hardcore, known->unlocked_hardcore);
    sum.tutorial_done |= known->tutorial_done;
    *known = sum;
    return true;
}

static json_t *encode_wins(const Profile *profile)
{
    json_t *wins = json_array();

    for (int quest = 1; quest <= QUEST_COUNT; quest++) {
        for (int way = 0; way < 2 * SIM_MAX_PLAYERS; way++) {
            const SimSettings run = {.quest = quest, .players = way / 2 + 1, .hardcore = way % 2};
            const int32_t best = profile_best(profile, &run);

            if (best != 0)
                json_array_append_new(wins,
                                      json_pack("{ss si sb si}", "quest",
                                                name_of(NAMES_QUEST, quest), "players", run.players,
                                                "hardcore", run.hardcore, "final_ms", best));
        }
    }
    return wins;
}

static const DocumentKind kind = {
    FOLDER_DATA, "profile.json", "crimson-profile", "your progress", 1, decode,
};

void profile_load(const Store *store, Profile *profile)
{
    document_load(store, &kind, profile);
}

bool profile_save(const Store *store, Profile *profile)
{
    Document document = document_begin(store, &kind, profile);

    return document_commit(&document, json_pack("{si si sb so}", "unlocked", profile->unlocked,
                                                "unlocked_hardcore", profile->unlocked_hardcore,
                                                "tutorial_done", profile->tutorial_done, "best",
                                                encode_wins(profile)));
}
