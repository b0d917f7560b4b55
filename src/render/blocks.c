/* Where Unicode keeps each shape. */
#include "render/blocks.h"

/* Its sextants leave out the four shapes that it had already. */
enum { FIRST_SEXTANT = 0x1fb00, SEXTANTS = 60, LEFT_HALF = 21, RIGHT_HALF = 42 };

uint32_t block_glyph(Blocks blocks, unsigned bits)
{
    if (blocks != BLOCKS_SEXTANT)
        return (blocks == BLOCKS_HALF ? U" ▀▄█" : U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")[bits];
    if (bits % LEFT_HALF == 0)
        return U" ▌▐█"[bits / LEFT_HALF];
    return FIRST_SEXTANT + bits - 1 - (bits > LEFT_HALF) - (bits > RIGHT_HALF);
}

uint32_t block_without_sextants(uint32_t glyph)
{
    const unsigned index = glyph - FIRST_SEXTANT, bits = index + 1 + index / (LEFT_HALF - 1);
    const unsigned top = bits & 3, middle = bits >> 2 & 3, bottom = bits >> 4;

    if (index >= SEXTANTS)
        return glyph;
    return block_glyph(BLOCKS_QUADRANT, top | (middle & ~bottom) | bottom << 2);
}
