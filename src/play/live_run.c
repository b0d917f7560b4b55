/* Recording each tick's input, and then stepping. */
#include "play/live_run.h"

#include <string.h>

#include "sim/queries.h"

bool session_is_over(const Session *session)
{
    const World *world = run_world(session->run);

    return world_finished(world) || world->tick >= session->last_tick;
}

void session_type(Session *session, char key)
{
    const size_t length = strlen(session->typed);

    if (length + 1 < sizeof session->typed)
        memcpy(session->typed + length, (char[]){key, '\0'}, 2);
}

/* One a tick, so that two words in one burst make two shots, and a flood makes no more edits. */
static void play_keystroke(Session *session)
{
    const char key = session->typed[0];
    Edit edit = {.kind = EDIT_TYPE, .text = {key}};

    if (key == TERM_KEY_ENTER || key == TERM_KEY_BACKSPACE)
        edit = (Edit){.kind = key == TERM_KEY_ENTER ? EDIT_SUBMIT : EDIT_BACKSPACE};
    run_play_edit(session->run, &edit);
    memmove(session->typed, session->typed + 1, strlen(session->typed));
}

static void play_controls(Session *session)
{
    const World *world = run_world(session->run);

    FOR_EACH_PLAYER (player, world) {
        const SimInput input =
            controls_input(&session->controls[player], world, player, session->view, session->snap);

        run_play_input(session->run, player, &input);
    }
    if (session->typed[0])
        play_keystroke(session);
}

static bool perk_menu_opened(const World *world)
{
    for (int i = 0; i < world->journal.event_count; i++) {
        if (world->journal.events[i].kind == EVENT_PERK_MENU)
            return true;
    }
    return false;
}

SessionState session_tick(Session *session)
{
    Run *run = session->run;
    const World *world = run_world(run);
    const bool asks = session->wants_perks && perk_may_choose(world) && !run_has_bot(run);

    if (session_is_over(session))
        return SESSION_OVER;
    if (world->tick < run_timeline(run)->length)
        run_mark_assisted(run);
    if (!run_has_bot(run))
        play_controls(session);
    if (asks)
        run_play_edit(run, &(Edit){.kind = EDIT_PERKS});
    session->wants_perks = false;
    run_step(run, run_now(run));
    if (session_is_over(session))
        return SESSION_OVER;
    return asks && perk_menu_opened(world) ? SESSION_PERK_MENU : SESSION_GOING;
}

SessionState session_advance(Session *session, int64_t elapsed_us)
{
    SessionState state = SESSION_GOING;

    for (int due = pacer_grant(&session->pacer, elapsed_us, 1.0); due > 0 && state == SESSION_GOING;
         due--)
        state = session_tick(session);
    return state;
}
