/* The whole arena in small, beside a zoomed view, which shows on it as a lighter box. */
#include "render/arena/strokes.h"
#include "render/hud/panel.h"
#include "render/things.h"
#include "sim/queries.h"

typedef struct {
    Grid *grid;
    Viewport view;
} Map;

/* NULL off the map. */
static Cell *cell_at(const Map *map, Vec2 point)
{
    const Spot spot = viewport_spot(&map->view, point);

    return rect_holds(grid_clip(map->grid, map->view.area), spot.x, spot.y)
               ? grid_cell(map->grid, spot.x, spot.y)
               : NULL;
}

static void mark(const Map *map, Vec2 point, Look look, unsigned variant)
{
    Cell *cell = cell_at(map, point);
    Style style = look_style(map->grid, look);

    if (!cell)
        return;
    style.paper = style.paper ? style.paper : cell->style.paper;
    *cell = (Cell){look_glyph(map->grid, look, variant), style};
}

static void mark_creature(const Map *map, Vec2 point)
{
    const Vec2 size = viewport_cell_size(&map->view);
    Cell *cell = cell_at(map, point);

    if (!cell)
        return;

    const uint32_t dots = (cell->glyph & ~0xffu) == BRAILLE ? cell->glyph : BRAILLE;

    mark(map, point, LOOK_MAP_CREATURE, 0);
    if (!map->grid->ascii && map->grid->colors >= COLORS_256)
        cell->glyph = dots | braille_dot(whole(2.0f * point.x / size.x) & 1,
                                         whole(4.0f * point.y / size.y) & 3);
}

static void draw_floor(const Map *map, const Viewport *zoom)
{
    FOR_EACH_CELL (x, y, map->view.area) {
        const Spot there = viewport_spot(zoom, viewport_point(&map->view, x, y));
        const Look look = rect_holds(zoom->area, there.x, there.y) ? LOOK_MAP_SEEN : LOOK_MAP;

        /* Where papers are all alike, the part out of sight is stippled instead. */
        grid_put(map->grid, x, y,
                 map->grid->colors >= COLORS_256 ? ' ' : look_glyph(map->grid, look, 0),
                 look_style(map->grid, look));
    }
}

void minimap_draw(Grid *grid, Rect area, const Viewport *zoom, const World *world)
{
    const Map map = {grid, viewport_fit(area)};

    draw_floor(&map, zoom);
    for (int bosses = 0; bosses < 2; bosses++) {
        FOR_EACH_SLOT (slot, &world->active.creatures) {
            const Creature *creature = &world->creatures[slot];

            if (creature->death_timer != ALIVE || creature_is_unseen(world, creature))
                continue;
            if (!bosses)
                mark_creature(&map, creature->pos);
            else if (creature_is_boss(creature))
                mark(&map, creature->pos, creature_look(creature), 1);
        }
    }
    for (const Bonus *bonus = world->bonuses; bonus < world->bonuses + MAX_BONUSES; bonus++) {
        if (bonus_is_lying(bonus))
            mark(&map, bonus->pos, bonus_look(bonus->bonus_id), 0);
    }
    FOR_EACH_PLAYER (index, world)
        mark(&map, world->player[index].pos, LOOK_PLAYER_ONE + index, 0);
}
