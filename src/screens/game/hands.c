/* Whose key it is, and keeping each player's choice of auto-aim. */
#include "screens/game/hands.h"

#include "run/branches.h"
#include "ui/widgets.h"

static const World *world_of(const Hands *hands)
{
    return run_world(hands->attempt->live.run);
}

static bool is_held(const Hands *hands)
{
    return hands->attempt->live.holds & HOLDS_OF_PLAYER;
}

int hands_players(const Hands *hands)
{
    return hands->attempt->autosave.party.invited ? 1 : world_of(hands)->settings.players;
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

void hands_take_seats(Hands *hands, const App *app, Attempt *attempt, const Viewport *view)
{
    hands->attempt = attempt;
    for (int player = 0; player < SIM_MAX_PLAYERS; player++) {
        hands->players[player] = (LocalPlayer){.view = view};
        attempt->live.seats[player] = seat_local(&hands->players[player]);
    }
    apply_settings(hands, app);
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

    return types && world_of(hands)->settings.mode == SIM_TYPO && !is_held(hands) ? (char)key
                                                                                  : '\0';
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
    const World *world = world_of(hands);

    return world->settings.mode == SIM_TUTORIAL && world->tutorial.stage == LESSON_READY &&
           (key == TERM_KEY_ENTER || key == TERM_KEY_BACKSPACE) && !is_held(hands) &&
           live_run_is_at_end(&hands->attempt->live);
}

static Action handle_key(Hands *hands, App *app, const TermEvent *event)
{
    LiveRun *live = &hands->attempt->live;
    const Binding binding = hands_binding(hands, app, event);
    const uint32_t key = ui_key(event);

    if (typed_by(hands, event))
        live_run_type(live, typed_by(hands, event));
    else if (is_tutorial_button(hands, key))
        run_play_edit(live->run, &(Edit){EDIT_TUTORIAL, .id = key == TERM_KEY_BACKSPACE});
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
