/* As much of a terminal as the tests need: a screen, the modes, and the answers to queries. */
#pragma once

#include "render/grid.h"

enum { VT_MODES = 2048, VT_OWN_COLOR = 255 };

typedef struct {
    bool mute;          /* answers nothing */
    bool has_key_flags; /* knows the kitty keyboard protocol */
    int refused_flags;  /* but grants none of these */
    bool has_24bit;     /* echoes its pen */
    bool wide;          /* takes two columns for whatever isn't ASCII */

    Grid screen; /* the terminal's own ink and paper show as VT_OWN_COLOR */
    int x, y;
    Style pen;
    bool modes[VT_MODES];
    int mouse_mode;     /* the last that was set, as in xterm */
    int key_flags[2];   /* how many are pushed, on the main and the alternate screen */
    int cursor_queries; /* one follows each frame */
    bool beyond_ascii;  /* some such byte has come */
    bool palette_touched;
    char replies[4096]; /* for the caller to send back and clear */

    char held[64];
    int held_length;
    uint32_t last_glyph;
} Vt;

void vt_start(Vt *vt, int columns, int rows);
void vt_feed(Vt *vt, const char *bytes, size_t length);

/* Whether the screen has this text on one row. */
bool vt_shows(const Vt *vt, const char *text);

/* The name of a mode that a shell would not expect to find on, or NULL. */
const char *vt_leftover(const Vt *vt);
