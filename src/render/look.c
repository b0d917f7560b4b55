/* The table of looks. */
#include "render/look.h"

#include <math.h>
#include <string.h>

enum { PLAIN_INK = 7, PLAIN_PAPER = 0 };

typedef struct {
    uint8_t ink, paper;
} Colors;

static const char *const theme_names[THEME_COUNT] = {
    [THEME_CRIMSON] = "crimson",
    [THEME_CONTRAST] = "contrast",
    [THEME_AMBER] = "amber",
};

static const struct {
    const char *name, *legend;
    const uint_least32_t *glyphs, *ascii;
    Colors in[THEME_COUNT], basic;
    uint8_t attributes, plain;
} looks[LOOK_COUNT] = {
#include "data/looks.rows"
};

const char *theme_name(int theme)
{
    return theme_names[theme];
}

Style look_style(const Grid *grid, Look look)
{
    const Colors colors =
        grid->colors >= COLORS_256 ? looks[look].in[grid->theme] : looks[look].basic;

    if (grid->colors == COLORS_NONE)
        return (Style){PLAIN_INK, PLAIN_PAPER, looks[look].plain};
    /* Among eight colours, bold black is grey. */
    return (Style){colors.ink, colors.paper,
                   colors.ink ? looks[look].attributes : looks[look].attributes & ~ATTR_BOLD};
}

uint32_t look_glyph(const Grid *grid, Look look, unsigned variant)
{
    const uint_least32_t *glyphs = grid->ascii ? looks[look].ascii : looks[look].glyphs;
    unsigned count = 0;

    while (glyphs[count])
        count++;
    return count ? glyphs[variant % count] : ' ';
}

const char *look_legend(Look look)
{
    return strcmp(looks[look].legend, "-") == 0 ? NULL : looks[look].legend;
}

void look_bar(Grid *grid, int x, int y, int width, Look look, float share)
{
    /* Rounded up, so that only nothing looks like nothing. */
    const int halves = share > 0.0f ? (int)ceilf(fminf(share, 1.0f) * (float)(2 * width)) : 0;

    for (int i = 0; i < width; i++) {
        const Look part = 2 * i < halves ? look : LOOK_BAR_EMPTY;

        grid_put(grid, x + i, y, look_glyph(grid, part, 2 * i + 1 == halves),
                 look_style(grid, part));
    }
}

void look_chip(Grid *grid, int x, int y, Look look)
{
    const Style block = look_style(grid, look);
    const Style edge = {block.paper ? block.paper : block.ink, look_style(grid, LOOK_TEXT).paper,
                        0};

    for (int side = 0; side < 2; side++)
        grid_put(grid, x + 2 * side, y, look_glyph(grid, LOOK_FLANK, side),
                 grid->ascii ? block : edge);
    grid_put(grid, x + 1, y, look_glyph(grid, look, 0), block);
}
