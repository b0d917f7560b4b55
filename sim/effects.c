/* The two effects with state that the rules can feel: smoke and the tune. */
#include "sim/effects.h"

void effect_smoke(World *world, Vec2 pos, float alpha)
{
    int slot = slots_first_free(&world->active.smoke, MAX_SMOKE);

    if (slot == NO_SLOT)
        slot = rng_draw(world, DRAW_SPRITE) % MAX_SMOKE;
    slots_add(&world->active.smoke, slot);
    rng_skip(world, DRAW_SPRITE, 1);
    world->smoke_alpha[slot] = alpha;
    emit_cue(world, CUE_SMOKE, 1, pos, alpha);
}

void smoke_update(World *world)
{
    const float dt = world->dt;

    FOR_EACH_SLOT (slot, &world->active.smoke) {
        world->smoke_alpha[slot] -= dt;
        if (world->smoke_alpha[slot] <= 0.0f)
            slots_remove(&world->active.smoke, slot);
    }
}

bool tune_starts(World *world, Vec2 pos)
{
    if (world->settings.mode == SIM_RUSH || world->music_tune_latch)
        return false;
    rng_skip(world, DRAW_MUSIC, 1);
    world->music_tune_latch = true;
    emit_cue(world, CUE_TUNE, TUNE_GAME, pos, 0.0f);
    return true;
}

void tune_change(World *world, Tune tune)
{
    world->music_tune_latch = false;
    emit_cue(world, CUE_TUNE, (int32_t)tune, world->player[0].pos, 0.0f);
}
