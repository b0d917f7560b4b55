/* The debugger on a terminal: what its keys and clicks do, and how a running run is paced. */
#include "screens/debugger/screen.h"

#include <string.h>

#include "base/script_line.h"
#include "run/branches.h"
#include "screens/debugger/state.h"
#include "screens/debugger/typing.h"
#include "screens/game/game_view.h"
#include "ui/app.h"
#include "ui/loop.h"

enum { WORK_US = 14000, PATIENCE_US = 200000, TICKS_PER_LOOK = 32, WHEEL_ROWS = 3 };

static void on_reply(void *context, ReplyKind kind, const char *line)
{
    static const Look looks[] = {
        [REPLY_TEXT] = LOOK_TEXT, [REPLY_NOTE] = LOOK_INFO, [REPLY_ERROR] = LOOK_BAD};
    DebugScreen *debug = context;

    log_add(&debug->log, looks[kind], line);
    if (kind == REPLY_ERROR && debug->pasted.under_way && typing_drop_pasted(debug))
        log_add(&debug->log, LOOK_INFO, "note: the rest of the paste was not run");
}

/* Drops what was known of the run before this one. */
static void meet_run(DebugScreen *debug)
{
    survey_free(&debug->survey);
    debug->selected = NO_SLOT;
    debug->inputs = (InputPane){.shown = debug->inputs.shown};
    debug->shown = debug->before = *run_world(*debug->run);
}

/* One frame and no more, since the terminal's answers are not read until the line ends. */
static void on_pulse(void *context)
{
    DebugScreen *debug = context;
    Busy *busy = &debug->busy;

    if (!busy->app || clock_now() < busy->shows_at)
        return;
    busy->shows_at = CLOCK_NEVER;
    if (busy->run != run_id(*debug->run))
        meet_run(debug);
    loop_show_now(busy->app);
}

