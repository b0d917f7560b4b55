/* The arena, a layer at a time. What matters most to staying alive is drawn last. */
#include "render/arena.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/canvas.h"

void arena_draw(Grid *grid, const Viewport *view, const World *world, const Scene *scene,
                const ArenaOptions *options)
{
    const Rect area = grid_clip(grid, view->area);

    if (area.width == 0 || area.height == 0)
        return;

    const Canvas canvas = {
        .grid = grid,
        .view = view,
        .world = world,
        .scene = scene,
        .options = options,
        .area = area,
        .cell = viewport_cell_size(view),
        .taken = memory_zeroed((size_t)grid->width * grid->height * sizeof(bool)),
    };

    ground_draw(&canvas);
    effects_draw(&canvas);
    shots_draw(&canvas);
    figures_draw_beneath(&canvas);
    creatures_draw(&canvas);
    shots_draw_hostile(&canvas);
    figures_draw(&canvas);
    labels_draw(&canvas);
    free(canvas.taken);
}
