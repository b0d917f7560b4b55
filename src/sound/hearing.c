/* From the scene's latest sounds to a volume and a pan for each. */
#include "sound/hearing.h"

#include <sys/param.h>

enum { MOST_TICKS_A_FRAME = 15 }; /* any more is a seek, or a stall that is being made up */

#define SIDE 400.0f       /* this far to one side is as far as a sound is panned */
#define WIDEST 0.8f       /* so that neither ear has nothing */
#define HALF_HEARD 450.0f /* at this distance a sound has half its level */
#define FAINTEST 0.15f
#define SLOWEST 0.25f

/* NaN becomes `low`. */
static float within(float value, float low, float high)
{
    return fminf(fmaxf(value, low), high);
}

static void place(Heard *heard, const Noise *noise, Vec2 ear)
{
    const Vec2 offset = vec_sub(vec(noise->x, noise->y), ear);
    const float far = vec_length(offset) / HALF_HEARD;
    const uint8_t volume = (uint8_t)(within(1.0f / (1.0f + far * far), FAINTEST, 1.0f) * UINT8_MAX);

    if (volume > heard->volume[noise->sound]) {
        heard->volume[noise->sound] = volume;
        heard->pan[noise->sound] = (int8_t)(within(offset.x / SIDE, -1, 1) * WIDEST * INT8_MAX);
    }
}

/* Slowed as much as the world is, most sounds would be too deep to hear. */
static float rate_of(const World *world)
{
    return sqrtf(within(world->clock.time_scale, SLOWEST, 1.0f));
}

Heard hearing_of(const Moment *moment, int32_t tick, int seat)
{
    const Scene *scene = &moment->scene;
    const Vec2 ear = scene_focus(&moment->world, seat);
    Heard heard = {.tick = tick, .tune = scene_tune(scene, tick), .rate = rate_of(&moment->world)};
    const Noise *noise;

    for (int back = 0; (noise = scene_noise(scene, back)) && noise->tick >= tick; back++) {
        if (noise->tick == tick)
            place(&heard, noise, ear);
    }
    return heard;
}

/* The clock may have stopped within the frame, after ticks that are still to be heard. */
int ear_follow(Ear *ear, const Audible *audible)
{
    const Ear before = *ear;
    const Run *run = audible->run;

    *ear = (Ear){0};
    if (!run)
        return 0;
    *ear =
        (Ear){run_id(run), MIN(run_world(run)->tick, run_timeline(run)->length), audible->playing};

    const int32_t ticks = ear->tick - before.tick;
    const bool played = before.run == ear->run && (before.playing || ear->playing);

    return played && ticks > 0 && ticks <= MOST_TICKS_A_FRAME ? ticks : 0;
}
