/* The debugger's input pane. */
#include "screens/debugger/input_pane.h"

#include <string.h>
#include <sys/param.h>

#include "base/clamp.h"
#include "sim/array.h"
#include "sim/names.h"
#include "ui/widgets.h"

enum { TICK_WIDTH = 8, EDIT_X = 9, MOVE_X = 27, AIM_X = 33, WHEEL_ROWS = 3, MARGIN = 2 };

static const struct {
    SimKey key;
    char letter; /* that toggles it */
    int x;
} columns[] = {
    {SIM_KEY_UP, 'w', 11},    {SIM_KEY_LEFT, 'a', 13}, {SIM_KEY_DOWN, 's', 15},
    {SIM_KEY_RIGHT, 'd', 17}, {SIM_KEY_FIRE, 'f', 19}, {SIM_KEY_RELOAD, 'r', 23},
    {SIM_KEY_CHEAT, 'g', 25},
};

static const InputOrder no_order;

static const char *column_name(int column)
{
    return name_of(NAMES_KEY, (int32_t)columns[column].key);
}

void input_pane_summon(InputPane *pane)
{
    if (!pane->shown)
        pane->followed = -1;
    pane->shown = pane->focused = !pane->focused;
}

static void move_cursor(InputPane *pane, const Run *run, int32_t tick)
{
    pane->cursor = clamp(tick, 0, run_timeline(run)->length);
}

static void reveal_cursor(InputPane *pane, int margin)
{
    pane->top = clamp(pane->top, pane->cursor + margin + 1 - pane->rows, pane->cursor - margin);
    pane->top = MAX(pane->top, 0);
}

/* Keys may come faster than frames, so this is done before each as well as before drawing. */
static void follow(InputPane *pane, const Run *run)
{
    const int32_t now = run_world(run)->tick;

    if (now == pane->followed)
        return;
    pane->cursor = pane->followed = now;
    if (now < pane->top - 1 || now > pane->top + pane->rows)
        pane->top = now - pane->rows / 2;
    reveal_cursor(pane, MARGIN);
}

static InputOrder edit_order(const InputPane *pane, Phrase edit)
{
    return (InputOrder){
        phrase("%s at %d%s", edit.text, pane->cursor, pane->player ? " player 1" : ""),
        pane->cursor + 1};
}

static InputOrder toggle(const InputPane *pane, const Run *run, int column)
{
    const SimInput input = timeline_input(run_timeline(run), pane->player, pane->cursor);
    const char sign = input.keys & columns[column].key ? '-' : '+';

    return edit_order(pane, phrase("keys %c%s", sign, column_name(column)));
}

InputOrder input_pane_aim(const InputPane *pane, Vec2 point)
{
    return edit_order(pane, phrase("aim %.0f, %.0f", (double)point.x, (double)point.y));
}

static InputOrder order_for(const InputPane *pane, const Run *run, uint32_t key)
{
    static const struct {
        uint32_t key;
        const char *command;
    } commands[] = {
        {TERM_KEY_LEFT, "back"},
        {TERM_KEY_RIGHT, "step"},
        {TERM_KEY_HOME, "goto start"},
        {TERM_KEY_END, "goto end"},
        {'u', "undo"},
        {'y', "redo"},
    };

    for (int i = 0; i < COUNT_OF(columns); i++) {
        if ((uint32_t)columns[i].letter == (key == ' ' ? 'f' : key))
            return toggle(pane, run, i);
    }
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (commands[i].key == key)
            return (InputOrder){.command = phrase("%s", commands[i].command)};
    }
    if (key == TERM_KEY_ENTER)
        return (InputOrder){.command = phrase("goto %d", pane->cursor)};
    return no_order;
}

static int rows_for(const InputPane *pane, uint32_t key)
{
    if (key == TERM_KEY_PAGE_UP || key == TERM_KEY_PAGE_DOWN)
        return key == TERM_KEY_PAGE_UP ? -pane->rows : pane->rows;
    return (key == TERM_KEY_DOWN) - (key == TERM_KEY_UP);
}

InputOrder input_pane_key(InputPane *pane, const Run *run, const TermEvent *event)
{
    const uint32_t key = ui_key(event);

    follow(pane, run);
    if (key == TERM_KEY_ESCAPE || key == TERM_KEY_TAB)
        pane->focused = false;
    if (key == 'p')
        pane->player = (pane->player + 1) % run_world(run)->settings.players;
    move_cursor(pane, run, pane->cursor + rows_for(pane, key));
    reveal_cursor(pane, rows_for(pane, key) ? MARGIN : 0);
    return order_for(pane, run, key);
}

