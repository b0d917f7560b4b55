/* The choice of a perk. */
#include "screens/screens.h"
#include "sim/array.h"
#include "sim/queries.h"
#include "ui/menu.h"

typedef struct {
    PerkAnswer *answer;
    int32_t pending;
    bool shares_keyboard;
    Menu menu;
} PerkChoice;

static void perk_open(App *app, void *state, const void *argument)
{
    PerkChoice *choice = state;
    const PerkRequest *request = argument;
    const World *world = request->world;

    (void)app;
    choice->answer = request->answer;
    choice->pending = world->perks.pending_count;
    choice->shares_keyboard = request->shares_keyboard;
    *choice->answer = (PerkAnswer){.entry = 1};
    for (int entry = 1; entry <= perk_choices_shown(world); entry++) {
        const PerkSpec *perk = perk_spec(world->perks.choices[entry - 1]);
        MenuItem *item = menu_add(&choice->menu, entry, "%d  %s", entry, perk->title);

        item->note = perk->description;
        item->key = (uint32_t)('0' + entry);
    }
}

/* Whatever would take a perk, and is also used in the fight. Enter is player two's. */
static bool perk_stray(App *app, void *state, const TermEvent *event)
{
    const PerkChoice *choice = state;

    (void)app;
    return event->kind == TERM_EVENT_MOUSE || event->key == ' ' ||
           (event->key == TERM_KEY_ENTER && choice->shares_keyboard);
}

static void perk_handle(App *app, void *state, const TermEvent *event)
{
    PerkChoice *choice = state;
    const MenuReply reply = menu_handle(&choice->menu, event);

    *choice->answer = (PerkAnswer){menu_current(&choice->menu)->id, reply == MENU_CHOSEN};
    if (reply != MENU_IDLE)
        app_pop(app);
}

static void perk_draw(App *app, void *state, Grid *grid)
{
    PerkChoice *choice = state;
    const int32_t pending = choice->pending;
    const Phrase title =
        pending > 1 ? phrase("Choose a perk (%d waiting)", pending) : phrase("Choose a perk");
    const Hint hints[] = {{TERM_KEY_ENTER, "take it", NULL}, {TERM_KEY_ESCAPE, "later", NULL}};
    Rect room = ui_dialog(grid, 44, choice->menu.count + 9, title.text);

    ui_take_top(&room, 1);
    ui_hints(app, grid, &room, hints, COUNT_OF(hints));
    menu_draw_note(&choice->menu, grid, &room, 3);
    menu_draw(&choice->menu, grid, room);
}

const Screen perk_screen = {
    .state_size = sizeof(PerkChoice),
    .overlay = true,
    .open = perk_open,
    .toggles = menu_toggles,
    .stray = perk_stray,
    .handle = perk_handle,
    .draw = perk_draw,
};
