/* Whose key it is, and keeping each player's choice of auto-aim. */
#include "screens/game/hands.h"

#include "ui/widgets.h"

_Static_assert((int)TERM_KEY_ENTER == TYPED_SUBMIT && (int)TERM_KEY_BACKSPACE == TYPED_ERASE,
               "a keystroke is its key");

static bool is_held(const Hands *hands)
{
    return venue_allows(hands->venue, REQUEST_GO_ON);
}

int hands_players(const Hands *hands)
{
    const Venue *venue = hands->venue;

    return venue->status.invited || !venue->run ? 1 : run_world(venue->run)->settings.players;
}

static void let_go(Hands *hands, bool stop)
{
    for (int player = 0; player < SIM_MAX_PLAYERS; player++)
        controls_let_go(&hands->players[player].controls, stop);
}

static void apply_settings(Hands *hands, const App *app)
{
    const bool alone = hands_players(hands) == 1;

    for (int player = 0; player < SIM_MAX_PLAYERS; player++) {
        hands->players[player].controls.sticks =
            devices_sticks(&app->devices, player, hands_players(hands));
        hands->players[player].snap = app->settings.options[OPTION_SNAP];
        hands->players[player].controls.auto_aim =
            alone ? app->settings.options[OPTION_AUTO_AIM] : !app->choices.by_hand[player];
    }
}

/* The other way, so that the next run begins as this one was left. */
static void remember_aim(const Hands *hands, App *app)
{
    if (hands_players(hands) == 1) {
        app->settings.options[OPTION_AUTO_AIM] = hands->players[0].controls.auto_aim;
        return;
    }
    for (int player = 0; player < SIM_MAX_PLAYERS; player++)
        app->choices.by_hand[player] = !hands->players[player].controls.auto_aim;
}

void hands_sit(Hands *hands, Venue *venue, const Viewport *view)
{
    InputSource sources[SIM_MAX_PLAYERS];

    hands->venue = venue;
    for (int player = 0; player < SIM_MAX_PLAYERS; player++) {
        hands->players[player].view = view;
        sources[player] = seat_local(&hands->players[player]);
    }
    venue->kind->sit(venue, sources);
}

void hands_begin(Hands *hands, const App *app)
{
    for (int player = 0; player < SIM_MAX_PLAYERS; player++)
        hands->players[player].controls = (Controls){0};
    apply_settings(hands, app);
}

void hands_stop(Hands *hands)
{
    let_go(hands, true);
}

void hands_resume(Hands *hands, const App *app)
{
    apply_settings(hands, app);
    let_go(hands, false);
}

/* What a key types in Typ-o, where every name is in lower case; or 0. */
static char typed_by(const Hands *hands, const TermEvent *event)
{
    const uint32_t key = ui_key(event);
    const bool types =
        (key >= 'a' && key <= 'z') || key == TERM_KEY_ENTER || key == TERM_KEY_BACKSPACE;

    return types && venue_allows(hands->venue, REQUEST_TYPE) ? (char)key : '\0';
}

Binding hands_binding(const Hands *hands, const App *app, const TermEvent *event)
{
    const Action action = keymap_command(&app->settings.keymap, event);

    if (typed_by(hands, event))
        return (Binding){0};
    if (is_held(hands) && action >= ACTION_PERKS)
        return (Binding){.action = action};
    return keymap_lookup(&app->settings.keymap, event, hands_players(hands));
}

static bool is_tutorial_button(const Hands *hands, uint32_t key)
{
    return (key == TERM_KEY_ENTER || key == TERM_KEY_BACKSPACE) &&
           venue_allows(hands->venue, REQUEST_TUTORIAL);
}

static Action handle_key(Hands *hands, App *app, const TermEvent *event)
{
    const Binding binding = hands_binding(hands, app, event);
    const uint32_t key = ui_key(event);

    if (typed_by(hands, event))
        venue_ask(hands->venue, REQUEST_TYPE, typed_by(hands, event));
    else if (is_tutorial_button(hands, key))
        venue_ask(hands->venue, REQUEST_TUTORIAL, key == TERM_KEY_BACKSPACE);
    else if (binding.action < ACTION_PERKS)
        controls_key(&hands->players[binding.player].controls, binding.action, event);
    else if (event->stroke != STROKE_RELEASE)
        return binding.action;
    remember_aim(hands, app);
    return ACTION_NONE;
}

Action hands_handle(Hands *hands, App *app, const TermEvent *event)
{
    LocalPlayer *first = &hands->players[0];

    if (event->kind == TERM_EVENT_MOUSE)
        controls_mouse(&first->controls, first->view, event);
    else if (event->kind == TERM_EVENT_FOCUS_LOST)
        let_go(hands, true);
    return event->kind == TERM_EVENT_KEY ? handle_key(hands, app, event) : ACTION_NONE;
}
