/* The menu over a run, and the build beside it. */
#include <sys/param.h>

#include "screens/game/build.h"
#include "screens/screens.h"
#include "sim/array.h"
#include "ui/menu.h"

/* The other items are Next values, and ITEM_ORDERS plus an Order. */
enum { ITEM_HELP = -1, ITEM_OPTIONS = -2, ITEM_QUIT = -3, ITEM_ORDERS = 100 };

static const struct {
    const char *label, *note;
} orders[ORDERS] = {
    [ORDER_DISMISS] = {"Dismiss the guest", "You play on with the second seat empty and closed."},
    [ORDER_PLAY_ALONE] = {"Play on alone", "Player two stands still until the seat is taken."},
    [ORDER_INVITE] = {"Open the seat", "To anyone. A run whose seat changes hands is unranked."},
    [ORDER_DETACH] = {"Detach the debugger", "Takes the run back from the other terminal."},
};

typedef struct {
    Next *next;
    const World *world;
    Menu menu;
    int first_perk, next_perk; /* of those being shown, and of the page after */
} Pause;

static void offer_orders(Menu *menu, const Host *host)
{
    for (Order order = 0; order < ORDERS; order++) {
        if (host_may_order(host, order))
            menu_add(menu, ITEM_ORDERS + (int)order, "%s", orders[order].label)->note =
                orders[order].note;
    }
}

static void offer_hosts_ways_out(Menu *menu, const App *app)
{
    menu_add(menu, NEXT_AGAIN, "Start again")->note = "Drops this run, and begins another.";
    menu_add(menu, NEXT_LEAVE, "Give up")->note = "Drops this run, and goes back to the menu.";
    menu_add(menu, ITEM_QUIT, "Quit")->note =
        app->store.guest ? "A guest's run is not kept."
                         : "The run is kept, to be resumed from the title.";
}

static void offer_guests_ways_out(Menu *menu)
{
    static const char note[] = "Your seat is kept for you, if the host waits.";

    menu_add(menu, NEXT_LEAVE, "Leave the run")->note = note;
    menu_add(menu, ITEM_QUIT, "Quit")->note = note;
}

static void pause_open(App *app, void *state, const void *argument)
{
    Pause *pause = state;
    Menu *menu = &pause->menu;
    const DialogRequest *request = argument;

    pause->next = request->next;
    pause->world = run_world(request->run);
    menu_add(menu, NEXT_GO_ON, "Go on")->note = "Back to the run.";
    if (request->retries)
        menu_add(menu, NEXT_RETRY, "Retry")->note = "Back to the tick where you took over.";
    offer_orders(menu, &app->host);
    menu_add(menu, ITEM_HELP, "Help")->note = "The keys, and what everything on screen is.";
    menu_add(menu, ITEM_OPTIONS, "Options")->note = "The look, aiming and key bindings.";
    if (request->host)
        offer_guests_ways_out(menu);
    else
        offer_hosts_ways_out(menu, app);
    menu->items[menu->count - 1].key = 'q';
}

static void pause_handle(App *app, void *state, const TermEvent *event)
{
    Pause *pause = state;
    const MenuReply reply = menu_handle(&pause->menu, event);
    const int item = reply == MENU_CHOSEN ? menu_current(&pause->menu)->id : NEXT_GO_ON;

    if (ui_key(event) == TERM_KEY_RIGHT || ui_key(event) == TERM_KEY_TAB) {
        pause->first_perk = pause->next_perk < build_size(pause->world) ? pause->next_perk : 0;
    } else if (ui_key(event) == TERM_KEY_LEFT) {
        pause->first_perk = 0;
    } else if (item == ITEM_HELP || item == ITEM_OPTIONS) {
        app_push(app, item == ITEM_HELP ? &help_screen : &options_screen, NULL);
    } else if (item == ITEM_QUIT) {
        app_quit(app);
    } else if (item >= ITEM_ORDERS) {
        host_order(&app->host, (Order)(item - ITEM_ORDERS));
        app_pop(app);
    } else if (reply != MENU_IDLE) {
        *pause->next = (Next)item;
        app_pop(app);
    }
}

static void draw_build(App *app, Pause *pause, Grid *grid, Rect area)
{
    const World *world = pause->world;
    const int size = build_size(world);
    const bool has_perks = world->settings.mode != SIM_RUSH && world->settings.mode != SIM_TYPO;

    ui_heading(grid, ui_take_top(&area, 1), "Weapon");
    build_draw_weapons(grid, &area, world);
    ui_take_top(&area, 1);

    const Rect heading = ui_take_top(&area, 1);
    const bool paged = build_rows(world, area.width) > area.height;

    ui_hints(app, grid, &area, &(Hint){TERM_KEY_RIGHT, "more perks", "→"}, paged);
    pause->first_perk *= paged;
    pause->next_perk = build_draw(grid, area, world, pause->first_perk);
    ui_heading(grid, heading,
               paged
                   ? phrase("Perks %d-%d of %d", pause->first_perk + 1, pause->next_perk, size).text
                   : "Perks");
    if (size == 0)
        ui_paragraph(grid, area, LOOK_DIM, "%s",
                     has_perks ? "None yet. Each new level earns one." : "This mode has none.");
}

static void pause_draw(App *app, void *state, Grid *grid)
{
    enum { MENU_WIDTH = 22, FRAME_WIDTH = MENU_WIDTH + 6, FRAME_ROWS = 10 };
    static const Hint hints[] = {{TERM_KEY_ESCAPE, "go on", NULL}, {'q', "quit", NULL}};
    Pause *pause = state;
    const int width = grid->width < 110 ? 78 : 100;
    const int rows = build_rows(pause->world, width - FRAME_WIDTH);
    Rect room = ui_dialog(grid, width, FRAME_ROWS + MAX(rows, pause->menu.count), "Paused");

    ui_take_top(&room, 1);

    Rect left = ui_take_left(&room, MENU_WIDTH);

    ui_hints(app, grid, &left, hints, COUNT_OF(hints));
    menu_draw_note(&pause->menu, grid, &left, 3);
    menu_draw(&pause->menu, grid, left);
    draw_build(app, pause, grid, room);
}

const Screen pause_screen = {
    .state_size = sizeof(Pause),
    .overlay = true,
    .open = pause_open,
    .toggles = menu_toggles,
    .handle = pause_handle,
    .draw = pause_draw,
};
