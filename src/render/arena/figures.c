/* What must be found at a glance: players, their aim, and bonuses. */
#include "render/arena/bodies/creatures.h"
#include "render/arena/light.h"
#include "render/arena/steering.h"
#include "render/arena/strokes.h"
#include "render/things.h"
#include "sim/queries.h"

#define LASER_LENGTH 512.0f
#define RADIATION_RADIUS 100.0f /* as far as it hurts */
#define SHIELD_RADIUS 32.0f
#define BARREL 34.0f
#define FLASH_SECONDS 0.1f
#define EXPIRING 2.0f /* seconds */

enum { HURT_MS = 200, BLINKS_PER_SECOND = 4, MOTES = 16, ORBIT_MS = 16000 };

static bool blinked_off(float seconds_left)
{
    return seconds_left < EXPIRING && whole(seconds_left * 2 * BLINKS_PER_SECOND) % 2 != 0;
}

Look player_look(const Canvas *canvas, int index)
{
    if (!(canvas->world->player[index].health > 0.0f))
        return LOOK_PLAYER_DEAD;
    if (canvas->scene->now_ms - canvas->scene->hurt_ms[index] < HURT_MS)
        return LOOK_PLAYER_HURT;
    return LOOK_PLAYER_ONE + index;
}

bool player_is_firing(const Player *player)
{
    const Weapon *weapon = &player->weapon;

    return player->muzzle_flash_alpha > 0.1f && weapon->shot_cooldown > 0.0f &&
           weapon_spec(weapon->id)->shot_cooldown - weapon->shot_cooldown < FLASH_SECONDS;
}

static bool is_shielded(const Player *player)
{
    return player->shield_timer > 0.0f && !blinked_off(2.0f * player->shield_timer);
}

/* Marks a cell to either side, unless that could hide a whole creature. */
static void draw_pair(const Canvas *canvas, Spot spot, int reach, Look look, Style style)
{
    for (int side = 0; side < 2; side++) {
        const Spot flank = {spot.x + (side ? reach : -reach), spot.y};

        if (canvas_may_cover(canvas, flank))
            canvas_put(canvas, flank, look_glyph(canvas->grid, look, side), style);
        canvas_take(canvas, flank);
    }
}

static void draw_gun(const Canvas *canvas, const Player *player, Vec2 place)
{
    static const Spot reach[8] = {{2, 0},  {1, 1},   {0, 1},  {-1, 1},
                                  {-2, 0}, {-1, -1}, {0, -1}, {1, -1}};
    const unsigned way = sector_of(heading_vector(player->aim_heading), 8);
    const Spot spot = viewport_spot(canvas->view, place);
    const int clear = reach[way].x == 0 && plate_overhang(canvas, place) == reach[way].y ? 2 : 1;

    canvas_mark(canvas, (Spot){spot.x + reach[way].x, spot.y + clear * reach[way].y},
                player_is_firing(player) ? LOOK_MUZZLE : LOOK_GUN, way);
}

/* Motes that circle as far out as it hurts. */
static void draw_radiation(const Canvas *canvas, const Player *player)
{
    const float turned = (float)(canvas->scene->now_ms % ORBIT_MS) / ORBIT_MS;

    for (int i = 0; i < MOTES; i++) {
        const Vec2 way = heading_vector(TURN * (turned + (float)i / MOTES));

        stroke_speck(canvas, vec_along(player->pos, way, RADIATION_RADIUS), LOOK_RADIATION, 0,
                     1.0f);
    }
}

static void draw_aura(const Canvas *canvas, const Player *player)
{
    const World *world = canvas->world;
    const Vec2 aim = heading_vector(player->aim_heading);

    if (has_perk(world, PERK_RADIOACTIVE) && !canvas->options->spare)
        draw_radiation(canvas, player);
    if (has_perk(world, PERK_SHARPSHOOTER))
        stroke_line(canvas, vec_along(player->pos, aim, canvas->cell.y),
                    vec_along(player->pos, aim, LASER_LENGTH), LOOK_LASER, 1.0f, 0.4f);
    if (is_shielded(player) && canvas->dotted && !canvas->painted)
        stroke_ring(canvas, player->pos, SHIELD_RADIUS + canvas->cell.x, LOOK_SHIELD, 1.0f);
}

static bool is_lying_there(const Bonus *bonus)
{
    return bonus_is_lying(bonus) && !blinked_off(bonus->time_left);
}

static void shine_player(const Canvas *canvas, int index)
{
    const Player *player = &canvas->world->player[index];
    const Look look = player_look(canvas, index);
    const LampId lantern = canvas->world->energizer_timer > 0.0f ? LAMP_ENERGIZED : LAMP_LANTERN;

    light_shine(canvas, lamp_of(lantern, look == LOOK_PLAYER_DEAD ? 0.4f : 1.0f), player->pos);
    if (look == LOOK_PLAYER_HURT || look == LOOK_PLAYER_DEAD)
        light_shine(canvas, lamp_of(LAMP_WOUNDED, 1.0f), player->pos);
    if (look == LOOK_PLAYER_DEAD)
        return;
    if (player_is_firing(player))
        light_shine(canvas, lamp_of(LAMP_MUZZLE, 1.0f),
                    vec_along(player->pos, heading_vector(player->aim_heading), BARREL));
    if (is_shielded(player) && canvas->painted)
        light_ring(canvas, lamp_of(LAMP_SHIELD, 1.0f), player->pos, SHIELD_RADIUS, 0.0f);
}

