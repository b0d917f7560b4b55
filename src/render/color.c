/* Reducing colours. */
#include "render/color.h"

enum { BLACK = 0, WHITE = 7, BRIGHT = 8, CUBE = 16, GREYS = 232 };

/* The nearest of the first sixteen. What is dimmer than `floor`, out of 5, is black. */
static uint8_t basic_color(uint8_t color, int floor)
{
    if (color < CUBE)
        return color;

    const int grey = (color - GREYS) / 4, cube = color - CUBE;
    const int levels[] = {cube / 36, cube / 6 % 6, cube % 6};
    int top = 0, hue = 0;

    if (color >= GREYS)
        return grey < floor ? BLACK : WHITE;
    for (int i = 0; i < 3; i++)
        top = levels[i] > top ? levels[i] : top;
    for (int i = 0; i < 3; i++)
        hue |= (3 * levels[i] > 2 * top) << i;
    return top < floor ? BLACK : (uint8_t)(hue | (top == 5 ? BRIGHT : 0));
}

Style color_reduce(Style style, ColorDepth depth)
{
    if (depth >= COLORS_256)
        return style;

    const uint8_t paper = basic_color((uint8_t)style.paper, 2) % BRIGHT;
    uint8_t ink = basic_color((uint8_t)style.ink, 1);

    if (depth == COLORS_NONE)
        return (Style){0, 0, style.attributes | (paper == BLACK ? 0 : ATTR_REVERSE)};
    if (ink % BRIGHT == paper)
        ink = paper == BLACK ? WHITE : BLACK;
    return (Style){ink % BRIGHT, paper, style.attributes | (ink >= BRIGHT ? ATTR_BOLD : 0)};
}
