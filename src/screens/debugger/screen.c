/* The debugger on a terminal: what its keys and clicks do, and how a running run is paced. */
#include "screens/debugger/screen.h"

#include <string.h>

#include "screens/debugger/state.h"
#include "ui/app.h"

enum { WORK_US = 14000, TICKS_PER_LOOK = 32, WHEEL_ROWS = 3 };

static DebugScreen *desk_new(const DebugRequest *request, SimError *error)
{
    Line *line = line_new(error);

    if (!line)
        return NULL;

    DebugScreen *debug = memory_zeroed(sizeof *debug);

    debug->line = line;
    log_open(&debug->log);
    debug->debugger = debugger_new(request->run, &(DebuggerConfig){
                                                     .out = debug->log.out,
                                                     .err = debug->log.err,
                                                     .interactive = true,
                                                     .kiosk = request->kiosk,
                                                     .interrupt = term_interrupt_flag(),
                                                     .settings = request->settings,
                                                 });
    if (request->history_path) {
        debug->history_path = memory_strdup(request->history_path);
        line_load_history(line, debug->history_path);
    }
    log_add(&debug->log, LOOK_DIM,
            "Try step, back, print, why, break and continue; 'help' lists them all.");
    log_add(&debug->log, LOOK_DIM,
            "Tab completes. Click a creature to watch it, or the timeline to go there.");
    return debug;
}

void desk_free(DebugScreen *debug)
{
    if (!debug)
        return;
    debugger_free(debug->debugger);
    line_free(debug->line);
    log_close(&debug->log);
    survey_free(&debug->survey);
    free(debug->history_path);
    free(debug);
}

/* Drops what was known of the run before this one. */
static void meet_run(DebugScreen *debug)
{
    survey_free(&debug->survey);
    debug->selected = NO_SLOT;
    debug->shown = debug->before = *run_world(*debug->run);
}

static void pass_over(FieldRef ref, void *context)
{
    (void)ref;
    (void)context;
}

/* Keeps the last world that was different, for the watch pane to compare with. */
static void note_world(DebugScreen *debug)
{
    const World *world = run_world(*debug->run);

    if (world->tick != debug->shown.tick || world->phase != debug->shown.phase ||
        fields_diff(&debug->shown, world, pass_over, NULL) > 0) {
        debug->before = debug->shown;
        debug->shown = *world;
    }
}

static void open_screen(App *app, void *state, const void *argument)
{
    const DebugRequest *request = argument;
    SimError error;

    (void)state;
    if (!app->debug)
        app->debug = desk_new(request, &error);

    DebugScreen *debug = app->debug;

    if (debug) {
        debug->run = request->run;
        debug->console = request->console;
        debugger_resume(debug->debugger, debug->run, *debug->run == debug->last_run);
    }
    if (!debug || ((request->file || request->at) &&
                   !debugger_open(debug->debugger, request->file, request->at, &error))) {
        app_fault(app, error.text);
        app_pop(app);
        return;
    }
    if (!debug->console)
        run_set_keyframe_bytes(*debug->run, keyframe_bytes_to_seek(request->kiosk));
    meet_run(debug);
    term_want_releases(false);
}

static void close_screen(App *app, void *state)
{
    DebugScreen *debug = app->debug;
    SimError error;

    (void)state;
    if (!debug)
        return;

    Run *run = *debug->run;

    debugger_hold(debug->debugger);
    run_set_interrupt(run, NULL);
    if (run_world(run)->phase != 0) /* nothing else can take a run from between phases */
        run_step(run, run_now(run));
    survey_free(&debug->survey);
    debug->last_run = run;
    if (debug->history_path && !line_save_history(debug->line, debug->history_path, &error))
        app_notify(app, "The history was not saved: %s", error.text);
}

static void execute(App *app, DebugScreen *debug, const char *line)
{
    const unsigned runs = debugger_runs_opened(debug->debugger);

    debug->log.fresh = 0;
    if (*line)
        log_add(&debug->log, LOOK_STRONG, PROMPT "%s", line);
    debugger_execute(debug->debugger, line);
    debug->log_raised = debug->show_top = true;
    if (runs != debugger_runs_opened(debug->debugger)) {
        meet_run(debug);
        if (debug->console) /* a run of one's own choosing earns nothing in the game */
            run_mark_assisted(*debug->run);
    }
    note_world(debug);
    if (debugger_finished(debug->debugger))
        app_pop(app);
}

static void enter(App *app, DebugScreen *debug)
{
    char *line = memory_strdup(line_text(debug->line, NULL));

    line_accept(debug->line);
    execute(app, debug, line);
    free(line);
}

static void list_candidates(DebugScreen *debug, const Candidates *candidates)
{
    size_t width = 0;

    for (size_t i = 0; i < candidates->count; i++)
        width = strlen(candidates->items[i]) > width ? strlen(candidates->items[i]) : width;

    const size_t columns = (size_t)debug->panes.log.width / (width + 2);

    debug->log.fresh = 0;
    for (size_t i = 0; i < candidates->count; i++) {
        const bool ends_row = columns < 2 || (i + 1) % columns == 0 || i + 1 == candidates->count;

        fprintf(debug->log.out, "%-*s%s", (int)width, candidates->items[i], ends_row ? "\n" : "  ");
    }
    fflush(debug->log.out);
    debug->log_raised = debug->show_top = true;
}

