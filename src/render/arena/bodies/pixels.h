/* Private to the arena: the raster that sprites are painted in, and its block characters. */
#pragma once

#include "render/arena/canvas.h"

/* A pixel's size in world units. */
Vec2 pixel_size(const Canvas *canvas);

/* The pixel that holds a point, counted from the area's corner. */
Spot pixel_at(const Canvas *canvas, Vec2 point);

/* Paints one, unless it is off the area or shows a higher layer. */
void pixel_paint(const Canvas *canvas, Spot pixel, Color color, Layer layer);

/* A line with round ends, never less than a pixel wide. */
typedef struct {
    Spot origin;
    Vec2 from, to; /* in world units from the origin */
    float radius;
} Capsule;

/* A thick capsule is rounded by a light that comes from `lit_from`, a unit vector or zero. */
typedef struct {
    Color shade, color, shine;
    Vec2 lit_from;
    Layer layer;
} Paint;

void pixels_paint(const Canvas *canvas, Capsule capsule, const Paint *paint);

/* Blacks out the creatures under it, so that a body painted there next stands clear of them. */
void pixels_shadow(const Canvas *canvas, Capsule capsule);

/* Turns each painted cell into a block and two colours, and takes those that show the living. */
void pixels_resolve(const Canvas *canvas);