void figures_shine(const Canvas *canvas)
{
    const World *world = canvas->world;

    FOR_EACH_PLAYER (index, world)
        shine_player(canvas, index);
    for (const Bonus *bonus = world->bonuses; bonus < world->bonuses + MAX_BONUSES; bonus++) {
        Lamp lamp = lamp_of(LAMP_BONUS, bonus->time_left / EXPIRING);

        lamp.color = color_rgb(look_style(canvas->grid, bonus_look(bonus->bonus_id)).paper);
        if (bonus_is_lying(bonus))
            light_shine(canvas, lamp, bonus->pos);
    }
}

void figures_draw_beneath(const Canvas *canvas)
{
    const World *world = canvas->world, *ghost = canvas->options->ghost;

    for (int index = 0; ghost && !canvas->sprites && index < ghost->settings.players; index++)
        stroke_glyph(canvas, ghost->player[index].pos, LOOK_RIVAL, index);
    FOR_EACH_PLAYER (index, world) {
        const Player *player = &world->player[index];

        if (player->health > 0.0f)
            draw_aura(canvas, player);
        if (player->health > 0.0f && !canvas->sprites)
            draw_gun(canvas, player, player_place(canvas, index));
    }
}

static bool is_all_letters(const Canvas *canvas, Rect cells)
{
    FOR_EACH_CELL (x, y, cells) {
        if (canvas_may_cover(canvas, (Spot){x, y}))
            return false;
    }
    return true;
}

/* The row of the letters that are in the cell, or else the cell alone. */
static Rect cells_aimed_at(const Canvas *canvas, Spot spot)
{
    const int slot = canvas->sprites
                         ? NO_SLOT
                         : viewport_creature_at(canvas->view, canvas->world, spot.x, spot.y);
    const Rect body =
        slot == NO_SLOT ? (Rect){0} : creature_cells(canvas->view, &canvas->world->creatures[slot]);

    return rect_holds(body, spot.x, spot.y) && is_all_letters(canvas, body)
               ? body
               : (Rect){spot.x, spot.y, 1, 1};
}

/* Brackets round the point. A letter there is lit instead of hidden, and a small sprite is left. */
static void draw_aim(const Canvas *canvas, int index)
{
    const Rect row =
        cells_aimed_at(canvas, viewport_spot(canvas->view, canvas->world->player[index].aim));
    const Look look = LOOK_AIM_ONE + index;

    for (int i = -1; i <= row.width; i++) {
        const Spot spot = {row.x + i, row.y};
        const unsigned part = i < 0 ? 1 : i == row.width ? 2 : 0;
        const bool whole_body =
            part == 0 && canvas->cell.x >= FINE_CELL && canvas_is_taken(canvas, spot);

        if (canvas_may_cover(canvas, spot) && !(whole_body && canvas->sprites))
            canvas_mark(canvas, spot, look, part);
        else if (part == 0 && !canvas->sprites)
            canvas_put(canvas, spot, 0, look_style(canvas->grid, LOOK_AIMED_AT));
        canvas_take(canvas, spot);
    }
}

/* One cell, widened by half a cell each way. */
static void draw_block(const Canvas *canvas, Spot spot, uint32_t glyph, Look look)
{
    const Style block = look_style(canvas->grid, look);
    const Style half = {.ink = block.paper ? block.paper : block.ink};

    draw_pair(canvas, spot, 1, LOOK_FLANK, canvas->grid->ascii ? block : half);
    canvas_put(canvas, spot, glyph, block);
    canvas_take(canvas, spot);
}

static void draw_player(const Canvas *canvas, int index)
{
    const Player *player = &canvas->world->player[index];
    const Vec2 place = player_place(canvas, index);
    const Spot spot = viewport_spot(canvas->view, place);
    const Look own = LOOK_PLAYER_ONE + index, look = player_look(canvas, index);
    const bool hurt = look == LOOK_PLAYER_HURT;

    if (hurt)
        draw_pair(canvas, spot, 1, LOOK_WOUND, look_style(canvas->grid, LOOK_WOUND));
    if (is_shielded(player) && !canvas->dotted)
        draw_pair(canvas, spot, 1 + whole(SHIELD_RADIUS / canvas->cell.x) / 2, LOOK_SHIELD,
                  look_style(canvas->grid, LOOK_SHIELD));
    plate_draw(canvas, place, look_style(canvas->grid, look).paper);
    draw_block(canvas, spot, look_glyph(canvas->grid, hurt ? own : look, 0), look);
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
    for (int index = world->settings.players - 1; index >= 0 && !canvas->sprites; index--)
        draw_player(canvas, index);
    FOR_EACH_PLAYER (index, world)
        steering_draw(canvas, index);
}
