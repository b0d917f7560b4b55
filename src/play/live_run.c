/* Recording each tick's input, and then stepping. */
#include "play/live_run.h"

#include <string.h>

#include "sim/queries.h"

bool live_run_is_over(const LiveRun *live)
{
    const World *world = run_world(live->run);

    return world_finished(world) || world->tick >= live->last_tick;
}

bool live_run_is_at_end(const LiveRun *live)
{
    return run_world(live->run)->tick == run_timeline(live->run)->length;
}

void live_run_type(LiveRun *live, char key)
{
    const size_t length = strlen(live->typed);

    if (length + 1 < sizeof live->typed)
        memcpy(live->typed + length, (char[]){key, '\0'}, 2);
}

/* One a tick, so that two words in one burst make two shots, and a flood makes no more edits. */
static void play_keystroke(LiveRun *live)
{
    const char key = live->typed[0];
    Edit edit = {.kind = EDIT_TYPE, .text = {key}};

    if (key == TERM_KEY_ENTER || key == TERM_KEY_BACKSPACE)
        edit = (Edit){.kind = key == TERM_KEY_ENTER ? EDIT_SUBMIT : EDIT_BACKSPACE};
    run_play_edit(live->run, &edit);
    memmove(live->typed, live->typed + 1, strlen(live->typed));
}

static void play_seats(LiveRun *live)
{
    const World *world = run_world(live->run);

    for (int player = 0; player < SIM_MAX_PLAYERS && player < world->settings.players; player++) {
        const Seat *seat = &live->seats[player];
        const SimInput input = seat->input(seat->source, world, player);

        run_play_input(live->run, player, &input);
    }
    if (live->typed[0])
        play_keystroke(live);
}

static bool perk_menu_opened(const World *world)
{
    for (int i = 0; i < world->journal.event_count; i++) {
        if (world->journal.events[i].kind == EVENT_PERK_MENU)
            return true;
    }
    return false;
}

PlayState live_run_tick(LiveRun *live)
{
    Run *run = live->run;
    const World *world = run_world(run);
    const bool asks = live->wants_perks && perk_may_choose(world) && !run_has_bot(run);

    if (live_run_is_over(live))
        return PLAY_OVER;
    if (!live_run_is_at_end(live))
        run_mark_assisted(run);
    if (!run_has_bot(run))
        play_seats(live);
    if (asks)
        run_play_edit(run, &(Edit){.kind = EDIT_PERKS});
    live->wants_perks = false;
    run_step(run, run_now(run));
    if (live_run_is_over(live))
        return PLAY_OVER;
    return asks && perk_menu_opened(world) ? PLAY_PERK_MENU : PLAY_GOING;
}

PlayState live_run_advance(LiveRun *live, int64_t elapsed_us)
{
    int due = live->holds ? 0 : pacer_grant(&live->pacer, elapsed_us, 1.0);

    for (; due > 0 && live->state == PLAY_GOING; due--)
        live->state = live_run_tick(live);
    return live->state;
}
