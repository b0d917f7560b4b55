/* Playing a run: what holds it, and the dialogs that come and go over it. */
#include "run/branches.h"
#include "screens/game/banner.h"
#include "screens/game/build.h"
#include "screens/game/game_view.h"
#include "screens/game/hands.h"
#include "screens/game/hints.h"
#include "screens/game/view_choices.h"
#include "screens/live/company.h"
#include "screens/replays/race.h"
#include "screens/screens.h"
#include "sim/queries.h"

typedef struct {
    Attempt attempt;
    GameView view;
    Hands hands;
    Next next;
    PerkAnswer perk;
} Play;

static const World *world_of(const Play *play)
{
    return run_world(play->attempt.live.run);
}

static void ask_for_releases(const Play *play)
{
    /* Release reporting loses some characters, and there is nothing to hold in Typ-o. */
    term_want_releases(world_of(play)->settings.mode != SIM_TYPO);
}

static bool is_held(const Play *play)
{
    return play->attempt.live.holds & HOLDS_OF_PLAYER;
}

/* Never while a guest is in a menu, or a debugger has the run. */
static bool may_step(const Play *play)
{
    return is_held(play) && !(play->attempt.live.holds & HOLD_OTHERS);
}

static void take_seats(App *app, Play *play)
{
    hands_take_seats(&play->hands, app, &play->attempt, &play->view.viewport);
    play->view.seat = play->attempt.autosave.party.invited;
    play->attempt.live.perk_entry = &play->perk.entry;
    host_take(&app->host, &play->attempt);
}

static void play_open(App *app, void *state, const void *argument)
{
    Play *play = state;
    RunPlan request = *(const RunPlan *)argument;

    request.invites = app->invites && request.settings.players > 1 && !request.ghost;
    game_view_arrange(&play->view, (Rect){0, 0, 80, 24});
    attempt_begin(&play->attempt, (Owner){&app->store, &app->profile, app->name, app->kiosk},
                  &request);
    take_seats(app, play);
    play->attempt.live.holds = play->attempt.request.run ? HOLD_TAKEN_UP : 0;
    ask_for_releases(play);
}

static void play_close(App *app, void *state)
{
    Play *play = state;

    host_release(&app->host, &play->attempt);
    attempt_end(&play->attempt);
}

/* The run is held while another screen is over it. */
static void visit(App *app, Play *play, Hold hold, const Screen *screen, const void *argument)
{
    play->attempt.live.holds |= hold;
    app_push(app, screen, argument);
}

static void open_dialog(App *app, Play *play, const Screen *dialog)
{
    const Attempt *attempt = &play->attempt;

    visit(app, play, HOLD_DIALOG, dialog,
          &(DialogRequest){attempt->live.run, &attempt->ending, &play->next, attempt->request.ghost,
                           .retries = attempt->retry_tick != NO_RETRY});
}

static void open_help(App *app, Play *play)
{
    visit(app, play, HOLD_DIALOG, &help_screen,
          &(HelpPage){hands_players(&play->hands) > 1 ? HELP_TWO_PLAYERS : HELP_KEYS});
}

static void open_console(App *app, Play *play)
{
    if (app->host.debugger)
        app_notify(app, "A debugger in another terminal has the run. The menu can detach it.");
    else
        visit(app, play, HOLD_CONSOLE, &debug_screen,
              &(DebugRequest){.run = &play->attempt.live.run, .console = true});
}

/* Acts on what the ticks just played have come to. */
static void follow(App *app, Play *play, PlayState state)
{
    play->attempt.live.state = PLAY_GOING;
    if (state == PLAY_PERK_MENU) {
        visit(app, play, HOLD_PERKS, &perk_screen, &(PerkRequest){world_of(play), &play->perk});
    } else if (state == PLAY_OVER) {
        attempt_record_ending(&play->attempt);
        open_dialog(app, play, &results_screen);
    }
}

static void retry(App *app, Play *play)
{
    if (!app->host.debugger && attempt_retry(&play->attempt))
        take_seats(app, play);
}

static void obey(App *app, Play *play, Next next)
{
    play->attempt.dropped = next == NEXT_AGAIN || next == NEXT_LEAVE;
    if (next == NEXT_AGAIN || next == NEXT_QUEST) {
        attempt_again(&play->attempt, next == NEXT_QUEST);
        take_seats(app, play);
    } else if (next == NEXT_RETRY) {
        retry(app, play);
    } else if (next == NEXT_DEBUG) {
        open_console(app, play);
    } else if (next != NEXT_GO_ON) {
        app_pop(app);
    }
    if (next == NEXT_WATCH)
        app_push(app, &replay_screen, &(ReplayRequest){.run = attempt_retire(&play->attempt)});
}

static void leave_console(Play *play)
{
    Run *run = play->attempt.live.run;

    if (live_run_is_over(&play->attempt.live))
        return;
    if (play->attempt.recorded)
        play->attempt.live.holds = HOLD_TAKEN_UP;
    if (!live_run_is_at_end(&play->attempt.live))
        run_mark_assisted(run);
}

/* Not while a debugger is showing the past, where a pick would drop the future. */
static void leave_perks(Play *play)
{
    LiveRun *live = &play->attempt.live;

    live->wants_perks = play->perk.is_taken && live_run_is_at_end(live);
    if (live->wants_perks)
        run_play_edit(live->run, &(Edit){EDIT_PICK, .id = play->perk.entry});
}

