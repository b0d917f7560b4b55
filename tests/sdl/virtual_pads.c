/*
 * Gives crimson-sdl virtual pads, by standing in for SDL_PumpEvents(). The FIFO at $VIRTUAL_PADS
 * takes lines of "plug PAD", "unplug PAD", "button PAD NUMBER 0|1" and "axis PAD NUMBER VALUE".
 */
#undef SDL_PumpEvents
#include <SDL.h>
#include <fcntl.h>

void pump_virtual_pads(void);

static SDL_Joystick *joysticks[3];

static void unplug(int pad)
{
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(joysticks[pad]))
            SDL_JoystickDetachVirtual(device);
    }
    SDL_JoystickClose(joysticks[pad]);
}

static void obey(char *line)
{
    char *rest = line + strcspn(line, " ");
    const int pad = (int)strtol(rest, &rest, 10), number = (int)strtol(rest, &rest, 10);
    const long value = strtol(rest, &rest, 10);

    if (*line == 'p')
        joysticks[pad] = SDL_JoystickOpen(
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0));
    else if (*line == 'u')
        unplug(pad);
    else if (*line == 'b')
        SDL_JoystickSetVirtualButton(joysticks[pad], number, (Uint8)value);
    else
        SDL_JoystickSetVirtualAxis(joysticks[pad], number, (Sint16)value);
}

/* A line for each reading, so that the game sees them all. */
void pump_virtual_pads(void)
{
    static FILE *script;
    const char *path = getenv("VIRTUAL_PADS");
    char line[64];

    if (!script && path)
        script = fdopen(open(path, O_RDONLY | O_NONBLOCK), "r");
    if (script && fgets(line, sizeof line, script))
        obey(line);
    else if (script)
        clearerr(script);
    SDL_PumpEvents();
}
