/* Playing a run: keys go to the session, and dialogs come and go over it. */
#include <unistd.h>

#include "capture/capture.h"
#include "screens/coach.h"
#include "screens/screens.h"
#include "screens/session.h"
#include "screens/stage.h"
#include "store/suspended.h"

enum {
    KIOSK_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND, /* bounds a run's memory, and its replay's size */
    RUN_DOWN_TICKS = 64,                          /* more than one ever takes */
};

typedef enum { VISIT_DIALOG, VISIT_PERKS, VISIT_CONSOLE } Visit;

typedef struct {
    PlayRequest request;
    Session session;
    Stage stage;
    const char *held; /* why no ticks are happening, or NULL */
    Path resumed;     /* the suspended run to discard once this one is safe; or empty */
    Ending ending;
    bool recorded; /* `ending` is of the run as it stands */
    bool dropped;  /* the player has given it up */
    Visit visit;   /* what is open over this screen */
    Next next;
    int32_t perks_pending; /* as the perk menu opened */
} Play;

static const World *world_of(const Play *play)
{
    return run_world(play->session.run);
}

static void listen(const Play *play)
{
    /* Release reporting loses some characters, and there is nothing to hold in Typ-o. */
    term_want_releases(world_of(play)->settings.mode != SIM_TYPO);
}

static void adopt(App *app, Play *play, Run *run)
{
    const bool auto_aim =
        app->settings.options[OPTION_AUTO_AIM] || run_world(run)->settings.players > 1;

    play->session = (Session){
        .run = run,
        .view = &play->stage.view,
        .last_tick = app->request->kiosk ? KIOSK_TICKS : MAX_TICKS,
        .controls = {{.auto_aim = auto_aim}, {.auto_aim = auto_aim}},
    };
    play->held = NULL;
    play->recorded = play->dropped = false;
    run_set_keyframe_bytes(run, KEYFRAME_BYTES_PLAY);
    run_set_interrupt(run, NULL);
    listen(play);
}

static void start(App *app, Play *play)
{
    SimSettings *settings = &play->request.settings;

    if (!play->request.keep_seed && getentropy(&settings->seed, sizeof settings->seed) != 0)
        settings->seed++;
    if (!play->request.keep_unlocked) {
        settings->unlocked = app->profile.unlocked;
        settings->unlocked_hardcore = app->profile.unlocked_hardcore;
    }
    adopt(app, play, run_new(settings, KEYFRAME_BYTES_PLAY));
    if (play->request.bot)
        run_set_bot(play->session.run, true);
}

static void play_open(App *app, void *state, const void *argument)
{
    Play *play = state;

    play->request = *(const PlayRequest *)argument;
    stage_arrange(&play->stage, (Rect){0, 0, 80, 24});
    if (play->request.resumed)
        play->resumed = *play->request.resumed;
    if (!play->request.run) {
        start(app, play);
        return;
    }
    play->request.settings = run_timeline(play->request.run)->settings;
    adopt(app, play, play->request.run);
    play->held = "HELD";
}

static void forget_resumed(Play *play)
{
    if (play->resumed.text[0])
        suspended_discard(&play->resumed);
    play->resumed.text[0] = '\0';
}

static void record_ending(App *app, Play *play)
{
    if (play->recorded)
        return;
    ending_record(&play->ending, &app->store, &app->profile, play->session.run, app->name);
    play->recorded = true;
    forget_resumed(play);
}

/* A run that is already decided is played out, so that leaving at once loses no win. */
static void keep_for_later(App *app, Play *play)
{
    Session *session = &play->session;

    for (int i = 0; i < RUN_DOWN_TICKS && world_of(play)->outcome != OUTCOME_RUNNING; i++)
        session_tick(session);
    if (session_is_over(session))
        record_ending(app, play);
    else if (play->dropped || (!run_has_bot(session->run) && world_of(play)->tick > 0 &&
                               suspended_save(&app->store, session->run)))
        forget_resumed(play);
}

/* Saves what should be saved, and hands the run over. */
static Run *retire(App *app, Play *play)
{
    Run *run = play->session.run;
    SimError error;

    keep_for_later(app, play);
    if (play->request.record && !capture_write(run, play->request.record, 0, &error))
        store_not_saved(&app->store, "the recording", &error);
    play->session.run = NULL;
    return run;
}

static void play_close(App *app, void *state)
{
    Play *play = state;

    if (play->session.run)
        run_free(retire(app, play));
}

static void open_dialog(App *app, Play *play, const Screen *dialog)
{
    play->visit = VISIT_DIALOG;
    app_push(app, dialog, &(DialogRequest){world_of(play), &play->ending, &play->next});
}

static void open_console(App *app, Play *play)
{
    play->visit = VISIT_CONSOLE;
    app_debug(app, (DebugRequest){.run = &play->session.run, .console = true});
}

static void follow(App *app, Play *play, SessionState state)
{
    if (state == SESSION_PERK_MENU) {
        play->visit = VISIT_PERKS;
        play->perks_pending = world_of(play)->perks.pending_count;
        app_push(app, &perk_screen, &play->session.run);
    } else if (state == SESSION_OVER) {
        record_ending(app, play);
        open_dialog(app, play, &results_screen);
    }
}

static void play_again(App *app, Play *play, Next next)
{
    SimSettings *settings = &play->request.settings;
    const SimSettings last = world_of(play)->settings;
    const bool failed = world_of(play)->outcome == OUTCOME_QUEST_FAILED;

    run_free(retire(app, play));
    *settings = last;
    settings->retries = failed ? last.retries + 1 : 0;
    if (next == NEXT_QUEST) {
        settings->quest = last.mode == SIM_QUEST ? last.quest + 1 : app->profile.unlocked + 1;
        settings->mode = SIM_QUEST;
    }
    if (!settings_check(settings, NULL))
        *settings = last;
    start(app, play);
}

