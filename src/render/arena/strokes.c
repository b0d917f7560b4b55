/* Thin things, in parts of a cell where the terminal allows. */
#include "render/arena/strokes.h"

#include "render/things.h"

#define LONGEST_LINE (1.5f * ARENA_SIZE)
#define FAINTEST 0.12f /* a dot any weaker would cost more than it shows */
#define BOLT_STEP 22.0f
#define BOLT_STRAY 11.0f

enum { DOTS_ACROSS = 2, DOTS_DOWN = 4 };

uint32_t braille_dot(int column, int row)
{
    return row == 3 ? 0x40u << column : 1u << (3 * column + row);
}

/* The dots of a cell share the brightest of their colours. */
static void put_dot(const Canvas *canvas, Vec2 point, Rgb color, float strength)
{
    const Spot spot = viewport_spot(canvas->view, point);

    if (canvas_is_taken(canvas, spot) || !(strength > FAINTEST))
        return;

    const Vec2 off = vec_sub(point, canvas_point(canvas, spot.x, spot.y));
    const int row = whole(unit(off.y / canvas->cell.y + 0.5f) * (DOTS_DOWN - 0.01f));
    Cell *cell = grid_cell(canvas->grid, spot.x, spot.y);
    const bool joins = (cell->glyph & ~0xffu) == BRAILLE;
    /* In a few steps, so that a cell often shares its neighbour's ink. */
    const float steps = canvas->painted ? 4.0f : 2.0f,
                share = ceilf(unit(strength) * steps) / steps;
    const Rgb paper = color_rgb(cell->style.paper), ink = rgb_mix(paper, color, share);

    if (rgb_peak(ink) < rgb_peak(paper))
        return;
    if (!joins || rgb_luma(ink) > rgb_luma(color_rgb(cell->style.ink)))
        cell->style.ink = color_from_rgb(ink);
    cell->style.attributes = ATTR_NONE;
    cell->glyph = (joins ? cell->glyph : BRAILLE) | braille_dot(off.x >= 0.0f, row);
}

void stroke_glyph(const Canvas *canvas, Vec2 point, Look look, unsigned variant)
{
    const Spot spot = viewport_spot(canvas->view, point);

    if (!canvas_is_taken(canvas, spot))
        canvas_mark(canvas, spot, look, variant);
}

void stroke_speck(const Canvas *canvas, Vec2 point, Look look, unsigned variant, float strength)
{
    if (canvas->dotted)
        put_dot(canvas, point, canvas_ink(canvas, look), strength);
    else
        stroke_glyph(canvas, point, look, variant);
}

/*
 * How far apart the marks of a line are: one to each column of a level line, or else to each row.
 */
static float stride_along(const Canvas *canvas, Vec2 way, bool level)
{
    if (canvas->dotted)
        return canvas->cell.x / DOTS_ACROSS / fmaxf(fabsf(way.x), fabsf(way.y));
    return level ? canvas->cell.x / fabsf(way.x) : canvas->cell.y / fabsf(way.y);
}

void stroke_line(const Canvas *canvas, Vec2 from, Vec2 to, Look look, float first, float last)
{
    const float length = vec_distance(from, to);
    const Vec2 way = vec_scale(vec_sub(to, from), 1.0f / length);
    const unsigned slope = sector_of(way, 8) % 4;
    const float stride = stride_along(canvas, way, slope == 0);

    if (!(length > 0.0f && stride > 0.0f))
        return;
    for (int i = 0, steps = whole(ceilf(fminf(length, LONGEST_LINE) / stride)); i < steps; i++)
        stroke_speck(canvas, vec_along(from, way, (float)i * stride), look, slope,
                     first + (last - first) * (float)i / (float)steps);
}

void stroke_bolt(const Canvas *canvas, Vec2 from, Vec2 to, Look look, float strength, uint32_t seed)
{
    const Vec2 reach = vec_sub(to, from), aside = vec_right_of(vec_normalize(reach));
    const float length = vec_length(reach);
    const int legs = canvas->dotted && length < LONGEST_LINE ? 1 + whole(length / BOLT_STEP) : 1;
    Vec2 corner = from;

    for (int leg = 1; leg <= legs; leg++) {
        const float stray = leg == legs ? 0.0f : BOLT_STRAY * (2.0f * chance(seed, leg) - 1.0f);
        const Vec2 next = vec_along(vec_along(from, reach, (float)leg / (float)legs), aside, stray);

        stroke_line(canvas, corner, next, look, strength, strength);
        corner = next;
    }
}

void stroke_arc(const Canvas *canvas, Vec2 centre, float radius, float heading, float share,
                Look look, float strength)
{
    const float gap = canvas->dotted ? canvas->cell.x / DOTS_ACROSS : canvas->cell.y;
    const int points = whole(fminf(radius, ARENA_SIZE) * TURN * share / gap) + 4;

    for (int i = 0; i < points; i++) {
        const float turns = share * ((float)i / (float)points - 0.5f);

        stroke_speck(canvas, vec_along(centre, heading_vector(heading + TURN * turns), radius),
                     look, i, strength);
    }
}

void stroke_ring(const Canvas *canvas, Vec2 centre, float radius, Look look, float strength)
{
    stroke_arc(canvas, centre, radius, 0.0f, 1.0f, look, strength);
}

void stroke_disc(const Canvas *canvas, Vec2 centre, float inner, float outer, unsigned sparseness,
                 Look look)
{
    const Rect box = canvas_cells_around(canvas, centre, outer);

    FOR_EACH_CELL (x, y, box) {
        const Vec2 point = canvas_point(canvas, x, y);
        const float away = vec_distance(point, centre);
        const uint32_t bits = noise(x, y);

        if (away >= inner && away < outer && bits % sparseness == 0)
            stroke_glyph(canvas, point, look, bits >> 8);
    }
}
