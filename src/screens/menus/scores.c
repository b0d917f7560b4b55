/* The high scores of each mode, and the latest runs. Each can be watched or raced. */
#include <stdlib.h>
#include <time.h>

#include "base/clamp.h"
#include "screens/game/game_view.h"
#include "screens/results/summary.h"
#include "screens/screens.h"
#include "sim/array.h"
#include "store/daily.h"
#include "ui/menu.h"

enum { TAB_SURVIVAL, TAB_RUSH, TAB_TYPO, TAB_QUESTS, TAB_RECENT, TAB_DAILY, TAB_CUSTOM, TABS };

#define ROW_FORMAT "%-3s %-26.26s %8s %5s  %s"

typedef struct {
    Scores scores;
    Menu menu; /* an item's id is its index in `scores` */
    int tab;
    Board board;
    bool hardcore;
    int32_t players, quest;
    int days_ago;
    int custom; /* which of the custom quests' boards, from the latest played */
} ScoreBoard;

static Phrase date_of(const Result *result)
{
    const time_t when = (time_t)result->date;
    struct tm date;
    Phrase words = {""};

    if (localtime_r(&when, &date))
        strftime(words.text, sizeof words.text, "%Y-%m-%d %H:%M", &date);
    return words;
}

static void add_row(ScoreBoard *page, const Result *result, const char *place, const char *who)
{
    const bool failed = result->outcome == OUTCOME_QUEST_FAILED;
    MenuItem *item = menu_add(&page->menu, (int)(result - page->scores.items), ROW_FORMAT, place,
                              who, failed ? "failed" : result_figure(result).text,
                              phrase("%d", result->kills).text, date_of(result).text);

    item->disabled = !result->replay[0];
    if (item->disabled)
        item->value = phrase("no replay");
}

static void add_recent(ScoreBoard *page)
{
    for (size_t age = 0; age < RECENT_RUNS && age < page->scores.count; age++) {
        const Result *result = &page->scores.items[page->scores.count - 1 - age];
        const Phrase title = result->board.setup ? phrase("%s", result->board.title)
                             : result->board.day
                                 ? phrase("Daily run")
                                 : mode_title(result->board.mode, result->board.quest);

        add_row(page, result, result->board.players > 1 ? "2P" : "",
                phrase("%s%s%s", result->name, result->name[0] ? ": " : "", title.text).text);
    }
}

static bool is_latest_on_its_board(const Scores *scores, size_t index)
{
    for (size_t later = index + 1; later < scores->count; later++) {
        if (scores->items[later].ranked &&
            board_is_same(&scores->items[later].board, &scores->items[index].board))
            return false;
    }
    return true;
}

/* Past the last of them, it stays on that. */
static Board custom_board(ScoreBoard *page)
{
    Board board = {0};
    int found = 0;

    for (size_t i = page->scores.count; i-- > 0 && found <= page->custom;) {
        const Result *result = &page->scores.items[i];

        if (result->board.setup && result->ranked && is_latest_on_its_board(&page->scores, i)) {
            board = result->board;
            found++;
        }
    }
    page->custom = found > 0 ? found - 1 : 0;
    return board;
}

static Board board_on_show(ScoreBoard *page)
{
    static const SimMode modes[] = {SIM_SURVIVAL, SIM_RUSH, SIM_TYPO, SIM_QUEST};

    if (page->tab == TAB_CUSTOM)
        return custom_board(page);
    if (page->tab == TAB_DAILY)
        return (Board){SIM_SURVIVAL, .players = 1, .day = daily_today() - page->days_ago};
    return board_of(&(SimSettings){
        .mode = modes[page->tab],
        .quest = page->quest,
        .players = page->tab == TAB_TYPO ? 1 : page->players,
        .hardcore = page->hardcore,
    });
}

static void add_board(ScoreBoard *page)
{
    const Result *top[BOARD_SIZE];

    page->board = board_on_show(page);

    const int count = scores_top(&page->scores, page->board, top);

    for (int place = 0; place < count; place++)
        add_row(page, top[place], phrase("%2d.", place + 1).text, summary_names(top[place]).text);
}

static void fill_menu(ScoreBoard *page)
{
    page->menu.count = 0;
    (page->tab == TAB_RECENT ? add_recent : add_board)(page);
}

static void scores_resume(App *app, void *state)
{
    ScoreBoard *page = state;

    scores_load(&app->store, &page->scores);
    fill_menu(page);
}

static void scores_open(App *app, void *state, const void *argument)
{
    ScoreBoard *page = state;

    (void)argument;
    page->players = app->players;
    page->hardcore = app->choices.hardcore;
    page->quest = app->profile.unlocked > 0 ? app->profile.unlocked : 1;
    scores_resume(app, page);
}

static void scores_close(App *app, void *state)
{
    (void)app;
    free(((ScoreBoard *)state)->scores.items);
}

static void open_replay(App *app, const ScoreBoard *page, bool to_race)
{
    const MenuItem *item = menu_current(&page->menu);
    SimError error = {"Its replay was not kept."};
    Path path;

    if (item->disabled)
        return;

    const bool kept = scores_find_replay(&app->store, &page->scores.items[item->id], &path);
    Run *run = kept ? replay_load(app, path.text, &error) : NULL;

    if (!run) {
        app_notify(app, "%s", error.text);
    } else if (to_race) {
        const RunPlan request = plan_race(run);

        app_push(app, &play_screen, &request);
    } else {
        app_push(app, &replay_screen, &(ReplayRequest){.run = run});
    }
}

