/* A projectile's life: it is spawned, flies in short moves, and lingers where it stops. */
#include "sim/creatures/creatures.h"
#include "sim/effects.h"
#include "sim/fmath.h"
#include "sim/player/player.h"
#include "sim/projectiles/projectiles.h"

#define MARGIN 64.0f       /* how far out of the arena a projectile flies */
#define MAX_TRAVEL 4096.0f /* no weapon comes near; this bounds a poked budget */

static bool bullets_are_on_fire(const World *world)
{
    return world->player[0].fire_bullets_timer > 0.0f || world->player[1].fire_bullets_timer > 0.0f;
}

int projectile_spawn(World *world, Vec2 pos, float angle, int32_t type, int32_t owner)
{
    const int free_slot = slots_first_free(&world->active.projectiles, MAX_PROJECTILES);
    const int slot = free_slot == NO_SLOT ? MAX_PROJECTILES - 1 : free_slot;

    if (owner == OWNER_PLAYER && !world->bonus_spawn_guard) {
        world->shots_fired++;
        if (type != WEAPON_FIRE_BULLETS && bullets_are_on_fire(world)) {
            type = WEAPON_FIRE_BULLETS;
            world->shots_fired++; /* Oddity: counted twice */
        }
    }
    slots_add(&world->active.projectiles, slot);
    world->projectiles[slot] = (Projectile){
        .type = type,
        .owner_id = owner,
        .pos = pos,
        .origin = pos,
        .angle = angle,
        .life_timer = FLYING,
        .speed_scale = 1.0f,
        .travel_budget = weapon_row(world, type)->travel_budget,
        .hit_radius = projectile_spec(type)->hit_radius,
        .damage_pool = projectile_spec(type)->damage_pool,
        .shooter = world->journal.shooter,
    };
    emit_launch(world, cause_projectile(world, &world->projectiles[slot]), pos);
    return slot;
}

void projectile_spawn_chain_link(World *world, Vec2 pos, Vec2 toward, int32_t owner)
{
    const float angle = fmath_angle(toward, -QUARTER_TURN) - HALF_TURN;

    world->shock_chain_projectile_id = projectile_spawn(world, pos, angle, WEAPON_ION_RIFLE, owner);
}

static void ionize(World *world, Crowd *crowd, const Projectile *cloud, const ProjectileSpec *spec)
{
    const float radius = spec->ion_radius * (has_perk(world, PERK_ION_GUN_MASTER) ? 1.2f : 1.0f);
    const Damage damage = {
        .amount = world->dt * spec->ion_damage,
        .kind = DAMAGE_ION,
        .cause = cause_projectile(world, cloud),
    };

    FOR_EACH_NEAR (victim, crowd, cloud->pos, radius) {
        if (creature_is_touched(&world->creatures[victim], cloud->pos, radius)) {
            creature_damage(world, victim, damage);
            crowd_update(crowd, victim);
        }
    }
}

static void linger(World *world, Crowd *crowd, int slot)
{
    Projectile *projectile = &world->projectiles[slot];
    const ProjectileSpec *spec = projectile_spec(projectile->type);

    if (spec->ends_chain && slot == world->shock_chain_projectile_id) {
        world->shock_chain_projectile_id = NO_SLOT;
        world->shock_chain_links_left = 0;
    }
    projectile->life_timer -= world->dt * spec->fade_rate;
    if (spec->ion_radius != 0.0f)
        ionize(world, crowd, projectile, spec);
}

/* Oddity: it flies on, and may hit again with its next move. */
static void hit_any_player(World *world, Projectile *projectile)
{
    const Cause cause = cause_projectile(world, projectile);

    FOR_EACH_PLAYER (i, world) {
        Player *player = &world->player[i];
        const float gap = vec_distance(player->pos, projectile->pos) - projectile->hit_radius;

        if (player->health > 0.0f && gap < player->size * 0.14285715f + 3.0f) {
            projectile->life_timer = STOPPED;
            if (player->shield_timer <= 0.0f)
                player_set_health(world, player, player->health - 10.0f, cause);
            return;
        }
    }
}

/* Makes one move, and returns whether the projectile goes on in this tick. */
static bool advance(World *world, Crowd *crowd, int slot, Vec2 move)
{
    Projectile *projectile = &world->projectiles[slot];

    projectile->pos = vec_add(projectile->pos, move);

    const int victim =
        crowd_first_touched_on_way(crowd, projectile->pos, projectile->hit_radius, move);

    if (victim != NO_SLOT && victim != projectile->owner_id) {
        projectile_hit(world, slot, victim, move);
        crowd_update(crowd, victim);
        return !(projectile->damage_pool <= 0.0f);
    }
    if (projectile->owner_id != OWNER_PLAYER && slot != world->shock_chain_projectile_id)
        hit_any_player(world, projectile);
    return true;
}

static void fly(World *world, Crowd *crowd, int slot)
{
    const Projectile *projectile = &world->projectiles[slot];
    const bool greased =
        projectile->owner_id == OWNER_PLAYER && has_perk(world, PERK_BARREL_GREASER);
    const int32_t budget = to_int(clamped(projectile->travel_budget, 0.0f, MAX_TRAVEL));
    const int32_t steps = greased ? budget * 2 : budget;
    const Vec2 stride = vec_scale(fmath_along(projectile->angle, world->dt), 20.0f);

    for (int32_t hops = (steps + 2) / 3; hops > 0;) {
        const Vec2 hop = vec_scale(vec_scale(stride, projectile->speed_scale), 3.0f);
        Vec2 move = {0};

        do /* a move builds up until it is worth a search */
            move = vec_add(move, hop);
        while (--hops > 0 && vec_is_shorter(move, 4.0f));
        if (!advance(world, crowd, slot, move))
            return;
    }
}

void projectiles_update(World *world)
{
    Crowd crowd;

    crowd_begin(&crowd, world);
    FOR_EACH_SLOT (slot, &world->active.projectiles) {
        Projectile *projectile = &world->projectiles[slot];

        if (projectile->life_timer <= 0.0f)
            slots_remove(&world->active.projectiles, slot); /* it still lingers one last time */
        if (projectile->life_timer < FLYING)
            linger(world, &crowd, slot);
        else if (vec_is_outside(projectile->pos, -MARGIN, ARENA_SIZE + MARGIN))
            projectile->life_timer -= world->dt;
        else
            fly(world, &crowd, slot);
    }
    rockets_update(world, &crowd);
    smoke_update(world);
    flames_update(world, &crowd);
}

/* It looks at free slots too, which is quicker than passing over them. */
void projectiles_free_typeless(World *world)
{
    for (int slot = 0, end = slots_end(&world->active.projectiles); slot < end; slot++) {
        if (world->projectiles[slot].type == WEAPON_NONE)
            slots_remove(&world->active.projectiles, slot);
    }
}
