/* Between the world and the cells. */
#include "render/arena/canvas.h"

#include "render/things.h"

#define BRIGHTEST_PAPER 0.3f /* in luma, on which a letter can still be read */

enum { FIRST_FIXED_COLOR = 16 }; /* those below are the user's, of any brightness */

Vec2 heading_vector(float heading)
{
    return vec(sinf(heading), -cosf(heading));
}

unsigned sector_of(Vec2 direction, unsigned count)
{
    const float turns = atan2f(direction.y, direction.x) / TURN + 1.0f;

    return (unsigned)whole(turns * (float)count + 0.5f) % count;
}

Rect canvas_cells_around(const Canvas *canvas, Vec2 centre, float radius)
{
    const Spot first = viewport_spot(canvas->view, vec_sub(centre, vec(radius, radius)));
    const Spot last = viewport_spot(canvas->view, vec_add(centre, vec(radius, radius)));

    return rect_overlap(canvas->area,
                        (Rect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1});
}

Rgb canvas_ink(const Canvas *canvas, Look look)
{
    return color_rgb(look_style(canvas->grid, look).ink);
}

/* What stands in a fire shades it. */
static Color shaded(Color paper)
{
    const Rgb color = color_rgb(paper);
    const float luma = rgb_luma(color);

    return paper >= FIRST_FIXED_COLOR && luma > BRIGHTEST_PAPER
               ? color_from_rgb(rgb_scale(color, BRIGHTEST_PAPER / luma))
               : paper;
}

void canvas_put(const Canvas *canvas, Spot spot, uint32_t glyph, Style style)
{
    if (!rect_holds(canvas->area, spot.x, spot.y))
        return;

    Cell *cell = grid_cell(canvas->grid, spot.x, spot.y);
    const Tile *tile = canvas_tile(canvas, spot.x, spot.y);
    /* A sprite's colour still shows behind a mark. */
    const bool on_sprite = tile->lent && canvas->sprites && canvas->cell.x >= FINE_CELL;

    style.paper =
        style.paper ? style.paper : shaded(on_sprite ? cell->style.ink : cell->style.paper);
    *cell = (Cell){glyph ? glyph : cell->glyph, style};
}

void canvas_mark(const Canvas *canvas, Spot spot, Look look, unsigned variant)
{
    canvas_put(canvas, spot, look_glyph(canvas->grid, look, variant),
               look_style(canvas->grid, look));
}

static void take(const Canvas *canvas, Spot spot, bool lent)
{
    if (!rect_holds(canvas->area, spot.x, spot.y))
        return;
    canvas_tile(canvas, spot.x, spot.y)->taken = true;
    canvas_tile(canvas, spot.x, spot.y)->lent = lent;
}

void canvas_take(const Canvas *canvas, Spot spot)
{
    take(canvas, spot, false);
}

void canvas_lend(const Canvas *canvas, Spot spot)
{
    take(canvas, spot, true);
}

bool canvas_may_cover(const Canvas *canvas, Spot spot)
{
    return !canvas_is_taken(canvas, spot) ||
           (rect_holds(canvas->area, spot.x, spot.y) && canvas_tile(canvas, spot.x, spot.y)->lent);
}

bool canvas_is_taken(const Canvas *canvas, Spot spot)
{
    return !rect_holds(canvas->area, spot.x, spot.y) || canvas_tile(canvas, spot.x, spot.y)->taken;
}
