/* The arena and its HUD, drawn from a World and a Scene. Drawing changes neither. */
#pragma once

#include "render/grid.h"
#include "scene/scene.h"

/* Where the arena is on the grid, and which part of it shows. */
typedef struct {
    Rect area;
    Vec2 origin; /* the world point at the area's top left corner */
    float span;  /* world units down it. A cell is half as wide as it is high. */
    bool zoomed;
} Viewport;

/*
 * Writes a few ASCII words on how a weapon on the ground compares with the one in `player`'s hand.
 */
typedef void WeaponNote(const World *world, const Player *player, int32_t weapon_id, char *text,
                        size_t size);

typedef struct {
    int selected; /* a creature to highlight, or NO_SLOT */
    bool spare;   /* leave decoration out, for a slow link */
    bool show_aim;
    bool show_steering; /* for one who plays or watches, where the debugger wants the exact cell */
    const World *ghost; /* another run, whose players are drawn faintly; or NULL */
    WeaponNote *weapon_note; /* adds to a dropped weapon's label; or NULL */
} ArenaOptions;

/* The whole arena, as the largest square of two columns a row at the top left of `room`. */
Viewport viewport_fit(Rect room);

/*
 * Zooms in on `focus` or back out. While zoomed, call it every frame: the view moves in jumps. An
 * area that is wider than a square shows more to each side.
 */
void viewport_follow(Viewport *view, bool zoomed, Vec2 focus);

/* The world point at the middle of a cell, and the creature in or beside that cell, or NO_SLOT. */
Vec2 viewport_point(const Viewport *view, int x, int y);
int viewport_creature_at(const Viewport *view, const World *world, int x, int y);

void arena_draw(Grid *grid, const Viewport *view, const World *world, const Scene *scene,
                const ArenaOptions *options);

typedef struct {
    int seat; /* 1 or 2 to put that player first, and show only their bonuses; 0 for both */
    const Viewport *zoom; /* if it is zoomed, the HUD has a minimap; may be NULL */
} HudOptions;

/* Health, weapon, score, bonuses, progress and the event log, laid out to fit `area`. */
void hud_draw(Grid *grid, Rect area, const World *world, const Scene *scene);
void hud_draw_with(Grid *grid, Rect area, const World *world, const Scene *scene,
                   const HudOptions *options);
