/* Private to the arena: drawing in world units, and the layers that arena_draw() stacks. */
#pragma once

#include "render/arena/arena.h"
#include "render/color.h"
#include "render/look.h"

#define TURN 6.2831855f
#define FINE_CELL 16.0f /* narrower cells than this can spare some precision */

enum { MAX_PIXELS = 6 };

/* What a pixel shows. Where a cell's pixels differ, the highest keeps its outline. */
typedef enum { LAYER_GROUND, LAYER_STAIN, LAYER_CORPSE, LAYER_CREATURE, LAYER_PLAYER } Layer;

/* What is gathered for a cell before it becomes a glyph and two colours. */
typedef struct {
    Rgb light;   /* that falls on it, beyond the ambient */
    Rgb glow[2]; /* that its upper and lower halves give off */
    Color pixels[MAX_PIXELS];
    uint8_t layers[MAX_PIXELS], top_layer;
    bool taken; /* it holds something that no decoration or label should hide */
    bool lent;  /* but only a part of a body, which can spare it for a mark that matters */
} Tile;

typedef struct {
    int x, y;
} Spot;

typedef struct {
    Grid *grid;
    const Viewport *view;
    const World *world;
    const Scene *scene;
    const ArenaOptions *options;
    Rect area;   /* the view's, less any that is off the grid */
    Vec2 cell;   /* its size in world units */
    Tile *tiles; /* one for each cell of the area */
    bool lit;
    bool painted; /* lit, and with colours enough to paint the ground */
    bool dotted;  /* thin things are drawn in braille */
    bool sprites; /* bodies are drawn in pixels */
    Spot grain;   /* pixels to a cell */
    Rgb ambient;
} Canvas;

Vec2 viewport_cell_size(const Viewport *view);

/* Any point has a cell. That of a wild one, or of NaN, is far off the grid. */
Spot viewport_spot(const Viewport *view, Vec2 point);

/* The cells that a creature covers as letters. */
Rect creature_cells(const Viewport *view, const Creature *creature);

/* Well-mixed bits, the same each time. */
static inline uint32_t noise(uint32_t a, uint32_t b)
{
    uint32_t bits = a * 0x9e3779b1u + b * 0x85ebca77u + 1;

    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits = (bits ^ bits >> 12) * 0x297a2d39u;
    return bits ^ bits >> 15;
}

/* The same, from 0 to 1. */
static inline float chance(uint32_t a, uint32_t b)
{
    return (float)(noise(a, b) >> 8) * 0x1p-24f;
}

/* The unit vector of a heading, where 0 is up. */
Vec2 heading_vector(float heading);

/* Which of `count` sectors holds a direction, clockwise from the one round +x. */
unsigned sector_of(Vec2 direction, unsigned count);

static inline Vec2 vec_along(Vec2 start, Vec2 way, float distance)
{
    return vec_add(start, vec_scale(way, distance));
}

/* A quarter turn clockwise. */
static inline Vec2 vec_right_of(Vec2 way)
{
    return vec(-way.y, way.x);
}

/* The cell must be in the area. */
static inline Tile *canvas_tile(const Canvas *canvas, int x, int y)
{
    return &canvas->tiles[(y - canvas->area.y) * canvas->area.width + x - canvas->area.x];
}

/* The world point at the middle of a cell. */
static inline Vec2 canvas_point(const Canvas *canvas, int x, int y)
{
    const Viewport *view = canvas->view;

    return vec(view->origin.x + ((float)(x - view->area.x) + 0.5f) * canvas->cell.x,
               view->origin.y + ((float)(y - view->area.y) + 0.5f) * canvas->cell.y);
}

#define FOR_EACH_CELL(column, row, box)                          \
    for (int row = (box).y; row < (box).y + (box).height; row++) \
        for (int column = (box).x; column < (box).x + (box).width; column++)

/* The cells of the area that a circle may touch. */
Rect canvas_cells_around(const Canvas *canvas, Vec2 centre, float radius);

Rgb canvas_ink(const Canvas *canvas, Look look);

/* These clip to the arena. Paper 0 keeps what is beneath, and glyph 0 does too. */
void canvas_put(const Canvas *canvas, Spot spot, uint32_t glyph, Style style);
void canvas_mark(const Canvas *canvas, Spot spot, Look look, unsigned variant);

void canvas_take(const Canvas *canvas, Spot spot);

/* Takes it for a part of a body. */
void canvas_lend(const Canvas *canvas, Spot spot);

/* Whether it is free, or only lent. */
bool canvas_may_cover(const Canvas *canvas, Spot spot);

/* True off the arena too. */
bool canvas_is_taken(const Canvas *canvas, Spot spot);

/* What gives light, before anything is drawn. */
void shots_shine(const Canvas *canvas);
void effects_shine(const Canvas *canvas);
void creatures_shine(const Canvas *canvas);
void figures_shine(const Canvas *canvas);

/* The layers. */
void ground_draw(const Canvas *canvas);
void terrain_draw(const Canvas *canvas);
void glow_draw(const Canvas *canvas);
void sprites_draw(const Canvas *canvas);
void effects_draw(const Canvas *canvas);
void shots_draw(const Canvas *canvas);
void figures_draw_beneath(const Canvas *canvas);
void creatures_draw(const Canvas *canvas);
void shots_draw_hostile(const Canvas *canvas);
void figures_draw(const Canvas *canvas);
void beyond_draw(const Canvas *canvas);
void labels_draw(const Canvas *canvas);
