/* Private to the arena: lamps, from data/lamps.tsv, summed into the canvas's tiles. */
#pragma once

#include "render/arena/canvas.h"

typedef enum {
#include "data/lamps.ids"
    LAMP_COUNT,
} LampId;

typedef struct {
    Rgb color;
    float power, reach; /* of the light that it throws on other things */
    float glow, core;   /* the brightness and the radius of the thing itself */
} Lamp;

/* A lamp from the table, at a share of its brightness. */
Lamp lamp_of(LampId id, float strength);

void light_shine(const Canvas *canvas, Lamp lamp, Vec2 pos);

/* The lamp's light all along a line, fading towards its end. */
void light_beam(const Canvas *canvas, Lamp lamp, Vec2 from, Vec2 to);

/* The lamp's glow as a ring, as thick as its core to either side, and ragged by a share. */
void light_ring(const Canvas *canvas, Lamp lamp, Vec2 centre, float radius, float ragged);

/* What lights the whole field: dusk, or a freeze or slow motion. */
Rgb light_ambient(const World *world);

/* The ground's own colour as it shows in a tile, with the highlights rolled off. */
Rgb light_on_ground(const Canvas *canvas, const Tile *tile, Rgb color);

/* The same for a body, which takes the light's tint and is never lost in the dark. */
Rgb light_on_body(const Canvas *canvas, Vec2 pos, Rgb color);

/* The amber theme has one hue. */
Color light_in_theme(const Canvas *canvas, Rgb color);

/* A colour seen through a glow, which whitens as it grows. */
Rgb light_through(Rgb glow, Rgb color);
