/* How a run ended: its figures, its board, what it unlocked, and what to do next. */
#include "screens/game/game_view.h"
#include "screens/screens.h"
#include "sim/queries.h"
#include "ui/menu.h"

/* Keys meant for the fight are still arriving as this opens. */
enum { DEAF_US = 400000, FIGURE_ROWS = 6, ITEM_QUIT = -1 };

typedef struct {
    DialogRequest request;
    Menu menu;
    int64_t opened_at;
} Results;

static bool offers_next_quest(const App *app, const World *world)
{
    const SimSettings *settings = &world->settings;

    if (world->outcome == OUTCOME_TUTORIAL_DONE)
        return app->profile.unlocked < QUEST_COUNT;
    return world->outcome == OUTCOME_QUEST_COMPLETED && settings->quest < QUEST_COUNT &&
           profile_opens(&app->profile, settings->quest + 1, settings->hardcore);
}

static void results_open(App *app, void *state, const void *argument)
{
    Results *results = state;
    Menu *menu = &results->menu;

    results->request = *(const DialogRequest *)argument;
    results->opened_at = clock_now();

    const World *world = results->request.world;
    const int32_t done =
        world->settings.mode == SIM_QUEST ? world->settings.quest : app->profile.unlocked;
    const bool failed = world->outcome == OUTCOME_QUEST_FAILED;

    if (offers_next_quest(app, world))
        menu_add(menu, NEXT_QUEST, "Next: %s", mode_title(SIM_QUEST, done + 1).text);
    if (failed && !world->settings.hardcore)
        menu_add(menu, NEXT_AGAIN, "Try again, against weaker creatures");
    else
        menu_add(menu, NEXT_AGAIN, failed ? "Try again" : "Play again");
    menu_add(menu, NEXT_WATCH, "Watch the replay");
    if (failed || world->outcome == OUTCOME_GAME_OVER)
        menu_add(menu, NEXT_DEBUG, "What happened? Open the debugger");
    menu_add(menu, NEXT_LEAVE, "Back to the menu");
    menu_add(menu, ITEM_QUIT, "Quit");
}

static void results_handle(App *app, void *state, const TermEvent *event)
{
    Results *results = state;

    if (clock_now() - results->opened_at < DEAF_US)
        return;

    const MenuReply reply = menu_handle(&results->menu, event);
    const int item = reply == MENU_CHOSEN ? menu_current(&results->menu)->id : NEXT_LEAVE;

    if (item == ITEM_QUIT) {
        app_quit(app);
    } else if (reply != MENU_IDLE) {
        *results->request.next = (Next)item;
        app_pop(app);
    }
}

static int32_t favourite_weapon(const World *world)
{
    int32_t best = WEAPON_PISTOL;

    for (int32_t weapon = 1; weapon < WEAPON_IDS; weapon++) {
        if (world->weapon_usage_time[weapon] > world->weapon_usage_time[best])
            best = weapon;
    }
    return best;
}

static void draw_figures(Grid *grid, Rect area, const World *world)
{
    const bool by_time = world->settings.mode == SIM_RUSH || world->settings.mode == SIM_QUEST;
    const int64_t hit =
        world->shots_hit < world->shots_fired ? world->shots_hit : world->shots_fired;
    const int accuracy = world->shots_fired > 0 ? (int)(100 * hit / world->shots_fired) : 0;

    ui_pair(grid, area, 0, "Score", by_time ? LOOK_TEXT : LOOK_STRONG,
            phrase("%d", world->player[0].experience).text);
    ui_pair(grid, area, 1, "Time", by_time ? LOOK_STRONG : LOOK_TEXT,
            ui_clock(world->elapsed_ms, true).text);
    ui_pair(grid, area, 2, "Kills", LOOK_TEXT, phrase("%d", world->kill_count).text);
    ui_pair(grid, area, 3, "Accuracy", LOOK_TEXT, phrase("%d%%", accuracy).text);
    if (world->settings.mode == SIM_TYPO)
        ui_pair(grid, area, 4, "Words", LOOK_TEXT, phrase("%d", world->typo.match_count).text);
    if (world->settings.mode == SIM_TYPO || world->settings.mode == SIM_RUSH)
        return;
    ui_pair(grid, area, 4, "Level", LOOK_TEXT, phrase("%d", world->player[0].level).text);
    ui_pair(grid, area, 5, "Weapon", LOOK_TEXT, weapon_spec(favourite_weapon(world))->title);
}

