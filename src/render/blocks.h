/* Block characters, as pixels. Bit 0 is the top left, and they run in rows. */
#pragma once

#include "render/grid.h"

uint32_t block_glyph(Blocks blocks, unsigned bits);

/* The quadrants that are most like a sextant. Any other glyph is returned as it is. */
uint32_t block_without_sextants(uint32_t glyph);
