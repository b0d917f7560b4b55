/* Help: the keys as they are bound, the legend, and the credits. */
#include "render/hud/legend.h"
#include "screens/game/hints.h"
#include "screens/replays/seek_bar.h"
#include "screens/screens.h"
#include "sim/array.h"
#include "ui/menu.h"

enum { KEYS_COLUMN = 17 };

typedef struct {
    int page;
} Help;

typedef struct {
    const App *app;
    Grid *grid;
    Rect room;
} Sheet;

/* Starts a line with its subject, and returns the room for the rest. */
static Rect topic(Sheet *sheet, const char *subject)
{
    const Rect row = ui_take_top(&sheet->room, 1);

    ui_paragraph(sheet->grid, row, LOOK_STRONG, "%s", subject);
    return (Rect){row.x + KEYS_COLUMN, row.y, row.width - KEYS_COLUMN, 1};
}

static KeyName key(const Sheet *sheet, int player, Action action)
{
    return key_label(keymap_key(&sheet->app->settings.keymap, player, action, 0));
}

static void draw_players_keys(Sheet *sheet, int player, bool alone)
{
    const bool holds = term_reports_releases();
    const App *app = sheet->app;
    Grid *grid = sheet->grid;

    ui_paragraph(grid,
                 topic(sheet, player  ? "& moves"
                              : alone ? "Move"
                                      : "@ moves"),
                 LOOK_TEXT, holds ? "hold «%s»" : "tap «%s» or «%s»; «%s» stops",
                 hints_keys(app, player, ACTION_UP).text,
                 hints_keys(app, player, ACTION_UP_LEFT).text,
                 key(sheet, player, ACTION_STOP).text);
    if (player == 0) {
        ui_paragraph(grid, topic(sheet, ""), LOOK_TEXT, "or «right click» to walk to a point");
        ui_paragraph(grid, topic(sheet, "Aim and fire"), LOOK_TEXT,
                     "point, and hold the «left button»");
    }
    if (player == 1 || alone)
        ui_paragraph(grid, topic(sheet, player ? "Aim and fire" : ""), LOOK_TEXT, "%s%s «%s»%s",
                     player ? "" : "or ", holds ? "hold" : "tap",
                     hints_keys(app, player, ACTION_FIRE_UP).text,
                     holds ? "" : ", and tap again to stop");
    ui_paragraph(grid, topic(sheet, "Auto-aim"), LOOK_TEXT,
                 "«%s» fires at the nearest creature until pressed again",
                 key(sheet, player, ACTION_AUTO_AIM).text);
    ui_paragraph(grid, topic(sheet, "Reload"), LOOK_TEXT,
                 alone ? "«%s», or when the clip is empty"
                       : "by itself; «%s» only swaps an Alternate Weapon",
                 key(sheet, player, ACTION_RELOAD).text);
    ui_take_top(&sheet->room, 1);
}

static void draw_keys(Sheet *sheet)
{
    const int half = (ACTIONS - ACTION_PERKS + 1) / 2;

    ui_paragraph(sheet->grid, ui_take_top(&sheet->room, 3), LOOK_INFO, "%s",
                 term_reports_releases()
                     ? "Hold to move: this terminal reports key releases, so you walk for as long "
                       "as a key is down."
                     : "Tap to move: this terminal does not report key releases, so one tap keeps "
                       "you going until you turn or stop.");
    draw_players_keys(sheet, 0, true);
    for (Action action = ACTION_PERKS; action < ACTIONS; action++) {
        const int nth = (int)action - ACTION_PERKS, width = sheet->room.width / 2;
        const Rect place = {sheet->room.x + nth / half * width, sheet->room.y + nth % half, width,
                            1};

        ui_paragraph(sheet->grid, place, LOOK_TEXT, "«%-6s» %s", key(sheet, 0, action).text,
                     action_title(action));
    }
}

static void draw_two_players(Sheet *sheet)
{
    ui_paragraph(sheet->grid, ui_take_top(&sheet->room, 3), LOOK_INFO,
                 "Set Players to 2 on the title. Both start with auto-aim on. Perks are shared, "
                 "and the run lasts until both have fallen.");
    draw_players_keys(sheet, 0, false);
    draw_players_keys(sheet, 1, false);
}

