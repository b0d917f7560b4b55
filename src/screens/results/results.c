/* How a run ended: its charts, its figures, its board, and what to do next. */
#include "base/clamp.h"
#include "screens/game/hints.h"
#include "screens/live/talk.h"
#include "screens/replays/race.h"
#include "screens/replays/seek_bar.h"
#include "screens/results/charts.h"
#include "screens/results/offers.h"
#include "screens/results/summary.h"
#include "screens/screens.h"
#include "ui/menu.h"
#include "ui/peripherals.h"

enum {
    LAST_TICKS = 5 * TICKS_PER_SECOND,
    LAST_SPEED = -1,
    LAST_KEY = '5',    /* no letter, since those may be meant for Typ-o */
    WORD_US = 1500000, /* an Enter this soon after a letter ends a word */
    READING_US = 20000,
};

/* The other items are Next values. */
enum { ITEM_QUIT = -1, ITEM_LAST_SECONDS = -2 };

typedef struct {
    DialogRequest request;
    Menu menu;
    Chronicle chronicle;
    bool read;          /* to the end */
    const char *killer; /* of the last player to fall; or NULL */
    Verdict verdict;    /* of a race */
    Offers offers;
    int64_t typing_until;
} Results;

static bool offers_next_quest(const App *app, const World *world)
{
    const SimSettings *settings = &world->settings;

    if (*world->title)
        return false;
    if (world->outcome == OUTCOME_TUTORIAL_DONE)
        return app->profile.unlocked < QUEST_COUNT;
    return world->outcome == OUTCOME_QUEST_COMPLETED && settings->quest < QUEST_COUNT &&
           profile_opens(&app->profile, settings->quest + 1, settings->hardcore);
}

static bool ended_in_death(const World *world)
{
    return world->outcome == OUTCOME_GAME_OVER || world->outcome == OUTCOME_QUEST_FAILED;
}

static const char *find_killer(Run *run)
{
    const Moment *now = run_now(run);
    const News *news;

    if (!ended_in_death(&now->world))
        return NULL;
    for (int back = 0; (news = scene_news(&now->scene, back)); back++) {
        if (news->event.kind == EVENT_DEATH)
            return chronicle_culprit(&now->world, news->event.cause);
    }
    return NULL;
}

static void add_keyed(Menu *menu, int id, const char *label, uint32_t key)
{
    MenuItem *item = menu_add(menu, id, "%s", label);

    item->key = key;
    item->value = phrase("%s", key ? key_label(key).text : "");
}

static void offer_another_go(const App *app, Results *results, const World *world)
{
    Menu *menu = &results->menu;
    const int32_t done =
        world->settings.mode == SIM_QUEST ? world->settings.quest : app->profile.unlocked;
    const bool failed = world->outcome == OUTCOME_QUEST_FAILED;

    if (venue_allows(results->request.venue, REQUEST_RETRY))
        add_keyed(menu, NEXT_RETRY, "Retry from where you took over",
                  hints_key_beside_typing(app, world, ACTION_RETRY));
    if (offers_next_quest(app, world))
        menu_add(menu, NEXT_QUEST, "Next: %s", mode_title(SIM_QUEST, done + 1).text);
    if (results->request.ghost)
        menu_add(menu, NEXT_AGAIN, "Race again");
    else if (failed && !world->settings.hardcore && !*world->title)
        menu_add(menu, NEXT_AGAIN, "Try again, against weaker creatures");
    else
        menu_add(menu, NEXT_AGAIN, failed ? "Try again" : "Play again");
}

static void results_open(App *app, void *state, const void *argument)
{
    Results *results = state;
    Menu *menu = &results->menu;
    const DialogRequest *request = argument;
    const World *world = run_world(request->run);
    const bool died = ended_in_death(world);

    results->request = *request;
    results->killer = find_killer(request->run);
    if (request->host)
        menu_add(menu, NEXT_GO_ON, "Back to the arena");
    else
        offer_another_go(app, results, world);
    if (died)
        add_keyed(menu, ITEM_LAST_SECONDS, "The last five seconds, slowly", LAST_KEY);
    offers_open(&results->offers, &results->request, menu);
    if (!request->host)
        menu_add(menu, NEXT_WATCH, "Watch the replay");
    if (died && !request->host)
        menu_add(menu, NEXT_DEBUG, "What happened? Open the debugger");
    menu_add(menu, NEXT_LEAVE, request->host ? "Leave" : "Back to the menu");
    menu_add(menu, ITEM_QUIT, "Quit");
}

