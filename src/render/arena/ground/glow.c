/* What shines, laid over the ground; and the pools of light that 256 colours can show. */
#include "render/arena/light.h"

#define DIMMEST_GLOW 0.1f
#define UNEVEN 0.06f   /* halves of a cell that differ by more in luma are drawn apart */
#define COLORFUL 0.95f /* a light whose parts differ by more shows its hue, and not as grey */
#define DARKEST_HUE 0.42f

enum { FIRST_GREY = 232 };

/* The palette has many dark greys, and no dark colours but the purest. */
static Color pool_of_light(const Canvas *canvas, Color paper, Rgb light)
{
    const float peak = rgb_peak(light), least = -rgb_peak(rgb_scale(light, -1.0f));

    if (paper < FIRST_GREY)
        return paper;
    if (peak - least > COLORFUL && least < peak / 3 && canvas->grid->theme != THEME_AMBER)
        return color_in_palette(
            color_from_rgb(rgb_scale(rgb_times(light, light), DARKEST_HUE / (peak * peak))));
    return paper + (peak > 0.2f) + (peak > 0.6f) + 2 * (peak > 1.5f) + 2 * (peak > 2.5f);
}

static void draw_glow(const Canvas *canvas, Cell *cell, const Tile *tile)
{
    const Rgb ground = color_rgb(cell->style.paper);
    const Rgb upper = light_through(tile->glow[0], ground),
              lower = light_through(tile->glow[1], ground);
    const bool sinks = rgb_luma(upper) < rgb_luma(lower);

    /* The darker half is the paper, for whatever is drawn here later. */
    if (canvas->grid->ascii || fabsf(rgb_luma(upper) - rgb_luma(lower)) < UNEVEN)
        *cell = (Cell){' ',
                       {look_style(canvas->grid, LOOK_TEXT).ink,
                        light_in_theme(canvas, rgb_mix(upper, lower, 0.5f)), 0}};
    else
        *cell = (Cell){sinks ? U'▄' : U'▀',
                       {light_in_theme(canvas, sinks ? lower : upper),
                        light_in_theme(canvas, sinks ? upper : lower), 0}};
}

void glow_draw(const Canvas *canvas)
{
    FOR_EACH_CELL (x, y, canvas->area) {
        const Tile *tile = canvas_tile(canvas, x, y);
        Cell *cell = grid_cell(canvas->grid, x, y);

        if (!canvas->painted)
            cell->style.paper = pool_of_light(canvas, cell->style.paper, tile->light);
        if (rgb_peak(rgb_add(tile->glow[0], tile->glow[1])) >
            DIMMEST_GLOW * (canvas->painted ? 1 : 5))
            draw_glow(canvas, cell, tile);
    }
}