static void obey(App *app, Play *play, Next next)
{
    play->dropped = next == NEXT_AGAIN || next == NEXT_LEAVE;
    if (next == NEXT_AGAIN || next == NEXT_QUEST)
        play_again(app, play, next);
    else if (next == NEXT_DEBUG)
        open_console(app, play);
    else if (next != NEXT_GO_ON)
        app_pop(app);
    if (next == NEXT_WATCH)
        app_push(app, &replay_screen, &(ReplayRequest){.run = retire(app, play)});
}

static void leave_console(Play *play)
{
    Run *run = play->session.run;

    run_set_interrupt(run, NULL);
    run_set_keyframe_bytes(run, KEYFRAME_BYTES_PLAY);
    if (run_world(run)->phase != 0)
        run_step(run, run_now(run));
    if (play->recorded && !session_is_over(&play->session))
        play->held = "HELD";
    if (run_world(run)->tick < run_timeline(run)->length && !session_is_over(&play->session))
        run_mark_assisted(run);
}

static void play_resume(App *app, void *state)
{
    Play *play = state;
    const Next next = play->next;

    play->next = NEXT_GO_ON;
    for (int player = 0; player < SIM_MAX_PLAYERS; player++)
        controls_let_go(&play->session.controls[player], false);
    if (play->visit == VISIT_CONSOLE)
        leave_console(play);
    if (play->visit == VISIT_PERKS)
        play->session.wants_perks = world_of(play)->perks.pending_count != play->perks_pending;
    listen(play);
    if (next == NEXT_GO_ON && session_is_over(&play->session))
        follow(app, play, SESSION_OVER);
    else
        obey(app, play, next);
}

static SessionState play_ticks(App *app, Play *play, int64_t elapsed_us)
{
    play->session.snap = app->settings.options[OPTION_SNAP];
    play->recorded = false;
    return play->held ? session_tick(&play->session) : session_advance(&play->session, elapsed_us);
}

static bool play_update(App *app, void *state, int64_t elapsed_us)
{
    Play *play = state;

    if (app->link == LINK_STALLED && !play->held)
        play->held = "HELD: THE LINK STALLED";
    if (!play->held)
        follow(app, play, play_ticks(app, play, elapsed_us));
    return !play->held;
}

static void step_back(Play *play)
{
    Run *run = play->session.run;

    if (run_world(run)->tick > 0) {
        run_mark_assisted(run);
        run_seek(run, run_now(run), run_world(run)->tick - 1);
    }
}

static void step_forward(App *app, Play *play)
{
    Run *run = play->session.run;

    if (run_world(run)->tick < run_timeline(run)->length)
        run_step(run, run_now(run));
    else
        follow(app, play, play_ticks(app, play, 0));
}

static void command(App *app, Play *play, Action action)
{
    if (action == ACTION_PAUSE)
        play->held = play->held ? NULL : "PAUSED";
    else if (action == ACTION_PERKS)
        play->session.wants_perks = !play->held;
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

    if (world->settings.mode != SIM_TUTORIAL || world->tutorial.stage != TUTORIAL_LAST_STAGE ||
        (key != TERM_KEY_ENTER && key != TERM_KEY_BACKSPACE) || play->held)
        return false;
    run_play_edit(play->session.run, &(Edit){EDIT_TUTORIAL, .id = key == TERM_KEY_BACKSPACE});
    return true;
}

static void handle_key(App *app, Play *play, const TermEvent *event)
{
    const Binding binding = binding_of(app, play, event);

    if (typed_by(play, event))
        session_type(&play->session, typed_by(play, event));
    else if (press_tutorial_button(play, ui_key(event)))
        return;
    else if (binding.action < ACTION_PERKS)
        controls_key(&play->session.controls[binding.player], binding.action, event);
    else if (event->stroke != STROKE_RELEASE)
        command(app, play, binding.action);
}

static void play_handle(App *app, void *state, const TermEvent *event)
{
    Play *play = state;

    if (event->kind == TERM_EVENT_KEY)
        handle_key(app, play, event);
    else if (event->kind == TERM_EVENT_MOUSE)
        controls_mouse(&play->session.controls[0], &play->stage.view, event);
    for (int player = 0; player < SIM_MAX_PLAYERS && event->kind == TERM_EVENT_FOCUS_LOST; player++)
        controls_let_go(&play->session.controls[player], true);
}

static void draw_banner(const App *app, const Play *play, Grid *grid)
{
    const Gates *gates = &world_of(play)->gates;
    char text[96];

    if (play->held) {
        snprintf(text, sizeof text, "%s · tick %d · %s goes on", play->held, world_of(play)->tick,
                 key_label(app_key(app, ACTION_PAUSE)).text);
        stage_banner(&play->stage, grid, text);
    } else if (gates->console_open || gates->paused || gates->engine_frozen) {
        stage_banner(&play->stage, grid, "A gate is on: see the console");
    } else if (run_has_bot(play->session.run)) {
        stage_banner(&play->stage, grid, "The bot is playing");
    }
}

static void play_draw(App *app, void *state, Grid *grid)
{
    Play *play = state;
    const World *world = world_of(play);
    const Controls *controls = play->session.controls;

    stage_arrange(&play->stage, (Rect){0, 0, grid->width, grid->height});
    coach_hints(app, grid, &play->stage.side, world, play->held,
                (const bool[]){controls[0].auto_aim, controls[1].auto_aim});
    if (world->settings.mode == SIM_TUTORIAL)
        coach_lesson(app, grid, &play->stage.side, world);
    stage_draw(&play->stage, app, grid, play->session.run);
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
