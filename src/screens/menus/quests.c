/* The quests: five stages of ten, with their locks, rewards and best times. */
#include "screens/screens.h"
#include "sim/array.h"
#include "ui/menu.h"

enum { STAGES = QUEST_COUNT / QUESTS_PER_TIER };

typedef struct {
    Menu menu;
    int stage;       /* from 0 */
    int32_t reached; /* the furthest quest that was open when the list was made */
} Quests;

static SimSettings settings_for(const App *app, int32_t quest)
{
    SimSettings settings = sim_default_settings(SIM_QUEST);

    settings.quest = quest;
    settings.players = app->players;
    settings.hardcore = app->choices.hardcore;
    return settings;
}

static const char *reward(const QuestSpec *quest)
{
    if (quest->unlock_weapon)
        return weapon_spec(quest->unlock_weapon)->title;
    return quest->unlock_perk ? perk_spec(quest->unlock_perk)->title : "";
}

static void fill_menu(const App *app, Quests *quests)
{
    quests->menu.count = 0;
    for (int32_t minor = 1; minor <= QUESTS_PER_TIER; minor++) {
        const SimSettings run = settings_for(app, quests->stage * QUESTS_PER_TIER + minor);
        const QuestSpec *quest = quest_spec(run.quest);
        const bool open = profile_opens(&app->profile, run.quest, run.hardcore);
        const int32_t best = profile_best(&app->profile, &run);
        MenuItem *item = menu_add(&quests->menu, run.quest, "%-5s %-25s %s", quest->number,
                                  open ? quest->title : "· · ·", open ? reward(quest) : "");

        item->disabled = !open;
        item->value = best ? ui_clock(best, true) : phrase("%s", open ? "open" : "locked");
        item->note = !open          ? "Complete the quest before it to open this one."
                     : run.hardcore ? "More creatures and tougher ones, and a retry is no easier."
                                    : "Kill everything. Health left and perks unspent come off "
                                      "your time.";
    }
}

static int32_t furthest_open(const App *app)
{
    const int32_t done =
        app->choices.hardcore ? app->profile.unlocked_hardcore : app->profile.unlocked;

    return done < QUEST_COUNT ? done + 1 : QUEST_COUNT;
}

/* Goes to the newest quest, if that has changed. */
static void quests_resume(App *app, void *state)
{
    Quests *quests = state;
    const int32_t furthest = furthest_open(app);

    if (furthest != quests->reached) {
        quests->stage = (furthest - 1) / QUESTS_PER_TIER;
        quests->menu.selected = (furthest - 1) % QUESTS_PER_TIER;
    }
    quests->reached = furthest;
    fill_menu(app, quests);
}

static void quests_open(App *app, void *state, const void *argument)
{
    (void)argument;
    quests_resume(app, state);
}

/* A pad has no letters, and no need of Tab to change the stage. */
static uint32_t hardcore_key(bool on_pad)
{
    return on_pad ? TERM_KEY_TAB : 'h';
}

static void quests_handle(App *app, void *state, const TermEvent *event)
{
    Quests *quests = state;
    const MenuReply reply = menu_handle(&quests->menu, event);

    if (ui_key(event) != hardcore_key(key_is_pad(event->place)))
        quests->stage = ui_tab_after(event, STAGES, quests->stage);
    else if (app->profile.unlocked < VETERAN_QUEST)
        app_notify(app, "Complete quest 4.10 to open hardcore.");
    else
        app->choices.hardcore = !app->choices.hardcore;
    quests_resume(app, quests);
    if (reply == MENU_CANCELLED)
        app_pop(app);
    if (reply == MENU_CHOSEN)
        app_push(app, &play_screen,
                 &(RunPlan){.settings = settings_for(app, menu_current(&quests->menu)->id)});
}

static void quests_draw(App *app, void *state, Grid *grid)
{
    static const char *const tabs[STAGES] = {"Stage 1", "Stage 2", "Stage 3", "Stage 4", "Stage 5"};
    Quests *quests = state;
    const Phrase title = phrase("%s%s", app->choices.hardcore ? "Hardcore quests" : "Quests",
                                app->players > 1 ? " for two" : "");
    const Hint hints[] = {
        {TERM_KEY_ENTER, "play", NULL},
        {TERM_KEY_RIGHT, "stage", "←→"},
        {hardcore_key(app->on_pad), app->choices.hardcore ? "hardcore: on" : "hardcore: off", NULL},
        {TERM_KEY_ESCAPE, "back", NULL},
    };
    Rect room = ui_dialog(grid, 76, QUESTS_PER_TIER + 10, title.text);

    ui_take_top(&room, 1);
    ui_tabs(app, grid, &room, tabs, STAGES, quests->stage);
    ui_hints(app, grid, &room, hints, COUNT_OF(hints));
    menu_draw_note(&quests->menu, grid, &room, 2);
    ui_pair(grid, ui_take_top(&room, 1), 0, "        Quest                     Unlocks", LOOK_DIM,
            "Best ");
    menu_draw(&quests->menu, grid, room);
}

const Screen quests_screen = {
    .state_size = sizeof(Quests),
    .overlay = true,
    .open = quests_open,
    .toggles = menu_toggles,
    .handle = quests_handle,
    .draw = quests_draw,
    .resume = quests_resume,
};
