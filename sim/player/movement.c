/* A player's legs: they turn toward the wanted heading, and go faster the nearer they face it. */
#include "sim/fmath.h"
#include "sim/player/player.h"

#define NO_HEADING (-1.0f)

static float heading_from_keys(unsigned keys)
{
    /* clang-format off */
    static const float headings[3][4] = {
        /*           neither     left        right         both */
        /* level */ {NO_HEADING, 4.712389f,  QUARTER_TURN, QUARTER_TURN},
        /* up    */ {0.0f,       5.4977875f, EIGHTH_TURN,  5.4977875f},
        /* down  */ {HALF_TURN,  3.926991f,  2.3561945f,   3.926991f},
    };
    /* clang-format on */
    const int row = keys & SIM_KEY_DOWN ? 2 : keys & SIM_KEY_UP ? 1 : 0;

    return headings[row][(keys & SIM_KEY_LEFT ? 1 : 0) + (keys & SIM_KEY_RIGHT ? 2 : 0)];
}

/* The heading that leads opposite to a vector, from 0 to a full turn. */
static float heading_against(Vec2 back)
{
    const float heading = fmath_angle(back, -QUARTER_TURN);

    return heading < 0.0f ? heading + FULL_TURN : heading;
}

float player_wanted_heading(const Player *player, const SimInput *input)
{
    const Vec2 given = vec(input->move_x, input->move_y);

    if (input->move == SIM_MOVE_STICK) {
        const Vec2 back = vec(-given.x, -given.y);

        return vec_length(back) > 0.2f ? heading_against(vec_normalize(back)) : NO_HEADING;
    }
    if (input->move == SIM_MOVE_WALK_TO) {
        const Vec2 back = vec_sub(player->pos, given);

        return given.x != -1.0f && vec_length(back) > 20.0f ? heading_against(back) : NO_HEADING;
    }
    return heading_from_keys(input->keys);
}

static void speed_up(const World *world, Player *player)
{
    const float dt = world->dt;

    if (has_perk(world, PERK_LONG_DISTANCE_RUNNER)) {
        if (player->move_speed < 2.0f)
            player->move_speed += dt * 4.0f;
        player->move_speed = at_most(player->move_speed + dt, 2.8f);
    } else {
        player->move_speed = at_most(player->move_speed + dt * 5.0f, 2.0f);
    }
    if (player->weapon.id == WEAPON_MEAN_MINIGUN)
        player->move_speed = at_most(player->move_speed, 0.8f);
}

static void steer(const World *world, Player *player, float wanted)
{
    player->heading = fmath_wrap(player->heading, FULL_TURN);

    const Turn turn = fmath_turn(player->heading, wanted);
    const float turned = world->dt * turn.angle * 5.0f;

    player->heading += turn.clockwise ? turned : -turned;
    speed_up(world, player);

    const Vec2 stride = fmath_along(player->heading, player->move_speed);
    const Vec2 facing = vec_scale(stride, HALF_TURN - turn.angle);

    player->vel = vec_scale(vec_scale(facing, player->speed_multiplier), 7.957747f);
}

static void coast(const World *world, Player *player)
{
    player->move_speed = at_least(player->move_speed - world->dt * 15.0f, 0.0f);

    const Vec2 stride = fmath_along(player->heading, player->move_speed);

    player->vel = vec_scale(vec_scale(stride, player->speed_multiplier), 25.0f);
}

static bool is_inside(const Player *player, const Creature *den)
{
    return vec_distance(den->pos, player->pos) <= (den->size + player->size) * 0.33333334f;
}

/* Takes back as little of the step as it must. Restoring a saved position would give other bits. */
static void slide_round(Player *player, const Creature *den, Vec2 step)
{
    player->pos = vec_sub(player->pos, step);
    if (is_inside(player, den)) { /* caught within, they may walk out */
        player->pos = vec_add(player->pos, step);
        return;
    }
    player->pos.x += step.x;
    if (!is_inside(player, den))
        return;
    player->pos.x -= step.x;
    player->pos.y += step.y;
    if (is_inside(player, den))
        player->pos.y -= step.y;
}

void player_move(World *world, Player *player, const SimInput *input)
{
    const float wanted = player_wanted_heading(player, input);

    if (wanted == NO_HEADING)
        coast(world, player);
    else
        steer(world, player, wanted);

    const float burden = has_perk(world, PERK_ALTERNATE_WEAPON) ? 0.8f : 1.0f;
    const Vec2 step = vec_scale(vec_scale(player->vel, world->dt), burden);

    player->pos = vec_add(player->pos, step);
    for (const Den *den = world->dens; den < world->dens + MAX_DENS; den++) {
        if (den->owner != NO_SLOT && is_inside(player, &world->creatures[den->owner]))
            slide_round(player, &world->creatures[den->owner], step);
    }
    player->move_phase =
        fmath_wrap(player->move_phase + world->dt * player->move_speed * 19.0f, WALK_CYCLE);
}
