/* The passes of a search: which, and how wide. They never depend on the effort, which only cuts. */
#include <sys/param.h>

#include "base/clamp.h"
#include "search/beam.h"
#include "search/perks.h"
#include "sim/array.h"

enum {
    MIN_BREADTH = 16,
    MIN_STRIDE = 4,
    MAX_STRIDE = 24,
    MIN_LEGS = 24, /* a short line has short legs */
    LEEWAY = 600,  /* ticks that a line may need beyond what is known */
    SCOUT_TICKS = 230000,
    LEAST_ROUND = SOLVE_EFFORT / 4, /* what a round counts for, however little it tried */
};

typedef enum { USUAL, KEEN, PATIENT, RESTLESS, RECKLESS, BEST_YET } Mood;

/* As multiples of the usual. */
static const Temper moods[BEST_YET] = {
    [USUAL] = {1.0f, 1.0f, 1.0f},      [KEEN] = {2.0f, 2.5f, 1.0f},
    [PATIENT] = {0.6f, 0.5f, 1.0f},    [RESTLESS] = {0.6f, 4.0f, 1.0f},
    [RECKLESS] = {0.1f, 0.0f, -10.0f},
};

typedef struct {
    int32_t ticks; /* to be tried */
    float from;    /* the share of the best line that it starts with */
    Mood mood;
} Stage;

/*
 * The forecast is often wrong, and only a finished line shows that. So a round is not one pass but
 * many, from later and later on the best line.
 */
static const Stage round_of_stages[] = {
    {1750000, 0.0f, BEST_YET}, {1300000, 0.1f, USUAL},   {1100000, 0.25f, BEST_YET},
    {850000, 0.42f, USUAL},    {600000, 0.58f, KEEN},    {450000, 0.7f, USUAL},
    {300000, 0.78f, KEEN},     {250000, 0.85f, PATIENT}, {200000, 0.9f, KEEN},
    {100000, 0.95f, USUAL},    {50000, 1.0f, USUAL},
};

static int32_t last_wave_tick(const Search *search)
{
    const Waves *waves = &search->forecaster.timetable.waves;
    const World *world = &search->start->world;
    const float due = waves->count ? at_most(waves->items[waves->count - 1].due, 3600.0f) : 0.0f;

    return world->tick + (to_ms(due) - world->quest.timeline_ms) / TICK_MS;
}

/* The tick that a pass can expect to reach. */
static int32_t horizon_of(const Search *search)
{
    const Pursuit pursuit = search->referee.pursuit;
    const int32_t deepest = search->deepest, start = search->start->world.tick;

    if (search->ruling.found && (pursuit == PURSUE_WIN || pursuit == PURSUE_MOMENT))
        return search_standing(search).ticks;
    return MIN(MAX(deepest + (deepest - start) / 4, last_wave_tick(search)) + LEEWAY,
               search->referee.last_tick);
}

/* Never all of it, since a line that has come to its end can't go on. */
static Line *head_of_best(const Search *search, float share)
{
    const bool won = search->referee.pursuit == PURSUE_WIN && search->ruling.found;
    const int32_t start = search->start->world.tick;
    const int32_t length = search_standing(search).ticks - start - (won ? VICTORY_TICKS : 1);

    return line_until(search->best, start + (int32_t)(share * (float)length));
}

/* Returns whether it found a better line. With a `last` tick, it goes no further than that. */
static bool run_stage(Search *search, Stage stage, int32_t last)
{
    const Temper *mood = &moods[stage.mood];
    const Ruling before = search->ruling;
    const bool wary = !before.found && search->referee.pursuit == PURSUE_WIN && search->passes > 0;
    Line *from = head_of_best(search, stage.from);
    const int32_t first = from ? from->end : search->start->world.tick;
    const int32_t ticks = MAX((last ? last : horizon_of(search)) - first, 1);

    search_pass(search,
                (Pass){
                    .from = from,
                    .last_tick = last,
                    .breadth = clamp(stage.ticks / ticks, MIN_BREADTH,
                                     MIN(ticks, MAX_BREADTH) * MIN_BREADTH),
                    .stride = clamp(ticks / MIN_LEGS, MIN_STRIDE, MAX_STRIDE),
                    .temper = {usual_temper.pace * mood->pace, usual_temper.hurry * mood->hurry,
                               usual_temper.caution * mood->caution * (wary ? 3.0f : 1.0f)},
                });
    return ruling_is_better(&search->ruling, &before);
}

/*
 * Narrow passes, to have a result soon and to learn which mood suits. A moment is looked for nearby
 * at first, since a pass that missed it might wander on for an hour.
 */
static Mood scout(Search *search)
{
    static const int32_t reaches[] = {600, 600, 3000, 0};
    const Referee *referee = &search->referee;
    const Mood scouts[COUNT_OF(reaches)] = {USUAL, referee_is_asked(referee) ? RECKLESS : RESTLESS,
                                            KEEN, PATIENT};
    Mood best = USUAL;

    for (int i = 0; i < COUNT_OF(scouts); i++) {
        const bool nearby =
            referee->pursuit == PURSUE_MOMENT && !search->ruling.found && reaches[i];
        const int32_t last =
            nearby ? MIN(search->start->world.tick + reaches[i], referee->last_tick) : 0;
        const bool blind = i == 0 && !last && referee->pursuit != PURSUE_WIN; /* to the length */

        if (run_stage(search, (Stage){blind ? 0 : SCOUT_TICKS, 0.0f, scouts[i]}, last))
            best = scouts[i];
    }
    return best;
}

static void run_passes(Search *search)
{
    const Mood best = scout(search);
    int64_t before = -1;

    for (int64_t counted = 0; counted < search->means->effort && search->tried > before;
         counted += LEAST_ROUND) {
        before = search->tried;
        for (int i = 0; i < COUNT_OF(round_of_stages); i++) {
            Stage stage = round_of_stages[i];

            stage.mood = stage.mood == BEST_YET ? best : stage.mood;
            run_stage(search, stage, 0);
        }
    }
}

bool search_solve(const Run *run, const Goal *goal, const Means *means, Solution *solution,
                  SimError *error)
{
    const World *world = run_world(run);
    Referee referee;

    if (!referee_start(&referee, goal, means, world, error))
        return false;

    Search *search = search_new(&referee, means);

    search_begin(search, world);
    if (referee_watch(&referee, world) == LINE_GOES_ON)
        run_passes(search);
    *solution = (Solution){search_standing(search), search_timeline(search, run_timeline(run))};
    search_free(search);
    return true;
}
