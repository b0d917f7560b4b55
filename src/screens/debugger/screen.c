/* The debugger on a terminal: what its keys and clicks do, and how a running run is paced. */
#include "screens/debugger/screen.h"

#include <string.h>

#include "screens/debugger/state.h"
#include "ui/app.h"

enum { WORK_US = 14000, TICKS_PER_LOOK = 32, WHEEL_ROWS = 3 };

static Desk *desk_new(const DebugRequest *request, SimError *error)
{
    Line *line = line_new(error);

    if (!line)
        return NULL;

    Desk *desk = memory_zeroed(sizeof *desk);

    desk->line = line;
    log_open(&desk->log);
    desk->debugger = debugger_new(request->run, &(DebuggerConfig){
                                                    .out = desk->log.out,
                                                    .err = desk->log.err,
                                                    .interactive = true,
                                                    .kiosk = request->kiosk,
                                                    .interrupt = term_interrupt_flag(),
                                                    .settings = request->settings,
                                                });
    if (request->history_path) {
        desk->history_path = memory_strdup(request->history_path);
        line_load_history(line, desk->history_path);
    }
    log_add(&desk->log, LOOK_DIM,
            "Try step, back, print, why, break and continue; 'help' lists them all.");
    log_add(&desk->log, LOOK_DIM,
            "Tab completes. Click a creature to watch it, or the timeline to go there.");
    return desk;
}

void desk_free(Desk *desk)
{
    if (!desk)
        return;
    debugger_free(desk->debugger);
    line_free(desk->line);
    log_close(&desk->log);
    survey_free(&desk->survey);
    free(desk->history_path);
    free(desk);
}

/* Drops what was known of the run before this one. */
static void meet_run(Desk *desk)
{
    survey_free(&desk->survey);
    desk->selected = NO_SLOT;
    desk->shown = desk->before = *run_world(*desk->run);
}

static void pass_over(FieldRef ref, void *context)
{
    (void)ref;
    (void)context;
}

/* Keeps the last world that was different, for the watch pane to compare with. */
static void note_world(Desk *desk)
{
    const World *world = run_world(*desk->run);

    if (world->tick != desk->shown.tick || world->phase != desk->shown.phase ||
        fields_diff(&desk->shown, world, pass_over, NULL) > 0) {
        desk->before = desk->shown;
        desk->shown = *world;
    }
}

static void open_screen(App *app, void *state, const void *argument)
{
    const DebugRequest *request = argument;
    SimError error;

    (void)state;
    if (!app->desk)
        app->desk = desk_new(request, &error);

    Desk *desk = app->desk;

    if (desk) {
        desk->run = request->run;
        desk->console = request->console;
        debugger_resume(desk->debugger, desk->run, *desk->run == desk->last_run);
    }
    if (!desk || ((request->file || request->at) &&
                  !debugger_open(desk->debugger, request->file, request->at, &error))) {
        app_fault(app, error.text);
        app_pop(app);
        return;
    }
    if (!desk->console)
        run_set_keyframe_bytes(*desk->run, keyframe_bytes_to_seek(request->kiosk));
    meet_run(desk);
    term_want_releases(false);
}

static void close_screen(App *app, void *state)
{
    Desk *desk = app->desk;
    SimError error;

    (void)state;
    if (!desk)
        return;

    Run *run = *desk->run;

    debugger_hold(desk->debugger);
    run_set_interrupt(run, NULL);
    if (run_world(run)->phase != 0) /* nothing else can take a run from between phases */
        run_step(run, run_now(run));
    survey_free(&desk->survey);
    desk->last_run = run;
    if (desk->history_path && !line_save_history(desk->line, desk->history_path, &error))
        app_notify(app, "The history was not saved: %s", error.text);
}

static void execute(App *app, Desk *desk, const char *line)
{
    const unsigned runs = debugger_runs_opened(desk->debugger);

    desk->log.fresh = 0;
    if (*line)
        log_add(&desk->log, LOOK_STRONG, PROMPT "%s", line);
    debugger_execute(desk->debugger, line);
    desk->log_raised = desk->show_top = true;
    if (runs != debugger_runs_opened(desk->debugger)) {
        meet_run(desk);
        if (desk->console) /* a run of one's own choosing earns nothing in the game */
            run_mark_assisted(*desk->run);
    }
    note_world(desk);
    if (debugger_finished(desk->debugger))
        app_pop(app);
}

static void enter(App *app, Desk *desk)
{
    char *line = memory_strdup(line_text(desk->line, NULL));

    line_accept(desk->line);
    execute(app, desk, line);
    free(line);
}

static void list_candidates(Desk *desk, const Candidates *candidates)
{
    size_t width = 0;

    for (size_t i = 0; i < candidates->count; i++)
        width = strlen(candidates->items[i]) > width ? strlen(candidates->items[i]) : width;

    const size_t columns = (size_t)desk->panes.log.width / (width + 2);

    desk->log.fresh = 0;
    for (size_t i = 0; i < candidates->count; i++) {
        const bool ends_row = columns < 2 || (i + 1) % columns == 0 || i + 1 == candidates->count;

        fprintf(desk->log.out, "%-*s%s", (int)width, candidates->items[i], ends_row ? "\n" : "  ");
    }
    fflush(desk->log.out);
    desk->log_raised = desk->show_top = true;
}

