/*
 * Ten seconds of Survival against the installed core:
 *
 *     cc step.c $(pkg-config --cflags --libs crimson-sim)
 */
#include <stdio.h>
#include <stdlib.h>

#include <sim.h>

static bool play(World *world, SimError *error)
{
    SimSettings settings = sim_default_settings(SIM_SURVIVAL);
    SimInput inputs[SIM_MAX_PLAYERS] = {sim_idle_input(), sim_idle_input()};
    double shots;

    settings.seed = 7;
    if (!sim_start(world, &settings, error) || !sim_edit(world, "give shotgun", error))
        return false;

    inputs[0].keys = SIM_KEY_FIRE;
    inputs[0].aim_x = 900;
    for (int tick = 0; tick < 600; tick++)
        sim_step(world, inputs);

    if (!sim_read(world, "shots_fired", &shots, error))
        return false;
    printf("shots_fired = %g\n", shots);
    return true;
}

int main(void)
{
    World *world = malloc(sim_world_size());
    SimError error = {"out of memory"};
    const bool played = world && play(world, &error);

    if (!played)
        fprintf(stderr, "%s\n", error.text);
    free(world);
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}
