/*
 * Grids into bytes, by curses or, in 24-bit colour, by ansi.h. It writes to memory and never to the
 * terminal, where a reader that had stopped would block it.
 */
#pragma once

#include "render/grid.h"

#define DISPLAY_FALLBACK "xterm-256color"

typedef struct {
    const char *start;
    size_t length;
} Bytes;

/* Fails if `name` is not a terminal that terminfo knows how to draw on. */
bool display_open(const char *name);

/* For any terminal with 24-bit colour, at any depth. It needs no terminfo. */
void display_open_ansi(void);
void display_close(void);

/* What terminfo says. A grid may ask for more. */
ColorDepth display_colors(void);

/* Takes the next frame, in place of any not yet flushed. */
void display_show(const Grid *grid);

/* A moving picture is shown only nearly. Until this is true, show a still one again. */
bool display_is_settled(void);

/* Makes the next flush draw everything, on a screen whose cursor has just been hidden. */
void display_forget(void);

/* What brings the screen up to date: nothing, if it is. Good until the next call. */
Bytes display_flush(void);
