/* hour FILE: plays an hour as the game does, with the aim moving on every tick, and saves it. */
#include <stdlib.h>
#include <sys/resource.h>

#include "base/text.h"
#include "capture/capture.h"

int main(int argc, char **argv)
{
    const SimSettings settings = sim_default_settings(SIM_RUSH);
    Run *run = run_new(&settings, KEYFRAME_BYTES_PLAY);
    SimError error = {"usage: hour FILE"};
    struct rusage usage;

    for (int32_t tick = 0; tick < 3600 * TICKS_PER_SECOND; tick++) {
        const SimInput input = {SIM_KEY_FIRE, .aim_x = (float)(tick % 1021),
                                .aim_y = (float)(tick % 997)};

        run_play_input(run, 0, &input);
        run_step(run, run_now(run));
    }
    if (argc != 2 || !capture_write(run, argv[1], 0, &error)) {
        text_complain("%s", error.text);
        return EXIT_FAILURE;
    }
    run_free(run);
    getrusage(RUSAGE_SELF, &usage);
    printf("%ld kB\n", usage.ru_maxrss);
    return EXIT_SUCCESS;
}
