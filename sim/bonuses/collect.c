/* Bonuses on the ground: they age, and are walked over or stared at. */
#include "sim/bonuses/bonuses.h"
#include "sim/fmath.h"

static void collect(World *world, Player *player, Bonus *bonus)
{
    bonus_apply(world, player, bonus, (int)(bonus - world->bonuses));
    bonus->picked = true;
    bonus->time_left = 0.5f;
}

static void age(const World *world, Bonus *bonus)
{
    bonus->time_left -= bonus->picked ? world->dt * 3.0f : world->dt;
    if (world->settings.mode == SIM_TUTORIAL && !bonus->picked)
        bonus->time_left = 5.0f;
    if (bonus->time_left < 0.0f)
        bonus->bonus_id = BONUS_NONE;
}

/* Oddity: the dead collect, both players can get one bonus, and one just expired still sparkles. */
static void offer_to_players(World *world, Bonus *bonus)
{
    FOR_EACH_PLAYER (i, world) {
        if (vec_distance(bonus->pos, world->player[i].pos) < 26.0f)
            collect(world, &world->player[i], bonus);
    }
}

void bonuses_update(World *world)
{
    if (!world->run_active)
        return;
    for (Bonus *bonus = world->bonuses; bonus < world->bonuses + MAX_BONUSES; bonus++) {
        if (bonus->bonus_id == BONUS_NONE)
            continue;
        age(world, bonus);
        if (!bonus->picked)
            offer_to_players(world, bonus);
    }
    world->freeze_timer = run_down(world->freeze_timer, world->dt);
    world->double_xp_timer = run_down(world->double_xp_timer, world->dt);
}

static Bonus *bonus_aimed_at(World *world, const Player *player)
{
    for (Bonus *bonus = world->bonuses; bonus < world->bonuses + MAX_BONUSES; bonus++) {
        if (bonus->bonus_id != BONUS_NONE && vec_distance(player->aim, bonus->pos) < 24.0f)
            return bonus;
    }
    return NULL;
}

void bonuses_telekinetic(World *world)
{
    FOR_EACH_PLAYER (i, world) {
        Player *player = &world->player[i];

        if (!(player->health > 0.0f))
            continue;

        Bonus *bonus = bonus_aimed_at(world, player);

        if (!bonus)
            player->hover_ms = 0;
        else if (world->settings.mode != SIM_TYPO)
            player->hover_ms += world->dt_ms;
        if (bonus && !bonus->picked && player->hover_ms > 650 &&
            has_perk(world, PERK_TELEKINETIC)) {
            collect(world, player, bonus);
            player->hover_ms = 0;
            return; /* Oddity: player two loses this tick */
        }
    }
}

void bonuses_clear(World *world)
{
    for (int slot = 0; slot < MAX_BONUSES; slot++)
        world->bonuses[slot].bonus_id = BONUS_NONE;
}