/* Types as much as the candidates share, or lists them if that is nothing. */
static void offer_candidates(DebugScreen *debug, const char *word, const Candidates *candidates)
{
    const char *first = candidates->items[0], *last = candidates->items[candidates->count - 1];
    size_t shared = 0;

    while (first[shared] && first[shared] == last[shared])
        shared++;
    if (candidates->count > 1 && shared <= strlen(word)) {
        list_candidates(debug, candidates);
        return;
    }

    char *text = memory_strdup(first);

    text[shared] = '\0';
    line_replace(debug->line, grid_text_width(word), text);
    if (candidates->count == 1 && !strchr(".[(/", text[shared - 1]))
        line_replace(debug->line, 0, " ");
    free(text);
}

static void complete(DebugScreen *debug)
{
    size_t cursor;
    char *line = memory_strdup(line_text(debug->line, &cursor));
    Candidates candidates = {0};

    line[cursor] = '\0';

    const size_t start = debugger_complete(debug->debugger, line, &candidates);

    if (candidates.count > 0)
        offer_candidates(debug, line + start, &candidates);
    for (size_t i = 0; i < candidates.count; i++)
        free(candidates.items[i]);
    free(candidates.items);
    free(line);
}

static void lower_log(DebugScreen *debug)
{
    debug->log_raised = debug->show_top = false;
    debug->log.scroll = 0;
}

static void take_key(App *app, DebugScreen *debug, const TermEvent *event)
{
    const uint32_t control = control_key(event);
    const bool escape = event->key == TERM_KEY_ESCAPE && !line_search(debug->line)->active;
    const int page = debug->panes.log.height - 1;

    if (event->key == TERM_KEY_ENTER || control == 'j')
        enter(app, debug);
    else if (event->key == TERM_KEY_TAB)
        complete(debug);
    else if (event->key == TERM_KEY_PAGE_UP || event->key == TERM_KEY_PAGE_DOWN)
        debug->log.scroll += event->key == TERM_KEY_PAGE_UP ? page : -page;
    else if (control == 'l' || (escape && (debug->log_raised || !debug->console)))
        lower_log(debug);
    else if ((debug->console && (escape || event->text == '`')) ||
             (control == 'd' && !*line_text(debug->line, NULL)))
        app_pop(app);
    else
        line_key(debug->line, event);
}

static void take_click(App *app, DebugScreen *debug, const TermEvent *event)
{
    const Panes *panes = &debug->panes;
    const bool left = event->button == BUTTON_LEFT && !rect_holds(panes->log, event->x, event->y);

    if (event->button == BUTTON_WHEEL_UP || event->button == BUTTON_WHEEL_DOWN)
        debug->log.scroll += event->button == BUTTON_WHEEL_UP ? WHEEL_ROWS : -WHEEL_ROWS;
    else if (left && rect_holds(panes->view.area, event->x, event->y))
        debug->selected =
            viewport_creature_at(&panes->view, run_world(*debug->run), event->x, event->y);
    else if (left && rect_holds(panes->timeline, event->x, event->y))
        execute(app, debug,
                phrase("goto %d", timeline_pane_tick(panes->timeline, *debug->run, event->x)).text);
}

static void interrupt(App *app, DebugScreen *debug)
{
    if (debugger_running(debug->debugger))
        execute(app, debug, "hold");
    else if (*line_text(debug->line, NULL) || line_search(debug->line)->active)
        line_abandon(debug->line);
    else
        log_add(&debug->log, LOOK_DIM, "Ctrl-C only interrupts; 'quit' or Ctrl-D leaves.");
}

static void handle(App *app, void *state, const TermEvent *event)
{
    (void)state;
    if (event->kind == TERM_EVENT_INTERRUPT)
        interrupt(app, app->debug);
    else if (event->kind == TERM_EVENT_KEY && event->stroke != STROKE_RELEASE)
        take_key(app, app->debug, event);
    else if (event->kind == TERM_EVENT_MOUSE && event->stroke == STROKE_PRESS)
        take_click(app, app->debug, event);
}

/* Both jobs stop at `deadline`, so that keys and frames keep coming. */
static void keep_running(DebugScreen *debug, int64_t elapsed_us, int64_t deadline)
{
    const double pace = debugger_pace(debug->debugger);
    int due = pace > 0 ? pacer_grant(&debug->pacer, elapsed_us, pace) : INT32_MAX;

    for (; due > 0 && debugger_running(debug->debugger) && term_now() < deadline;
         due -= TICKS_PER_LOOK)
        debugger_advance(debug->debugger, due < TICKS_PER_LOOK ? due : TICKS_PER_LOOK);
    note_world(debug);
}

static bool keep_surveying(DebugScreen *debug, int64_t deadline)
{
    while (survey_advance(&debug->survey, *debug->run, TICKS_PER_LOOK)) {
        if (term_now() >= deadline)
            return true;
    }
    return false;
}

static bool update(App *app, void *state, int64_t elapsed_us)
{
    DebugScreen *debug = app->debug;
    const int64_t deadline = term_now() + WORK_US;

    (void)state;
    if (debugger_running(debug->debugger))
        keep_running(debug, elapsed_us, deadline);
    return keep_surveying(debug, deadline) || debugger_running(debug->debugger);
}

static void draw(App *app, void *state, Grid *grid)
{
    (void)state;
    debug_screen_draw(app->debug, grid, app->link != LINK_CLEAR);
}

const Screen debug_screen = {
    .open = open_screen, .handle = handle, .update = update, .draw = draw, .close = close_screen};
