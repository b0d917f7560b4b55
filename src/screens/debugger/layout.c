/* Laying the debugger's screen out, and drawing the parts that have no file of their own. */
#include <string.h>
#include <sys/param.h>

#include "base/text.h"
#include "run/branches.h"
#include "screens/debugger/state.h"
#include "screens/debugger/watch_pane.h"
#include "ui/widgets.h"

enum {
    WIDE = 140,     /* from this width, the log is beside the arena and not beneath it */
    LOG_WIDTH = 80, /* what replies are made to fit */
    MIN_WATCH_WIDTH = 50,
    WATCH_ROWS = 20,
    HUD_WIDTH = 31,
    MIN_EVENT_ROWS = 5,
};

/* Divides what is beside the arena between the watch pane and the inputs or the HUD. */
static void place_watch(Panes *panes, Rect room, bool inputs)
{
    const bool two_fit = room.width >= HUD_WIDTH + MIN_WATCH_WIDTH - 2;
    const int first = inputs ? (two_fit ? INPUT_PANE_WIDTH : room.width) : two_fit ? HUD_WIDTH : 0;
    const int used = MIN(first + (first > 0), room.width);

    *(inputs ? &panes->inputs : &panes->hud) = (Rect){room.x, room.y, first, room.height};
    panes->watch = (Rect){room.x + used, room.y, room.width - used, room.height};
}

static Panes arrange(const Grid *grid, bool inputs)
{
    Rect room = {0, 0, grid->width, grid->height};
    Panes panes = {0};

    panes.status = ui_take_top(&room, 1);
    if (grid->width < WIDE) {
        Rect top =
            ui_take_top(&room, MIN((room.height - 3) * 7 / 10, (room.width - MIN_WATCH_WIDTH) / 2));

        panes.view = viewport_fit(top);
        place_watch(&panes,
                    (Rect){panes.view.area.width + 1, top.y, top.width - panes.view.area.width - 1,
                           top.height},
                    inputs);
        panes.timeline = ui_take_top(&room, 2);
    } else {
        panes.timeline = ui_take_bottom(&room, 2);

        const int rows = MIN(room.height - MIN_EVENT_ROWS, (room.width - LOG_WIDTH - 1) / 2);

        panes.view = viewport_fit((Rect){0, room.y, 2 * rows, rows});
        panes.events = (Rect){0, room.y + rows, 2 * rows, room.height - rows};
        room = (Rect){2 * rows + 1, room.y, room.width - 2 * rows - 1, room.height};
        place_watch(&panes, ui_take_top(&room, MIN(WATCH_ROWS, room.height / 2)), inputs);
        ui_take_top(&room, 1);
    }
    panes.prompt = ui_take_bottom(&room, 1);
    panes.log = room;
    return panes;
}

/* Takes a row off `area` for each event that harmed a player, or for each of the others. */
static void draw_events_of(Grid *grid, Rect *area, const Journal *journal, bool harmful)
{
    for (int i = 0; i < journal->event_count && area->height > 0; i++) {
        const Event *event = &journal->events[i];

        if (harmful == (event->kind == EVENT_HURT || event->kind == EVENT_DEATH))
            grid_text(grid, area->x + 1, ui_take_top(area, 1).y, area->width - 1,
                      look_style(grid, harmful ? LOOK_BAD : LOOK_TEXT), "%s",
                      event_phrase(event).text);
    }
}

static void draw_events(Grid *grid, Rect area, const Journal *journal)
{
    const Rect legend = ui_take_bottom(&area, 1);
    const Style dim = look_style(grid, LOOK_DIM);

    if (journal->event_count == 0)
        grid_text(grid, area.x + 1, area.y, area.width - 1, dim, "no events in this tick");
    if (journal->event_count > area.height)
        grid_text(grid, area.x + 1, ui_take_bottom(&area, 1).y, area.width - 1, dim,
                  "%d in all: see 'events'", journal->event_count);
    draw_events_of(grid, &area, journal, true);
    draw_events_of(grid, &area, journal, false);
    timeline_pane_legend(grid, (Rect){legend.x + 3, legend.y, legend.width - 3, 1});
}

