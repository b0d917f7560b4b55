/* Private to the arena: the raster that sprites are painted in, and its block characters. */
#pragma once

#include "render/canvas.h"

/* A pixel's size in world units. */
Vec2 pixel_size(const Canvas *canvas);

/* The pixel that holds a point, counted from the area's corner. */
Spot pixel_at(const Canvas *canvas, Vec2 point);

/* Paints one, unless it is off the area or shows a higher layer. */
void pixel_paint(const Canvas *canvas, Spot pixel, Color color, Layer layer);

/* A line with round ends, never less than a pixel wide. Its ends are in world units from `origin`.
 */
void pixels_paint_limb(const Canvas *canvas, Spot origin, Vec2 from, Vec2 to, float radius,
                       Color color, Layer layer);

/* Turns each painted cell into a block and two colours, and takes those that show the living. */
void pixels_resolve(const Canvas *canvas);

/* The character with these pixels lit, where bit 0 is the top left and they run in rows. */
uint32_t block_glyph(Blocks blocks, unsigned bits);
