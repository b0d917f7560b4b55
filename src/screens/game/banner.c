/* What the band says, the most pressing thing first. */
#include "screens/game/banner.h"

#include "screens/results/summary.h"
#include "ui/app.h"

enum { OPENING_TICKS = 5 * TICKS_PER_SECOND };

/* For another's doing, which follows their name; and for a pause of one's own. */
static const struct {
    const char *doing, *title;
} halts[HALTS] = {
    [HALT_BETWEEN_RUNS] = {" is between runs", NULL},
    [HALT_OVER] = {"'s run is over", NULL},
    [HALT_PERKS] = {" is choosing a perk", NULL},
    [HALT_LINK] = {"'s link has stalled", NULL},
    [HALT_MENU] = {" is in a menu", NULL},
    [HALT_PAUSE] = {" has paused", "PAUSED"},
    [HALT_HELD] = {" has paused", "HELD"},
    [HALT_AFTER_STALL] = {"'s link has stalled", "LINK STALLED"},
};

static Phrase halt_words(const App *app, const Venue *venue)
{
    const HostStatus *status = &venue->status;
    const bool is_own = venue->role != ROLE_WATCHER && status->halted_by == venue_seat(venue);

    switch (status->halt) {
    case HALT_RESUMING:
        return phrase("Catching up: %d%%",
                      (int)(100LL * status->tick / (run_timeline(venue->run)->length + 1LL)));
    case HALT_DEBUGGER:
        return phrase("A debugger has the run: tick %d", status->tick);
    case HALT_GET_READY:
        return status->countdown ? phrase("Get ready: %d", status->countdown) : phrase("Get ready");
    case HALT_NO_GUEST:
        return status->seat == SEAT_KEPT ? phrase("Waiting for %s to come back", status->guest)
                                         : phrase("Waiting for player two");
    default:
        break;
    }
    if (is_own && halts[status->halt].title)
        return phrase("%s at tick %d - %s goes on", halts[status->halt].title, status->tick,
                      key_label(app_key(app, ACTION_PAUSE)).text);
    if (is_own || !halts[status->halt].doing)
        return (Phrase){""};
    return phrase("%s%s", status->halted_by ? status->guest : status->player,
                  halts[status->halt].doing);
}

/* What is said once, as a run begins. */
static Phrase opening_words(const Venue *venue)
{
    const Board board = board_of(&run_world(venue->run)->settings);

    return venue->opening.text[0] || !board.day ? venue->opening : summary_title(&board);
}

static Phrase words_for(const App *app, const Venue *venue)
{
    const World *world = run_world(venue->run);
    const Phrase halt = halt_words(app, venue);

    if (venue->is_gone)
        return phrase("Disconnected - q leaves");
    if (venue->trouble.text[0] || halt.text[0])
        return venue->trouble.text[0] ? venue->trouble : halt;
    if (world->gates.console_open || world->gates.paused || world->gates.engine_frozen)
        return phrase("A gate is on: see the console");
    if (run_has_bot(venue->run))
        return phrase("The bot is playing");
    return world->tick < OPENING_TICKS ? opening_words(venue) : (Phrase){""};
}

void banner_draw(const App *app, Grid *grid, const GameView *view, const Venue *venue)
{
    const Phrase words = words_for(app, venue);

    if (words.text[0])
        game_view_banner(view, grid, words.text);
}