static void play_resume(App *app, void *state)
{
    Play *play = state;
    const Next next = play->next;
    const unsigned holds = play->attempt.live.holds;

    play->next = NEXT_GO_ON;
    play->attempt.live.holds &= ~HOLDS_OF_SCREENS;
    hands_resume(&play->hands, app);
    if (holds & HOLD_CONSOLE)
        leave_console(play);
    if (holds & HOLD_PERKS)
        leave_perks(play);
    ask_for_releases(play);
    if (next == NEXT_GO_ON && live_run_is_over(&play->attempt.live) && !app->host.debugger)
        follow(app, play, PLAY_OVER);
    else
        obey(app, play, next);
}

static void play_one_tick(App *app, Play *play)
{
    play->attempt.recorded = false;
    follow(app, play, live_run_tick(&play->attempt.live));
}

/* Returns whether it is back where it stopped. */
static bool catch_up(const App *app, Attempt *attempt)
{
    Run *run = attempt->live.run;

    attempt->catching_up = !game_view_approach(run, run_timeline(run)->length);
    if (!attempt->catching_up)
        autosave_check(&attempt->autosave, &app->store);
    return !attempt->catching_up;
}

static bool play_update(App *app, void *state, int64_t elapsed_us)
{
    Play *play = state;
    const LiveRun *live = &play->attempt.live;

    (void)elapsed_us;
    if (play->attempt.catching_up)
        return !catch_up(app, &play->attempt);
    if (!live->holds)
        play->attempt.recorded = false;
    follow(app, play, live->state);
    return false;
}

static void step_back(Play *play)
{
    Run *run = play->attempt.live.run;

    if (run_world(run)->tick > 0) {
        run_mark_assisted(run);
        run_seek(run, run_now(run), run_world(run)->tick - 1);
    }
}

static void step_forward(App *app, Play *play)
{
    Run *run = play->attempt.live.run;

    if (run_world(run)->tick < run_timeline(run)->length)
        run_step(run, run_now(run));
    else
        play_one_tick(app, play);
}

/* The menu opens during a tick, so a held run takes one; unless that would drop its future. */
static void ask_for_perks(App *app, Play *play)
{
    LiveRun *live = &play->attempt.live;

    if (live->holds & HOLD_OTHERS && !app->host.debugger)
        return;
    live->wants_perks =
        !may_step(play) || (live_run_is_at_end(live) && perk_may_choose(world_of(play)));
    if (may_step(play) && live->wants_perks)
        play_one_tick(app, play);
}

static void toggle_pause(LiveRun *live)
{
    if (live->holds & HOLDS_OF_PLAYER)
        live->holds &= ~HOLDS_OF_PLAYER;
    else
        live->holds |= HOLD_PAUSE;
}

static void command(App *app, Play *play, Action action)
{
    if (action == ACTION_PAUSE)
        toggle_pause(&play->attempt.live);
    else if (action == ACTION_PERKS)
        ask_for_perks(app, play);
    else if (action == ACTION_MENU)
        open_dialog(app, play, &pause_screen);
    else if (action == ACTION_HELP)
        open_help(app, play);
    else if (action == ACTION_CONSOLE)
        open_console(app, play);
    else if (action == ACTION_RETRY)
        retry(app, play);
    else if (action == ACTION_STEP && may_step(play))
        step_forward(app, play);
    else if (action == ACTION_BACK && may_step(play))
        step_back(play);
    else
        view_obey(app, action);
}

static bool play_toggles(App *app, void *state, const TermEvent *event)
{
    const Action action = hands_binding(&((Play *)state)->hands, app, event).action;

    return controls_toggles(action, event) ||
           (action >= ACTION_PERKS && action != ACTION_STEP && action != ACTION_BACK);
}

static void play_handle(App *app, void *state, const TermEvent *event)
{
    Play *play = state;

    if (!play->attempt.catching_up)
        command(app, play, hands_handle(&play->hands, app, event));
}

static void play_draw(App *app, void *state, Grid *grid)
{
    Play *play = state;
    const World *world = world_of(play);
    const LocalPlayer *locals = play->hands.players;
    Run *rival = play->attempt.request.ghost;
    const Situation situation = {
        .held = is_held(play),
        .retries = play->attempt.retry_tick != NO_RETRY,
        .has_keyboard = hands_players(&play->hands) == 1,
        .auto_aim = {locals[0].controls.auto_aim, locals[1].controls.auto_aim},
    };

    view_arrange(&play->view, app, (Rect){0, 0, grid->width, grid->height});
    hints_draw(app, grid, &play->view.side, world, &situation);
    company_draw(grid, &play->view.side, &app->host.status, ROLE_HOST, world);
    company_draw_invitation(grid, &play->view.side, app);
    race_draw(grid, &play->view, rival ? rival : run_ghost(play->attempt.live.run), world);
    if (play->attempt.live.holds & HOLD_PAUSE)
        build_draw_beside(grid, &play->view.side, world);
    else if (world->settings.mode == SIM_TUTORIAL)
        hints_draw_lesson(app, grid, &play->view.side, world);
    game_view_draw(&play->view, app, grid, play->attempt.live.run);
    if (app_on_top(app))
        banner_draw(app, grid, &play->view, &play->attempt);
}

const Screen play_screen = {
    .state_size = sizeof(Play),
    .open = play_open,
    .toggles = play_toggles,
    .handle = play_handle,
    .update = play_update,
    .draw = play_draw,
    .resume = play_resume,
    .close = play_close,
};
