/* An expression that fails on some later world is false there, or has no value. */
#include "search/referee.h"

#include "expr/gap.h"
#include "sim/bonuses/bonuses.h"
#include "sim/queries.h"

#define SITE(referee, world) ((ExprSite){&(Evaluator){.fuel = (referee)->fuel}, (world), 0})

#define NEARBY 100.0

enum { FRUGAL_FUEL = 50000 }; /* so that the legs between two reports take a second at most */

static bool holds(const Referee *referee, const Expr *expr, const World *world)
{
    bool result = false;

    return expr_test(expr, SITE(referee, world), &result, NULL) && result;
}

static double measure_of(const Referee *referee, const Expr *expr, const World *world)
{
    Value value;

    return expr_number(expr, SITE(referee, world), &value, NULL) ? value_number(&value)
                                                                 : (double)NAN;
}

bool search_plays(SimMode mode, SimError *error)
{
    return (mode != SIM_TYPO && mode != SIM_TUTORIAL) ||
           error_set(error, "a search can't play %s: it plays quests, Survival and Rush",
                     mode == SIM_TYPO ? "Typ-o-Shooter" : "the tutorial");
}

bool referee_can_play(const World *world, SimError *error)
{
    const Gates *gates = &world->gates;

    if (!search_plays(world->settings.mode, error))
        return false;
    if (gates->paused || gates->console_open || gates->engine_frozen)
        return error_set(error, "the game is %s at tick %d, so no player can act",
                         gates->paused         ? "paused"
                         : gates->console_open ? "held by the console"
                                               : "frozen",
                         world->tick);
    return true;
}

static bool check_expr(const Referee *referee, const char *role, const Expr *expr,
                       const World *world, SimError *error)
{
    bool result;

    if (expr && expr_leaves_its_world(expr))
        return error_set(
            error, "%s: a goal can't use at() or random(), since it judges one world at a time",
            role);
    return !expr || expr_await(expr, SITE(referee, world), &result, error) ||
           error_locate(error, "%s", role);
}

static bool check_not_lost(const Referee *referee, const World *world, SimError *error)
{
    const Expr *keep = referee->goal.keep;

    if (keep && !holds(referee, keep, world))
        return error_set(error, "the goal is already lost: '%s' is false at tick %d",
                         expr_text(keep), world->tick);
    if (referee->goal.until && holds(referee, referee->goal.until, world))
        return true;
    if (!anyone_lives(world))
        return error_set(error, "the goal is already lost: no player is alive at tick %d",
                         world->tick);
    if (world_finished(world))
        return error_set(error, "the run is already over at tick %d", world->tick);
    if (referee->pursuit == PURSUE_WIN && world->quest.spawn_count == 0)
        return error_set(error, "the goal is already lost: an arena with no wave is never won");
    return true;
}

static Pursuit pursuit_of(const Goal *goal, SimMode mode)
{
    if (goal->measure || goal->until)
        return goal->measure ? PURSUE_MEASURE : PURSUE_MOMENT;
    return mode == SIM_QUEST ? PURSUE_WIN : mode == SIM_RUSH ? PURSUE_LIFE : PURSUE_SCORE;
}

bool referee_start(Referee *referee, const Goal *goal, const Means *means, const World *world,
                   SimError *error)
{
    const int32_t horizon = means->horizon ? means->horizon : MAX_TICKS;
    const bool bounded = goal->within > 0 && goal->within < horizon - world->tick;

    *referee = (Referee){*goal, pursuit_of(goal, world->settings.mode),
                         .last_tick = bounded ? world->tick + goal->within : horizon,
                         .fuel = means->frugal ? FRUGAL_FUEL : INT64_MAX};
    return referee_can_play(world, error) &&
           check_expr(referee, "until", goal->until, world, error) &&
           check_expr(referee, "keep", goal->keep, world, error) &&
           check_expr(referee, goal->minimize ? "minimize" : "maximize", goal->measure, world,
                      error) &&
           check_not_lost(referee, world, error);
}

Fate referee_watch(const Referee *referee, const World *world)
{
    const Goal *goal = &referee->goal;
    const bool over = world_finished(world) || world->tick >= referee->last_tick;

    if (goal->keep && !holds(referee, goal->keep, world))
        return LINE_BROKEN;
    if (goal->until)
        return holds(referee, goal->until, world) ? LINE_ARRIVED
               : over                             ? LINE_FAILED
                                                  : LINE_GOES_ON;
    if (referee->pursuit == PURSUE_ESCAPE && !(world->player[referee->survivor].health > 0.0f))
        return LINE_FAILED;
    if (referee->pursuit == PURSUE_WIN && (over || !anyone_lives(world)))
        return world->outcome == OUTCOME_QUEST_COMPLETED && anyone_lives(world) ? LINE_ARRIVED
                                                                                : LINE_FAILED;
    return over ? LINE_ARRIVED : LINE_GOES_ON;
}

static Ruling rule_on_measure(const Referee *referee, const World *world, bool arrived)
{
    const Goal *goal = &referee->goal;
    const double value = measure_of(referee, goal->measure, world);
    const double cost = isnan(value) ? (double)INFINITY : goal->minimize ? value : -value;

    if (goal->until && !arrived)
        return (Ruling){false, value, expr_gap(goal->until, SITE(referee, world)), cost};
    return (Ruling){arrived && !isnan(value), value, arrived ? cost : -world->tick, cost};
}

Ruling referee_rule(const Referee *referee, const Waves *waves, const World *world, Fate fate)
{
    const bool arrived = fate == LINE_ARRIVED;
    const bool counts = arrived || !referee->goal.within; /* a life or a score only grows */
    const double tick = world->tick, score = world->player[0].experience;

    switch (referee->pursuit) {
    case PURSUE_WIN:
        if (arrived)
            return (Ruling){true, quest_time(world).final, .cost = quest_time(world).final};
        return (Ruling){false, NAN,
                        .cost = waves ? (double)waves_health_left(waves, world) - tick * 1e-6 : 0};
    case PURSUE_LIFE:
        return (Ruling){counts, world->elapsed_ms, .cost = -world->elapsed_ms};
    case PURSUE_SCORE:
        return (Ruling){counts, score, -score - tick * 1e-7, -score};
    case PURSUE_MOMENT: {
        const double gap = expr_gap(referee->goal.until, SITE(referee, world));

        return arrived ? (Ruling){true, tick, .cost = tick}
                       : (Ruling){false, NAN, gap - tick * 1e-7, gap};
    }
    case PURSUE_MEASURE:
        return rule_on_measure(referee, world, arrived);
    default:
        return (Ruling){arrived, tick,
                        .cost = arrived ? -(double)world->player[referee->survivor].health : -tick};
    }
}

double referee_look_around(const Referee *referee, const Game *game, Game *scratch, double guide)
{
    const Bonus *bonuses = game->world.bonuses;
    World *world = &scratch->world;
    double best = guide;

    for (const Bonus *bonus = bonuses; bonus < bonuses + MAX_BONUSES; bonus++) {
        if (!bonus_is_lying(bonus))
            continue;
        game_copy(scratch, game);
        bonus_apply(world, &world->player[0], bonus, (int)(bonus - bonuses));

        const double gain = guide - referee_rule(referee, NULL, world, LINE_GOES_ON).guide;
        const double distance = vec_distance(bonus->pos, world->player[0].pos);

        best = fmin(best, guide - gain * NEARBY / (2 * NEARBY + distance));
    }
    return best;
}
