/*
 * guest MODE: a program with a locale, and with names that the core also has. It lets the bot play
 * ten seconds of a mode, given by number, and prints the capture.
 */
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

#include <sim.h>

enum { TICKS = 600 };

void camera_update(void);
int field_groups;

void camera_update(void)
{
    abort();
}

static bool play(World *world, SimMode mode, SimError *error)
{
    static SimInput inputs[TICKS][SIM_MAX_PLAYERS];
    static SimCommand commands[TICKS + 2] = {{0, "GIVE ION_RIFLE"}, {0, "set player.health 62.5"}};
    static char chosen[TICKS][SIM_COMMAND_SIZE], text[1 << 16];
    SimRun run = {sim_default_settings(mode), inputs[0], TICKS, commands, 2};
    double id;

    if (!sim_start(world, &run.settings, error) || !sim_edit(world, commands[0].text, error) ||
        !sim_edit(world, commands[1].text, error) || sim_field("CREATURES.INDEX", error) < 0 ||
        !sim_read(world, "PLAYER.WEAPON_ID", &id, error))
        return false;
    for (int tick = 0; tick < TICKS; tick++) {
        inputs[tick][0] = sim_bot_input(world, 0);
        if (sim_bot_command(world, chosen[tick]) && sim_edit(world, chosen[tick], error))
            commands[run.command_count++] = (SimCommand){tick, chosen[tick]};
        sim_step(world, inputs[tick]);
    }
    return sim_capture(world, &run, text, sizeof text, error) > 0 && fputs(text, stdout) >= 0;
}

int main(int argc, char **argv)
{
    World *world = malloc(sim_world_size());
    SimError error = {"it needs a mode, a locale and memory"};
    const bool played = argc == 2 && setlocale(LC_ALL, "") && world &&
                        play(world, (SimMode)strtol(argv[1], NULL, 10), &error);

    if (played)
        fprintf(stderr, "its own half is still %.1f\n", 0.5);
    else
        fprintf(stderr, "%s\n", error.text);
    free(world);
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}
