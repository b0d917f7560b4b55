/* The title: the choice of what to do, with the bot playing behind it. */
#include <sys/param.h>
#include <time.h>

#include "base/clamp.h"
#include "render/arena/arena.h"
#include "run/pacer.h"
#include "screens/game/view_choices.h"
#include "screens/live/homecoming.h"
#include "screens/live/roster.h"
#include "screens/screens.h"
#include "sim/array.h"
#include "store/suspended.h"
#include "ui/menu.h"
#include "ui/question.h"

enum {
    ATTRACT_US = 30000000,              /* the bot stops this long after the last key */
    DEMO_START = 45 * TICKS_PER_SECOND, /* by when there is something to see */
    DEMO_END = 10 * 60 * TICKS_PER_SECOND,
    ROSTER_SECONDS = 3,
    LOGO_ROWS = 5,
    MENU_WIDTH = 26,
};

/* A mode's item is its SimMode. */
typedef enum {
    ITEM_RESUME = SIM_TUTORIAL + 1,
    ITEM_DAILY,
    ITEM_CUSTOM,
    ITEM_PLAYERS,
    ITEM_LOBBY,
    ITEM_SCORES,
    ITEM_STATISTICS,
    ITEM_ARSENAL,
    ITEM_OPTIONS,
    ITEM_QUIT,
} Item;

static const struct {
    int id;
    const char *label, *note;
    const Screen *screen;
} items[] = {
    {SIM_QUEST, "Quests", "Fifty battles in five stages. Most unlock a weapon or a perk.",
     &quests_screen},
    {SIM_SURVIVAL, "Survival", "They never stop coming. Level up, choose perks, and last.", NULL},
    {ITEM_DAILY, "Daily run", "Today's Survival: one seed for everyone, with everything unlocked.",
     NULL},
    {SIM_RUSH, "Rush", "An assault rifle, no perks, and a flood from both sides.", NULL},
    {SIM_TYPO, "Typ-o-Shooter", "Type a creature's name to shoot it.", NULL},
    {SIM_TUTORIAL, "Tutorial", "New here? Learn to move, shoot and level up in a few minutes.",
     NULL},
    {ITEM_CUSTOM, "Custom", "Quests that bend the rules, and any that you write or are given.",
     &custom_screen},
    {ITEM_PLAYERS, "Players",
     "Two can play Quests, Survival and Rush: on this keyboard, or by invitation.", NULL},
    {ITEM_LOBBY, "Lobby", "Who is playing what. Watch them, or take a free seat.", &lobby_screen},
    {ITEM_SCORES, "Scores and replays",
     "The best and the latest runs. Watch any, race it, or take it over.", &scores_screen},
    {ITEM_STATISTICS, "Statistics", "Your lifetime totals and bests.", &statistics_screen},
    {ITEM_ARSENAL, "Weapons and perks", "What you have unlocked, and what is still to win.",
     &arsenal_screen},
    {ITEM_OPTIONS, "Options", "The look, sound, aiming and key bindings.", &options_screen},
    {ITEM_QUIT, "Quit", "", NULL},
};

static const char *const logo[LOGO_ROWS] = {
    " #####  ######   ##  ###    ###   ######   #####   ###   ##",
    "##      ##   ##  ##  ####  ####  ##       ##   ##  ####  ##",
    "##      ######   ##  ## #### ##   #####   ##   ##  ## ## ##",
    "##      ##  ##   ##  ##  ##  ##       ##  ##   ##  ##  ####",
    " #####  ##   ##  ##  ##      ##  ######    #####   ##   ###",
};

typedef struct {
    Menu menu;
    Roster roster;
    Homecoming homecoming;
    Suspended suspended; /* the one on offer... */
    int suspended_place; /* ...among those that can be resumed, from the newest */
    time_t newest_left;
    bool discards;
    Phrase suspended_note;
    Run *demo; /* NULL while it can't be seen */
    Pacer pacer;
    int pan_x, pan_y;   /* where its arena's corner is */
    int64_t attract_us; /* how much longer the bot plays */
} Title;

