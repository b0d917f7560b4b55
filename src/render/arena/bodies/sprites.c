/* The sprites look: corpses, creatures and troopers, as bodies in block characters. */
#include "render/arena/bodies/bodies.h"
#include "render/arena/bodies/creatures.h"
#include "render/arena/bodies/pixels.h"
#include "render/arena/light.h"
#include "render/arena/steering.h"
#include "render/things.h"

#define BOSS_SPREAD 1.3f /* a boss's trunk is its size, and its limbs reach beyond */

enum { CORPSE_MS = 20000, CORPSE_STEPS = 4, NEST_BEAT_MS = 300 };

static const Rgb gore = {0.38f, 0.03f, 0.04f};

/* However coarse the cells, a boss or a trooper is two rows high. */
static float prominent(const Canvas *canvas, float size)
{
    return fmaxf(size, 2.0f * canvas->cell.y);
}

static float size_of(const Canvas *canvas, const Creature *creature)
{
    return creature_is_boss(creature) ? prominent(canvas, creature->size * BOSS_SPREAD)
                                      : creature->size;
}

Rect sprite_cells(const Canvas *canvas, const Creature *creature)
{
    return canvas_cells_around(canvas, creature->pos,
                               body_radius(canvas, size_of(canvas, creature)));
}

/* The dead are lit as the ground is, and sink into it. `fresh` runs from 1 to 0. */
static void paint_dead(const Canvas *canvas, Body body, float fresh)
{
    const Spot spot = viewport_spot(canvas->view, body.pos);

    if (!rect_holds(canvas->area, spot.x, spot.y))
        return;
    body.color =
        light_on_ground(canvas, canvas_tile(canvas, spot.x, spot.y),
                        rgb_mix(gore, canvas_ink(canvas, body.kind), 0.15f + 0.25f * fresh));
    if (!canvas->painted)
        body.color = rgb_scale(canvas_ink(canvas, LOOK_CORPSE_OLD), fresh > 0.5f ? 1.0f : 0.7f);
    body.size *= 0.9f;
    body.layer = LAYER_CORPSE;
    body_paint(canvas, &body);
}

static void paint_corpse(const Canvas *canvas, const Trace *trace)
{
    const int32_t age = canvas->scene->now_ms - trace->born_ms;

    if (trace->kind == CUE_CORPSE && age < CORPSE_MS)
        paint_dead(canvas,
                   (Body){LOOK_ZOMBIE + (uint32_t)trace->id % (CREATURE_TYPES + 1),
                          vec(trace->x, trace->y), trace->size, trace_heading(trace), .stride = 1},
                   1.0f - (float)(age * CORPSE_STEPS / CORPSE_MS) / CORPSE_STEPS);
}

static Rgb creature_color(const Canvas *canvas, int slot)
{
    const Creature *creature = &canvas->world->creatures[slot];
    const Look look = creature_state_look(canvas, slot);
    const Style style = look_style(canvas->grid, look);

    if (style.paper)
        return rgb_mix(color_rgb(style.paper), color_rgb(style.ink), 0.3f);
    if (look == LOOK_STRUCK) /* only paler, since white is the player's */
        return rgb_mix(canvas_ink(canvas, creature_look(creature)), color_rgb(style.ink), 0.45f);
    return light_on_body(canvas, creature->pos, color_rgb(style.ink));
}

static Vec2 nearest_lantern(const World *world, Vec2 pos)
{
    const Vec2 one = world->player[0].pos, two = world->player[world->settings.players > 1].pos;

    return vec_distance(one, pos) <= vec_distance(two, pos) ? one : two;
}

static void paint_creature(const Canvas *canvas, int slot, Rank rank)
{
    const Creature *creature = &canvas->world->creatures[slot];
    Body body = {creature_look(creature), creature->pos, creature->size, creature->heading,
                 .stride = 1};

    if (rank == RANK_FALLEN) {
        if (creature->death_timer > 0.0f)
            paint_dead(canvas, body, 1.0f);
        return;
    }
    body.size = size_of(canvas, creature);
    body.pos = creature_place(canvas, creature);
    body.stride = slot + (body.kind == LOOK_DEN ? (unsigned)canvas->scene->now_ms / NEST_BEAT_MS
                                                : body_stride(canvas, body.pos));
    body.color = creature_color(canvas, slot);
    body.layer = LAYER_CREATURE;
    body.lit_from = vec_sub(nearest_lantern(canvas->world, creature->pos), creature->pos);
    body.distant = canvas->cell.x < FINE_CELL && !creature_is_near(canvas->world, creature);
    body_paint(canvas, &body);
}

static void paint_trooper(const Canvas *canvas, const Player *player, Vec2 place, Rgb color,
                          Layer layer)
{
    body_paint(canvas, &(Body){LOOK_TROOPER, place, prominent(canvas, TROOPER_SIZE),
                               player->aim_heading, body_stride(canvas, place), color, layer,
                               .lit_from = heading_vector(player->aim_heading)});
}

static void paint_player(const Canvas *canvas, int index)
{
    const Look look = player_look(canvas, index);

    paint_trooper(canvas, &canvas->world->player[index], player_place(canvas, index),
                  canvas_ink(canvas, look == LOOK_PLAYER_HURT || look == LOOK_PLAYER_DEAD
                                         ? LOOK_BLOOD
                                         : LOOK_ARMOUR_ONE + index),
                  LAYER_PLAYER);
}

void sprites_draw(const Canvas *canvas)
{
    const World *world = canvas->world, *ghost = canvas->options->ghost;
    Rank ranks[MAX_CREATURES + 1];

    for (int i = 0; i < SCENE_REMAINS; i++)
        paint_corpse(canvas,
                     &canvas->scene->remains[(canvas->scene->remains_made + i) % SCENE_REMAINS]);
    for (int index = 0; ghost && index < ghost->settings.players; index++)
        paint_trooper(canvas, &ghost->player[index], ghost->player[index].pos,
                      rgb_scale(canvas_ink(canvas, LOOK_RIVAL), 0.7f), LAYER_CORPSE);
    FOR_EACH_SLOT (slot, &world->active.creatures)
        ranks[slot] = creature_rank(canvas, slot);
    for (Rank rank = 0; rank < RANKS; rank++) {
        /* The players stay on top, and what is drawn after them is spared their shadow. */
        for (int index = world->settings.players - 1; index >= 0 && rank == RANK_BITING; index--)
            paint_player(canvas, index);
        FOR_EACH_SLOT (slot, &world->active.creatures) {
            if (ranks[slot] == rank)
                paint_creature(canvas, slot, rank);
        }
    }
    pixels_resolve(canvas);
}
