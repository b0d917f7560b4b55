/* Choosing the key and the pad's button for each action, for either player. */
#include "screens/screens.h"
#include "sim/array.h"
#include "ui/menu.h"

/* The other items are Action values. */
enum { ITEM_RESET = ACTIONS, FIRST_PRIVATE_KEY = 57344, TABS = SIM_MAX_PLAYERS + PADS };

typedef struct {
    Menu menu;
    int player;
    bool on_pad, listening;
} Bindings;

static Phrase keys_of(const Keymap *keymap, const Bindings *page, Action action)
{
    uint32_t (*const find)(const Keymap *, int, Action, int) =
        page->on_pad ? keymap_button : keymap_key;
    const uint32_t first = find(keymap, page->player, action, 0);
    Phrase keys = phrase("%s", first ? key_label(first).text : "-");

    for (int nth = 1; find(keymap, page->player, action, nth); nth++)
        keys = phrase("%s  %s", keys.text, key_label(find(keymap, page->player, action, nth)).text);
    return keys;
}

static int tab_of(const Bindings *page)
{
    return page->on_pad * SIM_MAX_PLAYERS + page->player;
}

/* A pad's sticks make most directions needless. The second player's keys are only their own. */
static bool is_listed(const Bindings *page, Action action)
{
    if (page->on_pad)
        return action < ACTION_UP_LEFT || action >= ACTION_FIRE;
    return page->player == 0 || action < ACTION_PERKS;
}

static void fill_menu(const App *app, Bindings *page)
{
    static const char *const notes[TABS] = {
        NULL,
        "With two players, a key that both have is the second's.",
        "The left stick moves, and the right one aims.",
        "The second player's, or anyone's who plays alone.",
    };

    page->menu.count = 0;
    for (Action action = ACTION_UP; action < ACTIONS; action++) {
        if (!is_listed(page, action))
            continue;

        MenuItem *item = menu_add(&page->menu, (int)action, "%s", action_title(action));

        item->value = keys_of(&app->settings.keymap, page, action);
        item->note = notes[tab_of(page)];
    }
    menu_add(&page->menu, ITEM_RESET, "Restore every default")->note =
        "For both players, keys and pads.";
}

static void bindings_open(App *app, void *state, const void *argument)
{
    (void)argument;
    fill_menu(app, state);
}

/* The key becomes the action's only one. What it did before takes the action's old key. */
static void rebind(App *app, const Bindings *page, uint32_t key)
{
    const Action action = (Action)menu_current(&page->menu)->id;
    const Keymap *before = &app->settings.keymap;
    const Action former = keymap_action(before, page->player, key);
    Action displaced = former;
    Keymap keymap = *before;

    for (int i = 0; i < before->count; i++) {
        const Binding old = before->bindings[i];

        if (old.player == page->player && old.action == action &&
            key_is_pad(old.key) == page->on_pad) {
            keymap_bind(&keymap, (Binding){old.key, old.player,
                                           displaced == action ? ACTION_NONE : displaced});
            displaced = ACTION_NONE;
        }
    }
    if (former != ACTION_NONE && former != action)
        app_notify(app, "%s was for \"%s\"%s.", page->on_pad ? "That button" : "That key",
                   action_title(former),
                   displaced == ACTION_NONE ? ", which has this action's old one instead" : "");
    keymap_bind(&keymap, (Binding){key, page->player, action});
    settings_rebind(&app->settings, &app->store, &keymap);
}

/* Either pad can show which button is meant. What was pressed is 0 if it can't be bound here. */
static uint32_t pressed(const Bindings *page, const TermEvent *event)
{
    const uint32_t key = ui_key(event);
    const PadControl button = pad_control_of(event->place);

    if (!key || key_is_pad(event->place) != page->on_pad)
        return 0;
    if (page->on_pad)
        return button < PAD_BUTTONS ? pad_key(page->player, button) : 0;
    /* Shift, on its way to making a '?', is reported as a key of its own. */
    if (key >= FIRST_PRIVATE_KEY && key < TERM_KEY_UP)
        return 0;
    return keymap_key_for(event, (Action)menu_current(&page->menu)->id);
}

static void listen(App *app, Bindings *page, const TermEvent *event)
{
    const uint32_t key = pressed(page, event);
    const bool binds = key == TERM_KEY_ESCAPE ? menu_current(&page->menu)->id == ACTION_MENU : key;

    if (binds)
        rebind(app, page, key);
    page->listening = !binds && ui_key(event) != TERM_KEY_ESCAPE;
}

static void browse(App *app, Bindings *page, const TermEvent *event)
{
    const MenuReply reply = menu_handle(&page->menu, event);
    const int tab = ui_tab_after(event, TABS, tab_of(page));

    page->player = tab % SIM_MAX_PLAYERS;
    page->on_pad = tab >= SIM_MAX_PLAYERS;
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
    static const char *const tabs[TABS] = {"Player one", "Player two", "Pad one", "Pad two"};
    Bindings *page = state;
    const Hint hints[] = {
        {TERM_KEY_ENTER, page->listening ? NULL : "rebind", NULL},
        {TERM_KEY_RIGHT, page->listening ? NULL : "page", "←→"},
        {TERM_KEY_ESCAPE, page->listening ? "cancel" : "back", page->listening ? "Esc" : NULL},
    };
    Rect room = ui_dialog(grid, 60, ACTIONS + 8, "Key bindings");

    if (page->listening)
        page->menu.items[page->menu.selected].value =
            phrase("press a %s", page->on_pad ? "button" : "key");
    ui_take_top(&room, 1);
    ui_tabs(app, grid, &room, tabs, TABS, tab_of(page));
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