static void offer_suspended(const App *app, Title *title)
{
    const int count = suspended_find(&app->store, title->suspended_place, &title->suspended);
    struct tm date;
    char when[64];

    if (count == 0)
        return;
    title->newest_left = MAX(title->newest_left, title->suspended.left);
    strftime(when, sizeof when, "%d %b at %H:%M", localtime_r(&title->suspended.left, &date));
    title->suspended_note = phrase("Left on %s. It opens held. «Del» discards it%s", when,
                                   count > 1 ? "; «→» for an older." : ".");

    MenuItem *item = menu_add(&title->menu, ITEM_RESUME, "Resume your run");

    item->note = title->suspended_note.text;
    if (count > 1)
        item->value = phrase("%d/%d", title->suspended_place % count + 1, count);
}

static void fill_menu(App *app, Title *title)
{
    const int selected = menu_current(&title->menu)->id;

    title->menu.count = title->menu.selected = 0;
    offer_suspended(app, title);
    for (int i = 0; i < COUNT_OF(items); i++) {
        MenuItem *item = menu_add(&title->menu, items[i].id, "%s", items[i].label);

        item->note = items[i].note;
        item->key = item->id == ITEM_QUIT ? 'q' : 0;
        if (item->id == ITEM_PLAYERS)
            item->value = app->invites ? phrase("2, invite") : phrase("%d", app->players);
        if (item->id == SIM_TYPO && app->profile.unlocked < VETERAN_QUEST) {
            item->disabled = true;
            item->value = phrase("locked");
            item->note = "Complete quest 4.10 to open it.";
        }
    }
    menu_select(&title->menu, selected);
}

/* A run that has just been left is what the player is most likely to want next. */
static void title_resume(App *app, void *state)
{
    Title *title = state;
    const time_t newest = title->newest_left;

    if (title->discards)
        suspended_drop(&title->suspended);
    title->discards = false;
    title->suspended_place = 0;
    title->attract_us = ATTRACT_US;
    fill_menu(app, title);
    if (title->newest_left > newest)
        menu_select(&title->menu, ITEM_RESUME);
}

static void title_open(App *app, void *state, const void *argument)
{
    Title *title = state;
    const bool newcomer = !app->profile.tutorial_done && app->profile.unlocked == 0;

    title_resume(app, title);
    if (!argument || !*(const bool *)argument)
        homecoming_begin(&title->homecoming, app);
    if (newcomer && menu_current(&title->menu)->id != ITEM_RESUME)
        menu_select(&title->menu, SIM_TUTORIAL);
}

static void title_hide(App *app, void *state)
{
    Title *title = state;

    (void)app;
    if (title->demo)
        run_free(title->demo);
    title->demo = NULL;
}

static void title_close(App *app, void *state)
{
    title_hide(app, state);
    roster_free(&((Title *)state)->roster);
    homecoming_free(&((Title *)state)->homecoming);
}

static void title_await(App *app, void *state, Wait *wait)
{
    roster_await(&((Title *)state)->roster, app, wait);
    homecoming_await(&((Title *)state)->homecoming, wait);
}

/* A run that another terminal had can be resumed as soon as that has let it go. */
static bool title_serve(App *app, void *state, const Wait *wait)
{
    Title *title = state;
    const bool is_home = homecoming_serve(&title->homecoming, app, wait);

    if (is_home)
        roster_free(&title->roster);

    const bool changed = roster_serve(&title->roster, wait, ROSTER_SECONDS) || is_home;

    if (changed && app_on_top(app))
        fill_menu(app, title);
    if (is_home)
        menu_select(&title->menu, ITEM_RESUME);
    return changed;
}

static void resume_run(App *app, Title *title)
{
    title_hide(app, title);

    Autosave autosave;
    Run *run = autosave_resume(&autosave, &app->store, &title->suspended);

    if (run)
        app_push(app, &play_screen, &(RunPlan){.run = run, .resumed = &autosave});
    else
        fill_menu(app, title);
}

