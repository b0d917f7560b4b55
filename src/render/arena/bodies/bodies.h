/* Private to the arena: bodies, from data/bodies.tsv, painted in pixels at any size and heading. */
#pragma once

#include "render/arena/canvas.h"

#define TROOPER_SIZE 58.0f

enum { STRIDES = 4 };

typedef struct {
    Look kind; /* from LOOK_ZOMBIE to LOOK_DEN */
    Vec2 pos;
    float size, heading;
    unsigned stride; /* counts round its STRIDES steps */
    Rgb color;
    Layer layer;
    Vec2 lit_from; /* the way to the light */
    bool distant;  /* it may step by whole columns, which is half as often */
} Body;

/* From its middle to its furthest part, in world units. None is too small or large to draw. */
float body_radius(const Canvas *canvas, float size);

/* A stride that moves on only when the body does, by a pixel or two. */
unsigned body_stride(const Canvas *canvas, Vec2 pos);

void body_paint(const Canvas *canvas, const Body *body);
