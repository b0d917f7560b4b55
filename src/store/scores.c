/* scores.json and the replay folder, which holds a file for as long as a result names it. */
#include "store/scores.h"

#include <dirent.h>
#include <errno.h>
#include <glob.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "run/setup.h"
#include "sim/queries.h"
#include "store/daily.h"
#include "store/document.h"
#include "store/quota.h"

#define SCORES_FILE "scores.json"

/* A replay is slow to write, so that is done before the lock is taken, under a name with this. */
#define ARRIVING "arriving-"

enum { SETUP_DIGITS = 16 };
enum { ARRIVAL_SECONDS = 600 }; /* after which whoever was writing one is taken to have died */

Board board_of(const SimSettings *settings)
{
    return (Board){
        .mode = settings->mode,
        .quest = settings->mode == SIM_QUEST ? settings->quest : 0,
        .players = settings->players,
        .hardcore = settings->hardcore,
        .day = daily_day_of(settings, daily_today()),
    };
}

Board board_of_run(const Timeline *timeline)
{
    const TimedEdit *end = setup_end(timeline);
    Board board = board_of(&timeline->settings);

    if (end) {
        board.day = 0;
        board.setup = setup_hash(timeline);
        memcpy(board.title, end->edit.text, sizeof board.title);
    }
    return board;
}

Result result_of(const World *world, bool earned, const char *name)
{
    const bool won = world->outcome == OUTCOME_QUEST_COMPLETED;
    const bool scored = won || world->outcome == OUTCOME_GAME_OVER;
    Result result = {
        .board = board_of(&world->settings),
        /* The debugger can leave an outcome that has no name. */
        .outcome = name_of(NAMES_OUTCOME, world->outcome) ? world->outcome : OUTCOME_GAME_OVER,
        .experience = world->player[0].experience,
        .kills = world->kill_count,
        .time_ms = won ? quest_time(world).final : world->elapsed_ms,
        .ranked = earned && scored && world->settings.mode != SIM_TUTORIAL,
        .date = time(NULL),
    };

    snprintf(result.name, sizeof result.name, "%s", name);
    return result;
}

bool board_is_same(const Board *a, const Board *b)
{
    return a->mode == b->mode && a->quest == b->quest && a->players == b->players &&
           a->hardcore == b->hardcore && a->day == b->day && a->setup == b->setup;
}

/* A quest is a race, Rush is about lasting, and the rest go by experience. */
int64_t result_merit(const Result *result)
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

        if (!result->ranked || !board_is_same(&result->board, &board))
            continue;
        for (; place > 0 && result_merit(result) > result_merit(top[place - 1]); place--) {
            if (place < BOARD_SIZE)
                top[place] = top[place - 1];
        }
        if (place < BOARD_SIZE)
            top[place] = result;
        count += count < BOARD_SIZE;
    }
    return count;
}

static bool is_high_score(const Scores *scores, const Result *result)
{
    const Result *top[BOARD_SIZE];
    const int count = scores_top(scores, result->board, top);

    if (result->board.day && daily_today() - result->board.day >= DAILY_BOARDS)
        return false;
    for (int place = 0; place < count; place++) {
        if (top[place] == result)
            return true;
    }
    return false;
}

static bool deserves_keeping(const Scores *scores, size_t index)
{
    return index + RECENT_RUNS >= scores->count || is_high_score(scores, &scores->items[index]);
}

static bool find_file(const Store *store, const char *prefix, const char *name, Path *path)
{
    Path within;

    return name[0] &&
           snprintf(within.text, PATH_MAX, REPLAY_FOLDER "/%s%s", prefix, name) < PATH_MAX &&
           store_find(store, FOLDER_SHARED, within.text, path);
}

bool scores_find_replay(const Store *store, const Result *result, Path *path)
{
    return find_file(store, "", result->replay, path) && access(path->text, F_OK) == 0;
}

static void delete_replay(const Store *store, const Result *result)
{
    Path path;

    if (scores_find_replay(store, result, &path))
        unlink(path.text);
}

static void replay_not_saved(const Store *store, Result *result, const SimError *cause)
{
    store_not_saved(store, "the replay", cause);
    result->replay[0] = '\0';
}

static void write_replay(const Store *store, Result *result, Run *run)
{
    Path path;
    SimError error;

    if (!quota_admits(store, run) ||
        !store_prepare(store, FOLDER_SHARED, REPLAY_FOLDER "/", "the replay", &path)) {
        result->replay[0] = '\0';
        return;
    }
    if (!result->replay[0])
        store_stamp("", ".json.gz", result->replay);
    if (find_file(store, ARRIVING, result->replay, &path) && !quota_write(run, &path, &error))
        replay_not_saved(store, result, &error);
}

static void admit_replay(const Store *store, Result *result)
{
    Path arriving, path;
    SimError error;

    if (!find_file(store, ARRIVING, result->replay, &arriving) ||
        !find_file(store, "", result->replay, &path) || rename(arriving.text, path.text) == 0)
        return;
    error_set(&error, "%s: %s", path.text, strerror(errno));
    replay_not_saved(store, result, &error);
}