static void draw_final_time(Grid *grid, Rect area, const World *world)
{
    const QuestTime time = quest_time(world);

    ui_pair(grid, area, 0, "Time taken", LOOK_TEXT, ui_clock(time.timeline, true).text);
    ui_pair(grid, area, 1, "Health left", LOOK_GOOD,
            ui_clock(-(int64_t)time.health_bonus, true).text);
    ui_pair(grid, area, 2, "Perks unspent", LOOK_GOOD,
            ui_clock(-(int64_t)time.perk_bonus, true).text);
    ui_rule(grid, area, 3);
    ui_pair(grid, area, 4, "Final time", LOOK_STRONG, ui_clock(time.final, true).text);
    ui_pair(grid, area, 5, "Kills", LOOK_TEXT, phrase("%d", world->kill_count).text);
}

/* The best few, with this run's place among them if it has one. */
static void draw_board(Grid *grid, Rect area, const Ending *ending)
{
    const int rows = area.height - 1;

    if (ending->top_count > 0)
        ui_pair(grid, area, 0, "High scores", LOOK_TEXT, "");
    for (int row = 0; row < rows && row < ending->top_count; row++) {
        const bool lower = ending->place >= rows && ending->place < BOARD_SIZE && row == rows - 1;
        const int place = lower ? ending->place : row;
        const Result *result = &ending->top[place];
        const bool ours = place == ending->place;
        const Phrase who = phrase("%2d %s", place + 1,
                                  ours              ? "this run"
                                  : result->name[0] ? result->name
                                                    : "you");

        ui_pair(grid, area, row + 1, who.text, ours ? LOOK_ACCENT : LOOK_TEXT,
                result_figure(result).text);
    }
}

static void draw_unlocks(Grid *grid, Rect area, const App *app, const Ending *ending)
{
    const QuestSpec *quest = quest_spec(ending->result.board.quest);
    const Profile *now = &app->profile, *before = &ending->before;
    const bool fresh =
        now->unlocked > before->unlocked && ending->result.board.quest > before->unlocked;

    if (fresh && quest->unlock_weapon)
        ui_take_top(&area, ui_paragraph(grid, area, LOOK_GOOD, "Weapon unlocked: «%s»",
                                        weapon_spec(quest->unlock_weapon)->title));
    if (fresh && quest->unlock_perk)
        ui_take_top(&area, ui_paragraph(grid, area, LOOK_GOOD, "Perk unlocked: «%s». %s",
                                        perk_spec(quest->unlock_perk)->title,
                                        perk_spec(quest->unlock_perk)->description));
    if (before->unlocked < VETERAN_QUEST && now->unlocked >= VETERAN_QUEST)
        ui_paragraph(grid, area, LOOK_GOOD, "Hardcore quests and Typ-o-Shooter are now open.");
    else if (before->unlocked_hardcore < VETERAN_QUEST && now->unlocked_hardcore >= VETERAN_QUEST)
        ui_paragraph(grid, area, LOOK_GOOD, "Weapon unlocked: «Splitter Gun»");
    else if (fresh && now->unlocked == QUEST_COUNT)
        ui_paragraph(grid, area, LOOK_GOOD, "That was the last quest. Hardcore awaits.");
    else if (ending->place == 0 && ending->top_count > 1)
        ui_paragraph(grid, area, LOOK_GOOD, "A new best!");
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

static void results_draw(App *app, void *state, Grid *grid)
{
    Results *results = state;
    const World *world = results->request.world;
    const Ending *ending = results->request.ending;
    Rect room =
        ui_dialog(grid, 64, FIGURE_ROWS + results->menu.count + 11, headline(world->outcome));

    ui_centred(grid, ui_take_top(&room, 3), 1, LOOK_STRONG, "%s%s",
               mode_title(world->settings.mode, world->settings.quest).text,
               world->settings.hardcore ? ", hardcore" : "");

    Rect left = ui_take_top(&room, FIGURE_ROWS), right = left;

    left.width = right.width = room.width / 2 - 2;
    right.x += room.width - right.width;
    (world->outcome == OUTCOME_QUEST_COMPLETED ? draw_final_time : draw_figures)(grid, left, world);
    grid_fill(grid, (Rect){room.x + room.width / 2, left.y, 1, FIGURE_ROWS}, U'│',
              look_style(grid, LOOK_RULE));
    draw_board(grid, right, ending);
    ui_take_bottom(&room, 1);
    menu_draw(&results->menu, grid, ui_take_bottom(&room, results->menu.count));
    ui_rule(grid, ui_take_bottom(&room, 1), 0);
    ui_take_top(&room, 1);
    if (ending->unranked)
        ui_paragraph(grid, room, LOOK_INFO, "This run earns nothing: %s.", ending->unranked);
    else
        draw_unlocks(grid, room, app, ending);
}

const Screen results_screen = {
    .state_size = sizeof(Results),
    .overlay = true,
    .open = results_open,
    .toggles = menu_toggles,
    .handle = results_handle,
    .draw = results_draw,
};
