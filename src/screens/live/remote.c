/* Following a host on a screen: its ticks, its results, and its going. */
#include "screens/live/remote.h"

#include <stdlib.h>

#include "screens/live/company.h"

void remote_open(Remote *remote, App *app, const char *socket, Role role)
{
    Path path;

    snprintf(path.text, sizeof path.text, "%s", socket);
    remote->role = role;
    remote->is_only = !app->top->beneath;
    game_view_arrange(&remote->view, (Rect){0, 0, 80, 24});
    follower_open(&remote->follower, &path, role, public_name(app->name).text,
                  role == ROLE_GUEST ? KEYFRAME_BYTES_PLAY : keyframe_bytes_to_seek(app->kiosk));
}

void remote_close(Remote *remote, App *app)
{
    const Follower *follower = &remote->follower;
    const char *verb = remote->role == ROLE_GUEST ? "join" : "watch";
    char *refusal = memory_format("cannot %s: %s", verb, follower->why.text);

    if (follower->is_gone && !remote->is_in && remote->is_only)
        app_fault(app, refusal);
    else if (follower->is_gone && !remote->is_in)
        app_notify(app, "You %s.", refusal);
    else if (follower->is_gone && remote->is_only)
        app->farewell = follower->why;
    free(refusal);
    run_free(remote->copy);
    follower_close(&remote->follower);
}

Run *remote_run(const Remote *remote)
{
    return remote->is_in ? remote->follower.reader.run : NULL;
}

static bool is_about_the_run(const Screen *screen)
{
    return screen == &results_screen || screen == &perk_screen;
}

bool remote_serve(Remote *remote, App *app, const Wait *wait)
{
    Follower *follower = &remote->follower;
    const HostStatus before = follower->status;
    const bool had_status = follower->has_status, was_unanswered = remote->is_unanswered;
    const Run *run = remote_run(remote);
    const RunWriter had = run ? run_writer_abreast(run) : (RunWriter){0};

    const bool heard = follower_serve(follower, wait);

    remote->is_unanswered = follower_is_unanswered(follower);
    if (!heard)
        return remote->is_unanswered != was_unanswered;
    if (follower->is_gone && !app_on_top(app))
        app_notify(app, "Disconnected: %s.", follower->why.text);
    remote->is_in |= follower->has_status && follower->reader.run;
    run = remote_run(remote);
    if (run && run_id(run) != remote->run && is_about_the_run(app->top->screen))
        app_pop_above(app);
    return follower->is_gone || was_unanswered || follower->has_status != had_status ||
           !host_status_equals(&before, &follower->status) ||
           (run && run_writer_is_behind(&had, run));
}

bool remote_meets_new_run(Remote *remote)
{
    const Run *run = remote_run(remote);

    if (!run || run_id(run) == remote->run)
        return false;
    remote->run = run_id(run);
    remote->saw_result = remote->has_strayed = false;
    return true;
}

/* The board is the host's, which is this one too unless the host is of another account. */
static void describe_ending(Remote *remote, const App *app)
{
    const HostStatus *status = &remote->follower.status;
    Ending *ending = &remote->ending;

    ending_describe(ending, remote_run(remote), status->player);
    ending_find_board(ending, &app->store, status->place - 1);
    ending->unranked = status->unranked[0] ? status->unranked : NULL;
}

void remote_keep_up(Remote *remote, App *app)
{
    Follower *follower = &remote->follower;
    Run *run = remote_run(remote);
    const bool is_over = follower->status.halt == HALT_OVER;
    const bool is_playing = follower->has_status && follower->status.halt != HALT_BETWEEN_RUNS;
    SimError error;

    if (!run || (!follower->has_status && !follower->is_gone))
        return;
    if (!run_reader_seek(&follower->reader, run_now(run),
                         is_playing ? follower->status.tick : run_timeline(run)->length, &error) &&
        !remote->has_strayed) {
        remote->has_strayed = true;
        app_fault(app, error.text);
    }
    if (is_over && is_playing && !remote->saw_result) {
        describe_ending(remote, app);
        remote_open_dialog(remote, app, &results_screen);
    }
    remote->saw_result = is_over;
}

static Run **copy_run(Remote *remote, const App *app)
{
    remote->copy = run_copy(remote_run(remote), keyframe_bytes_to_seek(app->kiosk));
    return &remote->copy;
}

void remote_open_dialog(Remote *remote, App *app, const Screen *dialog)
{
    app_push(app, dialog,
             &(DialogRequest){*copy_run(remote, app), &remote->ending, &remote->next,
                              .host = remote->follower.status.player});
}

void remote_open_console(Remote *remote, App *app)
{
    app_push(app, &debug_screen, &(DebugRequest){.run = copy_run(remote, app), .console = true});
}

void remote_resume(Remote *remote, App *app)
{
    run_free(remote->copy);
    remote->copy = NULL;
    if (remote->next == NEXT_LEAVE)
        app_pop(app);
}

void remote_draw_wait(const Remote *remote, App *app, Grid *grid)
{
    Rect room = ui_dialog(grid, 36, 6, remote->role == ROLE_GUEST ? "Joining" : "Watching");

    ui_hints(app, grid, &room, &(Hint){TERM_KEY_ESCAPE, "give up", NULL}, 1);
    ui_centred(grid, room, 1, LOOK_TEXT, "%s",
               remote->is_unanswered ? "The host is not answering." : "Calling the host...");
}

void remote_draw_side(Remote *remote, Grid *grid)
{
    const Follower *follower = &remote->follower;

    if (follower->is_gone)
        company_draw_note(grid, &remote->view.side, "Disconnected", follower->why.text);
    else
        company_draw(grid, &remote->view.side, &follower->status, remote->role,
                     run_world(remote_run(remote)));
}

void remote_draw_banner(const Remote *remote, Grid *grid)
{
    const Follower *follower = &remote->follower;
    Phrase text = company_halt(&follower->status, remote->role);

    if (follower->is_gone)
        text = phrase("Disconnected - q leaves");
    else if (remote->is_unanswered)
        text = phrase("%s's game is not answering", follower->status.player);
    else if (remote->has_strayed)
        text = phrase("This is no longer the host's world");
    if (text.text[0])
        game_view_banner(&remote->view, grid, text.text);
}
