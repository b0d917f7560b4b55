/* Creatures as letters: one for the kind, a tail for the heading, and a figure for the large. */
#include <string.h>

#include "render/arena/bodies/creatures.h"
#include "render/arena/light.h"
#include "render/arena/steering.h"
#include "render/things.h"
#include "sim/array.h"
#include "sim/queries.h"

#define ROOM_FOR_FIGURE \
    7.0f /* columns that an ordinary creature must span to be more than a letter */

/* A creature's glyphs in the table of looks. The last two are pairs: left, then right. */
typedef enum { SMALL_LETTER, CAPITAL, FLANKS, TAILS = 4 } Part;

typedef struct {
    Look look;
    int width, height;
    bool faces;
    const char *art;
} Figure;

/* Each kind's, from the smallest up. */
static const Figure figures[] = {
#include "data/figures.rows"
};

/* The largest that fits the creature's size, or NULL. A boss gets one wherever two rows can do. */
static const Figure *figure_of(Vec2 cell, const Creature *creature)
{
    const bool big = creature_is_big(creature);
    const float columns = creature->size / cell.x, room = columns * (big ? 1.15f : 0.45f) + 0.75f;
    const Figure *best = NULL;

    if (big ? !creature_is_boss(creature) && room < 5.0f : !(columns >= ROOM_FOR_FIGURE))
        return NULL;
    for (const Figure *figure = figures; figure < figures + COUNT_OF(figures); figure++) {
        if (figure->look == creature_look(creature) && (float)figure->width <= room)
            best = figure;
    }
    return best;
}

static Rect cells_at(const Viewport *view, const Creature *creature, Vec2 pos)
{
    const Vec2 cell = viewport_cell_size(view);
    const Figure *figure = figure_of(cell, creature);
    const bool has_tail = 2.0f * creature_hit_radius(creature) / cell.x > 1.6f;
    const int width = figure ? figure->width : creature_is_big(creature) ? 3 : 1 + has_tail;
    const int height = figure ? figure->height : 1;
    const Spot corner = viewport_spot(
        view, vec_sub(pos, vec(cell.x * (float)(width - 1) / 2, cell.y * (float)(height - 1) / 2)));

    return (Rect){corner.x, corner.y, width, height};
}

Rect creature_cells(const Viewport *view, const Creature *creature)
{
    return cells_at(view, creature, creature->pos);
}

static Style creature_style(const Canvas *canvas, int slot)
{
    const Creature *creature = &canvas->world->creatures[slot];
    Style style = look_style(canvas->grid, creature_state_look(canvas, slot));

    if (canvas->painted && !style.paper) {
        const Rgb own = color_rgb(style.ink), lit = light_on_body(canvas, creature->pos, own);

        /* Letters are thin, and would be lost if the dark dimmed them as it does a sprite. */
        if (rgb_luma(lit) > rgb_luma(own))
            style.ink = color_from_rgb(lit);
    }
    if (has_perk(canvas->world, PERK_MONSTER_VISION) && !style.paper && !canvas->options->spare) {
        const Style glow = look_style(canvas->grid, LOOK_GLOW);

        style.paper = glow.paper;
        style.attributes |= glow.attributes;
    }
    if (creature->flags & FLAG_CARRIER)
        style.attributes |= ATTR_UNDERLINE;
    return style;
}

static char mirrored(char glyph)
{
    static const char pairs[] = "/\\()<>{}";
    const char *found = strchr(pairs, glyph);

    return found ? pairs[(found - pairs) ^ 1] : glyph;
}

/* Among dimmer limbs, a crowd's letters can still be counted. */
static Style subdued(const Canvas *canvas, Style style)
{
    if (canvas->painted && !style.paper)
        style.ink = color_from_rgb(rgb_scale(color_rgb(style.ink), 0.74f));
    return style;
}

/* It turns over to face the way it goes, or else at every other step, which moves its legs. */
static void draw_figure(const Canvas *canvas, int slot, const Figure *figure, Rect body)
{
    const Creature *creature = &canvas->world->creatures[slot];
    const bool turned =
        figure->faces ? heading_vector(creature->heading).x > 0.0f : (body.x / 2 + body.y) % 2 != 0;
    const uint32_t capital = look_glyph(canvas->grid, figure->look, CAPITAL);
    const uint32_t letter = look_glyph(canvas->grid, figure->look, creature_is_big(creature));
    const Style style = creature_style(canvas, slot);
    const bool boss = creature_is_boss(creature);
    const Style limbs = creature_is_big(creature) ? style : subdued(canvas, style);

    FOR_EACH_CELL (x, y, ((Rect){0, 0, body.width, body.height})) {
        const char drawn = figure->art[y * (body.width + 1) + (turned ? body.width - 1 - x : x)];
        const uint32_t glyph = (uint8_t)(turned ? mirrored(drawn) : drawn);
        const Spot spot = {body.x + x, body.y + y};

        if (glyph == capital) {
            canvas_put(canvas, spot, letter, style);
            canvas_take(canvas, spot);
        } else if (glyph != ' ' && (boss || canvas_may_cover(canvas, spot))) {
            canvas_put(canvas, spot, glyph, limbs);
            canvas_lend(canvas, spot);
        }
    }
}

