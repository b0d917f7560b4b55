/* crimson-sdl: plays the game's sound and reads its pads, until its standard input ends. */
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <errno.h>
#include <poll.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/status.h"
#include "sdl/pads.h"
#include "sdl/speaker.h"

enum { READING_MS = 4, LOOKING_MS = 250 }; /* how often, with a pad and without */

/* Returns false once the game has gone. */
static bool take_orders(int patience_ms)
{
    SpeakerOrder order;
    ssize_t length;

    poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, patience_ms);
    while ((length = read(STDIN_FILENO, &order, sizeof order)) == sizeof order)
        speaker_obey(&order);
    return length < 0 && errno == EAGAIN;
}

/* A report that found the pipe full is made again. */
static void serve(int reports)
{
    DeviceReport sent = {0}, report = {.has_speaker = speaker_open()};
    bool has_pad = false;

    pads_open();
    do {
        has_pad = pads_read(report.pads);
        report.at = clock_now();

        const bool due = !sent.at || (has_pad && report.at >= sent.at + HELPER_BEAT_US) ||
                         memcmp(report.pads, sent.pads, sizeof report.pads) != 0;

        if (due && write(reports, &report, sizeof report) > 0)
            sent = report;
    } while (take_orders(has_pad ? READING_MS : LOOKING_MS));
}

int main(int argc, char **argv)
{
    if (argc != 2 || strcmp(argv[1], HELPER_PROTOCOL) != 0) {
        fputs("crimson-sdl: this is for crimson " PACKAGE_VERSION " to start\n", stderr);
        return STATUS_BAD_INPUT;
    }

    /* Whatever a driver prints must not be taken for a report. */
    const int reports = dup(STDOUT_FILENO);

    dup2(STDERR_FILENO, STDOUT_FILENO);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint("SDL_APP_NAME", "crimson");
    serve(reports);
    SDL_Quit();
    return STATUS_OK;
}
