/* The arena, a layer at a time. What matters most to staying alive is drawn last. */
#include "render/arena/arena.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/arena/light.h"
#include "render/things.h"

static const Spot grains[] = {
    [BLOCKS_QUADRANT] = {2, 2},
    [BLOCKS_HALF] = {1, 2},
    [BLOCKS_SEXTANT] = {2, 3},
};

/* A nuke shakes what stands on the ground. To shake the ground too would repaint every cell. */
static Viewport shaken(const Canvas *canvas)
{
    const Camera *camera = &canvas->world->camera;
    Viewport view = *canvas->view;

    if (canvas->painted && !canvas->grid->calm && canvas->grid->thrift == 0 &&
        camera->shake_timer > 0.0f)
        view.origin =
            vec_add(view.origin, vec_clamp(vec_scale(camera->shake_offset, 0.25f), -10.0f, 10.0f));
    return view;
}

static void draw_layers(Canvas *canvas)
{
    const Viewport *steady = canvas->view, view = shaken(canvas);

    if (canvas->lit) {
        figures_shine(canvas);
        creatures_shine(canvas);
        shots_shine(canvas);
        effects_shine(canvas);
    }
    if (canvas->painted)
        terrain_draw(canvas);
    ground_draw(canvas);
    if (canvas->lit)
        glow_draw(canvas);
    canvas->view = &view;
    if (canvas->sprites)
        sprites_draw(canvas);
    effects_draw(canvas);
    shots_draw(canvas);
    figures_draw_beneath(canvas);
    if (!canvas->sprites)
        creatures_draw(canvas);
    shots_draw_hostile(canvas);
    canvas->view = steady;
    figures_draw(canvas);
    beyond_draw(canvas);
    labels_draw(canvas);
}

void arena_draw(Grid *grid, const Viewport *view, const World *world, const Scene *scene,
                const ArenaOptions *options)
{
    const Rect area = grid_clip(grid, view->area);
    const bool colorful = grid->colors >= COLORS_256 && !options->spare;
    const bool lavish = colorful && grid->thrift < THRIFT_MOST;
    const bool lit = lavish && grid->theme != THEME_CONTRAST;

    if (area.width == 0 || area.height == 0)
        return;

    Canvas canvas = {
        .grid = grid,
        .view = view,
        .world = world,
        .scene = scene,
        .options = options,
        .area = area,
        .cell = viewport_cell_size(view),
        .tiles = memory_zeroed((size_t)area.width * area.height * sizeof(Tile)),
        .lit = lit,
        .painted = lit && grid->colors == COLORS_24BIT,
        .dotted = lavish && !grid->ascii,
        .sprites = lavish && !grid->ascii && grid->look == ARENA_SPRITES,
        .grain = grains[grid->blocks],
        .ambient = light_ambient(world),
    };

    draw_layers(&canvas);
    free(canvas.tiles);
}
