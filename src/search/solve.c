/* The passes of a search: which, and how wide. They never depend on the effort, which only cuts. */
#include <stdlib.h>
#include <sys/param.h>

#include "base/clamp.h"
#include "search/beam.h"
#include "search/tune.h"
#include "sim/array.h"

enum {
    MIN_BREADTH = 16,
    MIN_STRIDE = 4,
    MIN_LEGS = 20,                  /* a short line has short legs */
    LEEWAY = 600,                   /* ticks that a line may need beyond what is known */
    ROUND_LEAST = SOLVE_EFFORT / 4, /* a round of a short search is charged this much */
};

/* Each of these makes a narrow pass, and the one that does best makes the wide ones. */
#define SCOUTS 4
#define SCOUT_TICKS T(70, 220000)

/* A round: a pass from the start, and then from later and later on the best line. */
typedef struct {
    int32_t ticks;
    float from; /* the share of the best line that is kept */
} Stage;

static int32_t last_wave_tick(const Search *search)
{
    const Waves *waves = &search->forecaster.timetable.waves;
    const World *world = &search->start->world;
    const float seconds = waves->count ? waves->items[waves->count - 1].due : 0.0f;

    return world->tick +
           to_int(at_most(seconds, 3600.0f) * 1000.0f - (float)world->quest.timeline_ms) / TICK_MS;
}

/* The tick that a pass can expect to reach. */
static int32_t horizon_of(const Search *search)
{
    const Pursuit pursuit = search->referee.pursuit;
    const int32_t start = search->start->world.tick;

    if (search->ruling.found && (pursuit == PURSUE_WIN || pursuit == PURSUE_MOMENT))
        return search_standing(search).ticks;

    const int32_t guess =
        MAX(search->deepest + (search->deepest - start) / 4, last_wave_tick(search));

    return MIN(guess + LEEWAY, search->referee.last_tick);
}

static void run_stage(Search *search, Stage stage, Temper temper)
{
    const int32_t start = search->start->world.tick, horizon = horizon_of(search);
    const int32_t length = search_standing(search).ticks - start;
    Line *from = line_until(search->best, start + (int32_t)(stage.from * (float)length));
    const int32_t ticks = MAX(horizon - (from ? from->end : start), 1);

    if (!search->ruling.found && search->passes > 0)
        temper.caution *= 3.0f;
    search_pass(search,
                (Pass){from, MAX(stage.ticks / ticks, MIN_BREADTH),
                       clamp((horizon - start) / MIN_LEGS, MIN_STRIDE, (int)T(51, 15)), temper});
}

static Temper scout(Search *search)
{
    const float pace = T(16, 0.4f), hurry = T(21, 0.08f);
    const Temper tempers[SCOUTS] = {{pace, hurry, 1},
                                    {pace * 2, hurry * 3, 1},
                                    {pace / 2, hurry / 3, 1},
                                    {pace / 2, hurry * 3, 1}};
    Temper best = tempers[0];

    for (int i = 0; i < SCOUTS; i++) {
        const Ruling before = search->ruling;
        const bool blind = i == 0 && search->referee.pursuit != PURSUE_WIN;

        run_stage(search, (Stage){blind ? 0 : (int32_t)SCOUT_TICKS, 0.0f}, tempers[i]);
        if (ruling_is_better(&search->ruling, &before))
            best = tempers[i];
    }
    return best;
}

static void run_passes(Search *search)
{
    const Stage round[] = {{4000000, 0.0f}, {1400000, 0.5f}, {800000, 0.75f}, {500000, 0.65f},
                           {400000, 0.82f}, {400000, 0.7f},  {400000, 0.8f}};

    if (T(50, 0) > 0) {
        search_pass(
            search,
            (Pass){NULL, (int)T(50, 100), (int)T(51, 15), {T(16, 0.4f), T(21, 0.08f), 1.0f}});
        return;
    }

    const Temper temper = scout(search);

    for (int64_t charged = 0; charged < search->means->effort && !search->stopped;
         charged += ROUND_LEAST) {
        for (int i = 0; i < COUNT_OF(round); i++)
            run_stage(search, round[i], temper);
    }
}

bool search_solve(const Run *run, const Goal *goal, const Means *means, Solution *solution,
                  SimError *error)
{
    const World *world = run_world(run);
    Referee referee;

    if (!referee_start(&referee, goal, world, error))
        return false;
    if (means->horizon)
        referee.last_tick = MIN(referee.last_tick, means->horizon);

    Search *search = search_new(&referee, means);

    search_begin(search, world);
    if (referee_watch(&referee, world) == LINE_GOES_ON)
        run_passes(search);
    *solution = (Solution){search_standing(search), search_timeline(search, run_timeline(run))};
    search_free(search);
    return true;
}