/* Two cells are a letter and a tail, which shows the way it is going. Three have two flanks. */
static Part part_at(const Creature *creature, int width, int column)
{
    const bool right = column == width - 1;

    if (width == 3)
        return column == 1 ? CAPITAL : FLANKS + right;
    if (width == 2 && right != (heading_vector(creature->heading).x > 0.0f))
        return TAILS + right;
    return SMALL_LETTER;
}

/* What has yet to enter the arena gets none. */
static Rect rough_cells(const Canvas *canvas, const Creature *creature, int pitch)
{
    const Spot spot = viewport_spot(canvas->view, creature->pos);
    const int flank = creature_is_big(creature);

    if (vec_is_outside(creature->pos, 0.0f, ARENA_SIZE))
        return (Rect){0};
    return (Rect){(spot.x & -pitch) - flank, spot.y & -2, 1 + 2 * flank, 1};
}

static bool holds_player(const Canvas *canvas, Rect cells)
{
    FOR_EACH_PLAYER (index, canvas->world) {
        const Spot spot = viewport_spot(canvas->view, player_place(canvas, index));

        if (rect_holds(cells, spot.x, spot.y))
            return true;
    }
    return false;
}

/* The free cell by its prey that is nearest to where the creature is. */
static Rect cell_beside(const Canvas *canvas, const Creature *creature, const Player *prey)
{
    const Spot centre = viewport_spot(canvas->view, prey->pos);
    Rect best = {centre.x, centre.y, 1, 1};
    float least = INFINITY;

    FOR_EACH_CELL (x, y, ((Rect){centre.x - 2, centre.y - 1, 5, 3})) {
        const float away = vec_distance(canvas_point(canvas, x, y), creature->pos);

        if (away < least && !canvas_is_taken(canvas, (Spot){x, y}) &&
            !holds_player(canvas, (Rect){x, y, 1, 1})) {
            least = away;
            best = (Rect){x, y, 1, 1};
        }
    }
    return best;
}

/* One that bites is moved out from under the player, or another creature, to where it shows. */
static Rect cells_to_draw(const Canvas *canvas, const Creature *creature)
{
    const Rect body = creature_cells(canvas->view, creature);
    const Player *prey = creature_prey(canvas->world, creature);
    const int pitch = creature_pitch(canvas, creature);

    if (prey && body.width >= 3)
        return cells_at(canvas->view, creature, creature_place(canvas, creature));
    if (prey && (holds_player(canvas, body) || canvas_is_taken(canvas, (Spot){body.x, body.y})))
        return cell_beside(canvas, creature, prey);
    return pitch > 1 ? rough_cells(canvas, creature, pitch) : body;
}

static void draw_creature(const Canvas *canvas, int slot)
{
    const Creature *creature = &canvas->world->creatures[slot];
    const Rect body = cells_to_draw(canvas, creature);

    if (body.height > 1) {
        draw_figure(canvas, slot, figure_of(canvas->cell, creature), body);
        return;
    }

    const Style style = creature_style(canvas, slot);

    for (int column = 0; column < body.width; column++) {
        const Spot spot = {body.x + column, body.y};
        const Part part = part_at(creature, body.width, column);

        /* In a crowd, a letter says more than a tail. */
        if (part < TAILS || !(canvas->options->spare || canvas_is_taken(canvas, spot)))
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

void creatures_draw(const Canvas *canvas)
{
    Rank ranks[MAX_CREATURES + 1];

    FOR_EACH_SLOT (slot, &canvas->world->active.creatures)
        ranks[slot] = creature_rank(canvas, slot);
    for (Rank rank = 0; rank < RANKS; rank++) {
        FOR_EACH_SLOT (slot, &canvas->world->active.creatures) {
            if (ranks[slot] != rank)
                continue;
            if (rank != RANK_FALLEN)
                draw_creature(canvas, slot);
            else if (canvas->world->creatures[slot].death_timer > 0.0f && !canvas->options->spare)
                draw_fallen(canvas, slot);
        }
    }
}
