/* A seat in a run, the host's or a guest's: keys become requests, and the venue is drawn. */
#include "play/followed.h"
#include "play/hosted.h"
#include "run/branches.h"
#include "screens/game/absence.h"
#include "screens/game/banner.h"
#include "screens/game/build.h"
#include "screens/game/hands.h"
#include "screens/game/hints.h"
#include "screens/game/view_choices.h"
#include "screens/game/visit.h"
#include "screens/live/company.h"
#include "screens/live/talk.h"
#include "screens/replays/race.h"
#include "ui/question.h"

typedef struct {
    Visit visit;
    Hands hands;
    Absence absence;
    bool is_choosing;
    PerkAnswer perk;
    int told_entry; /* of the perk menu */
    bool goes_back; /* the answer to the question before a first step back */
} Play;

static Venue *venue_of(const Play *play)
{
    return play->visit.venue;
}

static void report_presence(const App *app, const Play *play)
{
    const bool is_here = (app_in_view(app) || play->is_choosing) && !app->is_cramped;

    venue_ask(venue_of(play), REQUEST_PRESENCE,
              app->link == LINK_STALLED ? PRESENCE_STALLED
              : is_here                 ? PRESENCE_PLAYING
                                        : PRESENCE_IN_MENU);
}

/* Release reporting loses some characters, and there is nothing to hold in Typ-o. */
static void ask_for_releases(const Play *play)
{
    term_want_releases(venue_of(play)->status.mode != SIM_TYPO);
}

static void seat_open(App *app, void *state, const void *argument)
{
    Play *play = state;

    visit_open(&play->visit, app, *(Venue *const *)argument);
    hands_sit(&play->hands, venue_of(play), &play->visit.view.viewport);
}

static void play_open(App *app, void *state, const void *argument)
{
    RunPlan plan = *(const RunPlan *)argument;

    plan.invites = app->invites && plan.settings.players > 1 && !plan.ghost;
    seat_open(app, state, &(Venue *){venue_host(&app->host, app_owner(app), &plan)});
}

static void guest_open(App *app, void *state, const void *argument)
{
    seat_open(app, state, &(Venue *){venue_follow(argument, ROLE_GUEST, app_owner(app))});
}

static void play_close(App *app, void *state)
{
    visit_close(&((Play *)state)->visit, app);
}

static void play_await(App *app, void *state, Wait *wait)
{
    Play *play = state;

    report_presence(app, play);
    if (play->is_choosing && play->perk.entry != play->told_entry)
        venue_ask(venue_of(play), REQUEST_CONSIDER, play->told_entry = play->perk.entry);
    venue_of(play)->kind->await(venue_of(play), wait);
}

static bool play_serve(App *app, void *state, const Wait *wait)
{
    return visit_serve(&((Play *)state)->visit, app, wait);
}

static void notice_new_run(App *app, Play *play)
{
    const Venue *venue = venue_of(play);

    if (!visit_meets_new_run(&play->visit))
        return;
    hands_begin(&play->hands, app);
    play->visit.view.seat = venue->status.invited ? venue_seat(venue) + 1 : 0;
    if (app_on_top(app))
        ask_for_releases(play);
}

/* Frames come with a host's ticks, except that a busy link would put them off. */
static bool play_advance(App *app, void *state, int64_t elapsed_us)
{
    Play *play = state;
    Venue *venue = venue_of(play);

    notice_new_run(app, play);
    report_presence(app, play);
    absence_watch(&play->absence, app, venue);
    return venue->kind->advance(venue, elapsed_us) ||
           (app->link >= LINK_BUSY && !venue->is_gone && venue->status.halt == HALT_NONE);
}

static bool has_perk_menu(const Play *play)
{
    const Venue *venue = venue_of(play);

    return venue->is_current && venue->status.halt == HALT_PERKS &&
           venue_allows(venue, REQUEST_PICK);
}

static bool play_update(App *app, void *state, int64_t elapsed_us)
{
    Play *play = state;

    (void)elapsed_us;
    visit_follow(&play->visit, app);
    if (app_on_top(app) && has_perk_menu(play)) {
        play->is_choosing = true;
        play->told_entry = 1;
        app_push(app, &perk_screen,
                 &(PerkRequest){run_world(venue_of(play)->run), &play->perk,
                                .shares_keyboard = hands_players(&play->hands) > 1});
    }
    return false;
}

static void watch_replay(App *app, const Play *play)
{
    Venue *venue = venue_of(play);

    app_pop(app);
    app_push(app, &replay_screen, &(ReplayRequest){.run = venue->kind->retire(venue)});
}

static void play_another(App *app, const Play *play)
{
    run_free(venue_of(play)->kind->retire(venue_of(play)));
    app_pop(app);
    app_push(app, &play_screen, &play->visit.plan);
}

static void obey(App *app, Play *play, Next next)
{
    if (next >= NEXT_REQUESTS)
        venue_ask(venue_of(play), (RequestKind)(next - NEXT_REQUESTS), 0);
    else if (next == NEXT_DEBUG)
        visit_open_console(&play->visit, app);
    else if (next == NEXT_WATCH)
        watch_replay(app, play);
    else if (next == NEXT_PLAN)
        play_another(app, play);
    else if (next == NEXT_LEAVE)
        app_pop(app);
}