const Result *result_with_replay(const Scores *scores, const char *name)
{
    for (size_t i = 0; i < scores->count; i++) {
        if (!strcmp(scores->items[i].replay, name))
            return &scores->items[i];
    }
    return NULL;
}

static bool has_table_set_aside(const Store *store)
{
    Path pattern;
    glob_t found = {0};
    const bool any = store_find(store, FOLDER_SHARED, SCORES_FILE ".damaged-*", &pattern) &&
                     glob(pattern.text, 0, NULL, &found) == 0;

    globfree(&found);
    return any;
}

/*
 * Only in a kiosk: a player's own folder may hold whatever they have put there. And not while there
 * is a damaged table, which the host may yet mend.
 */
static void delete_unlisted(const Store *store, const Scores *scores)
{
    struct stat status;
    Path path;

    if (!store->kiosk_bytes || has_table_set_aside(store) ||
        !store_find(store, FOLDER_SHARED, REPLAY_FOLDER, &path))
        return;

    DIR *listing = opendir(path.text);

    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        const char *name = entry->d_name;

        if (!result_with_replay(scores, name) && find_file(store, "", name, &path) &&
            lstat(path.text, &status) == 0 && S_ISREG(status.st_mode) &&
            (!strstr(name, ARRIVING) || time(NULL) - status.st_mtime > ARRIVAL_SECONDS))
            unlink(path.text);
    }
    closedir(listing);
}

static QuotaClaim claim_of_replay(const void *scores, const char *name)
{
    const Result *result = result_with_replay(scores, name);

    return result ? (QuotaClaim){result->name, is_high_score(scores, result)}
                  : (QuotaClaim){"", false};
}

static bool decode_setup(json_t *entry, Board *board, SimError *error)
{
    char digits[SETUP_DIGITS + 1];

    if (!document_text(entry, "setup", digits, sizeof digits, error))
        return false;
    board->setup = strtoull(digits, NULL, 16);
    if (strspn(digits, "0123456789abcdef") != SETUP_DIGITS || !board->setup)
        return error_set(error, "setup: expected %d hexadecimal digits", SETUP_DIGITS);
    return document_text(entry, "title", board->title, sizeof board->title, error);
}

static bool decode_board(json_t *entry, Board *board, SimError *error)
{
    return document_name(entry, "mode", NAMES_MODE, &board->mode, error) &&
           (board->mode != SIM_QUEST ||
            document_name(entry, "quest", NAMES_QUEST, &board->quest, error)) &&
           document_int(entry, "players", 1, SIM_MAX_PLAYERS, &board->players, error) &&
           document_flag(entry, "hardcore", &board->hardcore, error) &&
           (!json_object_get(entry, "day") ||
            document_int(entry, "day", 1, INT32_MAX, &board->day, error)) &&
           (!json_object_get(entry, "setup") || decode_setup(entry, board, error));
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
        (json_object_get(entry, "partner") &&
         !document_text(entry, "partner", result->partner, sizeof result->partner, error)) ||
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
        "{ss ss* si sb so* so* ss* ss si si si sb sI ss ss* ss}", "mode",
        name_of(NAMES_MODE, board->mode), "quest",
        board->quest ? name_of(NAMES_QUEST, board->quest) : NULL, "players", board->players,
        "hardcore", board->hardcore, "day", board->day ? json_integer(board->day) : NULL, "setup",
        board->setup ? json_sprintf("%016" PRIx64, board->setup) : NULL, "title",
        board->setup ? board->title : NULL, "outcome", name_of(NAMES_OUTCOME, result->outcome),
        "experience", result->experience, "kills", result->kills, "time_ms", result->time_ms,
        "ranked", result->ranked, "date", (json_int_t)result->date, "name", result->name, "partner",
        result->partner[0] ? result->partner : NULL, "replay", result->replay);
}

/* Version 2 added "day" and "partner", and 3 "setup" and "title", which only some runs have. */
static const DocumentKind kind = {
    FOLDER_SHARED, SCORES_FILE, "crimson-scores", "the score", 3, decode,
};

void scores_load(const Store *store, Scores *scores)
{
    scores->count = 0;
    document_load(store, &kind, scores);
}

bool scores_add(const Store *store, Scores *scores, Result result, Run *run)
{
    json_t *runs = json_array();

    write_replay(store, &result, run);
    scores->count = 0;

    Document document = document_begin(store, &kind, scores);

    if (document.writable)
        delete_unlisted(store, scores);
    admit_replay(store, &result);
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
    quota_enforce(store, claim_of_replay, scores);
    return true;
}

void scores_fit_quota(const Store *store)
{
    Scores scores = {0};

    if (store->kiosk_bytes) {
        scores_load(store, &scores);
        quota_enforce(store, claim_of_replay, &scores);
    }
    free(scores.items);
}
