/* Colours between RGB, xterm's 256, eight and none. */
#include "render/color.h"

#include "base/clamp.h"

enum { BLACK = 0, WHITE = 7, BRIGHT = 8, CUBE = 16, GREYS = 232, GREY_STEPS = 24 };

static const uint8_t cube_levels[] = {0, 95, 135, 175, 215, 255};

uint32_t color_hex(Color color)
{
    if (color & COLOR_RGB)
        return color & 0xffffff;
    if (color >= GREYS)
        return (8 + 10 * (color - GREYS)) * 0x010101;
    if (color < CUBE)
        return ((color & 1) << 16 | (color & 2) << 7 | (color & 4) >> 2) *
               (color >= BRIGHT ? 255 : 205);
    color -= CUBE;
    return (uint32_t)(cube_levels[color / 36] << 16 | cube_levels[color / 6 % 6] << 8 |
                      cube_levels[color % 6]);
}

static int cube_step(int level)
{
    return level < 48 ? 0 : level < 115 ? 1 : (level - 35) / 40;
}

static int square(int value)
{
    return value * value;
}

static int distance(int red, int green, int blue, Color other)
{
    const int hex = (int)color_hex(other);

    return 3 * square(red - (hex >> 16)) + 4 * square(green - (hex >> 8 & 0xff)) +
           2 * square(blue - (hex & 0xff));
}

Color color_in_cube(Color color)
{
    const int hex = (int)color_hex(color);

    return CUBE + 36 * cube_step(hex >> 16) + 6 * cube_step(hex >> 8 & 0xff) +
           cube_step(hex & 0xff);
}

Color color_in_palette(Color color)
{
    if (!(color & COLOR_RGB))
        return color;

    const int red = color >> 16 & 0xff, green = color >> 8 & 0xff, blue = color & 0xff;
    const Color hue = color_in_cube(color);
    const Color grey =
        GREYS + clamp(((3 * red + 4 * green + 2 * blue) / 9 - 3) / 10, 0, GREY_STEPS - 1);

    return distance(red, green, blue, hue) <= distance(red, green, blue, grey) ? hue : grey;
}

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
    if (depth == COLORS_24BIT)
        return style;
    style.ink = color_in_palette(style.ink);
    style.paper = color_in_palette(style.paper);
    if (depth == COLORS_256)
        return style;

    const uint8_t paper = basic_color((uint8_t)style.paper, 2) % BRIGHT;
    uint8_t ink = basic_color((uint8_t)style.ink, 1);

    if (depth == COLORS_NONE)
        return (Style){0, 0, style.attributes | (paper == BLACK ? 0 : ATTR_REVERSE)};
    if (ink % BRIGHT == paper)
        ink = paper == BLACK ? WHITE : BLACK;
    return (Style){ink % BRIGHT, paper, style.attributes | (ink >= BRIGHT ? ATTR_BOLD : 0)};
}
