/* Lifetime totals and bests. */
#include "store/statistics.h"

#include "screens/screens.h"
#include "sim/array.h"
#include "ui/menu.h"

#define ROW_FORMAT "%-13s %6s %9s %8s %11s %9s %10s"

enum { FAVOURITES = 5 };

static void statistics_open(App *app, void *state, const void *argument)
{
    Statistics *statistics = state;

    (void)argument;
    statistics_load(&app->store, app->name, statistics);
    /* These are ranked by time, so their experience is no score. */
    statistics->figures[WAY_QUESTS][STAT_BEST_SCORE] = 0;
    statistics->figures[WAY_RUSH][STAT_BEST_SCORE] = 0;
}

static void statistics_handle(App *app, void *state, const TermEvent *event)
{
    const uint32_t key = ui_key(event);

    (void)state;
    if (key == TERM_KEY_ESCAPE || key == TERM_KEY_ENTER || key == 'q')
        app_pop(app);
}

static Phrase number(int64_t value)
{
    return phrase("%lld", (long long)value);
}

/* "12:07", or "3 h 05" from an hour on. */
static Phrase duration(int64_t ms)
{
    const long long minutes = ms / 60000;

    return minutes < 60 ? ui_clock(ms, false) : phrase("%lld h %02lld", minutes / 60, minutes % 60);
}

static void draw_way(Grid *grid, Rect row, const char *title, const int64_t figures[STATS],
                     Look look)
{
    if (figures[STAT_RUNS] == 0)
        ui_paragraph(grid, row, LOOK_DIM, "%-13s %6s", title, "-");
    else
        ui_paragraph(grid, row, look, ROW_FORMAT, title, number(figures[STAT_RUNS]).text,
                     duration(figures[STAT_TIME_MS]).text, number(figures[STAT_KILLS]).text,
                     figures[STAT_BEST_SCORE] ? number(figures[STAT_BEST_SCORE]).text : "-",
                     duration(figures[STAT_BEST_TIME_MS]).text,
                     number(figures[STAT_BEST_KILLS]).text);
}

static void draw_totals(Grid *grid, Rect area, const App *app, const int64_t all[STATS])
{
    const int64_t shots = all[STAT_SHOTS];

    ui_heading(grid, ui_take_top(&area, 1), "In all");
    ui_pair(grid, area, 0, "Quests won", LOOK_TEXT,
            phrase("%d of %d", app->profile.unlocked, QUEST_COUNT).text);
    ui_pair(grid, area, 1, "Shots fired", LOOK_TEXT, number(shots).text);
    ui_pair(grid, area, 2, "Accuracy", LOOK_TEXT,
            shots ? phrase("%.0f%%", 100.0 * (double)all[STAT_HITS] / (double)shots).text : "-");
    ui_pair(grid, area, 3, "Highest level", LOOK_TEXT, number(all[STAT_BEST_LEVEL]).text);
    ui_pair(grid, area, 4, "Words typed", LOOK_TEXT, number(all[STAT_WORDS]).text);
}

/* The index of the next greatest figure after that at `last`, which begins as -1; or -1. */
static int next_greatest(const int64_t *figures, int count, int last)
{
    int next = -1;

    for (int i = 0; i < count; i++) {
        const bool after =
            last < 0 || figures[i] < figures[last] || (figures[i] == figures[last] && i > last);

        if (after && figures[i] > (next < 0 ? 0 : figures[next]))
            next = i;
    }
    return next;
}

static void draw_weapons(Grid *grid, Rect area, const int64_t *ms)
{
    ui_heading(grid, ui_take_top(&area, 1), "Most held");
    for (int row = 0, id = -1; row < FAVOURITES && (id = next_greatest(ms, WEAPON_IDS, id)) >= 0;
         row++)
        ui_pair(grid, area, row, weapon_spec(id)->title, LOOK_TEXT, duration(ms[id]).text);
}

static void draw_perks(Grid *grid, Rect area, const int64_t *times)
{
    ui_heading(grid, ui_take_top(&area, 1), "Most taken");
    for (int row = 0, id = -1; row < FAVOURITES && (id = next_greatest(times, PERK_IDS, id)) >= 0;
         row++)
        ui_pair(grid, area, row, perk_spec(id)->title, LOOK_TEXT, number(times[id]).text);
}

static void statistics_draw(App *app, void *state, Grid *grid)
{
    static const char *const titles[WAYS] = {"Quests", "Survival", "Daily run", "Rush",
                                             "Typ-o-Shooter"};
    static const Hint hints[] = {{TERM_KEY_ESCAPE, "back", NULL}};
    const Statistics *statistics = state;
    Rect room = ui_dialog(grid, 76, WAYS + FAVOURITES + 11, "Statistics");
    int64_t all[STATS];

    for (Stat stat = 0; stat < STATS; stat++)
        all[stat] = statistics_overall(statistics, stat);
    ui_hints(app, grid, &room, hints, COUNT_OF(hints));
    ui_paragraph(grid, ui_take_bottom(&room, 1), LOOK_INFO, "%s",
                 app->store.guest ? "A guest's statistics are not kept."
                                  : "Every run counts that is played to its end, unassisted.");
    ui_take_top(&room, 1);
    ui_paragraph(grid, ui_take_top(&room, 1), LOOK_DIM, ROW_FORMAT, "", "Runs", "Played", "Kills",
                 "Best score", "Longest", "Bloodiest");
    for (Way way = 0; way < WAYS; way++)
        draw_way(grid, ui_take_top(&room, 1), titles[way], statistics->figures[way], LOOK_TEXT);
    draw_way(grid, ui_take_top(&room, 2), "All", all, LOOK_STRONG);
    draw_totals(grid, ui_take_left(&room, 20), app, all);
    draw_weapons(grid, ui_take_left(&room, 24), statistics->weapon_ms);
    draw_perks(grid, room, statistics->perks);
}

const Screen statistics_screen = {
    .state_size = sizeof(Statistics),
    .overlay = true,
    .open = statistics_open,
    .toggles = menu_toggles,
    .handle = statistics_handle,
    .draw = statistics_draw,
};
