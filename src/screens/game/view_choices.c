/* Zoom, the look and the sound. */
#include "screens/game/view_choices.h"

#include "play/weapon_facts.h"
#include "ui/peripherals.h"

bool view_obey(App *app, Action action)
{
    if (action == ACTION_ZOOM)
        app->choices.zoomed = !app->choices.zoomed;
    else if (action == ACTION_LOOK && !app->shows_sprites)
        app_notify(app, SPRITES_NEED);
    else if (action == ACTION_LOOK)
        settings_turn(&app->settings, &app->store, OPTION_LOOK, 1);
    else if (action == ACTION_MUTE)
        peripherals_toggle_mute(app);
    return action == ACTION_ZOOM || action == ACTION_LOOK || action == ACTION_MUTE;
}

static void note_weapon(const World *world, const Player *player, int32_t weapon, char *text,
                        size_t size)
{
    snprintf(text, size, "%s", weapon_comparison(world, weapon, player->weapon.id).text);
}

void view_arrange(GameView *view, const App *app, Rect room)
{
    view->zoomed = app->choices.zoomed;
    view->weapon_note = note_weapon;
    game_view_arrange(view, room);
}