static void results_close(App *app, void *state)
{
    (void)app;
    offers_close(&((Results *)state)->offers);
    chronicle_free(&((Results *)state)->chronicle);
}

/* A typist looks at the keys, and may go on for whole words, at any pace, after the end. */
static bool is_typing(Results *results, const TermEvent *event)
{
    const uint32_t key = ui_key(event);
    const bool letter = (key >= 'a' && key <= 'z') || key == TERM_KEY_BACKSPACE;

    if (run_world(results->request.run)->settings.mode != SIM_TYPO || results->request.host)
        return false;
    if (letter)
        results->typing_until = clock_now() + WORD_US;
    else if (key && key != TERM_KEY_ENTER && key != ' ')
        results->typing_until = 0;
    return key && clock_now() < results->typing_until;
}

static bool results_stray(App *app, void *state, const TermEvent *event)
{
    const Results *results = state;
    const bool retries = venue_allows(results->request.venue, REQUEST_RETRY) &&
                         keymap_command(&app->settings.keymap, event) == ACTION_RETRY;

    return is_typing(state, event) || (event->key != LAST_KEY && !retries);
}

/* A run goes on for a moment after the death, and that doesn't count among the five seconds. */
static void watch_last_seconds(App *app, const Results *results)
{
    const Chronicle *chronicle = &results->chronicle;
    Run *run = results->request.run;
    int32_t end = run_world(run)->tick;

    for (size_t i = 0; i < chronicle->milestones.count && results->read; i++) {
        if (chronicle->milestones.items[i].kind == MILESTONE_DEATH)
            end = chronicle->milestones.items[i].tick;
    }
    app_push(
        app, &replay_screen,
        &(ReplayRequest){run, end > LAST_TICKS ? end - LAST_TICKS : 0, LAST_SPEED, .lent = true});
}

static void results_handle(App *app, void *state, const TermEvent *event)
{
    Results *results = state;
    const MenuReply reply =
        is_typing(results, event) ? MENU_IDLE : menu_handle(&results->menu, event);
    const int item = reply == MENU_CHOSEN    ? menu_current(&results->menu)->id
                     : results->request.host ? NEXT_GO_ON
                                             : NEXT_LEAVE;

    if (reply == MENU_IDLE && keymap_command(&app->settings.keymap, event) == ACTION_CHAT &&
        ui_key(event) && !event->text && event->key != TERM_KEY_ENTER) {
        talk_open(app, results->request.venue);
    } else if (reply == MENU_IDLE && !is_typing(results, event) &&
               keymap_command(&app->settings.keymap, event) == ACTION_MUTE) {
        peripherals_toggle_mute(app);
    } else if (item == ITEM_QUIT) {
        app_quit(app);
    } else if (item == ITEM_LAST_SECONDS) {
        watch_last_seconds(app, results);
    } else if (reply != MENU_IDLE && !offers_choose(&results->offers, app, item)) {
        *results->request.next = (Next)item;
        app_pop(app);
    }
}

/* A long run's charts fill in while the rest is being read. */
static bool results_update(App *app, void *state, int64_t elapsed_us)
{
    Results *results = state;
    Run *run = results->request.run, *ghost = results->request.ghost;
    const int64_t deadline = clock_now() + READING_US;

    (void)app, (void)elapsed_us;
    if (ghost && !race_judge(&results->verdict, ghost, run_world(run), deadline))
        return true;
    results->read = chronicle_read(&results->chronicle, run, run_world(run)->tick, deadline);
    return !results->read;
}

static void results_await(App *app, void *state, Wait *wait)
{
    (void)app;
    offers_await(&((Results *)state)->offers, wait);
}

static bool results_serve(App *app, void *state, const Wait *wait)
{
    Results *results = state;

    (void)app, (void)wait;
    return offers_serve(&results->offers, &results->menu);
}

