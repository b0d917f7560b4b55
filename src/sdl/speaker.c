/* The mix is made as the device asks for it, so a slow frame of the game leaves no gap. */
#include "sdl/speaker.h"

#include <SDL.h>

#include "base/clock.h"

enum { BUFFER_FRAMES = 16 * BLOCK_FRAMES, US_PER_MS = 1000 };

static SDL_AudioDeviceID device;
static Mixer *mixer;

static void fill(void *context, Uint8 *bytes, int length)
{
    (void)context;
    mixer_render(mixer, (int16_t *)bytes, length / (int)(CHANNELS * sizeof(int16_t)));
}

/* SDL converts if the device wants another format, or another size of buffer. */
bool speaker_open(void)
{
    const SDL_AudioSpec wanted = {.freq = SAMPLE_RATE,
                                  .format = AUDIO_S16SYS,
                                  .channels = CHANNELS,
                                  .samples = BUFFER_FRAMES,
                                  .callback = fill};

    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    if (!device)
        return false;
    mixer = mixer_new((Volumes){0});
    SDL_PauseAudioDevice(device, false);
    return true;
}

void speaker_obey(const SpeakerOrder *order)
{
    const int64_t early = order->due - clock_now();

    if (!device)
        return;
    SDL_LockAudioDevice(device);
    mixer_set_volumes(mixer, order->volumes);
    if (early > -HELPER_STALE_US)
        mixer_hear(mixer, &order->heard, (int32_t)(SDL_max(early, 0) * FRAMES_PER_MS / US_PER_MS));
    SDL_UnlockAudioDevice(device);
}
