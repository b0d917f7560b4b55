/* Creatures: a letter for the kind, a capital and flanks for size, a colour for tint and state. */
#include "render/canvas.h"

#include "render/things.h"
#include "sim/queries.h"

#define BIG 63.5f       /* the size of brutes and bosses */
#define LARGEST 400.0f  /* drawn no larger, whatever is poked in */
#define FAINT 0.25f     /* an alpha below which a creature is meant to be missed */
#define VIVID 0.45f     /* a tint's spread of channels that outweighs the kind's colour */
#define FLASHING 0.1f   /* of hit_flash_timer's 0.2 seconds, the first half shows */
#define WEAKLING 500.0f /* Energizer puts those with less health than this to flight */
#define NEAR 120.0f     /* within this of a player, a creature is always drawn just where it is */
#define FINE_CELL 16.0f /* narrower cells than this can spare some precision */
#define HORDE 192

/* A creature's glyphs in the table of looks. The last four are pairs: left, then right. */
typedef enum { SMALL_LETTER, CAPITAL, FLANKS, TAILS = 4, TOP_CORNERS = 6, BOTTOM_CORNERS = 8 } Part;

static bool is_big(const Creature *creature)
{
    return creature->size > BIG || creature_look(creature) == LOOK_DEN;
}

Rect creature_cells(const Viewport *view, const Creature *creature)
{
    const Vec2 cell = viewport_cell_size(view);
    const float across = 2.0f * fminf(fmaxf(creature_hit_radius(creature), 0.0f), LARGEST);
    const int fitting = whole(across / cell.x + 0.4f), least = is_big(creature) ? 3 : 1;
    const int width = fitting > least ? fitting : least;
    const int height = across > cell.y ? whole(across / cell.y + 0.25f) : 1;
    const Spot corner =
        viewport_spot(view, vec_sub(creature->pos, vec(cell.x * (float)(width - 1) / 2,
                                                       cell.y * (float)(height - 1) / 2)));

    return (Rect){corner.x, corner.y, width, height};
}

static Look tint_look(Tint tint, Look usual)
{
    /* By which of red, green and blue are strong. */
    static const Look hues[8] = {
        LOOK_TINT_DARK, LOOK_TINT_RED,    LOOK_TINT_GREEN, LOOK_TINT_YELLOW,
        LOOK_TINT_BLUE, LOOK_TINT_PURPLE, LOOK_TINT_CYAN,  LOOK_TINT_DARK,
    };
    const float most = fmaxf(tint.r, fmaxf(tint.g, tint.b));
    const float least = fminf(tint.r, fminf(tint.g, tint.b));
    const float strong = least + 0.6f * (most - least);

    const Look hue = hues[(tint.r > strong) | (tint.g > strong) << 1 | (tint.b > strong) << 2];

    /* Late in Survival everything yellows, down to a blue of one half. */
    if (most - least > VIVID && (hue != LOOK_TINT_YELLOW || tint.b < 0.5f))
        return hue;
    return most < 0.4f ? LOOK_TINT_DARK : usual;
}

static Look state_look(const Canvas *canvas, int slot)
{
    const World *world = canvas->world;
    const Creature *creature = &world->creatures[slot];

    if (slot == canvas->options->selected)
        return LOOK_PICKED;
    if (creature->death_timer != ALIVE)
        return LOOK_FALLING;
    if (creature->tint.a < FAINT && !has_perk(world, PERK_MONSTER_VISION))
        return creature->hit_flash_timer > 0.0f ? LOOK_STRUCK : LOOK_GHOST;
    if (canvas->options->spare) /* in one colour, a crowd costs half as much */
        return world->freeze_timer > 0.0f ? LOOK_FROZEN : LOOK_ALIEN;
    if (creature->hit_flash_timer > FLASHING)
        return LOOK_STRUCK;
    if (world->freeze_timer > 0.0f || slot == world->player[0].evil_eyes_target)
        return LOOK_FROZEN;
    if (creature->plague_infected || (creature->flags & (FLAG_POISONED | FLAG_POISONED_STRONG)))
        return LOOK_SICK;
    if (world->energizer_timer > 0.0f && creature->max_health < WEAKLING)
        return LOOK_FLEEING;
    /* These two modes dye every creature alike, so no tint is unusual. */
    if (world->settings.mode == SIM_RUSH || world->settings.mode == SIM_TYPO)
        return creature_look(creature);
    return tint_look(creature->tint, creature_look(creature));
}

