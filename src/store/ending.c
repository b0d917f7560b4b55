/* Deciding whether a run counts, and writing it down. */
#include "store/ending.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "run/setup.h"
#include "store/daily.h"
#include "store/statistics.h"

const char *ending_why_unranked(const Profile *profile, const Run *run, const Credit *credit)
{
    const Timeline *timeline = run_timeline(run);
    const int32_t today = daily_today(), day = daily_day_of(&timeline->settings, today);

    if (credit->gave_up)
        return "it was given up";
    if (credit->changed_hands)
        return "its second seat changed hands";
    if (timeline->assisted)
        return "it was poked, rewound, taken over or bot-played";
    if (setup_end(timeline) || settings_are_arena(&timeline->settings))
        return NULL;
    if (day)
        return daily_is_open(day, today) ? NULL : "its day is over";
    if (!profile_allows(profile, &timeline->settings))
        return "it used a quest, weapons or perks that you have not unlocked";
    return NULL;
}

static void record_progress(const Ending *ending, const Store *store, Profile *profile,
                            const World *world)
{
    const bool won = world->outcome == OUTCOME_QUEST_COMPLETED;
    const bool taught = world->outcome == OUTCOME_TUTORIAL_DONE;
    /* A quest won on the tick that its last player dies is failed, but its unlock stands. */
    const bool gained = world->unlocked > world->settings.unlocked ||
                        world->unlocked_hardcore > world->settings.unlocked_hardcore;

    if (world->unlocked > profile->unlocked)
        profile->unlocked = world->unlocked;
    if (world->unlocked_hardcore > profile->unlocked_hardcore)
        profile->unlocked_hardcore = world->unlocked_hardcore;
    profile->tutorial_done |= taught;
    if (won)
        profile_note_win(profile, &world->settings, ending->result.time_ms);
    if (won || taught || gained)
        profile_save(store, profile);
}

/* Returns the place of `ours`, which is among the scores or NULL. */
static int copy_board(Ending *ending, const Scores *scores, const Result *ours)
{
    const Result *top[BOARD_SIZE];
    int found = BOARD_SIZE;

    ending->top_count = scores_top(scores, ending->result.board, top);
    for (int place = 0; place < ending->top_count; place++) {
        ending->top[place] = *top[place];
        found = top[place] == ours ? place : found;
    }
    return found;
}

static void record_score(Ending *ending, const Store *store, Run *run)
{
    Scores scores = {0};

    ending->saved = scores_add(store, &scores, ending->result, run);
    ending->place = copy_board(ending, &scores, &scores.items[scores.count - 1]);
    free(scores.items);
}

void ending_find_board(Ending *ending, const Store *store, int place)
{
    Scores scores = {0};

    scores_load(store, &scores);
    copy_board(ending, &scores, NULL);
    if (place >= 0 && place < ending->top_count &&
        result_merit(&ending->top[place]) == result_merit(&ending->result))
        ending->place = place;
    free(scores.items);
}

void ending_describe(Ending *ending, const Run *run, const char *name)
{
    *ending = (Ending){.result = result_of(run_world(run), false, name), .place = BOARD_SIZE};
    ending->result.board = board_of_run(run_timeline(run));
}

void ending_count(const Ending *ending, const Store *store, const Run *run)
{
    const Board *board = &ending->result.board;

    if (!run_timeline(run)->assisted && board->mode != SIM_TUTORIAL && !board->setup)
        statistics_add(store, &ending->result, run_world(run));
}

void ending_recall(Ending *ending, const Store *store, const Profile *profile, const Run *run,
                   const Result *result, Credit credit)
{
    Scores scores = {0};

    *ending = (Ending){
        .result = *result,
        .unranked = result->ranked ? NULL : ending_why_unranked(profile, run, &credit),
        .before = *profile,
        .saved = true,
        .given_up = credit.gave_up,
    };
    scores_load(store, &scores);
    ending->place = copy_board(ending, &scores, result_with_replay(&scores, result->replay));
    free(scores.items);
}

void ending_record(Ending *ending, const Store *store, Profile *profile, Run *run, Credit credit)
{
    const char *unranked = ending_why_unranked(profile, run, &credit);

    *ending = (Ending){
        .result = result_of(run_world(run), !unranked, credit.name),
        .unranked = unranked,
        .before = *profile,
        .place = BOARD_SIZE,
        .given_up = credit.gave_up,
    };
    ending->result.board = board_of_run(run_timeline(run));
    if (credit.id && strlen(credit.id) < STAMPED_NAME_SIZE)
        snprintf(ending->result.replay, STAMPED_NAME_SIZE, "%s", credit.id);
    if (credit.partner)
        snprintf(ending->result.partner, PLAYER_NAME_SIZE, "%s", credit.partner);

    const Board *board = &ending->result.board;

    if (!unranked && !board->day && !board->setup)
        record_progress(ending, store, profile, run_world(run));
    ending_count(ending, store, run);
    record_score(ending, store, run);
}
