/* Which part of the world each cell of the arena shows. */
#include "render/arena.h"

#include "render/canvas.h"

#define ZOOMED_SPAN (ARENA_SIZE / 2)
#define MARGIN (ZOOMED_SPAN * 0.3f) /* a zoomed view jumps when its focus is this near an edge */

Viewport viewport_fit(Rect room)
{
    const int fits = room.height < room.width / 2 ? room.height : room.width / 2;
    const int rows = fits > 0 ? fits : 0;

    return (Viewport){.area = {room.x, room.y, 2 * rows, rows}, .span = ARENA_SIZE};
}

/* On one axis. The origin is a whole number of cells, so that a jump leaves the ground alike. */
static float follow(float origin, float focus, int cells, bool afresh)
{
    const float cell = ZOOMED_SPAN / (float)(cells > 0 ? cells : 1);

    if (!afresh && focus >= origin + MARGIN && focus <= origin + ZOOMED_SPAN - MARGIN)
        return origin;
    origin = roundf((focus - ZOOMED_SPAN / 2) / cell) * cell;
    return fminf(fmaxf(origin, 0.0f), ARENA_SIZE - ZOOMED_SPAN);
}

void viewport_follow(Viewport *view, bool zoomed, Vec2 focus)
{
    const bool afresh = view->span != ZOOMED_SPAN;

    view->span = zoomed ? ZOOMED_SPAN : ARENA_SIZE;
    view->origin = zoomed ? vec(follow(view->origin.x, focus.x, view->area.width, afresh),
                                follow(view->origin.y, focus.y, view->area.height, afresh))
                          : vec(0.0f, 0.0f);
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