/* Types as much as the candidates share, or lists them if that is nothing. */
static void offer_candidates(Desk *desk, const char *word, const Candidates *candidates)
{
    const char *first = candidates->items[0], *last = candidates->items[candidates->count - 1];
    size_t shared = 0;

    while (first[shared] && first[shared] == last[shared])
        shared++;
    if (candidates->count > 1 && shared <= strlen(word)) {
        list_candidates(desk, candidates);
        return;
    }

    char *text = memory_strdup(first);

    text[shared] = '\0';
    line_replace(desk->line, grid_text_width(word), text);
    if (candidates->count == 1 && !strchr(".[(/", text[shared - 1]))
        line_replace(desk->line, 0, " ");
    free(text);
}

static void complete(Desk *desk)
{
    size_t cursor;
    char *line = memory_strdup(line_text(desk->line, &cursor));
    Candidates candidates = {0};

    line[cursor] = '\0';

    const size_t start = debugger_complete(desk->debugger, line, &candidates);

    if (candidates.count > 0)
        offer_candidates(desk, line + start, &candidates);
    for (size_t i = 0; i < candidates.count; i++)
        free(candidates.items[i]);
    free(candidates.items);
    free(line);
}

static void lower_log(Desk *desk)
{
    desk->log_raised = desk->show_top = false;
    desk->log.scroll = 0;
}

static void take_key(App *app, Desk *desk, const TermEvent *event)
{
    const uint32_t control = control_key(event);
    const bool escape = event->key == TERM_KEY_ESCAPE && !line_search(desk->line)->active;
    const int page = desk->panes.log.height - 1;

    if (event->key == TERM_KEY_ENTER || control == 'j')
        enter(app, desk);
    else if (event->key == TERM_KEY_TAB)
        complete(desk);
    else if (event->key == TERM_KEY_PAGE_UP || event->key == TERM_KEY_PAGE_DOWN)
        desk->log.scroll += event->key == TERM_KEY_PAGE_UP ? page : -page;
    else if (control == 'l' || (escape && (desk->log_raised || !desk->console)))
        lower_log(desk);
    else if ((desk->console && (escape || event->text == '`')) ||
             (control == 'd' && !*line_text(desk->line, NULL)))
        app_pop(app);
    else
        line_key(desk->line, event);
}

static void take_click(App *app, Desk *desk, const TermEvent *event)
{
    const Panes *panes = &desk->panes;
    const bool left = event->button == BUTTON_LEFT && !rect_holds(panes->log, event->x, event->y);

    if (event->button == BUTTON_WHEEL_UP || event->button == BUTTON_WHEEL_DOWN)
        desk->log.scroll += event->button == BUTTON_WHEEL_UP ? WHEEL_ROWS : -WHEEL_ROWS;
    else if (left && rect_holds(panes->view.area, event->x, event->y))
        desk->selected =
            viewport_creature_at(&panes->view, run_world(*desk->run), event->x, event->y);
    else if (left && rect_holds(panes->timeline, event->x, event->y))
        execute(app, desk,
                phrase("goto %d", timeline_pane_tick(panes->timeline, *desk->run, event->x)).text);
}

static void interrupt(App *app, Desk *desk)
{
    if (debugger_running(desk->debugger))
        execute(app, desk, "hold");
    else if (*line_text(desk->line, NULL) || line_search(desk->line)->active)
        line_abandon(desk->line);
    else
        log_add(&desk->log, LOOK_DIM, "Ctrl-C only interrupts; 'quit' or Ctrl-D leaves.");
}

static void handle(App *app, void *state, const TermEvent *event)
{
    (void)state;
    if (event->kind == TERM_EVENT_INTERRUPT)
        interrupt(app, app->desk);
    else if (event->kind == TERM_EVENT_KEY && event->stroke != STROKE_RELEASE)
        take_key(app, app->desk, event);
    else if (event->kind == TERM_EVENT_MOUSE && event->stroke == STROKE_PRESS)
        take_click(app, app->desk, event);
}

/* Both jobs stop at `deadline`, so that keys and frames keep coming. */
static void keep_running(Desk *desk, int64_t elapsed_us, int64_t deadline)
{
    const double pace = debugger_pace(desk->debugger);
    int due = pace > 0 ? pacer_grant(&desk->pacer, elapsed_us, pace) : INT32_MAX;

    for (; due > 0 && debugger_running(desk->debugger) && term_now() < deadline;
         due -= TICKS_PER_LOOK)
        debugger_advance(desk->debugger, due < TICKS_PER_LOOK ? due : TICKS_PER_LOOK);
    note_world(desk);
}

static bool keep_surveying(Desk *desk, int64_t deadline)
{
    while (survey_advance(&desk->survey, *desk->run, TICKS_PER_LOOK)) {
        if (term_now() >= deadline)
            return true;
    }
    return false;
}

static bool update(App *app, void *state, int64_t elapsed_us)
{
    Desk *desk = app->desk;
    const int64_t deadline = term_now() + WORK_US;

    (void)state;
    if (debugger_running(desk->debugger))
        keep_running(desk, elapsed_us, deadline);
    return keep_surveying(desk, deadline) || debugger_running(desk->debugger);
}

static void draw(App *app, void *state, Grid *grid)
{
    (void)state;
    desk_draw(app->desk, grid, app->link != LINK_CLEAR);
}

const Screen debug_screen = {
    .open = open_screen, .handle = handle, .update = update, .draw = draw, .close = close_screen};
