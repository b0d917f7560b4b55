/* Which request is allowed when, and what each does. A seat may be a stranger's. */
#include <string.h>
#include <sys/param.h>

#include "match/internal.h"
#include "sim/queries.h"

static const World *world_of(const Match *match)
{
    return run_world(match->run);
}

static bool is_paused(const Match *match, int seat)
{
    (void)seat;
    return match->pause.halt != HALT_NONE;
}

/* The menu opens during a tick, which a paused run takes at once: not if that drops its future. */
static bool may_ask_for_perks(const Match *match, int seat)
{
    return match->asker == NOBODY && !run_has_bot(match->run) && perk_may_choose(world_of(match)) &&
           (!is_paused(match, seat) || match_is_at_end(match));
}

static bool is_choosing(const Match *match, int seat)
{
    return match->chooser == seat;
}

static bool is_typo(const Match *match, int seat)
{
    return world_of(match)->settings.mode == SIM_TYPO && !is_paused(match, seat);
}

static bool has_learnt_all(const Match *match, int seat)
{
    const World *world = world_of(match);

    return world->settings.mode == SIM_TUTORIAL && world->tutorial.stage == LESSON_READY &&
           !is_paused(match, seat) && match_is_at_end(match);
}

static bool has_begun(const Match *match, int seat)
{
    (void)seat;
    return world_of(match)->tick > 0 && !match->loan;
}

static bool was_taken_over(const Match *match, int seat)
{
    (void)seat;
    return match->retry_tick != NO_RETRY && !match->loan;
}

static bool could_have_guest(const Match *match, int seat)
{
    SimSettings settings = run_timeline(match->run)->settings;

    (void)seat;
    settings.players++;
    return settings_check(&settings, NULL);
}

static bool has_guest(const Match *match, int seat)
{
    (void)seat;
    return seats_have_company(match);
}

static bool awaits_guest(const Match *match, int seat)
{
    (void)seat;
    return seat_halt(match, GUEST) == HALT_NO_GUEST || seat_halt(match, GUEST) == HALT_LINK;
}

static bool has_shut_seat(const Match *match, int seat)
{
    const SeatState state = match->seats[GUEST].state;

    (void)seat;
    return match->terms.party.invited && (state == SEAT_NONE || state == SEAT_KEPT);
}

static bool has_debugger(const Match *match, int seat)
{
    (void)seat;
    return match->loan == LOAN_ATTACHED;
}

/* Alone, there is no countdown after a stall, so the run waits for its player. */
static void be_present(Match *match, int seat, int presence)
{
    if (presence == PRESENCE_STALLED && !match_halt(match) && !seats_have_company(match))
        match->pause = (Reason){HALT_AFTER_STALL, seat};
    if (presence < PRESENCES)
        match->seats[seat].presence = (Presence)presence;
}

static void pause_run(Match *match, int seat, int value)
{
    (void)value;
    if (!is_paused(match, seat))
        match->pause = (Reason){HALT_PAUSE, seat};
}

static void go_on(Match *match, int seat, int value)
{
    (void)seat, (void)value;
    match->pause = (Reason){0};
}

static void ask_for_perks(Match *match, int seat, int value)
{
    (void)value;
    match->asker = seat;
    if (halt_is_pause(match_halt(match)))
        match_play_tick(match);
}

static bool is_on_offer(const Match *match, int entry)
{
    return entry >= 1 && entry <= perk_choices_shown(world_of(match));
}

static void consider_perk(Match *match, int seat, int entry)
{
    (void)seat;
    if (is_on_offer(match, entry))
        match->perk_entry = entry;
}

/* Not while a debugger is showing the past, where a pick would drop the future. */
static void pick_perk(Match *match, int seat, int entry)
{
    match->chooser = NOBODY;
    if (!is_on_offer(match, entry) || !match_is_at_end(match))
        return;
    run_play_edit(match->run, &(Edit){EDIT_PICK, .id = entry});
    match->asker = perk_may_choose(world_of(match)) ? seat : NOBODY;
}

static void type(Match *match, int seat, int key)
{
    const size_t length = strlen(match->typed);
    const bool types = (key >= 'a' && key <= 'z') || key == TYPED_SUBMIT || key == TYPED_ERASE;

    (void)seat;
    if (types && length + 1 < sizeof match->typed)
        memcpy(match->typed + length, (char[]){(char)key, '\0'}, 2);
}

static void press_button(Match *match, int seat, int repeats)
{
    (void)seat;
    run_play_edit(match->run, &(Edit){EDIT_TUTORIAL, .id = repeats != 0});
}

static void step_forward(Match *match, int seat, int value)
{
    (void)seat, (void)value;
    if (match_is_at_end(match))
        match_play_tick(match);
    else
        run_step(match->run, run_now(match->run));
}

static void step_back(Match *match, int seat, int value)
{
    (void)seat, (void)value;
    run_mark_assisted(match->run);
    run_seek(match->run, run_now(match->run), world_of(match)->tick - 1);
}

