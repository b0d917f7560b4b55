/* Which part of the world each cell of the arena shows. */
#include "render/arena/arena.h"

#include "render/arena/canvas.h"
#include "render/things.h"

#define ZOOMED_SPAN (ARENA_SIZE / 2)
#define MARGIN 0.3f /* a zoomed view jumps when its focus is within this share of an edge */

Viewport viewport_fit(Rect room)
{
    const int fits = room.height < room.width / 2 ? room.height : room.width / 2;
    const int rows = fits > 0 ? fits : 0;

    return (Viewport){.area = {room.x, room.y, 2 * rows, rows}, .span = ARENA_SIZE};
}

Vec2 viewport_cell_size(const Viewport *view)
{
    const float height = view->span / (float)(view->area.height > 0 ? view->area.height : 1);

    return vec(height / 2, height);
}

Spot viewport_spot(const Viewport *view, Vec2 point)
{
    const Vec2 rows =
        vec_scale(vec_sub(point, view->origin), (float)view->area.height / view->span);

    return (Spot){view->area.x + whole(floorf(2 * rows.x)), view->area.y + whole(floorf(rows.y))};
}

/* On one axis. The origin is a whole number of cells, so that a jump leaves the ground alike. */
static float follow(float origin, float focus, int cells, float cell, bool afresh)
{
    const float span = (float)cells * cell, slack = roundf((ARENA_SIZE - span) / cell);

    if (slack <= 0.0f)
        return truncf(slack / 2) * cell;
    if (!afresh && focus >= origin + MARGIN * span && focus <= origin + (1.0f - MARGIN) * span)
        return origin;
    return fminf(fmaxf(roundf((focus - span / 2) / cell), 0.0f), slack) * cell;
}

void viewport_follow(Viewport *view, bool zoomed, Vec2 focus)
{
    const bool afresh = view->zoomed != zoomed;

    view->zoomed = zoomed;
    view->span = zoomed ? ZOOMED_SPAN : ARENA_SIZE;

    const Vec2 cell = viewport_cell_size(view);

    view->origin = vec(follow(view->origin.x, focus.x, view->area.width, cell.x, afresh),
                       follow(view->origin.y, focus.y, view->area.height, cell.y, afresh));
}

Vec2 viewport_point(const Viewport *view, int x, int y)
{
    const Vec2 cell = viewport_cell_size(view);

    return vec_add(view->origin, vec(((float)(x - view->area.x) + 0.5f) * cell.x,
                                     ((float)(y - view->area.y) + 0.5f) * cell.y));
}

int viewport_creature_at(const Viewport *view, const World *world, int x, int y)
{
    const Vec2 point = viewport_point(view, x, y);
    float least = INFINITY;
    int found = NO_SLOT;

    FOR_EACH_SLOT (slot, &world->active.creatures) {
        const Creature *creature = &world->creatures[slot];
        const Rect body = creature_cells(view, creature);
        const Rect around = {body.x - 1, body.y - 1, body.width + 2, body.height + 2};
        /* One that is in the cell beats any that is only beside it. */
        const float distance =
            vec_distance(creature->pos, point) + (rect_holds(body, x, y) ? 0.0f : ARENA_SIZE);

        if (creature->death_timer == ALIVE && rect_holds(around, x, y) && distance < least) {
            least = distance;
            found = slot;
        }
    }
    return found;
}
