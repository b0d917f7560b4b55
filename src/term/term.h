/* The one terminal: its modes, its input and its picture. Times are monotonic microseconds. */
#pragma once

#include <signal.h>

#include "render/grid.h"
#include "term/keys.h"
#include "term/link.h"

/*
 * Takes the terminal over, and gives it back at term_close(), Ctrl-Z, exit or any signal that can
 * be caught. Fails, saying what to do, if there is none. `may_suspend` false ignores Ctrl-Z.
 */
bool term_open(bool may_suspend, SimError *error);
void term_close(void);

/* Something to tell the player, such as that TERM was unknown; or NULL. */
const char *term_notice(void);

/* Sizes and clears the grid for a frame, with the terminal's own word on `ascii` and `colors`. */
void term_prepare(Grid *grid);

/*
 * Sends what differs from the last frame, without blocking. On a busy link, the latest frame waits
 * for term_wait() to send it. The caller may have overruled `ascii` and `colors`.
 */
void term_present(const Grid *grid);

int64_t term_now(void);

enum { TERM_NEVER = -1 };

/* The earlier of two deadlines, of which a negative one never comes. */
static inline int64_t term_sooner(int64_t a, int64_t b)
{
    return a < 0 || (b >= 0 && b < a) ? b : a;
}

/* Waits for an event until `deadline`, or for ever if that is negative. False if none came. */
bool term_wait(int64_t deadline, TermEvent *event);

/* Set by Ctrl-C or a hang-up, until term_wait() reports it; for long work to poll. */
const volatile sig_atomic_t *term_interrupt_flag(void);

/* Asks for key releases and pointer motion (in play), or for plain typing (at a prompt). */
void term_want_releases(bool wanted);
bool term_reports_releases(void);

/* After LINK_BUSY or LINK_STALLED, term_wait() returns false early once a frame can be sent. */
LinkState term_link(void);