static void draw_pads(Sheet *sheet)
{
    ui_paragraph(sheet->grid, ui_take_top(&sheet->room, 3), LOOK_INFO,
                 "Plug a gamepad in at any time; a second is player two's. Pads work at your own "
                 "machine and through crimson connect, but not in an SSH login.");
    ui_paragraph(sheet->grid, topic(sheet, "Move and aim"), LOOK_TEXT,
                 "the «left» and «right stick»");
    ui_paragraph(sheet->grid, topic(sheet, "In menus"), LOOK_TEXT,
                 "the «left stick» or «D-pad»; «A» chooses and «B» goes back");
    ui_take_top(&sheet->room, 1);
    for (Action action = ACTION_FIRE; action < ACTIONS; action++) {
        const uint32_t button = keymap_button(&sheet->app->settings.keymap, 0, action, 0);

        if (button)
            ui_paragraph(sheet->grid, ui_take_top(&sheet->room, 1), LOOK_TEXT, "«%-6s» %s",
                         key_label(button).text, action_title(action));
    }
}

static void draw_legend(Sheet *sheet)
{
    legend_draw(sheet->grid, sheet->room);
}

static void draw_replays(Sheet *sheet)
{
    static const char *const lines[][2] = {
        {"Pause", "«Space»"},
        {"Seek", "«←→» by 5 s, «PgUp PgDn» by a minute, or drag the bar"},
        {"Speed", "«-» and «+», from 0.25x to 16x"},
        {"Reverse", "«r» plays backwards, at any speed"},
        {"Take over", "«t» plays on from this tick, and again retries from it"},
        {"Debug", "«d» opens the debugger at this tick; «help» there lists all"},
    };

    ui_paragraph(sheet->grid, ui_take_top(&sheet->room, 3), LOOK_INFO,
                 "The last %d runs are kept, and so is every high score. Find them under Scores "
                 "and replays, to watch or to race.",
                 RECENT_RUNS);
    for (int i = 0; i < COUNT_OF(lines); i++)
        ui_paragraph(sheet->grid, topic(sheet, lines[i][0]), LOOK_TEXT, "%s", lines[i][1]);
    ui_paragraph(sheet->grid, topic(sheet, "Step"), LOOK_TEXT, "«%s» and «%s», a tick at a time",
                 key(sheet, 0, ACTION_BACK).text, key(sheet, 0, ACTION_STEP).text);
    ui_paragraph(sheet->grid, topic(sheet, "Jump"), LOOK_TEXT,
                 "«[» and «]», or «b» and «n», to the marks on the bar:");
    seek_bar_legend(sheet->grid, topic(sheet, ""));
    ui_take_top(&sheet->room, 1);
    ui_paragraph(sheet->grid, sheet->room, LOOK_TEXT,
                 "A run that is rewound, poked, taken over or played by the bot earns no score and "
                 "unlocks nothing.");
}

static void draw_credits(Sheet *sheet)
{
    ui_paragraph(sheet->grid, sheet->room, LOOK_TEXT,
                 "«crimson-tty %s» is Crimsonland 1.9.93 for the terminal, with a time-travelling "
                 "debugger built in.\n\n"
                 "Crimsonland is a game by «10tons». Its rules were recovered by the "
                 "«banteg/crimson» project.\n\n"
                 "This remake is unofficial: neither of them made it or endorses it. It is free "
                 "software, under the MIT licence.\n\n"
                 "The manual is «man 6 crimson».",
                 PACKAGE_VERSION);
}

static const char *const titles[] = {"Keys", "Legend", "Two players", "Replays", "Pads", "Credits"};
static void (*const pages[])(Sheet *) = {draw_keys,    draw_legend, draw_two_players,
                                         draw_replays, draw_pads,   draw_credits};

static void help_open(App *app, void *state, const void *argument)
{
    (void)app;
    ((Help *)state)->page = argument ? (int)*(const HelpPage *)argument : HELP_KEYS;
}

static void help_handle(App *app, void *state, const TermEvent *event)
{
    Help *help = state;

    help->page = ui_tab_after(event, COUNT_OF(pages), help->page);
    if (ui_key(event) == TERM_KEY_ESCAPE || ui_key(event) == 'q' ||
        keymap_command(&app->settings.keymap, event) == ACTION_HELP)
        app_pop(app);
}

static void help_draw(App *app, void *state, Grid *grid)
{
    static const Hint hints[] = {{TERM_KEY_RIGHT, "page", "←→"}, {TERM_KEY_ESCAPE, "back", NULL}};
    const Help *help = state;
    Sheet sheet = {app, grid, ui_dialog(grid, 80, 24, "Help")};

    ui_take_top(&sheet.room, 1);
    ui_tabs(app, grid, &sheet.room, titles, COUNT_OF(titles), help->page);
    ui_hints(app, grid, &sheet.room, hints, COUNT_OF(hints));
    ui_rule(grid, ui_take_bottom(&sheet.room, 1), 0);
    pages[help->page](&sheet);
}

const Screen help_screen = {
    .state_size = sizeof(Help),
    .overlay = true,
    .open = help_open,
    .toggles = menu_toggles,
    .handle = help_handle,
    .draw = help_draw,
};
