/* It goes back in doubling steps until some line escapes, and then halves its way forward again. */
#include "search/rescue.h"

#include <stdlib.h>
#include <sys/param.h>

#include "search/advice.h"
#include "search/beam.h"
#include "sim/bot/bot.h"

enum {
    FIRST_BREADTH = 24,
    WIDENING = 3,
    STRIDE = 8,
    CROWD = 50, /* so many creatures about double the time of a tick */
};

typedef struct {
    Run *run;
    Moment *moment;
    Search *search;
    Rescue *rescue;
} Attempt;

static bool is_alive_in(const World *world, int player)
{
    return world->player[player].health > 0.0f;
}

static bool find_death(Run *run, Moment *moment, Rescue *rescue, SimError *error)
{
    const World *world = &moment->world;
    const int32_t end = run_timeline(run)->length;
    bool arrived = run_seek(run, moment, end);

    if (arrived && anyone_lives(world))
        return error_set(
            error, "the run does not end in a death: a player is alive at its last tick, %d", end);
    for (int32_t back = 1; arrived && !anyone_lives(world) && world->tick > 0; back *= 2)
        arrived = run_seek(run, moment, MAX(end - back, 0));
    if (arrived && !anyone_lives(world))
        return error_set(error, "the run begins with no player alive");
    while (arrived && anyone_lives(world)) {
        rescue->player = !is_alive_in(world, 0);
        arrived = run_step(run, moment);
    }
    rescue->death = world->tick;
    return arrived || error_set(error, "interrupted");
}

/* For one from the attempt's moment. */
static void keep_escape(const Attempt *attempt, Timeline timeline)
{
    const World *world = &attempt->moment->world;
    Rescue *rescue = attempt->rescue;

    timeline_free(&rescue->timeline);
    rescue->found = true;
    rescue->from = world->tick;
    rescue->timeline = timeline;
    advise(world, run_timeline(attempt->run), rescue);
}

static bool go_to(const Attempt *attempt, int32_t tick)
{
    const World *world = &attempt->moment->world;

    return run_seek(attempt->run, attempt->moment, tick) &&
           is_alive_in(world, attempt->rescue->player) && referee_can_play(world, NULL);
}

static bool try_from(const Attempt *attempt, int32_t tick, int breadth)
{
    Search *search = attempt->search;

    if (!go_to(attempt, tick))
        return false;
    search_begin(search, &attempt->moment->world);
    search_pass(search,
                (Pass){NULL, 0, breadth, STRIDE, {.pace = 1.0f, .hurry = 0.1f, .caution = 10.0f}});
    if (search->ruling.found)
        keep_escape(attempt, search_timeline(search, run_timeline(attempt->run)));
    return search->ruling.found;
}

static void run_round(const Attempt *attempt, int breadth)
{
    const Rescue *rescue = attempt->rescue;
    int32_t lost = rescue->death; /* from here, nothing has been found */

    for (int32_t back = 1; lost > 0 && !attempt->search->stopped; back *= 2) {
        const int32_t tick = MAX(rescue->death - back, 0);

        if ((rescue->found && tick <= rescue->from) || try_from(attempt, tick, breadth))
            break;
        lost = tick;
    }
    while (rescue->found && lost - rescue->from > 1 && !attempt->search->stopped) {
        const int32_t tick = (rescue->from + lost) / 2;

        if (!try_from(attempt, tick, breadth))
            lost = tick;
    }
}

/* Plays on as `bot on` would, and returns whether that escapes. */
static bool bot_escapes(const Referee *referee, World *world, Timeline *record)
{
    Fate fate = LINE_GOES_ON;

    while (fate == LINE_GOES_ON) {
        SimInput inputs[SIM_MAX_PLAYERS] = {world->input[0], world->input[1]};
        Edit edit;

        FOR_EACH_PLAYER (i, world) {
            inputs[i] = bot_input(world, i);
            inputs[i].keys &= (uint8_t)~SIM_KEY_CHEAT;
            timeline_set_input(record, i, world->tick, &inputs[i]);
        }
        if (bot_edit(world, &edit)) {
            timeline_add_edit(record, world->tick, &edit);
            edit_apply(world, &edit);
        }
        sim_step(world, inputs);
        fate = referee_watch(referee, world);
    }
    record->length = world->tick;
    return fate == LINE_ARRIVED;
}

/*
 * Every later tick is tried, whatever effort is left. With no escape at all, it has as much again.
 */
static void ask_the_bot(const Attempt *attempt)
{
    Search *search = attempt->search;
    Rescue *rescue = attempt->rescue;
    const int64_t limit = search->tried + search->means->effort;
    World *world = memory_zeroed(sizeof *world);

    for (int32_t tick = rescue->death - 1;
         (rescue->found ? tick > rescue->from : tick >= 0 && search->tried < limit) &&
         search_is_wanted(search);
         tick--) {
        Timeline tail = {0};

        if (!go_to(attempt, tick))
            continue;
        *world = attempt->moment->world;
        if (bot_escapes(&search->referee, world, &tail)) {
            Timeline timeline = timeline_head(run_timeline(attempt->run), tick + 1);

            timeline_splice(&timeline, tick, timeline.edits.count, &tail);
            timeline.assisted = true;
            keep_escape(attempt, timeline);
        }
        search->tried += world->tick - tick;
        timeline_free(&tail);
    }
    free(world);
}

static int64_t effort_among(const World *world, int64_t effort)
{
    int creatures = 0;

    FOR_EACH_SLOT (slot, &world->active.creatures)
        creatures++;
    return effort * CROWD / (CROWD + creatures);
}

static void find_escape(Attempt *attempt, Means means)
{
    Rescue *rescue = attempt->rescue;
    const Referee referee = {.pursuit = PURSUE_ESCAPE,
                             .last_tick = MIN(rescue->death + ESCAPE_TICKS, MAX_TICKS),
                             .survivor = rescue->player};
    Search *search = attempt->search = search_new(&referee, &means);
    int64_t before = -1;

    if (means.prompt)
        means.effort = effort_among(&attempt->moment->world, means.effort);
    search_begin(search, &attempt->moment->world);
    for (int breadth = FIRST_BREADTH; search->tried > before && !search->stopped;
         breadth = MIN(breadth * WIDENING, MAX_BREADTH)) {
        before = search->tried;
        run_round(attempt, breadth);
    }
    ask_the_bot(attempt);
    rescue->tried = search->tried;
    search_free(search);
}

bool search_rescue(Run *run, const Means *means, Rescue *rescue, SimError *error)
{
    Attempt attempt = {run, memory_zeroed(sizeof(Moment)), .rescue = rescue};

    *rescue = (Rescue){0};

    const bool died = search_plays(run_timeline(run)->settings.mode, error) &&
                      find_death(run, attempt.moment, rescue, error);

    if (died)
        find_escape(&attempt, *means);
    free(attempt.moment);
    return died;
}

Phrase rescue_margin(const Rescue *rescue)
{
    const int32_t ticks = rescue->death - rescue->from;

    return phrase("%.*f s", ticks < TICKS_PER_SECOND / 10 ? 2 : 1,
                  (double)ticks / TICKS_PER_SECOND);
}
