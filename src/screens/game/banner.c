/* What the band says, the most pressing thing first. */
#include "screens/game/banner.h"

#include "screens/live/company.h"
#include "screens/results/summary.h"
#include "ui/app.h"

enum { OPENING_TICKS = 5 * TICKS_PER_SECOND };

static const char *hold_title(unsigned holds)
{
    return holds & HOLD_LINK ? "LINK STALLED" : holds & HOLD_PAUSE ? "PAUSED" : "HELD";
}

/* What is said once, as a run begins. */
static Phrase opening_words(const Attempt *attempt)
{
    const Recording *record = attempt->request.record;
    const Board board = board_of(&run_world(attempt->live.run)->settings);

    if (record && record->taken && !record->written)
        return phrase("--record replaces a file, and keeps a copy");
    return board.day ? summary_title(&board) : (Phrase){""};
}

static Phrase words_for(const App *app, const Attempt *attempt)
{
    const LiveRun *live = &attempt->live;
    const World *world = run_world(live->run);
    const HostStatus *status = &app->host.status;
    const Phrase halt = company_halt(status, ROLE_HOST);

    if (attempt->catching_up)
        return phrase("Catching up: %d%%",
                      (int)(100LL * world->tick / (run_timeline(live->run)->length + 1LL)));
    if (halt.text[0] && (status->halted_by || status->halt != HALT_PAUSE))
        return halt;
    if (live->holds & HOLDS_OF_PLAYER)
        return phrase("%s at tick %d - %s goes on", hold_title(live->holds), world->tick,
                      key_label(app_key(app, ACTION_PAUSE)).text);
    if (world->gates.console_open || world->gates.paused || world->gates.engine_frozen)
        return phrase("A gate is on: see the console");
    if (run_has_bot(live->run))
        return phrase("The bot is playing");
    return world->tick < OPENING_TICKS ? opening_words(attempt) : (Phrase){""};
}

void banner_draw(const App *app, Grid *grid, const GameView *view, const Attempt *attempt)
{
    const Phrase words = words_for(app, attempt);

    if (words.text[0])
        game_view_banner(view, grid, words.text);
}
