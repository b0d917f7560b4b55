/* The signs that nobody is at the keys. */
#include "screens/game/absence.h"

#include "run/branches.h"
#include "ui/app.h"
#include "ui/widgets.h"

#define UNANSWERED_LOSS 0.2f /* of their health: anyone who saw it go would have pressed a key */

enum { SILENCE_US = 4000000, NOTICEABLE_MS = 80, ADVICE_TICKS = 10 * TICKS_PER_SECOND };

/* Where the link can't be timed, the only sign that it is down is a player who lets bites be. */
static bool is_defenceless(Absence *absence, const Venue *venue)
{
    const Attendance *terminal = term_attendance();
    const float health = run_world(venue->run)->player[venue_seat(venue)].health;

    if (absence->touched_at != terminal->touched_at || health > absence->health)
        absence->health = health;
    absence->touched_at = terminal->touched_at;
    return terminal->hides_link && clock_now() > absence->touched_at + SILENCE_US &&
           health > 0.0f && health <= (1.0f - UNANSWERED_LOSS) * absence->health;
}

void absence_watch(Absence *absence, App *app, Venue *venue)
{
    if (!venue->run)
        return;

    const bool defenceless = is_defenceless(absence, venue);
    const bool runs = venue->status.halt == HALT_NONE || venue->status.halt == HALT_GET_READY;

    if (!defenceless && !term_attendance()->deserted) {
        absence->has_paused = false;
    } else if (runs && !absence->has_paused && !run_has_bot(venue->run)) {
        absence->has_paused = true;
        venue_ask(venue, REQUEST_PAUSE, 0);
        if (defenceless)
            app_notify(app, "You were being hurt and no key came, so the link may be down.");
    }
}

void absence_draw_delay(Grid *grid, Rect *side, const Venue *venue)
{
    const int delay_ms = (int)((term_round_trip() + 5000) / 10000 * 10);
    const bool has_time = venue->status.halt != HALT_NONE || venue->status.tick < ADVICE_TICKS;
    const Phrase text =
        phrase("Link delay: «%d ms»%s", delay_ms, has_time ? "\n«crimson connect» hides it" : "");

    if (delay_ms >= NOTICEABLE_MS)
        ui_paragraph(grid, ui_take_bottom(side, 1 + has_time), LOOK_INFO, "%s", text.text);
}