InputOrder input_pane_click(InputPane *pane, Rect area, const Run *run, const TermEvent *event)
{
    const int x = event->x - area.x, row = event->y - area.y - 1;
    const int wheel = (event->button == BUTTON_WHEEL_DOWN) - (event->button == BUTTON_WHEEL_UP);

    pane->top = clamp(pane->top + wheel * WHEEL_ROWS, 0, run_timeline(run)->length);
    if (event->button != BUTTON_LEFT || row < 0)
        return no_order;
    pane->cursor = pane->top + row;
    for (int i = 0; i < COUNT_OF(columns); i++) {
        if (x >= columns[i].x && x <= columns[i].x + (int)strlen(column_name(i)))
            return toggle(pane, run, i);
    }
    if (x <= EDIT_X)
        return (InputOrder){.command = phrase("goto %d", pane->cursor)};
    pane->focused = true; /* beside the keys, a click picks the row for one in the arena to aim */
    return no_order;
}

static void draw_headings(const InputPane *pane, Grid *grid, Rect row, int players)
{
    const Style style = look_style(grid, pane->focused ? LOOK_ALERT : LOOK_STATUS);

    grid_fill(grid, row, ' ', style);
    grid_text(grid, row.x, row.y, TICK_WIDTH + 2, style, players > 1 ? " player %d" : "    tick",
              pane->player);
    for (int i = 0; i < COUNT_OF(columns); i++)
        grid_text(grid, row.x + columns[i].x, row.y, 3, style, "%s", column_name(i));
    grid_text(grid, row.x + MOVE_X, row.y, row.width - MOVE_X, style, "move        aim");
}

/* The cursor is a band of one look. */
static Style style_on(const Grid *grid, Look look, bool under_cursor)
{
    return look_style(grid, under_cursor ? LOOK_SELECTED : look);
}

static void draw_input(Grid *grid, Rect row, const SimInput *input, Look held, bool under_cursor)
{
    static const char *const moves[] = {
        [SIM_MOVE_KEYS] = "", [SIM_MOVE_STICK] = "stick", [SIM_MOVE_WALK_TO] = "walk"};
    const Style dim = style_on(grid, LOOK_DIM, under_cursor);

    for (int i = 0; i < COUNT_OF(columns); i++) {
        const int x = row.x + columns[i].x;

        if (input->keys & columns[i].key)
            grid_text(grid, x, row.y, 3, style_on(grid, held, under_cursor), "%s", column_name(i));
        else
            grid_put(grid, x + (int)strlen(column_name(i)) / 2, row.y, '.', dim);
    }
    grid_text(grid, row.x + MOVE_X, row.y, AIM_X - MOVE_X, dim, "%s", moves[input->move]);
    grid_text(grid, row.x + AIM_X, row.y, row.width - AIM_X, dim,
              input->aim == SIM_AIM_OFFSET ? "%+4.0f %+4.0f" : "%4.0f %4.0f", (double)input->aim_x,
              (double)input->aim_y);
}

static void draw_row(const InputPane *pane, Grid *grid, Rect row, const Run *run, int32_t tick)
{
    const Timeline *timeline = run_timeline(run);
    const SimInput input = timeline_input(timeline, pane->player, tick);
    const bool under_cursor = pane->focused && tick == pane->cursor;
    const bool now = tick == run_world(run)->tick, played = tick <= timeline->length;
    const Style label = style_on(grid,
                                 now      ? LOOK_STRONG
                                 : played ? LOOK_TEXT
                                          : LOOK_RULE,
                                 under_cursor);

    grid_fill(grid, row, ' ', label);
    grid_text(grid, row.x, row.y, TICK_WIDTH, label, "%c%*d", now ? '@' : ' ', TICK_WIDTH - 1,
              tick);
    if (timeline_edit(timeline, tick, 0))
        grid_put(grid, row.x + EDIT_X, row.y, 'e', style_on(grid, LOOK_ACCENT, under_cursor));
    if (played)
        draw_input(grid, row, &input, tick < run_world(run)->tick ? LOOK_ACCENT : LOOK_INFO,
                   under_cursor);
}

void input_pane_draw(InputPane *pane, Grid *grid, Rect area, const Run *run)
{
    area.width = MIN(area.width, INPUT_PANE_WIDTH);
    draw_headings(pane, grid, ui_take_top(&area, 1), run_world(run)->settings.players);
    if (pane->rows != area.height)
        pane->followed = -1;
    pane->rows = area.height;
    follow(pane, run);
    for (int32_t tick = pane->top; area.height > 0; tick++)
        draw_row(pane, grid, ui_take_top(&area, 1), run, tick);
}

void input_pane_legend(Grid *grid, Rect area, bool two_players)
{
    ui_paragraph(grid, area, LOOK_DIM,
                 "«wasd f r» toggle  «arrows» move  «Enter» go  «u» undo  «y» redo  %s«Esc» prompt",
                 two_players ? "«p» player  " : "");
}