/* One, two at this keyboard, and two with an invitation. */
static void cycle_players(App *app)
{
    const bool invited = app->invites;

    app->invites = app->players > 1 && !invited;
    app->players = invited ? 1 : SIM_MAX_PLAYERS;
}

static void choose(App *app, Title *title, int id)
{
    for (int i = 0; i < COUNT_OF(items); i++) {
        if (items[i].id == id && items[i].screen) {
            app_push(app, items[i].screen, NULL);
            return;
        }
    }
    if (id == ITEM_RESUME) {
        resume_run(app, title);
    } else if (id == ITEM_PLAYERS) {
        cycle_players(app);
        fill_menu(app, title);
    } else if (id == ITEM_DAILY) {
        const RunPlan request = plan_daily();

        app_push(app, &play_screen, &request);
    } else if (id == ITEM_QUIT) {
        app_quit(app);
    } else {
        RunPlan request = {.settings = sim_default_settings((SimMode)id)};

        request.settings.players = id == SIM_TYPO || id == SIM_TUTORIAL ? 1 : app->players;
        app_push(app, &play_screen, &request);
    }
}

static void title_handle(App *app, void *state, const TermEvent *event)
{
    Title *title = state;
    const MenuReply reply = menu_handle(&title->menu, event);
    const int id = menu_current(&title->menu)->id;
    const uint32_t key = ui_key(event);

    title->attract_us = key ? ATTRACT_US : title->attract_us;
    if (reply == MENU_CHOSEN) {
        choose(app, title, id);
    } else if (reply == MENU_CANCELLED) {
        menu_select(&title->menu, ITEM_QUIT);
    } else if (key == TERM_KEY_DELETE && id == ITEM_RESUME) {
        app_push(app, &question_screen,
                 &(Question){"Are you sure?", "The unfinished run will be deleted.", "Discard it",
                             "Keep the run", &title->discards});
    } else if (key == TERM_KEY_RIGHT && id == ITEM_RESUME) {
        title->suspended_place++;
        fill_menu(app, title);
    } else if (keymap_command(&app->settings.keymap, event) == ACTION_HELP) {
        app_push(app, &help_screen, NULL);
    } else if (keymap_command(&app->settings.keymap, event) == ACTION_LOOK) {
        view_obey(app, ACTION_LOOK);
    } else if (keymap_command(&app->settings.keymap, event) == ACTION_MUTE) {
        view_obey(app, ACTION_MUTE);
    }
}

static void ensure_demo(Title *title)
{
    if (title->demo && !world_finished(run_world(title->demo)) &&
        run_world(title->demo)->tick < DEMO_END)
        return;

    SimSettings settings = sim_default_settings(SIM_SURVIVAL);

    title_hide(NULL, title);
    settings.seed = (uint32_t)clock_now();
    title->demo = run_new(&settings, KEYFRAME_BYTES_PLAY / 8);
    run_set_bot(title->demo, true);
    run_seek(title->demo, run_now(title->demo), DEMO_START);
}

/* The bot is only decoration, so it never keeps a slow link or an idle server busy. */
static bool title_update(App *app, void *state, int64_t elapsed_us)
{
    Title *title = state;

    title->attract_us -= elapsed_us;
    if (app->link == LINK_SLOW || app->link == LINK_STALLED || title->attract_us <= 0)
        return false;
    ensure_demo(title);
    for (int due = pacer_grant(&title->pacer, elapsed_us, 1.0); due > 0; due--)
        run_step(title->demo, run_now(title->demo));
    return true;
}

static void draw_logo(Grid *grid, Rect area)
{
    const int x = area.x + (area.width - grid_text_width(logo[0])) / 2;

    for (int row = 0; row < LOGO_ROWS; row++) {
        for (int column = 0; logo[row][column]; column++) {
            if (logo[row][column] != ' ')
                grid_put(grid, x + column, area.y + row, U'█', look_style(grid, LOOK_TITLE));
        }
    }
}

