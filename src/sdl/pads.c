/* SDL's game controllers, which have the same buttons whoever made them. */
#include "sdl/pads.h"

#include <SDL.h>

_Static_assert((int)PAD_RIGHT == SDL_CONTROLLER_BUTTON_DPAD_RIGHT &&
                   (int)AXES == SDL_CONTROLLER_AXIS_MAX,
               "buttons and axes are in SDL's order");

static SDL_GameController *pads[PADS];

void pads_open(void)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); /* there is no window to focus */
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static SDL_GameController *open_another(void)
{
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        if (SDL_IsGameController(device) &&
            !SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device)))
            return SDL_GameControllerOpen(device);
    }
    return NULL;
}

static PadState state_of(SDL_GameController *pad)
{
    PadState state = {.present = true};

    for (SDL_GameControllerButton button = 0; button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT; button++)
        state.buttons |= (uint16_t)(SDL_GameControllerGetButton(pad, button) << button);
    for (SDL_GameControllerAxis axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; axis++)
        state.axes[axis] = SDL_GameControllerGetAxis(pad, axis);
    return state;
}

/* A place that is left stays empty for one reading, so that the game learns of it. */
bool pads_read(PadState states[PADS])
{
    bool any = false;

    SDL_PumpEvents();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    for (int i = 0; i < PADS; i++) {
        if (!pads[i]) {
            pads[i] = open_another();
        } else if (!SDL_GameControllerGetAttached(pads[i])) {
            SDL_GameControllerClose(pads[i]);
            pads[i] = NULL;
        }
        states[i] = pads[i] ? state_of(pads[i]) : (PadState){0};
        any |= pads[i] != NULL;
    }
    return any;
}
