/* Playing a run: keys go to the session, and dialogs come and go over it. */
#include "play/attempt.h"
#include "screens/game/game_view.h"
#include "screens/game/hints.h"
#include "sim/queries.h"

typedef enum { VISIT_DIALOG, VISIT_PERKS, VISIT_CONSOLE } Visit;

typedef struct {
    Go go;
    Stage stage;
    const char *held; /* why no ticks are happening, or NULL */
    Visit visit;      /* what is open over this screen */
    Next next;
    int32_t perks_pending; /* as the perk menu opened */
} Play;

static const World *world_of(const Play *play)
{
    return run_world(play->go.session.run);
}

static void listen(const Play *play)
{
    /* Release reporting loses some characters, and there is nothing to hold in Typ-o. */
    term_want_releases(world_of(play)->settings.mode != SIM_TYPO);
}

static void play_open(App *app, void *state, const void *argument)
{
    Play *play = state;

    stage_arrange(&play->stage, (Rect){0, 0, 80, 24});
    go_begin(&play->go, app, argument, &play->stage.view);
    play->held = play->go.request.run ? "HELD" : NULL;
    listen(play);
}

static void play_close(App *app, void *state)
{
    Play *play = state;

    if (play->go.session.run)
        run_free(go_retire(&play->go, app));
}

static void open_dialog(App *app, Play *play, const Screen *dialog)
{
    play->visit = VISIT_DIALOG;
    app_push(app, dialog, &(DialogRequest){world_of(play), &play->go.ending, &play->next});
}

static void open_console(App *app, Play *play)
{
    play->visit = VISIT_CONSOLE;
    app_debug(app, (DebugRequest){.run = &play->go.session.run, .console = true});
}

static void follow(App *app, Play *play, SessionState state)
{
    if (state == SESSION_PERK_MENU) {
        play->visit = VISIT_PERKS;
        play->perks_pending = world_of(play)->perks.pending_count;
        app_push(app, &perk_screen, &play->go.session.run);
    } else if (state == SESSION_OVER) {
        go_record_ending(&play->go, app);
        open_dialog(app, play, &results_screen);
    }
}

static void obey(App *app, Play *play, Next next)
{
    play->go.dropped = next == NEXT_AGAIN || next == NEXT_LEAVE;
    if (next == NEXT_AGAIN || next == NEXT_QUEST) {
        go_again(&play->go, app, next == NEXT_QUEST);
        play->held = NULL;
    } else if (next == NEXT_DEBUG) {
        open_console(app, play);
    } else if (next != NEXT_GO_ON) {
        app_pop(app);
    }
    if (next == NEXT_WATCH)
        app_push(app, &replay_screen, &(ReplayRequest){.run = go_retire(&play->go, app)});
}

static void leave_console(Play *play)
{
    Run *run = play->go.session.run;

    if (session_is_over(&play->go.session))
        return;
    if (play->go.recorded)
        play->held = "HELD";
    if (run_world(run)->tick < run_timeline(run)->length)
        run_mark_assisted(run);
}

static void play_resume(App *app, void *state)
{
    Play *play = state;
    const Next next = play->next;

    play->next = NEXT_GO_ON;
    for (int player = 0; player < SIM_MAX_PLAYERS; player++)
        controls_let_go(&play->go.session.controls[player], false);
    if (play->visit == VISIT_CONSOLE)
        leave_console(play);
    if (play->visit == VISIT_PERKS)
        play->go.session.wants_perks = world_of(play)->perks.pending_count != play->perks_pending;
    listen(play);
    if (next == NEXT_GO_ON && session_is_over(&play->go.session))
        follow(app, play, SESSION_OVER);
    else
        obey(app, play, next);
}

static SessionState play_ticks(App *app, Play *play, int64_t elapsed_us)
{
    play->go.session.snap = app->settings.options[OPTION_SNAP];
    play->go.recorded = false;
    return play->held ? session_tick(&play->go.session)
                      : session_advance(&play->go.session, elapsed_us);
}

static bool play_update(App *app, void *state, int64_t elapsed_us)
{
    Play *play = state;

    if (play->go.catching_up) {
        Run *run = play->go.session.run;

        return play->go.catching_up = !stage_approach(run, run_timeline(run)->length);
    }
    if (app->link == LINK_STALLED && !play->held)
        play->held = "LINK STALLED";
    if (!play->held)
        follow(app, play, play_ticks(app, play, elapsed_us));
    return !play->held;
}

static void step_back(Play *play)
{
    Run *run = play->go.session.run;

    if (run_world(run)->tick > 0) {
        run_mark_assisted(run);
        run_seek(run, run_now(run), run_world(run)->tick - 1);
    }
}

static void step_forward(App *app, Play *play)
{
    Run *run = play->go.session.run;

    if (run_world(run)->tick < run_timeline(run)->length)
        run_step(run, run_now(run));
    else
        follow(app, play, play_ticks(app, play, 0));
}

/* The menu opens during a tick, so a held run takes one; unless that would drop its future. */
static void ask_for_perks(App *app, Play *play)
{
    const World *world = world_of(play);
    const bool at_the_end = world->tick == run_timeline(play->go.session.run)->length;

    play->go.session.wants_perks = !play->held || (at_the_end && perk_may_choose(world));
    if (play->held && play->go.session.wants_perks)
        follow(app, play, play_ticks(app, play, 0));
}

