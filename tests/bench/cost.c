/* cost FILE...: the time to verify captures, beside the time only to parse and step them. */
#include <stdlib.h>
#include <time.h>

#include "base/text.h"
#include "capture/verify.h"

static double seconds_since(clock_t start)
{
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

int main(int argc, char **argv)
{
    static World world;
    double parsing = 0, stepping = 0, verifying = 0;

    for (int i = 1; i < argc; i++) {
        clock_t start = clock();
        Capture capture;
        SimError error;

        if (!capture_read(&capture, argv[i], READ_STRICT, &error)) {
            text_complain("%s", error.text);
            return EXIT_FAILURE;
        }
        parsing += seconds_since(start);

        start = clock();
        timeline_start(&capture.timeline, &world);
        while (world.tick < capture.duration)
            timeline_play_tick(&capture.timeline, &world);
        stepping += seconds_since(start);

        start = clock();

        Verdict verdict = capture_verify(&capture, COMPARE_EXACT);

        verifying += seconds_since(start);
        verdict_free(&verdict);
        capture_free(&capture);
    }
    printf("verifying: %.2f times parsing (%.1f s) and stepping (%.1f s) alone (target 1.5)\n",
           (parsing + verifying) / (parsing + stepping), parsing, stepping);
    return EXIT_SUCCESS;
}
