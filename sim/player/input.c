/* What the players hold, on its way into the world. */
#include "sim/fmath.h"
#include "sim/player/player.h"

#define FAR 0x1p60f /* its square is still a float */

enum { ALL_KEYS = 2 * SIM_KEY_CHEAT - 1 };

static float made_finite(float value)
{
    return isnan(value) ? 0.0f : clamped(value, -FLT_MAX, FLT_MAX);
}

/* Brings a point so far away that its distance would overflow nearer, along the same line. */
static void bring_near(float *x, float *y)
{
    if (fabsf(*x) <= FAR && fabsf(*y) <= FAR)
        return;

    const Vec2 point = {made_finite(*x), made_finite(*y)};
    const float reach = fmaxf(fabsf(point.x), fabsf(point.y));
    const float scale = reach > FAR ? FAR / reach : 1.0f;

    *x = point.x * scale;
    *y = point.y * scale;
}

/* Through sim.h, an input can be any bytes. */
static void tame(SimInput *input)
{
    input->keys &= ALL_KEYS;
    if (input->move > SIM_MOVE_WALK_TO)
        input->move = SIM_MOVE_KEYS;
    if (input->aim > SIM_AIM_MOUSE)
        input->aim = SIM_AIM_POINT;
    bring_near(&input->move_x, &input->move_y);
    bring_near(&input->aim_x, &input->aim_y);
}

static bool anyone_holds_fire(const World *world)
{
    FOR_EACH_PLAYER (i, world) {
        if (world->input[i].keys & SIM_KEY_FIRE)
            return true;
    }
    return false;
}

/* Not the padding, which holds whatever was on the caller's stack. */
static void copy_input(SimInput *to, const SimInput *from)
{
    to->keys = from->keys;
    to->move = from->move;
    to->aim = from->aim;
    to->move_x = from->move_x;
    to->move_y = from->move_y;
    to->aim_x = from->aim_x;
    to->aim_y = from->aim_y;
}

void players_take_inputs(World *world, const SimInput inputs[SIM_MAX_PLAYERS])
{
    const Revision *revision = revision_of(world);

    if (revision->fire_latch_ungated)
        world->fire_latch = anyone_holds_fire(world);
    for (int i = 0; i < SIM_MAX_PLAYERS; i++) {
        world->player[i].fire_pressed = inputs[i].keys & ~world->input[i].keys & SIM_KEY_FIRE;
        copy_input(&world->input[i], &inputs[i]);
        if (!revision->overflows)
            tame(&world->input[i]);
    }
    world->requests.fire_press = anyone_holds_fire(world) && !world->fire_latch;
}

void players_latch_fire(World *world)
{
    world->fire_latch = anyone_holds_fire(world);
}
