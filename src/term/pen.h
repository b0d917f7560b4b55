/*
 * Shortens the colour codes that curses writes, which are most of a frame. It restates ink and
 * paper at every change of either, resets both to change an attribute, and inks blanks.
 */
#pragma once

#include "base/memory.h"

typedef LIST(char) PenOutput;

/*
 * Fills `out` with bytes that draw the same picture, each change of pen made as late and as briefly
 * as can be. The terminal must begin with its plain pen. What isn't understood is left as it is.
 */
void pen_squeeze(const char *bytes, size_t length, PenOutput *out);
