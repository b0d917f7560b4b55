/* What is only seen: stains, corpses, sparks and log lines, folded from each tick's journal. */
#pragma once

#include "sim/world.h"

/* Flat and without pointers, like World: keyframes copy it. */
typedef struct {
    int32_t tick;
} Scene;

void scene_start(Scene *scene, const World *world);

/* Folds in the tick that `world` has just finished. */
void scene_absorb(Scene *scene, const World *world);
