/* Telling a world's listener. */
#include "sim/listener.h"

#include "sim/emit.h"
#include "sim/rng.h"

static const Listener *listener_of(const World *world)
{
    return ((const HeardWorld *)world)->listener;
}

void listener_hear_event(const World *world, const Event *event)
{
    listener_of(world)->event(listener_of(world)->context, event);
}

/* Goes on from `draw`, the one before. */
static void hear_run(const Listener *listener, Draw *draw, DrawRun run)
{
    draw->label = (int16_t)run.label;
    for (int32_t i = 0; i < run.count; i++) {
        draw->number++;
        draw->state = rng_next(draw->state);
        listener->draw(listener->context, draw);
    }
}

void listener_hear_draws(const World *world, int32_t rounds, DrawRun first, DrawRun second)
{
    Draw draw = {phase_now(world), .number = world->rng_calls, .state = world->rng_state};

    for (; rounds > 0; rounds--) {
        hear_run(listener_of(world), &draw, first);
        hear_run(listener_of(world), &draw, second);
    }
}
