/* Each leg's dice are made of its place in the search, so it is the same on any thread. */
#include "search/beam.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <sys/param.h>

#include "search/cull.h"
#include "search/perks.h"

enum {
    SLOWEST = 4,       /* a leg in slow motion may take this many strides of ticks */
    LEGS_A_TURN = 4,   /* that a thread takes at once: neighbours mostly have the same parent */
    LEGS_A_THREAD = 8, /* fewer are not worth waking one for */
};

typedef struct {
    Game *game;
    Line *line;
} Parent;

typedef struct {
    Game *game;
    const Parent *parent;
    Leg leg;
    Fate fate;
    Ruling ruling;
} Child;

typedef struct {
    Search *search;
    Pass pass;
    int32_t until_ms; /* where the coming legs end, if they go by the world's clock */
    int parent_count;
    Parent *parents, *heirs;
    Child *children;
    Entrant *entrants;
    atomic_int next; /* the first child that no thread has taken */
} Beam;

static Game *take_game(Search *search)
{
    return search->spare.count > 0 ? search->spare.items[--search->spare.count]
                                   : game_clone(search->start);
}

static void spare_game(Search *search, Game *game)
{
    LIST_PUSH(&search->spare, game); /* NOLINT(bugprone-sizeof-expression): a list of pointers */
}

Search *search_new(const Referee *referee, const Means *means)
{
    Search *search = memory_zeroed(sizeof *search);

    search->referee = *referee;
    search->means = means;
    search->crew = crew_new(MIN(means->threads - 1, MAX_BREADTH / LEGS_A_THREAD));
    return search;
}

void search_begin(Search *search, const World *world)
{
    const Goal *goal = &search->referee.goal;

    line_release(search->best);
    search->best = NULL;
    free(search->start);
    search->start = game_new(world, goal->until || goal->keep || goal->measure);
    for (size_t i = 0; i < search->spare.count; i++)
        *search->spare.items[i] = *search->start;
    search->deepest = world->tick;
    forecaster_start(&search->forecaster, world);
    search->ruling = referee_rule(&search->referee, &search->forecaster.timetable.waves, world,
                                  referee_watch(&search->referee, world));
}

void search_free(Search *search)
{
    while (search->spare.count > 0)
        free(take_game(search));
    line_release(search->best);
    free(search->start);
    free(search->spare.items);
    crew_free(search->crew);
    free(search);
}

Standing search_standing(const Search *search)
{
    return (Standing){search->referee.pursuit, search->ruling.found, search->ruling.value,
                      search->best ? search->best->end : search->start->world.tick, search->tried};
}

Timeline search_timeline(const Search *search, const Timeline *timeline)
{
    Timeline result = timeline_head(timeline, search->start->world.tick + 1);
    Game *game = game_clone(search->start);

    result.assisted = true;
    line_play(search->best, game, &result);
    free(game);
    return result;
}

static bool is_interrupted(const Means *means)
{
    return means->interrupt && *means->interrupt;
}

bool search_is_wanted(const Search *search)
{
    const Means *means = search->means;
    const Standing standing = search_standing(search);

    return (!means->report || means->report(means->context, &standing)) && !is_interrupted(means);
}

/* Stops the search for good if so many ticks might not be left. */
static bool may_try(Search *search, int64_t most)
{
    search->stopped = search->stopped || search->tried + most > search->means->effort ||
                      !search_is_wanted(search);
    return !search->stopped;
}

/* A quest is timed by the world's clock, so its lines keep abreast by that, slow motion or not. */
static bool leg_is_over(const Beam *beam, const Pilot *pilot)
{
    if (beam->search->referee.pursuit != PURSUE_WIN)
        return pilot->ticks >= beam->pass.stride;
    return pilot->game->world.elapsed_ms >= beam->until_ms ||
           pilot->ticks >= beam->pass.stride * SLOWEST;
}

static Leg draw_leg(const Beam *beam, int index)
{
    const Search *search = beam->search;
    const Parent *parent = beam->children[index].parent;
    const World *world = &parent->game->world;
    const Wave *wave = waves_next(&search->forecaster.timetable.waves, world);
    Dice dice = (Dice)search->passes << 44 ^ (Dice)world->tick << 16 ^ (Dice)index;
    Leg leg = {0};

    FOR_EACH_PLAYER (i, world) {
        const Prospect prospect = {
            .last = parent->line ? &parent->line->leg.orders[i] : NULL,
            .arrival = wave ? &wave->centre : NULL,
            .may_pick =
                index > 0 && !(search->referee.pursuit == PURSUE_ESCAPE &&
                               quest_is_cleared(world)), /* a leg that does may come to nothing */
            .open_minded = referee_is_asked(&search->referee),
            .reckless = beam->pass.temper.caution < 0.0f,
            .stride = beam->pass.stride,
        };

        leg.orders[i] = orders_draw(world, i, &prospect, &dice);
    }
    return leg;
}

/* It writes to the child only at the end, since the next one may be another thread's. */
static void play_leg(const Beam *beam, Child *child, Leg leg)
{
    const Referee *referee = &beam->search->referee;
    Pilot pilot = {.game = child->game, .leg = &leg};
    Fate fate;

    game_copy(pilot.game, child->parent->game);
    do
        fate = pilot_step(&pilot) ? referee_watch(referee, &pilot.game->world) : LINE_BROKEN;
    while (fate == LINE_GOES_ON && !leg_is_over(beam, &pilot));
    leg.ticks = pilot.ticks;
    child->leg = leg;
    child->fate = fate;
}