/* Where, on one axis, to put an arena of `size` cells so that `focus` shows through a window. */
static int pan(int place, int size, float focus, int window, int window_size)
{
    const int cell = (int)(focus / ARENA_SIZE * (float)size), margin = window_size / 5;
    const int seen = place + cell - window, least = window + window_size - size;

    if (seen < margin || seen >= window_size - margin)
        place = window + window_size / 2 - cell;
    return place > window ? window : place < least ? least : place;
}

/* The arena is as wide as the screen, and jumps to keep the bot clear of the words. */
static void draw_demo(const App *app, Title *title, Grid *grid, Rect window)
{
    ensure_demo(title);

    const Moment *now = run_now(title->demo);
    const Vec2 bot = now->world.player[0].pos;
    const int size = grid->width + 1;
    Viewport view = viewport_fit((Rect){0, 0, size, size});

    /* Across, it is the origin that moves, so that the ground fades out past the arena's edge. */
    title->pan_x = pan(title->pan_x, view.area.width, bot.x, window.x, window.width);
    view.origin.x = -ARENA_SIZE * (float)title->pan_x / (float)view.area.width;
    view.area.y = title->pan_y =
        pan(title->pan_y, view.area.height, bot.y, window.y, window.height);
    arena_draw(grid, &view, &now->world, &now->scene,
               &(ArenaOptions){.selected = NO_SLOT, .spare = app->link != LINK_CLEAR});
}

static void draw_foot(App *app, const Title *title, Grid *grid, Rect foot)
{
    const Hint hints[] = {
        {0, "choose", "↑↓"},
        {TERM_KEY_ENTER, "go", NULL},
        {app_key(app, ACTION_HELP), "help", NULL},
        {app_key(app, ACTION_LOOK), app->shows_sprites ? "look" : NULL, NULL},
        {'q', "quit", NULL},
    };

    ui_hints(app, grid, &foot, hints, COUNT_OF(hints));
    ui_paragraph(grid, foot, LOOK_INFO, "%s", menu_current(&title->menu)->note);
}

static void title_draw(App *app, void *state, Grid *grid)
{
    Title *title = state;
    Rect room = {0, 0, grid->width, grid->height};
    const int indent = 2 + (grid->width - 80) / 8;
    const Rect foot = ui_take_bottom(&room, 2);
    const int height = clamp(title->menu.count + 2, 0, room.height - LOGO_ROWS - 1);
    const int margins = clamp(room.height - height - LOGO_ROWS - 1, 0, 2);
    const Rect head = ui_take_top(&room, LOGO_ROWS + 1 + margins);
    const Rect box = {indent, room.y + (room.height - height) / 2, MENU_WIDTH + 4, height};
    const int clear = box.x + box.width;

    draw_demo(app, title, grid, (Rect){clear, room.y, room.width - clear, room.height});
    if (!app_on_top(app))
        return;
    grid_fill(grid, head, ' ', look_style(grid, LOOK_TEXT));
    grid_fill(grid, foot, ' ', look_style(grid, LOOK_TEXT));
    draw_logo(grid, (Rect){0, margins > 0, head.width, LOGO_ROWS});
    ui_centred(grid, head, head.height - 1, LOOK_DIM,
               "An unofficial remake of Crimsonland, the game by 10tons");
    menu_draw(&title->menu, grid, ui_panel(grid, box, app->name));
    roster_draw(&title->roster, app, grid,
                (Rect){clear, box.y, room.width - clear - indent, box.height});
    draw_foot(app, title, grid, (Rect){indent, foot.y, foot.width - indent, foot.height});
}

const Screen title_screen = {
    .state_size = sizeof(Title),
    .open = title_open,
    .toggles = menu_toggles,
    .handle = title_handle,
    .update = title_update,
    .draw = title_draw,
    .hide = title_hide,
    .resume = title_resume,
    .await = title_await,
    .serve = title_serve,
    .close = title_close,
};
