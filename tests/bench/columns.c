/* columns: the time of a step with three columns read, beside that of the step alone. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "sim/array.h"
#include "sim/sim.h"

enum { GAMES = 10, ROUNDS = 5, MAX_TICKS = 10 * 60 * 60 };

/* The bot's game, kept so that its thinking is in neither time. */
typedef struct {
    SimSettings settings;
    int ticks;
    SimInput inputs[MAX_TICKS][SIM_MAX_PLAYERS];
    char commands[MAX_TICKS][SIM_COMMAND_SIZE];
} Game;

static void step(World *world, const Game *game, int tick)
{
    if (game->commands[tick][0])
        sim_edit(world, game->commands[tick], NULL);
    sim_step(world, game->inputs[tick]);
}

static void record(World *world, Game *game, uint32_t seed)
{
    const int32_t outcome = sim_field("outcome", NULL);

    game->settings = sim_default_settings(SIM_SURVIVAL);
    game->settings.seed = seed;
    sim_start(world, &game->settings, NULL);
    for (game->ticks = 0; game->ticks < MAX_TICKS && sim_get(world, outcome) == 0; game->ticks++) {
        game->inputs[game->ticks][0] = sim_bot_input(world, 0);
        sim_bot_command(world, game->commands[game->ticks]);
        step(world, game, game->ticks);
    }
}

/* Returns the seconds taken, and adds the values read to `read`. */
static double replay(World *world, const Game *game, const int32_t *fields, int count, size_t *read)
{
    const clock_t start = clock();
    double values[SIM_MAX_SLOTS];

    sim_start(world, &game->settings, NULL);
    for (int tick = 0; tick < game->ticks; tick++) {
        step(world, game, tick);
        for (int i = 0; i < count; i++)
            *read += sim_column(world, fields[i], values, SIM_MAX_SLOTS);
    }
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static double least(double a, double b)
{
    return a < b ? a : b;
}

int main(void)
{
    static Game game;
    const int32_t fields[] = {sim_field("creatures.pos_x", NULL),
                              sim_field("creatures.pos_y", NULL),
                              sim_field("creatures.health", NULL)};
    World *world = malloc(sim_world_size());
    double ticks = 0, alone = 0, reading = 0;
    size_t read = 0;

    for (uint32_t seed = 1; world && seed <= GAMES; seed++) {
        double best_alone = 1e9, best_reading = 1e9;

        record(world, &game, seed);
        for (int round = 0; round < ROUNDS; round++) {
            best_alone = least(best_alone, replay(world, &game, fields, 0, &read));
            best_reading =
                least(best_reading, replay(world, &game, fields, COUNT_OF(fields), &read));
        }
        ticks += game.ticks;
        alone += best_alone;
        reading += best_reading;
    }
    free(world);
    if (read == 0)
        return EXIT_FAILURE;
    printf("the step alone: %.0f a second, with %.0f creatures on average\n", ticks / alone,
           (double)read / ROUNDS / COUNT_OF(fields) / ticks);
    printf("with three columns: %.0f a second, %.2f times as long (target 1.5)\n", ticks / reading,
           reading / alone);
    return EXIT_SUCCESS;
}