static void scores_handle(App *app, void *state, const TermEvent *event)
{
    ScoreBoard *page = state;
    const MenuReply reply = menu_handle(&page->menu, event);
    const uint32_t key = ui_key(event);
    const int tab = ui_tab_after(event, TABS, page->tab), turn = (key == '.') - (key == ',');

    if (reply == MENU_CHOSEN || key == 'r')
        open_replay(app, page, key == 'r');
    if (reply == MENU_CANCELLED)
        app_pop(app);
    if (tab != page->tab || turn)
        page->menu.selected = 0;
    page->tab = tab;
    if (tab == TAB_DAILY)
        page->days_ago = clamp(page->days_ago - turn, 0, DAILY_BOARDS - 1);
    else if (tab == TAB_CUSTOM)
        page->custom = clamp(page->custom + turn, 0, INT_MAX);
    else
        page->quest = (page->quest - 1 + QUEST_COUNT + turn) % QUEST_COUNT + 1;
    page->hardcore ^= key == 'h';
    page->players = key == 'p' ? page->players % SIM_MAX_PLAYERS + 1 : page->players;
    fill_menu(page);
}

static bool scores_toggles(App *app, void *state, const TermEvent *event)
{
    return event->key != ',' && event->key != '.' && menu_toggles(app, state, event);
}

static void draw_heading(const App *app, const ScoreBoard *page, Grid *grid, Rect row)
{
    const Board *board = &page->board;
    const bool hidden =
        page->tab == TAB_QUESTS && !profile_opens(&app->profile, board->quest, false);

    if (page->tab == TAB_RECENT)
        ui_paragraph(grid, row, LOOK_STRONG, "The last %d runs", RECENT_RUNS);
    else if (page->tab == TAB_CUSTOM && !board->setup)
        ui_paragraph(grid, row, LOOK_STRONG, "Custom quests");
    else if (hidden)
        ui_paragraph(grid, row, LOOK_STRONG, "%s", quest_spec(board->quest)->number);
    else
        ui_paragraph(grid, row, LOOK_STRONG, "%s", summary_title(board).text);
}

/* It is on the row itself, since a pointer on its way to the hints would select other rows. */
static void draw_race_button(App *app, const Menu *menu, Grid *grid)
{
    static const char label[] = " Race it ";
    const int width = (int)sizeof label - 1;
    const Rect button = {menu->area.x + menu->area.width - width,
                         menu->area.y + menu->selected - menu->first_shown, width, 1};

    if (menu_current(menu)->disabled)
        return;
    ui_centred(grid, button, 0, LOOK_STATUS, "%s", label);
    app_hotspot(app, button, 'r');
}

static void scores_draw(App *app, void *state, Grid *grid)
{
    static const char *const tabs[TABS] = {"Survival", "Rush",  "Typ-o", "Quests",
                                           "Recent",   "Daily", "Custom"};
    static const char *const figures[TABS] = {"Score",  "Time",  "Score", "Time",
                                              "Result", "Score", "Result"};
    ScoreBoard *page = state;
    const bool quests = page->tab == TAB_QUESTS || page->tab == TAB_CUSTOM,
               daily = page->tab == TAB_DAILY;
    const bool fixed = daily || page->tab == TAB_RECENT || page->tab == TAB_CUSTOM;
    const Hint hints[] = {
        {TERM_KEY_ENTER, "watch", NULL},
        {'r', "race", NULL},
        {TERM_KEY_RIGHT, "list", "←→"},
        {'.',
         quests  ? "quest"
         : daily ? "day"
                 : NULL,
         ",."},
        {'p', fixed || page->tab == TAB_TYPO ? NULL : "players", NULL},
        {'h', fixed ? NULL : "hardcore", NULL},
        {TERM_KEY_ESCAPE, "back", NULL},
    };
    Rect room = ui_dialog(grid, 80, grid->height < 34 ? 22 : 30, "Scores and replays");

    ui_take_top(&room, 1);
    ui_tabs(app, grid, &room, tabs, TABS, page->tab);
    ui_hints(app, grid, &room, hints, COUNT_OF(hints));
    ui_rule(grid, ui_take_bottom(&room, 1), 0);
    draw_heading(app, page, grid, ui_take_top(&room, 2));
    if (page->menu.count == 0)
        ui_centred(grid, room, room.height / 2 - 1, LOOK_DIM, "Nothing here yet.");
    else
        ui_paragraph(grid, ui_take_top(&room, 1), LOOK_DIM, "  " ROW_FORMAT, "", "",
                     figures[page->tab], "Kills", "Date");
    menu_draw(&page->menu, grid, room);
    draw_race_button(app, &page->menu, grid);
}

const Screen scores_screen = {
    .state_size = sizeof(ScoreBoard),
    .overlay = true,
    .open = scores_open,
    .toggles = scores_toggles,
    .handle = scores_handle,
    .draw = scores_draw,
    .resume = scores_resume,
    .close = scores_close,
};
