/*
 * What answers a key long before a player has crossed a cell: an arrow for the way that was asked,
 * a fainter one for the way that the legs still face, and motion within the cell.
 */
#include "render/arena/steering.h"

#include "base/clamp.h"
#include "render/arena/bodies/bodies.h"
#include "render/arena/strokes.h"
#include "render/things.h"

#define WAKE_SECONDS 0.25f /* of travel that a sprite's wake is long */

enum { WAYS = 8, EIGHTHS = 8, LEFT_EIGHTHS = 0x2590, LOWER_EIGHTHS = 0x2580 };

/* Never more than half a cell from the truth. */
Vec2 player_place(const Canvas *canvas, int index)
{
    const Vec2 drift = canvas->scene->footing[index].drift;
    const Vec2 most = vec_scale(canvas->cell, canvas->options->show_steering ? 0.5f : 0.0f);

    return vec_sub(canvas->world->player[index].pos, vec(fminf(fmaxf(drift.x, -most.x), most.x),
                                                         fminf(fmaxf(drift.y, -most.y), most.y)));
}

static bool plate_slides(const Canvas *canvas)
{
    return canvas->options->show_steering && canvas->dotted;
}

/* Colours the glyph's part of a cell, or else the rest of it. */
static void put_part(const Canvas *canvas, Spot spot, uint32_t glyph, bool rest, Color color)
{
    if (!canvas_may_cover(canvas, spot))
        return;

    const Color ground = grid_cell(canvas->grid, spot.x, spot.y)->style.paper;

    *grid_cell(canvas->grid, spot.x, spot.y) =
        (Cell){glyph, rest ? (Style){ground, color, 0} : (Style){color, ground, 0}};
    canvas_take(canvas, spot);
}

/* How far a point is from the middle of its cell, in eighths: from -3 to 3. */
static Spot eighths_off(const Canvas *canvas, Vec2 point)
{
    const Spot spot = viewport_spot(canvas->view, point);
    const Vec2 off = vec_sub(point, canvas_point(canvas, spot.x, spot.y));

    return (Spot){whole(unit(off.x / canvas->cell.x + 0.5f) * 6.99f) - 3,
                  whole(unit(off.y / canvas->cell.y + 0.5f) * 6.99f) - 3};
}

int plate_overhang(const Canvas *canvas, Vec2 place)
{
    return plate_slides(canvas) ? clamp(eighths_off(canvas, place).y, -1, 1) : 0;
}

void plate_draw(const Canvas *canvas, Vec2 place, Color color)
{
    const Spot spot = viewport_spot(canvas->view, place), off = eighths_off(canvas, place);
    const uint32_t side = LEFT_EIGHTHS - (EIGHTHS / 2 + off.x);

    if (!plate_slides(canvas))
        return;
    put_part(canvas, (Spot){spot.x - 1, spot.y}, side, true, color);
    put_part(canvas, (Spot){spot.x + 1, spot.y}, side, false, color);
    if (off.y < 0)
        put_part(canvas, (Spot){spot.x, spot.y - 1}, LOWER_EIGHTHS - off.y, false, color);
    if (off.y > 0)
        put_part(canvas, (Spot){spot.x, spot.y + 1}, off.y < 3 ? U'▔' : U'▀', false, color);
}

/*
 * In the first free cell that way; against a wall or a crowd, behind the player instead. It moves
 * on half a cell before they do, which shows their progress on any terminal.
 */
static void draw_arrow(const Canvas *canvas, Vec2 place, unsigned way, Look look)
{
    static const Spot strides[WAYS] = {{1, 0},  {2, 1},   {0, 1},  {-2, 1},
                                       {-1, 0}, {-2, -1}, {0, -1}, {2, -1}};
    const Spot stride = strides[way];
    const Vec2 lead = vec(stride.y ? 0.0f : 1.45f * (float)stride.x * canvas->cell.x,
                          stride.x ? 0.0f : 0.45f * (float)stride.y * canvas->cell.y);
    const Spot from = viewport_spot(canvas->view, vec_add(place, lead));
    const int most = 4 + whole(TROOPER_SIZE / canvas->cell.x);

    for (int i = 1; i <= 2 * most; i++) {
        const int count = i <= most ? i : most - i;
        const Spot spot = {from.x + count * stride.x, from.y + count * stride.y};

        if (!canvas_is_taken(canvas, spot)) {
            canvas_mark(canvas, spot, look, way);
            canvas_take(canvas, spot);
            return;
        }
    }
}

/* A sprite steps by pixels, and braille is twice as fine. */
static void draw_wake(const Canvas *canvas, const Player *player, Vec2 place)
{
    const Vec2 heel =
        vec_along(place, heading_vector(player->heading), -body_radius(canvas, TROOPER_SIZE));

    stroke_line(canvas, heel, vec_along(heel, player->vel, -WAKE_SECONDS), LOOK_HEADING, 1.0f,
                0.6f);
}

void steering_draw(const Canvas *canvas, int index)
{
    const Player *player = &canvas->world->player[index];
    const Vec2 way = way_asked(canvas->world, index), place = player_place(canvas, index);
    const Spot spot = viewport_spot(canvas->view, place);
    const unsigned asked = sector_of(way, WAYS),
                   faced = sector_of(heading_vector(player->heading), WAYS);

    if (!canvas->options->show_steering || vec_length(way) == 0.0f ||
        !rect_holds(canvas->area, spot.x, spot.y))
        return;
    draw_arrow(canvas, place, asked, LOOK_WAY);
    if (faced != asked)
        draw_arrow(canvas, place, faced, LOOK_HEADING);
    if (canvas->sprites)
        draw_wake(canvas, player, place);
}
