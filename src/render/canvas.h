/* Private to the arena: drawing in world units, and the layers that arena_draw() stacks. */
#pragma once

#include "render/arena.h"
#include "render/look.h"

#define TURN 6.2831855f

typedef struct {
    Grid *grid;
    const Viewport *view;
    const World *world;
    const Scene *scene;
    const ArenaOptions *options;
    Rect area;   /* the view's, less any that is off the grid */
    Vec2 cell;   /* its size in world units */
    bool *taken; /* by grid cell: holds something that a label should not hide */
} Canvas;

typedef struct {
    int x, y;
} Spot;

Vec2 viewport_cell_size(const Viewport *view);

/* Any point has a cell. That of a wild one, or of NaN, is far off the grid. */
Spot viewport_spot(const Viewport *view, Vec2 point);

/* The cells that a creature's body covers. */
Rect creature_cells(const Viewport *view, const Creature *creature);

/* Well-mixed bits, the same each time. */
static inline uint32_t noise(uint32_t a, uint32_t b)
{
    uint32_t bits = a * 0x9e3779b1u + b * 0x85ebca77u + 1;

    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits = (bits ^ bits >> 12) * 0x297a2d39u;
    return bits ^ bits >> 15;
}

/* The unit vector of a heading, where 0 is up. */
Vec2 heading_vector(float heading);

/* Which of `count` sectors holds a direction, clockwise from the one round +x. */
unsigned sector_of(Vec2 direction, unsigned count);

/* These clip to the arena. Paper 0 keeps what is beneath, and glyph 0 does too. */
void canvas_put(const Canvas *canvas, Spot spot, uint32_t glyph, Style style);
void canvas_mark(const Canvas *canvas, Spot spot, Look look, unsigned variant);
void canvas_plot(const Canvas *canvas, Vec2 point, Look look, unsigned variant);

/* From `start` along a unit vector, between two distances. A look with four glyphs shows slope. */
void canvas_line(const Canvas *canvas, Vec2 start, Vec2 way, float from, float to, Look look);

/* One cell in `sparseness`, among those from `inner` to `outer` away from `centre`. */
void canvas_disc(const Canvas *canvas, Vec2 centre, float inner, float outer, unsigned sparseness,
                 Look look);
void canvas_ring(const Canvas *canvas, Vec2 centre, float radius, Look look);

void canvas_take(const Canvas *canvas, Spot spot);

/* True off the arena too. */
bool canvas_is_taken(const Canvas *canvas, Spot spot);

/* The layers, from the bottom up. */
void ground_draw(const Canvas *canvas);
void effects_draw(const Canvas *canvas);
void shots_draw(const Canvas *canvas);
void figures_draw_beneath(const Canvas *canvas);
void creatures_draw(const Canvas *canvas);
void shots_draw_hostile(const Canvas *canvas);
void figures_draw(const Canvas *canvas);
void labels_draw(const Canvas *canvas);