static void retry(Match *match, int seat, int value)
{
    (void)seat, (void)value;
    run_seek(match->run, run_now(match->run),
             MIN(match->retry_tick, run_timeline(match->run)->length));
    match_take_over(match);
}

/* A run that is decided already keeps its own result. */
static void give_up(Match *match, int seat, int value)
{
    (void)seat, (void)value;
    match_wind_up(match);
    if (match->end.is_reached)
        return;
    if (!match_is_at_end(match))
        run_truncate(match->run);
    match_end(match);
}

static void unseat_guest(Match *match, SeatState state, bool is_spare)
{
    seat_clear(match, GUEST, state);
    match->seats[GUEST].is_spare = is_spare;
    if (match->pause.seat == GUEST)
        match->pause = (Reason){0};
}

static void dismiss(Match *match, int seat, int value)
{
    (void)seat, (void)value;
    unseat_guest(match, SEAT_NONE, true);
}

static void play_alone(Match *match, int seat, int value)
{
    (void)seat, (void)value;
    unseat_guest(match, match->seats[GUEST].state == SEAT_FREE ? SEAT_FREE : SEAT_KEPT, true);
}

static void open_seat(Match *match, int seat, int value)
{
    (void)seat, (void)value;
    unseat_guest(match, SEAT_FREE, false);
}

/* Sets of Halts. */
enum {
    RUNNING = 1 << HALT_NONE | 1 << HALT_GET_READY | 1 << HALT_DEBUGGER,
    PAUSED = 1 << HALT_PAUSE | 1 << HALT_HELD | 1 << HALT_AFTER_STALL,
    WAITING = 1 << HALT_PERKS | 1 << HALT_NO_GUEST | 1 << HALT_LINK | 1 << HALT_MENU,
    UNFINISHED = RUNNING | PAUSED | WAITING,
    OVER = 1 << HALT_OVER,
    ALWAYS = UNFINISHED | OVER | 1 << HALT_RESUMING,
};

typedef enum { ANYONE, HOST_ONLY } Privilege;

/* Those that have no `grant` reach beyond one match, and are its host's to carry out. */
static const struct {
    Privilege who;
    unsigned when;
    bool (*provided)(const Match *match, int seat);
    void (*grant)(Match *match, int seat, int value);
} rules[REQUESTS] = {
    /* clang-format off */
    [REQUEST_PRESENCE]       = {ANYONE,    ALWAYS,            NULL,              be_present},
    [REQUEST_PAUSE]          = {ANYONE,    UNFINISHED,        NULL,              pause_run},
    [REQUEST_GO_ON]          = {ANYONE,    UNFINISHED,        is_paused,         go_on},
    [REQUEST_PERKS]          = {ANYONE,    RUNNING | PAUSED,  may_ask_for_perks, ask_for_perks},
    [REQUEST_CONSIDER]       = {ANYONE,    UNFINISHED,        is_choosing,       consider_perk},
    [REQUEST_PICK]           = {ANYONE,    UNFINISHED,        is_choosing,       pick_perk},
    [REQUEST_TYPE]           = {ANYONE,    RUNNING,           is_typo,           type},
    [REQUEST_TUTORIAL]       = {ANYONE,    RUNNING,           has_learnt_all,    press_button},
    [REQUEST_STEP]           = {HOST_ONLY, PAUSED,            NULL,              step_forward},
    [REQUEST_BACK]           = {HOST_ONLY, PAUSED,            has_begun,         step_back},
    [REQUEST_RETRY]          = {HOST_ONLY, UNFINISHED | OVER, was_taken_over,    retry},
    [REQUEST_GIVE_UP]        = {HOST_ONLY, UNFINISHED,        has_begun,         give_up},
    [REQUEST_AGAIN]          = {HOST_ONLY, UNFINISHED | OVER, NULL,              NULL},
    [REQUEST_AGAIN_INVITING] = {HOST_ONLY, UNFINISHED | OVER, could_have_guest,  NULL},
    [REQUEST_NEXT_QUEST]     = {HOST_ONLY, OVER,              NULL,              NULL},
    [REQUEST_DISMISS]        = {HOST_ONLY, UNFINISHED,        has_guest,         dismiss},
    [REQUEST_PLAY_ALONE]     = {HOST_ONLY, UNFINISHED,        awaits_guest,      play_alone},
    [REQUEST_OPEN_SEAT]      = {HOST_ONLY, UNFINISHED,        has_shut_seat,     open_seat},
    [REQUEST_DETACH]         = {HOST_ONLY, UNFINISHED | OVER, has_debugger,      NULL},
    /* clang-format on */
};

bool match_allows(const Match *match, int seat, RequestKind kind)
{
    return kind < REQUESTS && match->seats[seat].state == SEAT_TAKEN &&
           (seat == HOST || rules[kind].who == ANYONE) &&
           rules[kind].when & 1U << match_halt(match) &&
           (!rules[kind].provided || rules[kind].provided(match, seat));
}

bool match_request(Match *match, int seat, Request request)
{
    if (!match_allows(match, seat, request.kind))
        return false;
    if (rules[request.kind].grant)
        rules[request.kind].grant(match, seat, request.value);
    match_settle(match);
    return true;
}