/* A reply too long for the pane raises it over those above, until the next command. */
static void draw_log(DebugScreen *debug, Grid *grid)
{
    Rect *area = &debug->panes.log;
    const int wanted = log_fresh_rows(&debug->log, area->width), bottom = area->y + area->height;
    const bool raised = debug->log_raised && wanted > area->height;

    if (raised) {
        area->height = MIN(wanted, bottom - 2);
        area->y = bottom - area->height;
        grid_fill(grid, *area, ' ', look_style(grid, LOOK_TEXT));
    }
    if (raised || debug->panes.events.width > 0)
        ui_rule(grid, *area, -1);
    if (raised)
        grid_text(grid, area->x + area->width - 17, area->y - 1, 15, look_style(grid, LOOK_DIM),
                  " Esc lowers it ");
    if (debug->show_top)
        debug->log.scroll = wanted - area->height;
    debug->show_top = false;
    debug->log_raised = raised;
    log_draw(&debug->log, grid, *area);
}

Phrase debug_screen_prompt(const DebugScreen *debug)
{
    enum { INDENT = 2, DEEPEST = 8 };
    const int blocks = MIN(debugger_open_blocks(debug->debugger), DEEPEST);

    return blocks > 0 ? phrase("        > %*s", INDENT * blocks, "") : phrase("(crimson) ");
}

/* Returns its width. */
static int draw_prompt_label(const DebugScreen *debug, Grid *grid, Rect area)
{
    const LineSearch *search = line_search(debug->line);

    if (!search->active)
        return grid_text(grid, area.x, area.y, area.width, look_style(grid, LOOK_TITLE), "%s",
                         debug_screen_prompt(debug).text);
    return grid_text(grid, area.x, area.y, area.width * 2 / 3,
                     look_style(grid, search->failed ? LOOK_ALERT : LOOK_ACCENT), "(%s '%s') ",
                     search->failed ? "no more with" : "search", search->sought);
}

/* A line longer than the pane slides, to keep the cursor in sight. */
static void draw_prompt(DebugScreen *debug, Grid *grid)
{
    const Rect area = debug->panes.prompt;
    const int x = area.x + draw_prompt_label(debug, grid, area);
    const int room = area.x + area.width - x;
    size_t offset;
    const char *text = line_text(debug->line, &offset);
    int cursor = grid_text_width(text) - grid_text_width(text + offset);

    for (; cursor >= room; cursor--)
        text_next(&text);

    const int used = grid_text(grid, x, area.y, room, look_style(grid, LOOK_STRONG), "%s", text);
    const Phrase more = phrase(" %d more: PgDn ", debug->log.scroll);

    if (debug->log.scroll > 0 && used + (int)strlen(more.text) < room)
        grid_text(grid, x + room - (int)strlen(more.text), area.y, room,
                  look_style(grid, LOOK_ALERT), "%s", more.text);
    grid->cursor_x = x + cursor;
    grid->cursor_y = area.y;
}

/* The ghost's world, once that has been brought to the same tick; or NULL. */
static const World *ghost_of(Run *run)
{
    const Run *ghost = run_ghost(run);

    return ghost && run_world(ghost)->tick == run_world(run)->tick ? run_world(ghost) : NULL;
}

void debug_screen_draw(DebugScreen *debug, Grid *grid, bool spare)
{
    const Moment *now = run_now(*debug->run);
    const World *world = &now->world;
    const Panes *panes = &debug->panes;
    const ArenaOptions options = {.selected = debug->selected,
                                  .spare = spare,
                                  .show_aim = true,
                                  .ghost = ghost_of(*debug->run)};

    debug->panes = arrange(grid, debug->inputs.shown);
    status_line_draw(debug, grid);
    arena_draw(grid, &panes->view, world, &now->scene, &options);
    if (panes->hud.width > 0)
        hud_draw(grid, panes->hud, world, &now->scene);
    if (panes->events.width > 0)
        draw_events(grid, panes->events, &world->journal);
    if (panes->inputs.width > 0)
        input_pane_draw(&debug->inputs, grid, panes->inputs, *debug->run);
    if (panes->watch.width > 0)
        watch_pane_draw(grid, panes->watch, debug->debugger, world, &debug->before,
                        debug->selected);
    timeline_pane_draw(grid, panes->timeline, &debug->survey, *debug->run, debug->debugger);
    draw_log(debug, grid);
    if (debug->busy.app)
        grid_text(grid, panes->prompt.x, panes->prompt.y, panes->prompt.width,
                  look_style(grid, LOOK_INFO), "Working; Ctrl-C interrupts.");
    else if (debug->inputs.focused)
        input_pane_legend(grid, panes->prompt, world->settings.players > 1);
    else
        draw_prompt(debug, grid);
}
