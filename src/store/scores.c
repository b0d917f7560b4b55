/* scores.json and the replay folder, which holds a file for as long as a result names it. */
#include "store/scores.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "capture/capture.h"
#include "sim/queries.h"
#include "store/document.h"

#define REPLAY_FOLDER "replays/"

Board board_of(const SimSettings *settings)
{
    return (Board){
        .mode = settings->mode,
        .quest = settings->mode == SIM_QUEST ? settings->quest : 0,
        .players = settings->players,
        .hardcore = settings->hardcore,
    };
}

Result result_of(const World *world, bool earned, const char *name)
{
    const bool won = world->outcome == OUTCOME_QUEST_COMPLETED;
    const bool scored = won || world->outcome == OUTCOME_GAME_OVER;
    Result result = {
        .board = board_of(&world->settings),
        .outcome = world->outcome,
        .experience = world->player[0].experience,
        .kills = world->kill_count,
        .time_ms = won ? quest_time(world).final : world->elapsed_ms,
        .ranked = earned && scored && world->settings.mode != SIM_TUTORIAL,
        .date = time(NULL),
    };

    snprintf(result.name, sizeof result.name, "%s", name);
    return result;
}

static bool same_board(Board a, Board b)
{
    return a.mode == b.mode && a.quest == b.quest && a.players == b.players &&
           a.hardcore == b.hardcore;
}

/* Greater is better: a quest is a race, Rush is about lasting, and the rest go by experience. */
static int64_t merit(const Result *result)
{
    if (result->board.mode == SIM_QUEST)
        return -(int64_t)result->time_ms;
    return result->board.mode == SIM_RUSH ? result->time_ms : result->experience;
}

int scores_top(const Scores *scores, Board board, const Result *top[BOARD_SIZE])
{
    int count = 0;

    for (size_t i = 0; i < scores->count; i++) {
        const Result *result = &scores->items[i];
        int place = count;

        if (!result->ranked || !same_board(result->board, board))
            continue;
        for (; place > 0 && merit(result) > merit(top[place - 1]); place--) {
            if (place < BOARD_SIZE)
                top[place] = top[place - 1];
        }
        if (place < BOARD_SIZE)
            top[place] = result;
        count += count < BOARD_SIZE;
    }
    return count;
}

static bool deserves_keeping(const Scores *scores, size_t index)
{
    const Result *result = &scores->items[index], *top[BOARD_SIZE];
    const int count = scores_top(scores, result->board, top);

    for (int place = 0; place < count; place++) {
        if (top[place] == result)
            return true;
    }
    return index + RECENT_RUNS >= scores->count;
}

bool scores_find_replay(const Store *store, const Result *result, Path *path)
{
    char name[sizeof REPLAY_FOLDER + STAMPED_NAME_SIZE];

    snprintf(name, sizeof name, REPLAY_FOLDER "%s", result->replay);
    return result->replay[0] && store_find(store, FOLDER_SHARED, name, path);
}

static void delete_replay(const Store *store, const Result *result)
{
    Path path;

    if (scores_find_replay(store, result, &path))
        unlink(path.text);
}

static void save_replay(const Store *store, Result *result, Run *run)
{
    static const char what[] = "the replay";
    Path path;
    SimError error;

    if (!store_prepare(store, FOLDER_SHARED, REPLAY_FOLDER, what, &path))
        return;
    store_stamp("", ".json.gz", result->replay);
    if (scores_find_replay(store, result, &path) && !capture_write(run, path.text, 0, &error)) {
        store_not_saved(store, what, &error);
        result->replay[0] = '\0';
    }
}

static bool decode_board(json_t *entry, Board *board, SimError *error)
{
    return document_name(entry, "mode", NAMES_MODE, &board->mode, error) &&
           (board->mode != SIM_QUEST ||
            document_name(entry, "quest", NAMES_QUEST, &board->quest, error)) &&
           document_int(entry, "players", 1, SIM_MAX_PLAYERS, &board->players, error) &&
           document_flag(entry, "hardcore", &board->hardcore, error);
}

static bool decode_result(json_t *entry, Result *result, SimError *error)
{
    const json_t *date = json_object_get(entry, "date");

    if (!decode_board(entry, &result->board, error) ||
        !document_name(entry, "outcome", NAMES_OUTCOME, &result->outcome, error) ||
        !document_int(entry, "experience", INT32_MIN, INT32_MAX, &result->experience, error) ||
        !document_int(entry, "kills", INT32_MIN, INT32_MAX, &result->kills, error) ||
        !document_int(entry, "time_ms", INT32_MIN, INT32_MAX, &result->time_ms, error) ||
        !document_flag(entry, "ranked", &result->ranked, error) ||
        !document_text(entry, "name", result->name, sizeof result->name, error) ||
        !document_text(entry, "replay", result->replay, sizeof result->replay, error))
        return false;
    /* Pruning deletes this file, so it must not lead anywhere else. */
    if (strchr(result->replay, '/'))
        return error_set(error, "replay: expected a file name without a folder");
    result->date = json_integer_value(date);
    return json_is_integer(date) || error_set(error, "date: expected seconds since 1970");
}

static bool decode(json_t *root, void *content, SimError *error)
{
    Scores *scores = content;
    json_t *runs = NULL;

    if (!document_list(root, "runs", &runs, error))
        return false;
    for (size_t i = 0; i < json_array_size(runs); i++) {
        Result result = {0};

        if (!decode_result(json_array_get(runs, i), &result, error)) {
            scores->count = 0;
            return error_locate(error, "runs[%zu]", i);
        }
        LIST_PUSH(scores, result);
    }
    return true;
}

static json_t *encode_result(const Result *result)
{
    const Board *board = &result->board;

    return json_pack(
        "{ss ss* si sb ss si si si sb sI ss ss}", "mode", name_of(NAMES_MODE, board->mode), "quest",
        board->quest ? name_of(NAMES_QUEST, board->quest) : NULL, "players", board->players,
        "hardcore", board->hardcore, "outcome", name_of(NAMES_OUTCOME, result->outcome),
        "experience", result->experience, "kills", result->kills, "time_ms", result->time_ms,
        "ranked", result->ranked, "date", (json_int_t)result->date, "name", result->name, "replay",
        result->replay);
}

static const DocumentKind kind = {
    FOLDER_SHARED, "scores.json", "crimson-scores", "the score", 1, decode,
};

void scores_load(const Store *store, Scores *scores)
{
    scores->count = 0;
    document_load(store, &kind, scores);
}

bool scores_add(const Store *store, Scores *scores, Result result, Run *run)
{
    json_t *runs = json_array();

    /* A long replay is slow to write, so that comes before the lock. */
    save_replay(store, &result, run);
    scores->count = 0;

    Document document = document_begin(store, &kind, scores);

    LIST_PUSH(scores, result);
    for (size_t i = 0; i < scores->count; i++) {
        if (deserves_keeping(scores, i))
            json_array_append_new(runs, encode_result(&scores->items[i]));
    }
    if (!document_commit(&document, json_pack("{so}", "runs", runs))) {
        delete_replay(store, &result);
        return false;
    }
    for (size_t i = 0; i < scores->count; i++) {
        if (!deserves_keeping(scores, i))
            delete_replay(store, &scores->items[i]);
    }
    return true;
}
