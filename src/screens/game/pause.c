/* The menu over a run, and the build beside it. */
#include <sys/param.h>

#include "screens/game/build.h"
#include "screens/screens.h"
#include "sim/array.h"
#include "ui/menu.h"

/* The other items are Next values. */
enum { ITEM_HELP = -1, ITEM_OPTIONS = -2, ITEM_QUIT = -3 };

typedef struct {
    Next *next;
    const World *world;
    Menu menu;
    int first_perk, next_perk; /* of those being shown, and of the page after */
} Pause;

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
    menu_add(menu, ITEM_HELP, "Help")->note = "The keys, and what everything on screen is.";
    menu_add(menu, ITEM_OPTIONS, "Options")->note = "The look, aiming and key bindings.";
    menu_add(menu, NEXT_AGAIN, "Start again")->note = "Drops this run, and begins another.";
    menu_add(menu, NEXT_LEAVE, "Give up")->note = "Drops this run, and goes back to the menu.";

    MenuItem *quit = menu_add(menu, ITEM_QUIT, "Quit");

    quit->note = app->store.guest ? "A guest's run is not kept."
                                  : "The run is kept, to be resumed from the title.";
    quit->key = 'q';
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