static const char *headline(int32_t outcome)
{
    switch (outcome) {
    case OUTCOME_QUEST_COMPLETED:
        return "Quest complete";
    case OUTCOME_QUEST_FAILED:
        return "Quest failed";
    case OUTCOME_TUTORIAL_DONE:
        return "Tutorial complete";
    case OUTCOME_RUNNING:
        return "Time is up";
    default:
        return "Game over";
    }
}

static void draw_heading(Grid *grid, Rect row, const Results *results)
{
    const Board *board = &results->request.ending->result.board;

    ui_pair(grid, row, 0, "", LOOK_BAD, results->killer ? death_caption(results->killer).text : "");
    ui_paragraph(grid, row, LOOK_STRONG, "%s", summary_title(board).text);
}

static void draw_charts(Grid *grid, Rect area, const Results *results, const World *world)
{
    chart_curve(grid, ui_take_left(&area, area.width / 2 - 1), &results->chronicle, CURVE_HEALTH,
                world);
    chart_curve(grid, area, &results->chronicle,
                summary_has_score(world) ? CURVE_SCORE : CURVE_KILLS, world);
}

static void draw_tables(Grid *grid, Rect area, const Results *results, const World *world)
{
    enum { FIGURES_WIDTH = 24 };

    summary_draw_figures(grid, ui_take_left(&area, FIGURES_WIDTH), world);
    chart_shares(grid, ui_take_left(&area, area.width / 2), "Kills by weapon",
                 &results->chronicle.kills);
    chart_shares(grid, area, "Damage by source", &results->chronicle.damage);
}

static void results_draw(App *app, void *state, Grid *grid)
{
    enum { MENU_WIDTH = 40, TABLE_ROWS = 1 + SUMMARY_FIGURES, LEAST_CHART = 3, ROOMY = 32 };
    Results *results = state;
    const World *world = run_world(results->request.run);
    const Ending *ending = results->request.ending;
    const int gap = grid->height >= ROOMY;
    Rect room = ui_dialog(grid, clamp(grid->width - 8, 80, 116), gap ? 36 : 26,
                          ending->given_up ? "Given up" : headline(world->outcome));

    ui_take_top(&room, gap);
    draw_heading(grid, ui_take_top(&room, 1), results);
    if (results->request.ghost)
        ui_paragraph(grid, ui_take_top(&room, 1), results->verdict.look, "%s",
                     results->verdict.words.text);
    offers_draw(&results->offers, grid, &room);
    if (!results->request.host)
        summary_draw_rewards(grid, &room, &app->profile, ending);
    else
        summary_draw_wait(grid, &room, results->request.host, ending);
    ui_take_top(&room, gap);
    ui_take_bottom(&room, gap);

    const int menu_rows =
        gap ? clamp(ending->top_count, results->menu.count, BOARD_SIZE)
            : clamp(results->menu.count, 5, room.height - TABLE_ROWS - LEAST_CHART - 1);
    Rect foot = ui_take_bottom(&room, menu_rows + 1);
    Rect choices = ui_take_left(&foot, gap ? foot.width / 2 - 1 : MENU_WIDTH);

    ui_heading(grid, ui_take_top(&choices, 1), app->guarded ? "Let go of the keys" : "What next?");
    menu_draw(&results->menu, grid, choices);
    summary_draw_board(grid, foot, ending);
    ui_take_bottom(&room, gap);
    draw_tables(grid, ui_take_bottom(&room, TABLE_ROWS), results, world);
    if (world->settings.players > 1) {
        ui_take_bottom(&room, gap);
        chart_deeds(grid, &room, &results->chronicle, &results->request.venue->status);
    }
    ui_take_bottom(&room, gap);
    if (room.height >= LEAST_CHART)
        draw_charts(grid, room, results, world);
}

const Screen results_screen = {
    .state_size = sizeof(Results),
    .overlay = true,
    .open = results_open,
    .toggles = menu_toggles,
    .stray = results_stray,
    .handle = results_handle,
    .update = results_update,
    .draw = results_draw,
    .await = results_await,
    .serve = results_serve,
    .close = results_close,
};