static Style creature_style(const Canvas *canvas, int slot)
{
    const Creature *creature = &canvas->world->creatures[slot];
    Style style = look_style(canvas->grid, state_look(canvas, slot));

    if (has_perk(canvas->world, PERK_MONSTER_VISION) && !style.paper && !canvas->options->spare) {
        const Style glow = look_style(canvas->grid, LOOK_GLOW);

        style.paper = glow.paper;
        style.attributes |= glow.attributes;
    }
    if (creature->flags & FLAG_CARRIER)
        style.attributes |= ATTR_UNDERLINE;
    return style;
}

/* Two cells are a letter and a tail, which shows the way it is going. More have an outline. */
static Part part_at(const Creature *creature, Rect body, Spot spot)
{
    const Part letter = is_big(creature) ? CAPITAL : SMALL_LETTER;
    const bool left = spot.x == body.x, right = spot.x == body.x + body.width - 1;
    const bool top = spot.y == body.y, bottom = spot.y == body.y + body.height - 1;

    if (left == right)
        return letter;
    if (body.width == 2)
        return left == (heading_vector(creature->heading).x > 0.0f) ? (Part)(TAILS + right)
                                                                    : letter;
    return (top == bottom ? FLANKS : top ? TOP_CORNERS : BOTTOM_CORNERS) + right;
}

/* On a slow link, the far part of a horde keeps to every other cell, so it moves half as often. */
static bool is_roughly_placed(const Canvas *canvas, const Creature *creature)
{
    const World *world = canvas->world;

    if (!canvas->options->spare || is_big(creature) ||
        slots_end(&world->active.creatures) < HORDE ||
        viewport_cell_size(canvas->view).x > FINE_CELL)
        return false;
    FOR_EACH_PLAYER (i, world) {
        if (vec_distance(creature->pos, world->player[i].pos) < NEAR)
            return false;
    }
    return true;
}

static Rect rough_cell(const Canvas *canvas, const Creature *creature)
{
    const Spot spot = viewport_spot(canvas->view, creature->pos);

    return (Rect){spot.x & ~1, spot.y & ~1, 1, 1};
}

static void draw_creature(const Canvas *canvas, int slot)
{
    const Creature *creature = &canvas->world->creatures[slot];
    const Rect body = is_roughly_placed(canvas, creature) ? rough_cell(canvas, creature)
                                                          : creature_cells(canvas->view, creature);
    const Rect seen = grid_clip(canvas->grid, body);
    const Style style = creature_style(canvas, slot);

    for (int i = 0; i < seen.width * seen.height; i++) {
        const Spot spot = {seen.x + i % seen.width, seen.y + i / seen.width};
        const Part part = part_at(creature, body, spot);

        /* In a crowd, a letter says more than a tail. */
        if (body.width != 2 || part <= CAPITAL ||
            !(canvas->options->spare || canvas_is_taken(canvas, spot)))
            canvas_put(canvas, spot, look_glyph(canvas->grid, creature_look(creature), part),
                       style);
        canvas_take(canvas, spot);
    }
}

static void draw_fallen(const Canvas *canvas, int slot)
{
    const Creature *creature = &canvas->world->creatures[slot];

    canvas_put(canvas, viewport_spot(canvas->view, creature->pos),
               look_glyph(canvas->grid, LOOK_CORPSE, slot), look_style(canvas->grid, LOOK_FALLING));
}

typedef enum { FALLEN, ORDINARY, LARGE, SELECTED, RANKS } Rank;

static Rank rank_of(const Canvas *canvas, int slot)
{
    const Creature *creature = &canvas->world->creatures[slot];

    if (slot == canvas->options->selected)
        return SELECTED;
    return creature->death_timer != ALIVE ? FALLEN : is_big(creature) ? LARGE : ORDINARY;
}

void creatures_draw(const Canvas *canvas)
{
    for (Rank rank = 0; rank < RANKS; rank++) {
        FOR_EACH_SLOT (slot, &canvas->world->active.creatures) {
            if (rank_of(canvas, slot) != rank)
                continue;
            if (rank != FALLEN)
                draw_creature(canvas, slot);
            else if (canvas->world->creatures[slot].death_timer > 0.0f && !canvas->options->spare)
                draw_fallen(canvas, slot);
        }
    }
}
