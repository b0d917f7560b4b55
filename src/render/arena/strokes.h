/*
 * Private to the arena: points, lines and rings. They are braille dots where the canvas is dotted,
 * and else the look's glyphs. `strength`, from 0 to 1, fades dots into the ground. None hides a
 * cell that is taken.
 */
#pragma once

#include "render/arena/canvas.h"

/* Always the look's glyph. */
void stroke_glyph(const Canvas *canvas, Vec2 point, Look look, unsigned variant);

void stroke_speck(const Canvas *canvas, Vec2 point, Look look, unsigned variant, float strength);

/* It fades evenly from one strength to the other. A look with four glyphs shows the slope. */
void stroke_line(const Canvas *canvas, Vec2 from, Vec2 to, Look look, float first, float last);

/* A line that strays as lightning does, and otherwise for each seed. */
void stroke_bolt(const Canvas *canvas, Vec2 from, Vec2 to, Look look, float strength,
                 uint32_t seed);

/* A share of a circle, to both sides of a heading. */
void stroke_arc(const Canvas *canvas, Vec2 centre, float radius, float heading, float share,
                Look look, float strength);
void stroke_ring(const Canvas *canvas, Vec2 centre, float radius, Look look, float strength);

/* Glyphs in one cell in `sparseness`, among those from `inner` to `outer` away from `centre`. */
void stroke_disc(const Canvas *canvas, Vec2 centre, float inner, float outer, unsigned sparseness,
                 Look look);

/* The bit of the dot in a column, 0 or 1, and a row, 0 to 3. Any of them join BRAILLE. */
uint32_t braille_dot(int column, int row);

enum { BRAILLE = 0x2800 };