static void command(App *app, Play *play, Action action)
{
    if (action == ACTION_PAUSE)
        play->held = play->held ? NULL : "PAUSED";
    else if (action == ACTION_PERKS)
        ask_for_perks(app, play);
    else if (action == ACTION_MENU)
        open_dialog(app, play, &pause_screen);
    else if (action == ACTION_HELP)
        open_dialog(app, play, &help_screen);
    else if (action == ACTION_CONSOLE)
        open_console(app, play);
    else if (action == ACTION_ZOOM)
        play->stage.zoomed = !play->stage.zoomed;
    else if (action == ACTION_STEP && play->held)
        step_forward(app, play);
    else if (action == ACTION_BACK && play->held)
        step_back(play);
}

/* What a key types in Typ-o, where every name is in lower case; or 0. */
static char typed_by(const Play *play, const TermEvent *event)
{
    const uint32_t key = ui_key(event);
    const bool types =
        (key >= 'a' && key <= 'z') || key == TERM_KEY_ENTER || key == TERM_KEY_BACKSPACE;

    return types && world_of(play)->settings.mode == SIM_TYPO && !play->held ? (char)key : '\0';
}

static Binding binding_of(const App *app, const Play *play, const TermEvent *event)
{
    const Action action = keymap_command(&app->settings.keymap, event);

    if (typed_by(play, event))
        return (Binding){0};
    if (play->held && action >= ACTION_PERKS)
        return (Binding){.action = action};
    return keymap_lookup(&app->settings.keymap, event, world_of(play)->settings.players);
}

static bool play_toggles(App *app, void *state, const TermEvent *event)
{
    const Action action = binding_of(app, state, event).action;

    return controls_toggles(action, event) ||
           (action >= ACTION_PERKS && action != ACTION_STEP && action != ACTION_BACK);
}

static bool press_tutorial_button(Play *play, uint32_t key)
{
    const World *world = world_of(play);

    if (world->settings.mode != SIM_TUTORIAL || world->tutorial.stage != LESSON_READY ||
        (key != TERM_KEY_ENTER && key != TERM_KEY_BACKSPACE) || play->held)
        return false;
    run_play_edit(play->go.session.run, &(Edit){EDIT_TUTORIAL, .id = key == TERM_KEY_BACKSPACE});
    return true;
}

static void handle_key(App *app, Play *play, const TermEvent *event)
{
    const Binding binding = binding_of(app, play, event);

    if (typed_by(play, event))
        session_type(&play->go.session, typed_by(play, event));
    else if (press_tutorial_button(play, ui_key(event)))
        return;
    else if (binding.action < ACTION_PERKS)
        controls_key(&play->go.session.controls[binding.player], binding.action, event);
    else if (event->stroke != STROKE_RELEASE)
        command(app, play, binding.action);
}

static void play_handle(App *app, void *state, const TermEvent *event)
{
    Play *play = state;

    if (play->go.catching_up)
        return;
    if (event->kind == TERM_EVENT_KEY)
        handle_key(app, play, event);
    else if (event->kind == TERM_EVENT_MOUSE)
        controls_mouse(&play->go.session.controls[0], &play->stage.view, event);
    for (int player = 0; player < SIM_MAX_PLAYERS && event->kind == TERM_EVENT_FOCUS_LOST; player++)
        controls_let_go(&play->go.session.controls[player], true);
}

static void draw_banner(const App *app, const Play *play, Grid *grid)
{
    const Gates *gates = &world_of(play)->gates;
    char text[96];

    if (play->go.catching_up) {
        const int64_t length = run_timeline(play->go.session.run)->length;

        stage_banner(
            &play->stage, grid,
            phrase("Catching up: %d%%", (int)(100LL * world_of(play)->tick / (length + 1))).text);
    } else if (play->held) {
        snprintf(text, sizeof text, "%s at tick %d - %s goes on", play->held, world_of(play)->tick,
                 key_label(app_key(app, ACTION_PAUSE)).text);
        stage_banner(&play->stage, grid, text);
    } else if (gates->console_open || gates->paused || gates->engine_frozen) {
        stage_banner(&play->stage, grid, "A gate is on: see the console");
    } else if (run_has_bot(play->go.session.run)) {
        stage_banner(&play->stage, grid, "The bot is playing");
    }
}

static void play_draw(App *app, void *state, Grid *grid)
{
    Play *play = state;
    const World *world = world_of(play);
    const Controls *controls = play->go.session.controls;

    stage_arrange(&play->stage, (Rect){0, 0, grid->width, grid->height});
    coach_hints(app, grid, &play->stage.side, world, play->held,
                (const bool[]){controls[0].auto_aim, controls[1].auto_aim});
    if (world->settings.mode == SIM_TUTORIAL)
        coach_lesson(app, grid, &play->stage.side, world);
    stage_draw(&play->stage, app, grid, play->go.session.run);
    if (app_on_top(app))
        draw_banner(app, play, grid);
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