static bool set_up(App *app, DebugScreen *debug, Attachment *attachment, SimError *error)
{
    debug->line = line_new(error);
    if (!debug->line)
        return false;
    debug->debugger = debugger_new(debug->run, &(DebuggerConfig){
                                                   .sink = {on_reply, debug, on_pulse},
                                                   .interactive = true,
                                                   .kiosk = app->kiosk,
                                                   .attachment = attachment,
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
            "Tab completes, and F4 shows the inputs. Click a creature, or the timeline.");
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
    if (!debug->debugger && !set_up(app, debug, request->attachment, error))
        return false;
    debugger_resume(debug->debugger, debug->run);
    debugger_set_owner(debug->debugger, request->owner);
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

static void save_history(App *app, DebugScreen *debug)
{
    const int lock = store_lock(&debug->history);
    SimError error;

    if (!line_save_history(debug->line, debug->history.text, &error))
        app_notify(app, "The history was not saved: %s", error.text);
    store_unlock(lock);
}

static void close_screen(App *app, void *state)
{
    DebugScreen *debug = state;

    if (!debug->debugger)
        return;

    Run *run = *debug->run;

    debugger_hold(debug->debugger);
    run_set_interrupt(run, NULL);
    if (run_world(run)->phase != 0) /* nothing else can take a run from between phases */
        run_step(run, run_now(run));
    survey_free(&debug->survey);
    typing_drop_pasted(debug);
    if (debug->history.text[0])
        save_history(app, debug);
}

static void echo(DebugScreen *debug, const char *line)
{
    char *text = memory_format("%s%.*s", debug_screen_prompt(debug).text, SCRIPT_LINE_LIMIT, line);

    for (char *tab = text; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    log_add(&debug->log, LOOK_STRONG, text);
    free(text);
}

/* After any commands, which a stop may run too. `before` is the run that there was. */
static void take_stock(App *app, DebugScreen *debug, RunId before)
{
    if (before != run_id(*debug->run)) {
        meet_run(debug);
        if (debug->console) /* a run of one's own choosing earns nothing in the game */
            run_mark_assisted(*debug->run);
    }
    note_world(debug);
    if (debugger_finished(debug->debugger))
        app_pop(app);
}

static void lower_log(DebugScreen *debug)
{
    debug->log_raised = debug->show_top = false;
    debug->log.scroll = 0;
}

typedef Status Runner(Debugger *debugger, const char *line);

static void run_line(App *app, DebugScreen *debug, const char *line, Runner *run)
{
    const RunId before = run_id(*debug->run);

    debug->log.fresh = 0;
    if (*line)
        echo(debug, line);
    lower_log(debug);
    debug->busy = (Busy){app, before, clock_now() + PATIENCE_US};

    const Status status = run(debug->debugger, line);

    debug->busy = (Busy){0};
    debug->interrupted = *term_interrupt_flag();
    debug->log_raised = true;
    /* A long reply is read from its start, unless it ends in an error or has yet to end. */
    debug->show_top = status == STATUS_OK && !debugger_running(debug->debugger);
    take_stock(app, debug, before);
}

/* For what a key or a click stands for, which must not become a line of an open block. */
static void execute(App *app, DebugScreen *debug, const char *line)
{
    if (debugger_open_blocks(debug->debugger) > 0)
        log_add(&debug->log, LOOK_DIM, "A block is open: 'end' runs it, and Ctrl-C drops it.");
    else
        run_line(app, debug, line, debugger_execute_once);
}

static void enter(App *app, DebugScreen *debug)
{
    if (typing_has_pasted(debug)) {
        typing_queue_line(debug);
        return;
    }

    char *line = memory_strdup(line_text(debug->line, NULL));

    line_accept(debug->line);
    debug->pasted.under_way = false;
    run_line(app, debug, line, debugger_execute);
    free(line);
}

/* As in a file, each line waits for the one before to stop. Returns whether one is ready. */
static bool run_pasted(App *app, DebugScreen *debug, int64_t deadline)
{
    while (!debugger_finished(debug->debugger) &&
           !(debug->pasted.under_way && debugger_running(debug->debugger))) {
        if (clock_now() >= deadline)
            return typing_has_pasted(debug);

        char *line = typing_next_line(debug);

        debug->pasted.under_way = line != NULL;
        if (!line)
            break;
        if (strlen(line) <= SCRIPT_LINE_LIMIT)
            line_remember(debug->line, line);
        run_line(app, debug, line, debugger_execute_once);
        free(line);
    }
    return false;
}

/* An edit at or after the tick shown is followed by a move, so that the arena shows its effect. */
static void obey(App *app, DebugScreen *debug, InputOrder order)
{
    const unsigned revision = run_revision(*debug->run);

    if (*order.command.text)
        execute(app, debug, order.command.text);
    if (order.shows_at > run_world(*debug->run)->tick && revision != run_revision(*debug->run))
        execute(app, debug, phrase("goto %d", order.shows_at).text);
    if (order.shows_at > 0)
        debug->inputs.followed = run_world(*debug->run)->tick;
}

static void take_key(App *app, DebugScreen *debug, const TermEvent *event)
{
    const uint32_t control = control_key(event);
    const bool escape = event->key == TERM_KEY_ESCAPE && !line_search(debug->line)->active;
    const int page = debug->panes.log.height - 1;

    if (event->key == INPUT_PANE_KEY || control == 'o')
        input_pane_summon(&debug->inputs);
    else if (debug->inputs.focused && control != 'd' && event->text != '`')
        obey(app, debug, input_pane_key(&debug->inputs, *debug->run, event));
    else if (event->key == TERM_KEY_ENTER || control == 'j')
        enter(app, debug);
    else if (event->key == TERM_KEY_TAB)
        typing_complete(debug);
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

    if (rect_holds(panes->inputs, event->x, event->y) &&
        !rect_holds(panes->log, event->x, event->y))
        obey(app, debug, input_pane_click(&debug->inputs, panes->inputs, *debug->run, event));
    else if (event->button == BUTTON_WHEEL_UP || event->button == BUTTON_WHEEL_DOWN)
        debug->log.scroll += event->button == BUTTON_WHEEL_UP ? WHEEL_ROWS : -WHEEL_ROWS;
    else if (left && rect_holds(panes->view.area, event->x, event->y) && debug->inputs.focused)
        obey(app, debug,
             input_pane_aim(&debug->inputs, viewport_point(&panes->view, event->x, event->y)));
    else if (left && rect_holds(panes->view.area, event->x, event->y))
        debug->selected =
            viewport_creature_at(&panes->view, run_world(*debug->run), event->x, event->y);
    else if (left && rect_holds(panes->timeline, event->x, event->y))
        execute(app, debug,
                phrase("goto %d", timeline_pane_tick(panes->timeline, *debug->run, event->x)).text);
}

static void interrupt(App *app, DebugScreen *debug)
{
    const bool pasting = typing_drop_pasted(debug),
               in_block = debugger_open_blocks(debug->debugger);

    debugger_abandon_block(debug->debugger);
    if (debugger_running(debug->debugger))
        execute(app, debug, "hold");
    else if (debug->inputs.focused)
        debug->inputs.focused = false;
    else if (*line_text(debug->line, NULL) || line_search(debug->line)->active)
        line_abandon(debug->line);
    else if (!pasting && !in_block && !debug->interrupted)
        log_add(&debug->log, LOOK_DIM, "Ctrl-C only interrupts; 'quit' or Ctrl-D leaves.");
    debug->interrupted = false;
}

static void paste(DebugScreen *debug, const TermEvent *event)
{
    debug->inputs.focused = false;
    typing_paste(debug, event);
}

static void handle(App *app, void *state, const TermEvent *event)
{
    if (event->kind == TERM_EVENT_INTERRUPT)
        interrupt(app, state);
    else if (event->kind == TERM_EVENT_PASTE)
        paste(state, event);
    else if (event->kind == TERM_EVENT_KEY && event->stroke != STROKE_RELEASE)
        take_key(app, state, event);
    else if (event->kind == TERM_EVENT_MOUSE && event->stroke == STROKE_PRESS)
        take_click(app, state, event);
}

double debug_screen_pace(const DebugScreen *debug)
{
    return debug->pasted.under_way && typing_has_pasted(debug) ? 0 : debugger_pace(debug->debugger);
}

/* These jobs stop at `deadline`, so that keys and frames keep coming. */
static void keep_running(App *app, DebugScreen *debug, int64_t elapsed_us, int64_t deadline)
{
    const RunId before = run_id(*debug->run);
    const double pace = debug_screen_pace(debug);
    int due = pace > 0 ? pacer_grant(&debug->pacer, elapsed_us, pace) : INT32_MAX;

    for (; due > 0 && debugger_running(debug->debugger) && clock_now() < deadline;
         due -= TICKS_PER_LOOK)
        debugger_advance(debug->debugger, due < TICKS_PER_LOOK ? due : TICKS_PER_LOOK);
    take_stock(app, debug, before);
}

static bool keep_surveying(DebugScreen *debug, int64_t deadline)
{
    while (survey_advance(&debug->survey, *debug->run, TICKS_PER_LOOK)) {
        if (clock_now() >= deadline)
            return true;
    }
    return false;
}

/* Returns whether the ghost has yet to catch up. */
static bool keep_haunting(DebugScreen *debug)
{
    Run *ghost = run_ghost(*debug->run);
    const int32_t tick = run_world(*debug->run)->tick;

    return ghost && tick <= run_timeline(ghost)->length && !game_view_approach(ghost, tick);
}

static bool update(App *app, void *state, int64_t elapsed_us)
{
    DebugScreen *debug = state;
    const int64_t deadline = clock_now() + WORK_US;

    if (debugger_running(debug->debugger))
        keep_running(app, debug, elapsed_us, deadline);

    const bool pasting = run_pasted(app, debug, clock_now() + WORK_US);

    if (debugger_finished(debug->debugger)) { /* a stop's commands may quit, too */
        app_pop(app);
        return false;
    }

    const bool haunting = keep_haunting(debug);

    return keep_surveying(debug, deadline) || pasting || haunting ||
           debugger_running(debug->debugger);
}

static void draw(App *app, void *state, Grid *grid)
{
    debug_screen_draw(state, grid, app->link != LINK_CLEAR);
}

const Screen debug_screen = {
    .state_size = sizeof(DebugScreen),
    .takes_interrupt = true, /* as in gdb */
    .takes_paste = true,
    .open = open_screen,
    .handle = handle,
    .update = update,
    .draw = draw,
    .close = close_screen,
    .discard = discard,
};
