/* Judging lines against a goal. */
#pragma once

#include "search/game.h"
#include "search/model/waves.h"
#include "search/search.h"

typedef struct {
    Goal goal;
    Pursuit pursuit;
    int32_t last_tick;
    int64_t fuel; /* for each evaluation */
    int survivor; /* the player who is to escape */
} Referee;

typedef enum {
    LINE_GOES_ON,
    LINE_ARRIVED, /* it is at the end that the goal asks for */
    LINE_FAILED,  /* it is over, and is not */
    LINE_BROKEN,  /* its last tick doesn't count: `keep` was false there */
} Fate;

/* A line, if it were to stop here. */
typedef struct {
    bool found;
    double value; /* as in Standing */
    double cost;  /* the less the better, among those found or among those not */
    double guide; /* the less, the nearer to the goal by its own measure; 0 if it has none */
} Ruling;

/* Fails if a search from this world makes no sense. */
bool referee_start(Referee *referee, const Goal *goal, const Means *means, const World *world,
                   SimError *error);
bool referee_can_play(const World *world, SimError *error);

/*
 * These two may be called on any thread. The first is for every tick. `waves` rank the misses of a
 * quest, and may be NULL once those no longer matter.
 */
Fate referee_watch(const Referee *referee, const World *world);
Ruling referee_rule(const Referee *referee, const Waves *waves, const World *world, Fate fate);

/* Whether the goal is an expression's, which may want anything of the player. */
static inline bool referee_is_asked(const Referee *referee)
{
    return referee->goal.until || referee->goal.measure;
}

/*
 * A ruling's guide, with credit for the bonus on the ground that would most improve it: a condition
 * on a weapon or a timer gives no sign until the very tick of the pick-up. `scratch` is spoilt.
 */
double referee_look_around(const Referee *referee, const Game *game, Game *scratch, double guide);

static inline bool ruling_is_better(const Ruling *one, const Ruling *other)
{
    return one->found != other->found ? one->found : one->cost < other->cost;
}

static inline bool anyone_lives(const World *world)
{
    return world->player[0].health > 0.0f ||
           (world->settings.players == 2 && world->player[1].health > 0.0f);
}
