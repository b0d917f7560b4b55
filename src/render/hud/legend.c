/* The legend: every look that has a name, then the bonuses. */
#include "render/hud/legend.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/arena/canvas.h"
#include "render/things.h"

#define PREVIEW_CELL 16.0f /* its height in world units */

enum { SAMPLE_WIDTH = 4, COLUMN_WIDTH = 19 };

static const char *meaning(Look look)
{
    if (look >= LOOK_BONUS_POINTS)
        return bonus_short_name((int32_t)(look - LOOK_BONUS_POINTS) + BONUS_POINTS);
    return look_legend(look);
}

int legend_height(int width)
{
    const int columns = width < COLUMN_WIDTH ? 1 : width / COLUMN_WIDTH;
    int entries = 0;

    for (Look look = 0; look < LOOK_COUNT; look++)
        entries += meaning(look) != NULL;
    return (entries + columns - 1) / columns;
}

static void draw_entry(Grid *grid, int x, int y, Look look)
{
    const Style text = look_style(grid, LOOK_TEXT);
    Style style = look_style(grid, look);

    style.paper = style.paper ? style.paper : text.paper;
    if (look >= LOOK_BONUS_POINTS || look == LOOK_PLAYER_ONE || look == LOOK_PLAYER_TWO) {
        look_chip(grid, x, y, look);
    } else if (look == LOOK_SHIELD || (look >= LOOK_ZOMBIE && look < LOOK_DEN)) {
        grid_put(grid, x, y, look_glyph(grid, look, 0), style);
        grid_put(grid, x + 2, y, look_glyph(grid, look, 1), style);
    } else {
        grid_put(grid, x + 1, y, look_glyph(grid, look, 0), style);
    }
    grid_text(grid, x + SAMPLE_WIDTH, y, COLUMN_WIDTH - SAMPLE_WIDTH, text, "%s", meaning(look));
}

void legend_draw(Grid *grid, Rect area)
{
    const int rows = legend_height(area.width);
    int entry = 0;

    for (Look look = 0; look < LOOK_COUNT; look++) {
        if (!meaning(look))
            continue;
        if (entry % rows < area.height && area.width >= COLUMN_WIDTH)
            draw_entry(grid, area.x + entry / rows * COLUMN_WIDTH, area.y + entry % rows, look);
        entry++;
    }
}

/* One of each kind closes in on a player who is firing. */
static void pose(World *world, Vec2 centre, Vec2 reach)
{
    enum { KINDS = CREATURE_TROOPER };
    Player *player = &world->player[0];

    player->pos = centre;
    player->aim_heading = TURN / 4;
    for (int kind = 0; kind < KINDS; kind++) {
        const float heading = TURN * ((float)kind + 0.25f) / KINDS;
        const Vec2 way = heading_vector(heading);

        slots_add(&world->active.creatures, kind);
        world->creatures[kind] = (Creature){
            .pos = vec_add(centre, vec(way.x * reach.x, way.y * reach.y)),
            .heading = heading + TURN / 2,
            .type = kind,
            .size = 56.0f,
            .death_timer = ALIVE,
            .tint = {1.0f, 1.0f, 1.0f, 1.0f},
        };
    }
}

void legend_preview(Grid *grid, Rect area)
{
    const SimSettings settings = sim_default_settings(SIM_SURVIVAL);
    const Vec2 centre = {ARENA_SIZE / 2, ARENA_SIZE / 2};
    const Vec2 size = {PREVIEW_CELL / 2 * (float)area.width, PREVIEW_CELL * (float)area.height};
    const Viewport view = {area, vec_along(centre, size, -0.5f), .span = size.y};
    World *world = memory_zeroed(sizeof *world);
    Scene *scene = memory_zeroed(sizeof *scene);

    world_start(world, &settings);
    scene_start(scene, world);
    pose(world, centre, vec_scale(size, 0.35f));
    arena_draw(grid, &view, world, scene, &(ArenaOptions){.selected = NO_SLOT});
    free(scene);
    free(world);
}
