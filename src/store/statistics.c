/* statistics.json: sums and maxima, to which each finished run is added under the lock. */
#include "store/statistics.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/document.h"

/* Far past any lifetime, and small enough that no sum of figures overflows. */
#define MOST (INT64_C(1) << 50)

static const char *const way_names[WAYS] = {"quests", "survival", "daily", "rush", "typo"};

static const char *const stat_names[STATS] = {
    "runs",  "wins",       "time_ms",      "kills",      "shots",      "hits",
    "words", "best_score", "best_time_ms", "best_kills", "best_level",
};

static void add_up(int64_t *sum, int64_t more)
{
    if (more > 0)
        *sum = *sum + more < MOST ? *sum + more : MOST;
}

static void combine(int64_t *figure, Stat stat, int64_t value)
{
    if (stat < STAT_BEST_SCORE)
        add_up(figure, value);
    else if (value > *figure)
        *figure = value;
}

int64_t statistics_overall(const Statistics *statistics, Stat stat)
{
    int64_t overall = 0;

    for (Way way = 0; way < WAYS; way++)
        combine(&overall, stat, statistics->figures[way][stat]);
    return overall;
}

static Way way_of(const Board *board)
{
    switch (board->mode) {
    case SIM_QUEST:
        return WAY_QUESTS;
    case SIM_RUSH:
        return WAY_RUSH;
    case SIM_TYPO:
        return WAY_TYPO;
    default:
        return board->day ? WAY_DAILY : WAY_SURVIVAL;
    }
}

/* `world` is NULL for a run of which only the result is left. */
static void count_run(Statistics *statistics, const Result *result, const World *world)
{
    int64_t run[STATS] = {
        [STAT_RUNS] = 1,
        [STAT_WINS] = result->outcome == OUTCOME_QUEST_COMPLETED,
        [STAT_TIME_MS] = world ? world->elapsed_ms : result->time_ms,
        [STAT_KILLS] = result->kills,
        [STAT_BEST_SCORE] = result->experience,
        [STAT_BEST_KILLS] = result->kills,
    };

    run[STAT_BEST_TIME_MS] = run[STAT_TIME_MS];
    if (world) {
        run[STAT_SHOTS] = world->shots_fired;
        run[STAT_HITS] = world->shots_hit < world->shots_fired ? world->shots_hit : run[STAT_SHOTS];
        run[STAT_WORDS] = world->typo.match_count;
        run[STAT_BEST_LEVEL] = world->player[0].level;
        for (int weapon = 0; weapon < WEAPON_IDS; weapon++)
            add_up(&statistics->weapon_ms[weapon], world->weapon_usage_time[weapon]);
        for (int perk = 0; perk < PERK_IDS; perk++)
            add_up(&statistics->perks[perk], world->perks.counts[perk]);
    }
    for (Stat stat = 0; stat < STATS; stat++)
        combine(&statistics->figures[way_of(&result->board)][stat], stat, run[stat]);
}

/* The key of a figure in its table, or NULL if it has none. */
typedef const char *KeyOf(int index);

static const char *stat_key(int stat)
{
    return stat_names[stat];
}

static const char *weapon_key(int weapon)
{
    return name_of(NAMES_WEAPON, weapon);
}

static const char *perk_key(int perk)
{
    return name_of(NAMES_PERK, perk);
}

/* A figure that is left out is 0. */
static bool decode_table(json_t *root, const char *name, KeyOf *key_of, int64_t *figures, int count,
                         SimError *error)
{
    const json_t *table = json_object_get(root, name);

    if (!json_is_object(table))
        return error_set(error, "%s: expected an object", name);
    for (int i = 0; i < count; i++) {
        const json_t *figure = key_of(i) ? json_object_get(table, key_of(i)) : NULL;

        figures[i] = json_integer_value(figure);
        if (figure && (!json_is_integer(figure) || figures[i] < 0 || figures[i] > MOST))
            return error_set(error, "%s: %s: expected a whole number from 0 to %lld", name,
                             key_of(i), (long long)MOST);
    }
    return true;
}

static json_t *encode_table(KeyOf *key_of, const int64_t *figures, int count)
{
    json_t *table = json_object();

    for (int i = 0; i < count; i++) {
        if (figures[i] && key_of(i))
            json_object_set_new(table, key_of(i), json_integer(figures[i]));
    }
    return table;
}

static bool decode(json_t *root, void *content, SimError *error)
{
    Statistics read = {0};

    for (Way way = 0; way < WAYS; way++) {
        if (!decode_table(root, way_names[way], stat_key, read.figures[way], STATS, error))
            return false;
    }
    if (!decode_table(root, "weapon_ms", weapon_key, read.weapon_ms, WEAPON_IDS, error) ||
        !decode_table(root, "perks", perk_key, read.perks, PERK_IDS, error))
        return false;
    if (json_object_get(root, "last_run") &&
        !document_text(root, "last_run", read.last_run, sizeof read.last_run, error))
        return false;
    *(Statistics *)content = read;
    return true;
}

static json_t *encode(const Statistics *statistics)
{
    json_t *body = json_object();

    for (Way way = 0; way < WAYS; way++)
        json_object_set_new(body, way_names[way],
                            encode_table(stat_key, statistics->figures[way], STATS));
    json_object_set_new(body, "weapon_ms",
                        encode_table(weapon_key, statistics->weapon_ms, WEAPON_IDS));
    json_object_set_new(body, "perks", encode_table(perk_key, statistics->perks, PERK_IDS));
    json_object_set_new(body, "last_run", json_string(statistics->last_run));
    return body;
}

/* Version 2 added "last_run". */
static const DocumentKind kind = {
    FOLDER_DATA, "statistics.json", "crimson-statistics", "your statistics", 2, decode,
};

static void begin_from_scores(const Store *store, const char *name, Statistics *statistics)
{
    Scores scores = {0};
    Path path;

    *statistics = (Statistics){0};
    if (!store_find(store, kind.folder, kind.file, &path) || access(path.text, F_OK) == 0)
        return;
    scores_load(store, &scores);
    for (size_t i = 0; i < scores.count; i++) {
        if (scores.items[i].ranked && !strcmp(scores.items[i].name, name))
            count_run(statistics, &scores.items[i], NULL);
    }
    free(scores.items);
}

void statistics_load(const Store *store, const char *name, Statistics *statistics)
{
    begin_from_scores(store, name, statistics);
    document_load(store, &kind, statistics);
}

void statistics_add(const Store *store, const Result *result, const World *world)
{
    Statistics statistics;

    begin_from_scores(store, result->name, &statistics);

    Document document = document_begin(store, &kind, &statistics);

    if (!result->replay[0] || strcmp(result->replay, statistics.last_run) != 0)
        count_run(&statistics, result, world);
    memcpy(statistics.last_run, result->replay, sizeof statistics.last_run);
    document_commit(&document, encode(&statistics));
}
