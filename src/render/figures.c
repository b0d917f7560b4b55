/* What must be found at a glance: players, their aim, and bonuses. */
#include "render/canvas.h"

#include "render/things.h"

#define LASER_LENGTH 512.0f
#define RADIATION_RADIUS 100.0f /* as far as it hurts */
#define SHIELD_RADIUS 32.0f
#define FINE_CELL 12.0f /* narrower than this, and most creatures cover two */
#define EXPIRING 2.0f   /* seconds */

enum { HURT_MS = 200, BLINKS_PER_SECOND = 4 };

static bool blinked_off(float seconds_left)
{
    return seconds_left < EXPIRING && whole(seconds_left * 2 * BLINKS_PER_SECOND) % 2 != 0;
}

static Look player_look(const Canvas *canvas, int index)
{
    if (!(canvas->world->player[index].health > 0.0f))
        return LOOK_PLAYER_DEAD;
    if (canvas->scene->now_ms - canvas->scene->hurt_ms[index] < HURT_MS)
        return LOOK_PLAYER_HURT;
    return LOOK_PLAYER_ONE + index;
}

/* Widens a block of one cell by half a cell each way, unless that could hide a whole creature. */
static void draw_flanks(const Canvas *canvas, Spot spot, Style block)
{

    for (int side = 0; side < 2; side++) {
        const Spot flank = {spot.x + 2 * side - 1, spot.y};
        const Style half = {.ink = block.paper ? block.paper : block.ink};

        if (!canvas_is_taken(canvas, flank) || canvas->cell.x < FINE_CELL)
            canvas_put(canvas, flank, look_glyph(canvas->grid, LOOK_FLANK, side),
                       canvas->grid->ascii ? block : half);
        canvas_take(canvas, flank);
    }
}

static void draw_gun(const Canvas *canvas, const Player *player, Spot spot)
{
    static const Spot reach[8] = {{2, 0},  {1, 1},   {0, 1},  {-1, 1},
                                  {-2, 0}, {-1, -1}, {0, -1}, {1, -1}};
    const unsigned way = sector_of(heading_vector(player->aim_heading), 8);
    const bool firing = player->weapon.shot_cooldown > 0.0f && player->muzzle_flash_alpha > 0.1f;

    canvas_mark(canvas, (Spot){spot.x + reach[way].x, spot.y + reach[way].y},
                firing ? LOOK_MUZZLE : LOOK_GUN, way);
}

static void draw_aura(const Canvas *canvas, const Player *player)
{
    const World *world = canvas->world;

    if (has_perk(world, PERK_RADIOACTIVE) && !canvas->options->spare)
        canvas_ring(canvas, player->pos,
                    RADIATION_RADIUS * (0.8f + 0.1f * sinf(world->clock.game_time_s)),
                    LOOK_RADIATION);
    if (has_perk(world, PERK_SHARPSHOOTER))
        canvas_line(canvas, player->pos, heading_vector(player->aim_heading), canvas->cell.y,
                    LASER_LENGTH, LOOK_LASER);
}

static bool is_lying_there(const Bonus *bonus)
{
    return bonus->bonus_id != BONUS_NONE && !bonus->picked && !blinked_off(bonus->time_left);
}

void figures_draw_beneath(const Canvas *canvas)
{
    const World *world = canvas->world;

    FOR_EACH_PLAYER (index, world) {
        const Player *player = &world->player[index];

        if (player->health > 0.0f) {
            draw_aura(canvas, player);
            draw_gun(canvas, player, viewport_spot(canvas->view, player->pos));
        }
    }
}

/* The row of the creature that is in the cell, or else the cell alone. */
static Rect cells_aimed_at(const Canvas *canvas, Spot spot)
{
    const int slot = viewport_creature_at(canvas->view, canvas->world, spot.x, spot.y);
    const Rect body =
        slot == NO_SLOT ? (Rect){0} : creature_cells(canvas->view, &canvas->world->creatures[slot]);

    return rect_holds(body, spot.x, spot.y) ? (Rect){body.x, spot.y, body.width, 1}
                                            : (Rect){spot.x, spot.y, 1, 1};
}

/* Brackets round the point. A creature or a bonus there is lit instead of hidden. */
static void draw_aim(const Canvas *canvas, int index)
{
    const Rect row =
        cells_aimed_at(canvas, viewport_spot(canvas->view, canvas->world->player[index].aim));
    const Look look = LOOK_AIM_ONE + index;

    for (int i = -1; i <= row.width; i++) {
        const Spot spot = {row.x + i, row.y};
        const unsigned part = i < 0 ? 1 : i == row.width ? 2 : 0;

        if (!canvas_is_taken(canvas, spot))
            canvas_mark(canvas, spot, look, part);
        else if (part == 0)
            canvas_put(canvas, spot, 0, look_style(canvas->grid, LOOK_AIMED_AT));
        canvas_take(canvas, spot);
    }
}

static void draw_pair(const Canvas *canvas, Spot spot, int reach, Look look)
{
    canvas_mark(canvas, (Spot){spot.x - reach, spot.y}, look, 0);
    canvas_mark(canvas, (Spot){spot.x + reach, spot.y}, look, 1);
}

static void draw_block(const Canvas *canvas, Spot spot, uint32_t glyph, Look look)
{
    const Style style = look_style(canvas->grid, look);

    draw_flanks(canvas, spot, style);
    canvas_put(canvas, spot, glyph, style);
    canvas_take(canvas, spot);
}

static void draw_player(const Canvas *canvas, int index)
{
    const Player *player = &canvas->world->player[index];
    const Spot spot = viewport_spot(canvas->view, player->pos);
    const Look own = LOOK_PLAYER_ONE + index, look = player_look(canvas, index);
    const bool hurt = look == LOOK_PLAYER_HURT;

    draw_block(canvas, spot, look_glyph(canvas->grid, hurt ? own : look, 0), look);
    if (hurt)
        draw_pair(canvas, spot, 1, LOOK_WOUND);
    if (player->shield_timer > 0.0f && !blinked_off(2.0f * player->shield_timer))
        draw_pair(canvas, spot, 1 + whole(SHIELD_RADIUS / canvas->cell.x) / 2, LOOK_SHIELD);
}

void figures_draw(const Canvas *canvas)
{
    const World *world = canvas->world;

    for (const Bonus *bonus = world->bonuses; bonus < world->bonuses + MAX_BONUSES; bonus++) {
        const Look look = bonus_look(bonus->bonus_id);

        if (is_lying_there(bonus))
            draw_block(canvas, viewport_spot(canvas->view, bonus->pos),
                       look_glyph(canvas->grid, look, 0), look);
    }
    FOR_EACH_PLAYER (index, world) {
        if (canvas->options->show_aim && world->settings.mode != SIM_TYPO &&
            world->player[index].health > 0.0f)
            draw_aim(canvas, index);
    }
    for (int index = world->settings.players - 1; index >= 0; index--)
        draw_player(canvas, index);
}
