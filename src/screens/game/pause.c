/* The menu over a run, and the build beside it. */
#include <sys/param.h>

#include "screens/game/build.h"
#include "screens/screens.h"
#include "sim/array.h"
#include "ui/menu.h"
#include "ui/question.h"

/* The other items are Next values. */
enum { ITEM_HELP = -1, ITEM_OPTIONS = -2, ITEM_QUIT = -3 };

typedef struct {
    RequestKind request;
    const char *label, *note;
    const char *warning; /* if it ends the run, and so is asked about first */
} Offer;

static const Offer ways_on[] = {
    {REQUEST_RETRY, "Retry", "Back to the tick where you took over.", NULL},
    {REQUEST_DISMISS, "Dismiss the guest", "You play on with the second seat empty and closed.",
     NULL},
    {REQUEST_PLAY_ALONE, "Play on alone", "Player two stands still until the seat is taken.", NULL},
    {REQUEST_OPEN_SEAT, "Open the seat", "To anyone. A run whose seat changes hands is unranked.",
     NULL},
    {REQUEST_DETACH, "Detach the debugger", "Takes the run back from the other terminal.", NULL},
};

static const Offer ways_out[] = {
    {REQUEST_AGAIN, "Start again", "Drops this run, and begins another.",
     "This run will be dropped, with no result and no replay."},
    {REQUEST_AGAIN_INVITING, "Start again for two",
     "Drops this run, and invites a second player to another.",
     "This run will be dropped, and the next will wait for a second player."},
    {REQUEST_GIVE_UP, "Give up", "Ends this run here, and shows its result.",
     "This run will end here. You keep its result and its replay, but it does not rank."},
};

typedef struct {
    Next *next;
    const World *world;
    Menu menu;
    bool is_kept;              /* the run, if the player leaves it */
    bool is_sure;              /* of the selected item, which was asked about */
    int first_perk, next_perk; /* of those being shown, and of the page after */
} Pause;

static void add_offers(Menu *menu, const Venue *venue, const Offer *offers, int count)
{
    for (int i = 0; i < count; i++) {
        if (venue_allows(venue, offers[i].request))
            menu_add(menu, NEXT_REQUESTS + (int)offers[i].request, "%s", offers[i].label)->note =
                offers[i].note;
    }
}

static void offer_leaving(Menu *menu, const App *app, bool is_host)
{
    const char *note = !is_host           ? "Your seat is kept for you, if the host waits."
                       : app->store.guest ? "A guest's run is not kept."
                                          : "The run is kept, to be resumed from the title.";
    const char *label = !is_host           ? "Leave the run"
                        : app->store.guest ? "Go to the title"
                                           : "Save and go to the title";

    menu_add(menu, NEXT_LEAVE, "%s", label)->note = note;
    menu_add(menu, ITEM_QUIT, "Quit")->note = note;
    menu->items[menu->count - 1].key = 'q';
}

static void pause_open(App *app, void *state, const void *argument)
{
    Pause *pause = state;
    Menu *menu = &pause->menu;
    const DialogRequest *request = argument;

    pause->next = request->next;
    pause->world = run_world(request->run);
    menu_add(menu, NEXT_GO_ON, "Go on")->note = "Back to the run.";
    add_offers(menu, request->venue, ways_on, COUNT_OF(ways_on));
    menu_add(menu, ITEM_HELP, "Help")->note = "The keys, and what everything on screen is.";
    menu_add(menu, ITEM_OPTIONS, "Options")->note = "The look, aiming and key bindings.";
    add_offers(menu, request->venue, ways_out, COUNT_OF(ways_out));
    offer_leaving(menu, app, !request->host);
    pause->is_kept = request->host || !app->store.guest;
}

/* What the player stands to lose by an item; or NULL. */
static const char *warning_of(const Pause *pause, int item)
{
    if (pause->world->tick == 0)
        return NULL;
    for (int i = 0; i < COUNT_OF(ways_out); i++) {
        if (item == NEXT_REQUESTS + (int)ways_out[i].request)
            return ways_out[i].warning;
    }
    return item == NEXT_LEAVE && !pause->is_kept ? "A guest's run is not kept." : NULL;
}

static void answer(App *app, const Pause *pause, int item)
{
    *pause->next = (Next)item;
    app_pop(app);
}

static void pause_resume(App *app, void *state)
{
    const Pause *pause = state;

    if (pause->is_sure)
        answer(app, pause, menu_current(&pause->menu)->id);
}

static void pause_handle(App *app, void *state, const TermEvent *event)
{
    Pause *pause = state;
    const MenuReply reply = menu_handle(&pause->menu, event);
    const MenuItem *current = menu_current(&pause->menu);
    const int item = reply == MENU_CHOSEN ? current->id : NEXT_GO_ON;

    if (ui_key(event) == TERM_KEY_RIGHT || ui_key(event) == TERM_KEY_TAB)
        pause->first_perk = pause->next_perk < build_size(pause->world) ? pause->next_perk : 0;
    else if (ui_key(event) == TERM_KEY_LEFT)
        pause->first_perk = 0;
    else if (item == ITEM_HELP || item == ITEM_OPTIONS)
        app_push(app, item == ITEM_HELP ? &help_screen : &options_screen, NULL);
    else if (item == ITEM_QUIT)
        app_quit(app);
    else if (warning_of(pause, item))
        app_push(app, &question_screen,
                 &(Question){"Are you sure?", warning_of(pause, item), current->label,
                             "Keep the run", &pause->is_sure});
    else if (reply != MENU_IDLE)
        answer(app, pause, item);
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
    enum { MENU_WIDTH = 28, FRAME_WIDTH = MENU_WIDTH + 6, FRAME_ROWS = 10 };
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
    .resume = pause_resume,
};
