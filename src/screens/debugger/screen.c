/* The debugger on a terminal: what its keys and clicks do, and how a running run is paced. */
#include "screens/debugger/screen.h"

#include <string.h>

#include "base/script_line.h"
#include "screens/debugger/state.h"
#include "ui/app.h"

enum { WORK_US = 14000, TICKS_PER_LOOK = 32, WHEEL_ROWS = 3 };

static void on_reply(void *log, ReplyKind kind, const char *line)
{
    static const Look looks[] = {
        [REPLY_TEXT] = LOOK_TEXT, [REPLY_NOTE] = LOOK_INFO, [REPLY_ERROR] = LOOK_BAD};

    log_add(log, looks[kind], line);
}

static bool set_up(App *app, DebugScreen *debug, SimError *error)
{
    debug->line = line_new(error);
    if (!debug->line)
        return false;
    debug->debugger = debugger_new(debug->run, &(DebuggerConfig){
                                                   .sink = {on_reply, &debug->log},
                                                   .interactive = true,
                                                   .kiosk = app->kiosk,
                                                   .interrupt = term_interrupt_flag(),
                                                   .settings = settings_hooks(&app->settings),
                                               });
    if (!app->kiosk && store_prepare(&app->store, FOLDER_STATE, "history", "the prompt's history",
                                     &debug->history))
        line_load_history(debug->line, debug->history.text);
    else
        debug->history.text[0] = '\0';
    log_add(&debug->log, LOOK_DIM,
            "Try step, back, print, why, break and continue; 'help' lists them all.");
    log_add(&debug->log, LOOK_DIM,
            "Tab completes. Click a creature to watch it, or the timeline to go there.");
    return true;
}

static void discard(void *state)
{
    DebugScreen *debug = state;

    if (!debug->debugger)
        return;
    debugger_free(debug->debugger);
    line_free(debug->line);
    log_free(&debug->log);
    survey_free(&debug->survey);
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

static bool take_up(App *app, DebugScreen *debug, const DebugRequest *request, SimError *error)
{
    debug->run = request->run;
    debug->console = request->console;
    if (!debug->debugger && !set_up(app, debug, error))
        return false;
    debugger_resume(debug->debugger, debug->run);
    return (!request->file && !request->at) ||
           debugger_open(debug->debugger, request->file, request->at, error);
}

static void open_screen(App *app, void *state, const void *argument)
{
    DebugScreen *debug = state;
    SimError error;

    if (!take_up(app, debug, argument, &error)) {
        app_fault(app, error.text);
        app_pop(app);
        return;
    }
    if (!debug->console)
        run_set_keyframe_bytes(*debug->run, keyframe_bytes_to_seek(app->kiosk));
    meet_run(debug);
    term_want_releases(false);
}

static void close_screen(App *app, void *state)
{
    DebugScreen *debug = state;
    SimError error;

    if (!debug->debugger)
        return;

    Run *run = *debug->run;

    debugger_hold(debug->debugger);
    run_set_interrupt(run, NULL);
    if (run_world(run)->phase != 0) /* nothing else can take a run from between phases */
        run_step(run, run_now(run));
    survey_free(&debug->survey);
    if (debug->history.text[0] && !line_save_history(debug->line, debug->history.text, &error))
        app_notify(app, "The history was not saved: %s", error.text);
}

static void echo(DebugScreen *debug, const char *line)
{
    char text[sizeof PROMPT + SCRIPT_LINE_LIMIT];

    snprintf(text, sizeof text, PROMPT "%s", line);
    log_add(&debug->log, LOOK_STRONG, text);
}

static void execute(App *app, DebugScreen *debug, const char *line)
{
    const RunId before = run_id(*debug->run);

    debug->log.fresh = 0;
    if (*line)
        echo(debug, line);
    debugger_execute(debug->debugger, line);
    debug->log_raised = debug->show_top = true;
    if (before != run_id(*debug->run)) {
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
    debug->log.fresh = 0;
    log_add_columns(&debug->log, candidates->items, candidates->count, debug->panes.log.width);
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
    if (event->kind == TERM_EVENT_INTERRUPT)
        interrupt(app, state);
    else if (event->kind == TERM_EVENT_KEY && event->stroke != STROKE_RELEASE)
        take_key(app, state, event);
    else if (event->kind == TERM_EVENT_MOUSE && event->stroke == STROKE_PRESS)
        take_click(app, state, event);
}

/* Both jobs stop at `deadline`, so that keys and frames keep coming. */
static void keep_running(DebugScreen *debug, int64_t elapsed_us, int64_t deadline)
{
    const double pace = debugger_pace(debug->debugger);
    int due = pace > 0 ? pacer_grant(&debug->pacer, elapsed_us, pace) : INT32_MAX;

    for (; due > 0 && debugger_running(debug->debugger) && clock_now() < deadline;
         due -= TICKS_PER_LOOK)
        debugger_advance(debug->debugger, due < TICKS_PER_LOOK ? due : TICKS_PER_LOOK);
    note_world(debug);
}

static bool keep_surveying(DebugScreen *debug, int64_t deadline)
{
    while (survey_advance(&debug->survey, *debug->run, TICKS_PER_LOOK)) {
        if (clock_now() >= deadline)
            return true;
    }
    return false;
}

static bool update(App *app, void *state, int64_t elapsed_us)
{
    DebugScreen *debug = state;
    const int64_t deadline = clock_now() + WORK_US;

    (void)app;
    if (debugger_running(debug->debugger))
        keep_running(debug, elapsed_us, deadline);
    return keep_surveying(debug, deadline) || debugger_running(debug->debugger);
}

static void draw(App *app, void *state, Grid *grid)
{
    debug_screen_draw(state, grid, app->link != LINK_CLEAR);
}

const Screen debug_screen = {
    .state_size = sizeof(DebugScreen),
    .takes_interrupt = true, /* as in gdb */
    .open = open_screen,
    .handle = handle,
    .update = update,
    .draw = draw,
    .close = close_screen,
    .discard = discard,
};