static void play_resume(App *app, void *state)
{
    Play *play = state;
    const Next next = visit_resume(&play->visit);

    if (play->is_choosing)
        venue_ask(venue_of(play), REQUEST_PICK, play->perk.is_taken ? play->perk.entry : 0);
    play->is_choosing = false;
    hands_resume(&play->hands, app);
    ask_for_releases(play);
    if (next != NEXT_LEAVE)
        report_presence(app, play);
    if (play->goes_back)
        venue_ask(venue_of(play), REQUEST_BACK, 0);
    play->goes_back = false;
    /* For the host there is nothing behind a result, so it comes back until it is answered. */
    play->visit.saw_result &= venue_of(play)->role != ROLE_HOST;
    obey(app, play, next);
    notice_new_run(app, play);
}

static void step_back(App *app, Play *play)
{
    const Venue *venue = venue_of(play);

    if (venue_allows(venue, REQUEST_BACK) && company_is_ranked(&venue->status))
        app_push(app, &question_screen,
                 &(Question){"Step back?",
                             "A run that is rewound earns no score and unlocks nothing.",
                             "Step back, unranked", "Keep the score", &play->goes_back});
    else
        venue_ask(venue_of(play), REQUEST_BACK, 0);
}

static void command(App *app, Play *play, Action action)
{
    const bool is_paused = venue_allows(venue_of(play), REQUEST_GO_ON);

    if (action == ACTION_PAUSE)
        venue_ask(venue_of(play), is_paused ? REQUEST_GO_ON : REQUEST_PAUSE, 0);
    else if (action == ACTION_PERKS)
        venue_ask(venue_of(play), REQUEST_PERKS, 0);
    else if (action == ACTION_RETRY)
        venue_ask(venue_of(play), REQUEST_RETRY, 0);
    else if (action == ACTION_STEP)
        venue_ask(venue_of(play), REQUEST_STEP, 0);
    else if (action == ACTION_BACK)
        step_back(app, play);
    else if (action == ACTION_MENU)
        visit_open_dialog(&play->visit, app, &pause_screen);
    else if (action == ACTION_CONSOLE)
        visit_open_console(&play->visit, app);
    else if (action == ACTION_HELP)
        app_push(app, &help_screen,
                 &(HelpPage){hands_players(&play->hands) > 1 ? HELP_TWO_PLAYERS : HELP_KEYS});
    else if (action == ACTION_CHAT && talk_open(app, venue_of(play)))
        hands_stop(&play->hands);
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
    const Venue *venue = venue_of(play);

    if (!venue->run || venue->is_gone) {
        if (ui_key(event) == 'q' || ui_key(event) == TERM_KEY_ESCAPE)
            app_pop(app);
    } else if (venue->status.halt != HALT_RESUMING) {
        notice_new_run(app, play);
        command(app, play, hands_handle(&play->hands, app, event));
    }
}

static void draw_hints(App *app, Play *play, Grid *grid)
{
    const Venue *venue = venue_of(play);
    const LocalPlayer *locals = play->hands.players;
    const Situation situation = {
        .held = venue->role == ROLE_HOST && venue_allows(venue, REQUEST_GO_ON),
        .retries = venue_allows(venue, REQUEST_RETRY),
        .has_keyboard = hands_players(&play->hands) == 1,
        .auto_aim = {locals[0].controls.auto_aim, locals[1].controls.auto_aim},
        .unranked = venue->status.unranked[0] && venue->status.mode != SIM_TUTORIAL,
    };

    hints_draw(app, grid, &play->visit.view.side, run_world(venue->run), &situation);
}

static void play_draw(App *app, void *state, Grid *grid)
{
    Play *play = state;
    const Venue *venue = venue_of(play);
    GameView *view = &play->visit.view;

    if (!venue->run) {
        visit_draw_wait(&play->visit, app, grid);
        return;
    }

    const World *world = run_world(venue->run);

    view_arrange(view, app, (Rect){0, 0, grid->width, grid->height});
    if (!venue->is_gone)
        draw_hints(app, play, grid);
    absence_draw_delay(grid, &view->side, venue);
    company_draw(app, grid, &view->side, venue);
    race_draw(grid, view, venue->ghost ? venue->ghost : run_ghost(venue->run), world);
    if (venue->status.halt == HALT_PAUSE)
        build_draw_beside(grid, &view->side, world);
    else if (world->settings.mode == SIM_TUTORIAL)
        hints_draw_lesson(app, grid, &view->side, world);
    game_view_draw(view, app, grid, venue->run);
    if (app_on_top(app))
        talk_draw(app, grid, view->viewport.area, venue->chat);
    if (app_in_view(app))
        banner_draw(app, grid, view, venue);
}

static Audible play_audible(void *state)
{
    const Play *play = state;
    const Venue *venue = venue_of(play);

    return (Audible){venue->run, play->visit.view.seat, venue->status.halt == HALT_NONE};
}

#define SEAT_SCREEN(opener)                                                                       \
    {                                                                                             \
        .state_size = sizeof(Play), .open = (opener), .toggles = play_toggles,                    \
        .handle = play_handle, .advance = play_advance, .update = play_update, .draw = play_draw, \
        .await = play_await, .serve = play_serve, .resume = play_resume, .close = play_close,     \
        .audible = play_audible,                                                                  \
    }

const Screen seat_screen = SEAT_SCREEN(seat_open);
const Screen play_screen = SEAT_SCREEN(play_open);
const Screen guest_screen = SEAT_SCREEN(guest_open);
