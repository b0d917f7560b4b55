/* The original's view of the arena. */
#include "sim/camera.h"

#include "sim/fmath.h"
#include "sim/rng.h"

static float jolt(World *world)
{
    int32_t distance = rng_draw(world, DRAW_CAMERA) % (world->camera.shake_pulses * 3);

    distance += rng_draw(world, DRAW_CAMERA) % 10;
    return (float)(rng_draw(world, DRAW_CAMERA) % 2 == 0 ? -distance : distance);
}

static void shake(World *world)
{
    Camera *camera = &world->camera;

    if (!(camera->shake_timer > 0.0f)) {
        camera->shake_offset = vec(0.0f, 0.0f);
        return;
    }
    camera->shake_timer -= world->dt * 3.0f;
    if (!(camera->shake_timer < 0.0f))
        return;
    if (--camera->shake_pulses <= 0) {
        camera->shake_timer = 0.0f;
        return;
    }
    camera->shake_timer = world->time_scale_active ? 0.06f : 0.1f;
    camera->shake_offset.x = jolt(world);
    camera->shake_offset.y = jolt(world);
}

static void follow_players(World *world)
{
    const Vec2 middle = {512.0f, 384.0f};
    const Player *one = &world->player[0], *two = &world->player[1];
    const bool alone = world->settings.players == 1;
    const bool show_one = alone || one->health > 0.0f, show_two = !alone && two->health > 0.0f;
    const Vec2 between = vec_sub(one->pos, vec_scale(vec_sub(one->pos, two->pos), 0.5f));

    if (show_one && show_two)
        world->camera.offset = vec_sub(middle, between);
    else if (show_one || show_two)
        world->camera.offset = vec_sub(middle, show_one ? one->pos : two->pos);
}

void camera_update(World *world)
{
    Camera *camera = &world->camera;

    shake(world);
    follow_players(world);
    camera->offset.x = 0.0f; /* the screen is as wide as the arena */
    camera->offset.y = clamped(camera->offset.y + camera->shake_offset.y, -256.0f, -1.0f);
}
