/* The menu over a run. */
#include "screens/screens.h"
#include "sim/array.h"
#include "ui/menu.h"

/* The other items are Next values. */
enum { ITEM_HELP = -1, ITEM_OPTIONS = -2, ITEM_QUIT = -3 };

typedef struct {
    Next *next;
    Menu menu;
} Pause;

static void pause_open(App *app, void *state, const void *argument)
{
    Pause *pause = state;
    Menu *menu = &pause->menu;

    pause->next = ((const DialogRequest *)argument)->next;
    menu_add(menu, NEXT_GO_ON, "Go on")->note = "Back to the run.";
    menu_add(menu, ITEM_HELP, "Help")->note = "The keys, and what everything on screen is.";
    menu_add(menu, ITEM_OPTIONS, "Options")->note = "Colours, aiming and key bindings.";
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

    if (item == ITEM_HELP || item == ITEM_OPTIONS) {
        app_push(app, item == ITEM_HELP ? &help_screen : &options_screen, NULL);
    } else if (item == ITEM_QUIT) {
        app_quit(app);
    } else if (reply != MENU_IDLE) {
        *pause->next = (Next)item;
        app_pop(app);
    }
}

static void pause_draw(App *app, void *state, Grid *grid)
{
    Pause *pause = state;
    const Hint hints[] = {{TERM_KEY_ESCAPE, "go on", NULL}, {'q', "quit", NULL}};
    Rect room = ui_dialog(grid, 34, pause->menu.count + 8, "Paused");

    ui_take_top(&room, 1);
    ui_hints(app, grid, &room, hints, COUNT_OF(hints));
    menu_draw_note(&pause->menu, grid, &room, 2);
    menu_draw(&pause->menu, grid, room);
}

const Screen pause_screen = {
    .state_size = sizeof(Pause),
    .overlay = true,
    .open = pause_open,
    .toggles = menu_toggles,
    .handle = pause_handle,
    .draw = pause_draw,
};
