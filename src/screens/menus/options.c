/* The options. Each change takes effect, and is saved, at once. */
#include "render/hud/legend.h"
#include "screens/game/view_choices.h"
#include "screens/screens.h"
#include "sim/array.h"
#include "ui/menu.h"

enum { ITEM_BINDINGS = PLAYER_OPTIONS, MENU_WIDTH = 38 };

static void options_open(App *app, void *state, const void *argument)
{
    Menu *menu = state;
    const char *silence = devices_why_silent(&app->devices);

    (void)argument;
    menu->count = 0;
    for (Option option = 0; option < PLAYER_OPTIONS; option++) {
        MenuItem *item = menu_add(menu, (int)option, "%s", option_title(option));

        item->value = settings_value(&app->settings, option);
        item->note = silence && option >= OPTION_SOUND_VOLUME && option <= OPTION_MUTE
                         ? silence
                         : option_help(option);
    }
    menu_add(menu, ITEM_BINDINGS, "Key bindings")->note =
        "Choose the keys and the pad's buttons of both players.";
}

static bool options_toggles(App *app, void *state, const TermEvent *event)
{
    return event->key == TERM_KEY_LEFT || event->key == TERM_KEY_RIGHT ||
           menu_toggles(app, state, event);
}

static void options_handle(App *app, void *state, const TermEvent *event)
{
    Menu *menu = state;
    const MenuReply reply = menu_handle(menu, event);
    const int item = menu_current(menu)->id;
    const int turn = (reply == MENU_CHOSEN || ui_key(event) == TERM_KEY_RIGHT) -
                     (ui_key(event) == TERM_KEY_LEFT);

    if (reply == MENU_CANCELLED) {
        app_pop(app);
    } else if (reply == MENU_CHOSEN && item == ITEM_BINDINGS) {
        app_push(app, &bindings_screen, NULL);
    } else if (turn && item != ITEM_BINDINGS) {
        settings_turn(&app->settings, &app->store, (Option)item, turn);
        options_open(app, menu, NULL);
    }
}

/* Blocks are chosen by looking at them, whichever look is in use. */
static void draw_preview(const App *app, const Menu *menu, Grid *grid, Rect area)
{
    const ArenaLook look = grid->look;

    if (menu_current(menu)->id == OPTION_BLOCKS)
        grid->look = ARENA_SPRITES;
    if (grid->look == ARENA_SPRITES && !app->shows_sprites)
        ui_paragraph(grid, ui_take_bottom(&area, 2), LOOK_DIM, SPRITES_NEED);
    legend_preview(grid, area);
    grid->look = look;
}

static void options_draw(App *app, void *state, Grid *grid)
{
    static const Hint hints[] = {
        {0, "choose", "↑↓"}, {TERM_KEY_RIGHT, "change", "←→"}, {TERM_KEY_ESCAPE, "back", NULL}};
    Menu *menu = state;
    Rect room = ui_dialog(grid, 78, menu->count + 8, "Options");

    ui_take_top(&room, 1);
    ui_hints(app, grid, &room, hints, COUNT_OF(hints));
    menu_draw_note(menu, grid, &room, 2);
    menu_draw(menu, grid, ui_take_left(&room, MENU_WIDTH));
    draw_preview(app, menu, grid, room);
}

const Screen options_screen = {
    .state_size = sizeof(Menu),
    .overlay = true,
    .open = options_open,
    .toggles = options_toggles,
    .handle = options_handle,
    .draw = options_draw,
};
