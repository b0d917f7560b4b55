/* The one terminal: its modes, its input and its picture. */
#pragma once

#include <signal.h>

#include "base/wait.h"
#include "render/grid.h"
#include "term/attendance.h"
#include "term/keys.h"
#include "term/link.h"

/* False if TERM names a terminal that the full screen can't be drawn on, such as "dumb". */
bool term_can_draw(void);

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
 * for term_await() to send it. The caller may have overruled `ascii` and `colors`. Glyphs that the
 * terminal lacks are replaced in the grid.
 */
void term_present(Grid *grid);

/* A moving picture is shown only nearly. Until this is true, present a still one again. */
bool term_is_settled(void);

/*
 * A turn of the loop: term_await() adds what the terminal waits for, signals_sleep() polls,
 * term_serve() moves the bytes that can be moved, and term_next_event() gives what has come.
 */
void term_await(Wait *wait);
void term_serve(const Wait *wait);
bool term_next_event(TermEvent *event);

/* Set by Ctrl-C or a hang-up, until term_next_event() reports it; for long work to poll. */
const volatile sig_atomic_t *term_interrupt_flag(void);

/* Asks for key releases and pointer motion (in play), or for plain typing (at a prompt). */
void term_want_releases(bool wanted);
bool term_reports_releases(void);

const Attendance *term_attendance(void);

/* The least time that the terminal has taken to answer; 0 if it never has. */
int64_t term_round_trip(void);

/* After LINK_BUSY or LINK_STALLED, term_await() sees to it that the loop wakes to ask again. */
LinkState term_link(void);
