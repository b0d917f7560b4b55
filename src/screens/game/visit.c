/* Following a venue on a screen: its results, its news, and its going. */
#include "screens/game/visit.h"

#include <stdlib.h>

#include "screens/live/talk.h"

void visit_open(Visit *visit, const App *app, Venue *venue)
{
    visit->venue = venue;
    visit->is_only = true;
    for (const Layer *layer = app->top->beneath; layer; layer = layer->beneath)
        visit->is_only &= layer->popped;
    visit->messages = venue->chat->count;
    game_view_arrange(&visit->view, (Rect){0, 0, 80, 24});
}

static void explain_going(const Visit *visit, App *app)
{
    const Venue *venue = visit->venue;
    char *refusal = memory_format("cannot %s: %s", venue->role == ROLE_WATCHER ? "watch" : "join",
                                  venue->why.text);

    if (!venue->run && visit->is_only)
        app_fault(app, refusal);
    else if (!venue->run)
        app_notify(app, "You %s.", refusal);
    else if (visit->is_only)
        app->farewell = venue->why;
    free(refusal);
}

void visit_close(Visit *visit, App *app)
{
    if (visit->venue->is_gone)
        explain_going(visit, app);
    if (visit->venue->kind->close(visit->venue) && app->quitting && !app->farewell.text[0])
        error_set(&app->farewell, "your run is kept, to be resumed from the title");
}

static bool is_outdated(const Visit *visit, const Screen *dialog)
{
    const Venue *venue = visit->venue;
    const bool is_replaced = venue->run && run_id(venue->run) != visit->covered;

    if (dialog == &perk_screen)
        return is_replaced || venue->is_gone ||
               (venue->is_current && !venue_allows(venue, REQUEST_PICK));
    return dialog == &results_screen && (is_replaced || (venue->status.halt != HALT_OVER &&
                                                         venue->status.halt != HALT_BETWEEN_RUNS));
}

/* The screen that is next above the caller's; or NULL. */
static const Screen *screen_above(const App *app)
{
    const Layer *layer = app->top;

    while (layer && layer->beneath != app->calling)
        layer = layer->beneath;
    return layer ? layer->screen : NULL;
}

bool visit_serve(Visit *visit, App *app, const Wait *wait)
{
    Venue *venue = visit->venue;
    const bool changed = venue->kind->serve(venue, wait);

    if (venue->is_gone && !visit->saw_going && !app_on_top(app))
        app_notify(app, "Disconnected: %s.", venue->why.text);
    if (venue->trouble.text[0] && !visit->saw_trouble && !app_in_view(app))
        app_notify(app, "%s", venue->trouble.text);
    visit->saw_going = venue->is_gone;
    visit->saw_trouble = venue->trouble.text[0];
    if (!app_in_view(app))
        talk_notify(app, venue->chat, visit->messages);
    visit->messages = venue->chat->count;
    if (is_outdated(visit, screen_above(app)))
        app_pop_above(app);
    talk_await_fading(venue->chat, &app->redraw_at);
    return changed || venue->news.text[0];
}

bool visit_meets_new_run(Visit *visit)
{
    const Run *run = visit->venue->run;

    if (!run || run_id(run) == visit->run)
        return false;
    visit->run = run_id(run);
    visit->saw_result = false;
    return true;
}

void visit_follow(Visit *visit, App *app)
{
    Venue *venue = visit->venue;
    const bool is_over = venue->status.halt == HALT_OVER;

    if (venue->news.text[0] && venue->is_fault)
        app_fault(app, venue->news.text);
    else if (venue->news.text[0])
        app_notify(app, "%s", venue->news.text);
    venue->news.text[0] = '\0';
    venue->is_fault = false;
    if (!venue->run && venue->is_gone)
        app_pop(app);
    if (!venue->is_current || !app_on_top(app))
        return;
    visit->covered = run_id(venue->run);
    if (is_over && !visit->saw_result)
        visit_open_dialog(visit, app, &results_screen);
    visit->saw_result = is_over;
}

static Run **borrow(Visit *visit, bool to_console)
{
    Run **run = visit->venue->kind->lend(visit->venue, to_console);

    visit->has_lent = run != NULL;
    return run;
}

void visit_open_dialog(Visit *visit, App *app, const Screen *dialog)
{
    Venue *venue = visit->venue;
    Run **run = borrow(visit, false);

    if (run)
        app_push(app, dialog,
                 &(DialogRequest){*run, venue->ending, &visit->next, venue->ghost, venue,
                                  .host = venue->role == ROLE_HOST ? NULL : venue->status.player,
                                  .plan = &visit->plan});
}

static void replace_run(void *context, Run *run)
{
    Venue *venue = context;

    venue->kind->replace(venue, run);
}

void visit_open_console(Visit *visit, App *app)
{
    Run **run = borrow(visit, true);

    if (run)
        app_push(
            app, &debug_screen,
            &(DebugRequest){.run = run, .console = true, .owner = {replace_run, visit->venue}});
}

Next visit_resume(Visit *visit)
{
    const Next next = visit->next;

    if (visit->has_lent)
        visit->venue->kind->take_back(visit->venue);
    visit->has_lent = false;
    visit->next = NEXT_GO_ON;
    return next;
}

void visit_draw_wait(const Visit *visit, App *app, Grid *grid)
{
    const Venue *venue = visit->venue;
    Rect room = ui_dialog(grid, 36, 6, venue->role == ROLE_WATCHER ? "Watching" : "Joining");

    ui_hints(app, grid, &room, &(Hint){TERM_KEY_ESCAPE, "give up", NULL}, 1);
    ui_centred(grid, room, 1, LOOK_TEXT, "%s",
               venue->trouble.text[0] ? venue->trouble.text : "Calling the host...");
}
