/* What the screens are drawn from: wrapped text, panels, key hints and times. */
#pragma once

#include "base/text.h"
#include "render/look.h"
#include "ui/screen.h"

/* A key and what it does, at the foot of a screen. Clicking one presses its key. */
typedef struct {
    uint32_t key; /* or 0 for one that can't be clicked */
    const char *label;
    const char *keys; /* shown in place of its name, or NULL; of a pair, `key` is the second */
} Hint;

/*
 * Wraps text at blanks and newlines, as far as it fits, and returns the rows that it needs. What
 * stands «between these» is picked out, as a key to press is.
 */
int ui_paragraph(Grid *grid, Rect area, Look look, const char *format, ...) PRINTF_LIKE(4);
int ui_rows(int width, const char *text);

/* One row of `area`, from 0. */
void ui_centred(Grid *grid, Rect area, int row, Look look, const char *format, ...) PRINTF_LIKE(5);
void ui_pair(Grid *grid, Rect area, int row, const char *label, Look look, const char *value);
void ui_rule(Grid *grid, Rect area, int row);

/* A rule along the first row, with a name in it. */
void ui_heading(Grid *grid, Rect area, const char *name);

/* Takes columns, and a gap after them, off the left of `area`. Returns the columns. */
Rect ui_take_left(Rect *area, int columns);

/* Takes rows off the top or the bottom of `area`, and returns them. */
Rect ui_take_top(Rect *area, int rows);
Rect ui_take_bottom(Rect *area, int rows);

/* Draws a titled box, and returns the room inside it. */
Rect ui_panel(Grid *grid, Rect box, const char *title);

/* The same in the middle of the grid, with all else dimmed. It shrinks to fit. */
Rect ui_dialog(Grid *grid, int width, int height, const char *title);

/* A colour made darker, on a grid with 24-bit colour; on any other, as it is. */
Color ui_shade(const Grid *grid, Color color, float brightness);

/*
 * Lays hints out along the bottom of `area`, and takes the rows they need. NULL labels are skipped.
 */
void ui_hints(App *app, Grid *grid, Rect *area, const Hint *hints, int count);

/* Takes a row of tabs off the top of `area`. Each is clicked as the digit of its place, from 1. */
void ui_tabs(App *app, Grid *grid, Rect *area, const char *const *titles, int count, int current);

/* Which tab a key asks for: a digit, Tab, or left or right, going round. Otherwise `current`. */
int ui_tab_after(const TermEvent *event, int count, int current);

/* The key of a press or a repeat with neither Ctrl nor Alt; otherwise 0. */
uint32_t ui_key(const TermEvent *event);

/* The same, but a key of the digit row is its digit, which AZERTY types only with Shift. */
uint32_t ui_choice(const TermEvent *event);

/* "3:07", or "3:07.25" with hundredths. */
Phrase ui_clock(int64_t ms, bool hundredths);

/* How long so many ticks take to play, in the same form. */
Phrase ui_ticks(int32_t ticks);
