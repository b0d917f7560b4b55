/* Between the app and its devices. */
#include "ui/peripherals.h"

static Volumes volumes_of(const Settings *settings)
{
    const int *chosen = settings->options;

    return chosen[OPTION_MUTE]
               ? (Volumes){0}
               : (Volumes){chosen[OPTION_SOUND_VOLUME], chosen[OPTION_MUSIC_VOLUME]};
}

void peripherals_open(App *app)
{
    if (!app->kiosk)
        devices_open(&app->devices, volumes_of(&app->settings));
}

void peripherals_play(App *app)
{
    const Layer *ground = app->top;

    while (ground && ground->screen->overlay)
        ground = ground->beneath;

    const Audible audible =
        ground && ground->screen->audible ? ground->screen->audible(ground->state) : (Audible){0};

    devices_play(&app->devices, &audible, volumes_of(&app->settings));
}

static KeyName button(const App *app, int pad, Action action)
{
    return key_label(keymap_button(&app->settings.keymap, pad, action, 0));
}

static void tell_of_pad(App *app, int pad)
{
    if (app->devices.pads[pad].present)
        app_notify(app, "Pad %d: the sticks move and aim, %s fires, %s reloads, %s is for perks.",
                   pad + 1, button(app, pad, ACTION_FIRE).text,
                   button(app, pad, ACTION_RELOAD).text, button(app, pad, ACTION_PERKS).text);
    else
        app_notify(app, "Pad %d has gone.", pad + 1);
}

/* A pad is heard by every program at once, and its owner may be playing another. */
bool peripherals_next_event(App *app, TermEvent *event)
{
    if (!devices_next_event(&app->devices, !term_attendance()->unfocused,
                            app->settings.options[OPTION_DEAD_ZONE], event))
        return false;
    if (pad_control_of(event->place) >= PAD_COME && event->stroke == STROKE_PRESS)
        tell_of_pad(app, pad_of(event->place));
    return true;
}

void peripherals_toggle_mute(App *app)
{
    const char *why = devices_why_silent(&app->devices);

    if (!why)
        settings_turn(&app->settings, &app->store, OPTION_MUTE, 1);
    app->notice[0] = '\0';
    app_notify(app, "%s",
               why                                  ? why
               : app->settings.options[OPTION_MUTE] ? "Sound off."
                                                    : "Sound on.");
}
