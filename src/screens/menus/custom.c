/* The custom quests, with their best times and their mistakes. */
#include <stdlib.h>

#include "base/clamp.h"
#include "match/custom_quests.h"
#include "screens/game/game_view.h"
#include "screens/screens.h"
#include "sim/array.h"
#include "ui/menu.h"

enum { PAGE = 10, NOTE_ROWS = 3, BRIEF_WIDTH = 42 };

typedef struct {
    CustomQuests *quests; /* NULL while a run is over it, so that no script competes with play */
    Scores scores;
    Menu menu; /* one page; an item's id is its index in `quests` */
    CustomQuest shown[PAGE];
    int page;
    bool is_waiting; /* for some on the page to be checked */
} Custom;

static int count_pages(const Custom *custom)
{
    return (custom_quests_count(custom->quests) + PAGE - 1) / PAGE;
}

/* To whole words that fit beside a title. The note has all of it. */
static Phrase shortened(const char *text)
{
    const char *rest = text;
    const int length = text_take_row(&rest, BRIEF_WIDTH, NULL);

    return phrase("%.*s%s", length, text, *rest ? " ..." : "");
}

static Phrase standing(const Custom *custom, const CustomQuest *quest)
{
    const Result *top[BOARD_SIZE];

    if (quest->state != CUSTOM_SOUND)
        return quest->state == CUSTOM_MISTAKEN ? shortened(quest->brief.text) : phrase("checking");
    return scores_top(&custom->scores, quest->board, top) ? result_figure(top[0]) : phrase("open");
}

static void fill_menu(Custom *custom)
{
    const int count = custom_quests_count(custom->quests);

    custom->page = clamp(custom->page, 0, count_pages(custom) - 1);
    custom->menu.count = 0;
    custom->is_waiting = false;
    for (int index = custom->page * PAGE; index < count && custom->menu.count < PAGE; index++) {
        CustomQuest *quest = &custom->shown[index % PAGE];

        *quest = custom_quests_get(custom->quests, index);

        MenuItem *item = menu_add(&custom->menu, index, "%s", quest->label.title);

        item->value = standing(custom, quest);
        item->note =
            quest->state == CUSTOM_MISTAKEN ? quest->mistake.text : quest->label.about.text;
        custom->is_waiting |= quest->state == CUSTOM_UNCHECKED;
    }
}

static void custom_hide(App *app, void *state)
{
    Custom *custom = state;

    (void)app;
    custom_quests_close(custom->quests);
    custom->quests = NULL;
}

static void custom_resume(App *app, void *state)
{
    Custom *custom = state;

    custom_hide(app, custom);
    custom->quests = custom_quests_open(&app->store, app->players);
    scores_load(&app->store, &custom->scores);
    fill_menu(custom);
}

static void custom_open(App *app, void *state, const void *argument)
{
    Custom *custom = state;

    (void)argument;
    custom_resume(app, custom);
    if (custom_quests_shortfall(custom->quests))
        app_notify(app, "%s.", custom_quests_shortfall(custom->quests));
}

static void custom_close(App *app, void *state)
{
    custom_hide(app, state);
    free(((Custom *)state)->scores.items);
}

/* One with a mistake is tried too, since its author may just have mended it. */
static void play(App *app, Custom *custom, int index)
{
    Timeline setup;
    SimError error;

    if (!custom_quests_set_up(custom->quests, index, &setup, &error)) {
        app_notify(app, "%s", error.text);
        return;
    }

    const RunPlan plan = plan_custom(setup);

    app_push(app, &play_screen, &plan);
}

static void custom_handle(App *app, void *state, const TermEvent *event)
{
    Custom *custom = state;
    const MenuReply reply = menu_handle(&custom->menu, event);
    const uint32_t key = ui_key(event);

    custom->page += (key == TERM_KEY_RIGHT) - (key == TERM_KEY_LEFT);
    if (key == 'r')
        custom_resume(app, custom);
    fill_menu(custom);
    if (reply == MENU_CANCELLED)
        app_pop(app);
    if (reply == MENU_CHOSEN)
        play(app, custom, menu_current(&custom->menu)->id);
}

static bool custom_update(App *app, void *state, int64_t elapsed_us)
{
    Custom *custom = state;

    (void)app, (void)elapsed_us;
    if (!custom->quests || !custom->is_waiting)
        return false;
    fill_menu(custom);
    return true;
}

static void custom_draw(App *app, void *state, Grid *grid)
{
    Custom *custom = state;
    const int pages = custom->quests ? count_pages(custom) : 1;
    const Phrase turning = phrase("page %d of %d", custom->page + 1, pages);
    const Hint hints[] = {
        {TERM_KEY_ENTER, "play", NULL},
        {TERM_KEY_RIGHT, pages > 1 ? turning.text : NULL, "←→"},
        {'r', app->kiosk ? NULL : "read again", NULL},
        {TERM_KEY_ESCAPE, "back", NULL},
    };
    Rect room = ui_dialog(grid, 76, PAGE + NOTE_ROWS + 9,
                          app->players > 1 ? "Custom quests for two" : "Custom quests");
    Path folder;

    ui_take_top(&room, 1);
    ui_hints(app, grid, &room, hints, COUNT_OF(hints));
    menu_draw_note(&custom->menu, grid, &room, NOTE_ROWS);
    ui_pair(grid, ui_take_top(&room, 1), 0, "  Quest", LOOK_DIM, "Best ");
    menu_draw(&custom->menu, grid, ui_take_top(&room, custom->menu.count));
    ui_take_top(&room, 1);
    if (!app->kiosk && pages == 1 && room.height > 2 &&
        store_find(&app->store, FOLDER_SHARED, CUSTOM_FOLDER, &folder))
        ui_paragraph(grid, (Rect){room.x + 2, room.y, room.width - 2, room.height}, LOOK_DIM,
                     "Write your own, as «man crimson-quests» shows, and put it in\n%s/",
                     folder.text);
}

const Screen custom_screen = {
    .state_size = sizeof(Custom),
    .overlay = true,
    .open = custom_open,
    .toggles = menu_toggles,
    .handle = custom_handle,
    .update = custom_update,
    .draw = custom_draw,
    .hide = custom_hide,
    .resume = custom_resume,
    .close = custom_close,
};