static void try_child(const Beam *beam, int index, Game *scratch)
{
    const Search *search = beam->search;
    const Waves *waves = search->ruling.found ? NULL : &search->forecaster.timetable.waves;
    Child *child = &beam->children[index];
    const World *world = &child->game->world;

    child->parent = &beam->parents[index * beam->parent_count / beam->pass.breadth];
    play_leg(beam, child, draw_leg(beam, index));
    beam->entrants[index].index = NO_ENTRANT;
    if (child->fate != LINE_BROKEN)
        child->ruling = referee_rule(&search->referee, waves, world, child->fate);
    if (child->fate != LINE_GOES_ON)
        return;

    const double guide =
        scratch ? referee_look_around(&search->referee, child->game, scratch, child->ruling.guide)
                : child->ruling.guide;

    beam->entrants[index] = entrant_of(world, index, forecast(&search->forecaster, world), guide);
}

static void work(void *context)
{
    Beam *beam = context;
    const Search *search = beam->search;
    Game *scratch = search->referee.pursuit == PURSUE_MOMENT ? game_clone(search->start) : NULL;

    for (int first; !is_interrupted(search->means) &&
                    (first = atomic_fetch_add(&beam->next, LEGS_A_TURN)) < beam->pass.breadth;) {
        for (int index = first; index < MIN(first + LEGS_A_TURN, beam->pass.breadth); index++)
            try_child(beam, index, scratch);
    }
    free(scratch);
}

/* Returns whether all were tried. */
static bool try_children(Beam *beam)
{
    beam->next = 0;
    crew_run(beam->search->crew, beam->pass.breadth / LEGS_A_THREAD, work, beam);
    return beam->next >= beam->pass.breadth;
}

static Line *line_of(const Child *child)
{
    return line_extend(child->parent->line, &child->leg, child->game->world.tick);
}

static void keep_the_best(Beam *beam)
{
    Search *search = beam->search;
    const Child *best = NULL;

    for (const Child *child = beam->children; child < beam->children + beam->pass.breadth;
         child++) {
        search->tried += child->leg.ticks;
        search->deepest = MAX(search->deepest, child->game->world.tick);
        if (child->fate != LINE_BROKEN && ruling_is_better(&child->ruling, &search->ruling)) {
            best = child;
            search->ruling = child->ruling;
        }
    }
    if (best) {
        line_release(search->best);
        search->best = line_of(best);
    }
}

static void retire_parents(Beam *beam)
{
    for (int i = 0; i < beam->parent_count; i++) {
        spare_game(beam->search, beam->parents[i].game);
        line_release(beam->parents[i].line);
    }
}

/* A goal's own measure may be short-sighted, so it chooses only half. */
static void promote_children(Beam *beam)
{
    const int room = MAX(beam->pass.breadth * 2 / 7, 1);
    const Referee *referee = &beam->search->referee;
    const bool has_guide = referee_is_asked(referee) || referee->pursuit == PURSUE_SCORE;
    const int count = cull(beam->entrants, beam->pass.breadth, room, has_guide ? room / 2 : 0);
    Parent *heirs = beam->heirs;

    for (int i = 0; i < count; i++) {
        const Child *child = &beam->children[beam->entrants[i].index];

        heirs[i] = (Parent){child->game, line_of(child)};
    }
    retire_parents(beam);
    for (int i = 0; i < count; i++)
        beam->children[beam->entrants[i].index].game = take_game(beam->search);
    beam->heirs = beam->parents;
    beam->parents = heirs;
    beam->parent_count = count;
}

/* Whether the lines under way could still beat the best. */
static bool has_hope(const Beam *beam)
{
    const Search *search = beam->search;
    const bool to_beat = search->referee.pursuit == PURSUE_MOMENT && search->ruling.found;
    const int32_t last = to_beat ? search_standing(search).ticks - 1 : beam->pass.last_tick;

    return beam->parent_count > 0 &&
           (!(to_beat || last) || beam->parents[0].game->world.tick < last);
}

static Parent first_parent(Search *search, Line *line)
{
    const Parent parent = {take_game(search), line_hold(line)};

    game_copy(parent.game, search->start);
    line_play(line, parent.game, NULL);
    search->tried += parent.game->world.tick - search->start->world.tick;
    return parent;
}

static void run_beam(Beam *beam)
{
    const Pass *pass = &beam->pass;

    beam->until_ms = beam->parents[0].game->world.elapsed_ms;
    while (has_hope(beam) && may_try(beam->search, pass->breadth * pass->stride * SLOWEST)) {
        beam->until_ms += pass->stride * TICK_MS;
        if (try_children(beam)) {
            keep_the_best(beam);
            promote_children(beam);
        }
    }
}

void search_pass(Search *search, Pass pass)
{
    if (!may_try(search, pass.from ? pass.from->end - search->start->world.tick : 0))
        return;

    pass.breadth = MIN(pass.breadth, search->means->frugal ? FRUGAL_BREADTH : MAX_BREADTH);

    const size_t breadth = (size_t)pass.breadth;
    Beam beam = {
        .search = search,
        .pass = pass,
        .parent_count = 1,
        .parents = memory_zeroed(breadth * sizeof(Parent)),
        .heirs = memory_zeroed(breadth * sizeof(Parent)),
        .children = memory_zeroed(breadth * sizeof(Child)),
        .entrants = memory_zeroed(breadth * sizeof(Entrant)),
    };

    search->passes++;
    search->forecaster.temper = pass.temper;
    beam.parents[0] = first_parent(search, pass.from);
    for (size_t i = 0; i < breadth; i++)
        beam.children[i].game = take_game(search);
    run_beam(&beam);
    retire_parents(&beam);
    for (size_t i = 0; i < breadth; i++)
        spare_game(search, beam.children[i].game);
    free(beam.parents);
    free(beam.heirs);
    free(beam.children);
    free(beam.entrants);
}
