/* Choosing the key for each action, for either player. */
#include "screens/screens.h"
#include "sim/array.h"
#include "ui/menu.h"

/* The other items are Action values. */
enum { ITEM_RESET = ACTIONS, FIRST_PRIVATE_KEY = 57344 };

typedef struct {
    Menu menu;
    int player;
    bool listening;
} Bindings;

static Phrase keys_of(const Keymap *keymap, int player, Action action)
{
    Phrase keys = phrase("%s", key_label(keymap_key(keymap, player, action, 0)).text);

    for (int nth = 1; keymap_key(keymap, player, action, nth); nth++)
        keys = phrase("%s  %s", keys.text, key_label(keymap_key(keymap, player, action, nth)).text);
    return keys;
}

static void fill_menu(const App *app, Bindings *page)
{
    const Action end = page->player == 0 ? ACTIONS : ACTION_PERKS;

    page->menu.count = 0;
    for (Action action = ACTION_UP; action < end; action++) {
        MenuItem *item = menu_add(&page->menu, (int)action, "%s", action_title(action));

        item->value = keys_of(&app->settings.keymap, page->player, action);
        item->note =
            page->player ? "With two players, a key that both have is the second's." : NULL;
    }
    menu_add(&page->menu, ITEM_RESET, "Restore every default")->note = "For both players.";
}

static void bindings_open(App *app, void *state, const void *argument)
{
    (void)argument;
    fill_menu(app, state);
}

/* The key becomes the action's only one. What it did before takes the action's old key. */
static void rebind(App *app, const Bindings *page, const TermEvent *event)
{
    const Action action = (Action)menu_current(&page->menu)->id;
    const Keymap *before = &app->settings.keymap;
    const uint32_t key = keymap_key_for(event, action);
    Action displaced = keymap_action(before, page->player, key);
    Keymap keymap = *before;

    if (displaced != ACTION_NONE && displaced != action)
        app_notify(app, "That key was for \"%s\", which has this action's old key instead.",
                   action_title(displaced));
    for (int i = 0; i < before->count; i++) {
        const Binding old = before->bindings[i];

        if (old.player == page->player && old.action == action) {
            keymap_bind(&keymap, (Binding){old.key, old.player,
                                           displaced == action ? ACTION_NONE : displaced});
            displaced = ACTION_NONE;
        }
    }
    keymap_bind(&keymap, (Binding){key, page->player, action});
    settings_rebind(&app->settings, &app->store, &keymap);
}

static void listen(App *app, Bindings *page, const TermEvent *event)
{
    const uint32_t key = ui_key(event);
    const bool cancels = key == TERM_KEY_ESCAPE && menu_current(&page->menu)->id != ACTION_MENU;

    /* Shift, on its way to making a '?', is reported as a key of its own. */
    if (!key || (key >= FIRST_PRIVATE_KEY && key < TERM_KEY_UP))
        return;
    if (!cancels)
        rebind(app, page, event);
    page->listening = false;
}

static void browse(App *app, Bindings *page, const TermEvent *event)
{
    const MenuReply reply = menu_handle(&page->menu, event);

    page->player = ui_tab_after(event, SIM_MAX_PLAYERS, page->player);
    if (reply == MENU_CANCELLED) {
        app_pop(app);
    } else if (reply == MENU_CHOSEN && menu_current(&page->menu)->id == ITEM_RESET) {
        Keymap keymap = app->settings.keymap;

        keymap_reset(&keymap);
        settings_rebind(&app->settings, &app->store, &keymap);
        app_notify(app, "The default keys are back.");
    } else if (reply == MENU_CHOSEN) {
        page->listening = true;
    }
}

static void bindings_handle(App *app, void *state, const TermEvent *event)
{
    Bindings *page = state;

    (page->listening ? listen : browse)(app, page, event);
    fill_menu(app, page);
}

static bool bindings_toggles(App *app, void *state, const TermEvent *event)
{
    return ((Bindings *)state)->listening || menu_toggles(app, state, event);
}

static void bindings_draw(App *app, void *state, Grid *grid)
{
    static const char *const tabs[SIM_MAX_PLAYERS] = {"Player one", "Player two"};
    Bindings *page = state;
    const Hint hints[] = {
        {TERM_KEY_ENTER, page->listening ? NULL : "rebind", NULL},
        {TERM_KEY_RIGHT, page->listening ? NULL : "player", "←→"},
        {TERM_KEY_ESCAPE, page->listening ? "cancel" : "back", NULL},
    };
    Rect room = ui_dialog(grid, 60, ACTIONS + 8, "Key bindings");

    if (page->listening)
        page->menu.items[page->menu.selected].value = phrase("press a key");
    ui_take_top(&room, 1);
    ui_tabs(app, grid, &room, tabs, SIM_MAX_PLAYERS, page->player);
    ui_hints(app, grid, &room, hints, COUNT_OF(hints));
    menu_draw_note(&page->menu, grid, &room, 1);
    menu_draw(&page->menu, grid, room);
}

const Screen bindings_screen = {
    .state_size = sizeof(Bindings),
    .overlay = true,
    .open = bindings_open,
    .toggles = bindings_toggles,
    .handle = bindings_handle,
    .draw = bindings_draw,
};
