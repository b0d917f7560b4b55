/* Points, lines, discs and rings in the world, as cells. */
#include "render/canvas.h"

#include "base/clamp.h"
#include "render/things.h"

#define LONGEST_LINE (1.5f * ARENA_SIZE)

Vec2 viewport_cell_size(const Viewport *view)
{
    return vec(view->span / (float)view->area.width, view->span / (float)view->area.height);
}

Spot viewport_spot(const Viewport *view, Vec2 point)
{
    const Vec2 share = vec_scale(vec_sub(point, view->origin), 1.0f / view->span);

    return (Spot){view->area.x + whole(floorf(share.x * (float)view->area.width)),
                  view->area.y + whole(floorf(share.y * (float)view->area.height))};
}

Vec2 heading_vector(float heading)
{
    return vec(sinf(heading), -cosf(heading));
}

unsigned sector_of(Vec2 direction, unsigned count)
{
    const float turns = atan2f(direction.y, direction.x) / TURN + 1.0f;

    return (unsigned)whole(turns * (float)count + 0.5f) % count;
}

void canvas_put(const Canvas *canvas, Spot spot, uint32_t glyph, Style style)
{
    if (!rect_holds(canvas->area, spot.x, spot.y))
        return;

    Cell *cell = grid_cell(canvas->grid, spot.x, spot.y);

    style.paper = style.paper ? style.paper : cell->style.paper;
    *cell = (Cell){glyph ? glyph : cell->glyph, style};
}

void canvas_mark(const Canvas *canvas, Spot spot, Look look, unsigned variant)
{
    canvas_put(canvas, spot, look_glyph(canvas->grid, look, variant),
               look_style(canvas->grid, look));
}

void canvas_plot(const Canvas *canvas, Vec2 point, Look look, unsigned variant)
{
    canvas_mark(canvas, viewport_spot(canvas->view, point), look, variant);
}

void canvas_line(const Canvas *canvas, Vec2 start, Vec2 way, float from, float to, Look look)
{
    const unsigned slope = sector_of(way, 8) % 4;
    /* A glyph in each column of a level line, and in each row of any other. */
    const float stride = slope == 0 ? canvas->cell.x / fabsf(way.x) : canvas->cell.y / fabsf(way.y);

    if (!(to > from && stride > 0.0f))
        return;
    for (int i = 0, steps = whole(ceilf(fminf(to - from, LONGEST_LINE) / stride)); i < steps; i++)
        canvas_plot(canvas, vec_add(start, vec_scale(way, from + (float)i * stride)), look, slope);
}

void canvas_disc(const Canvas *canvas, Vec2 centre, float inner, float outer, unsigned sparseness,
                 Look look)
{
    const Rect area = canvas->area;
    const Spot first = viewport_spot(canvas->view, vec_sub(centre, vec(outer, outer)));
    const Spot last = viewport_spot(canvas->view, vec_add(centre, vec(outer, outer)));
    const int left = clamp(first.x, area.x, area.x + area.width - 1);
    const int right = clamp(last.x, area.x, area.x + area.width - 1);
    const int bottom = clamp(last.y, area.y, area.y + area.height - 1);

    for (int y = clamp(first.y, area.y, area.y + area.height - 1); y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            const float away = vec_distance(viewport_point(canvas->view, x, y), centre);
            const uint32_t bits = noise(x, y);

            if (away >= inner && away < outer && bits % sparseness == 0)
                canvas_mark(canvas, (Spot){x, y}, look, bits >> 8);
        }
    }
}

void canvas_ring(const Canvas *canvas, Vec2 centre, float radius, Look look)
{
    const int points = whole(fminf(radius, ARENA_SIZE) * TURN / canvas->cell.y) + 4;

    for (int i = 0; i < points; i++) {
        const Vec2 way = heading_vector(TURN * (float)i / (float)points);

        canvas_plot(canvas, vec_add(centre, vec_scale(way, radius)), look, i);
    }
}

void canvas_take(const Canvas *canvas, Spot spot)
{
    if (rect_holds(canvas->area, spot.x, spot.y))
        canvas->taken[spot.y * canvas->grid->width + spot.x] = true;
}

bool canvas_is_taken(const Canvas *canvas, Spot spot)
{
    return !rect_holds(canvas->area, spot.x, spot.y) ||
           canvas->taken[spot.y * canvas->grid->width + spot.x];
}
