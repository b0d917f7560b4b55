/* Bonuses appearing. */
#include <stddef.h>
#include <string.h>

#include "sim/bonuses/bonuses.h"
#include "sim/emit.h"
#include "sim/quests/quests.h"
#include "sim/rng.h"
#include "sim/weapons/weapons.h"

#define MARGIN 32.0f

typedef enum {
    DROP_NOTHING,
    DROP_ORDINARY,
    DROP_GIFT, /* a better weapon for someone who holds the Pistol */
} DropKind;

Vec2 bonus_within_reach(Vec2 pos)
{
    return vec_clamp(pos, MARGIN, ARENA_SIZE - MARGIN);
}

static int free_slot(const World *world)
{
    for (int slot = 0; slot < MAX_BONUSES; slot++) {
        if (world->bonuses[slot].bonus_id == BONUS_NONE)
            return slot;
    }
    return NO_SLOT;
}

void bonus_fill_slot(World *world, int slot, Bonus bonus, Cause maker)
{
    Event event = event_at(world, EVENT_DROP, bonus.bonus_id, bonus.pos);

    event.slot = (int16_t)slot;
    event.amount = (float)bonus.amount;
    event.cause = maker;
    emit(world, &event);
    /* Not the padding, which a value passed by clang fills from the stack. */
    memcpy(&world->bonuses[slot], &bonus, offsetof(Bonus, picked) + sizeof bonus.picked);
}

void bonus_place(World *world, int32_t id, int32_t amount, Vec2 pos, Cause maker)
{
    const int slot = free_slot(world);
    const Bonus bonus = {
        .bonus_id = id > BONUS_NONE && id < BONUS_IDS ? id : BONUS_NONE, /* cargo can be stale */
        .amount = amount == DEFAULT_AMOUNT ? bonus_spec(id)->amount : amount,
        .pos = bonus_within_reach(pos),
        .time_left = 10.0f,
        .time_max = 10.0f,
    };

    if (world->settings.mode == SIM_RUSH)
        return;
    if (slot != NO_SLOT)
        bonus_fill_slot(world, slot, bonus, maker);
    rng_skip(world, DRAW_BONUS_SPARKLE, 64);
    emit_cue(world, CUE_SPARKLE, bonus.bonus_id, bonus.pos, 0.0f);
}

static bool fire_bullets_lie_waiting(const World *world)
{
    for (const Bonus *bonus = world->bonuses; bonus < world->bonuses + MAX_BONUSES; bonus++) {
        if (bonus->bonus_id == BONUS_FIRE_BULLETS && !bonus->picked)
            return true;
    }
    return false;
}

static bool is_barred(const World *world, BonusId id)
{
    switch (id) {
    case BONUS_NONE:
        return true;
    case BONUS_WEAPON:
        return has_perk(world, PERK_MY_FAVOURITE_WEAPON) || fire_bullets_lie_waiting(world);
    case BONUS_NUKE:
        return quest_is(world, QUEST_SPIDEROIDS) || quest_is(world, QUEST_THE_END_OF_ALL) ||
               quest_is(world, QUEST_THE_GATHERING) ||
               quest_is_hardcore(world, QUEST_ZOMBIE_MASTERS);
    case BONUS_SHOCK_CHAIN:
        return world->shock_chain_links_left > 0;
    case BONUS_SHIELD:
        return world->player[0].shield_timer > 0.0f || world->player[1].shield_timer > 0.0f;
    case BONUS_FREEZE:
        return world->freeze_timer > 0.0f || quest_is(world, QUEST_THE_END_OF_ALL) ||
               quest_is_hardcore(world, QUEST_SPIDEROIDS);
    case BONUS_MEDIKIT:
        return has_perk(world, PERK_DEATH_CLOCK);
    default:
        return false;
    }
}

static BonusId draw_kind(World *world)
{
    const int32_t roll = rng_draw(world, DRAW_BONUS) % 162;

    for (BonusId id = BONUS_POINTS; id < BONUS_IDS; id++) {
        if (roll < bonus_spec(id)->roll_min || roll > bonus_spec(id)->roll_max)
            continue;
        return id == BONUS_ENERGIZER && (rng_draw(world, DRAW_BONUS) & 63) != 0 ? BONUS_WEAPON : id;
    }
    return BONUS_NONE;
}

static BonusId roll_kind(World *world)
{
    for (int tries = 0; tries < 101; tries++) {
        const BonusId id = draw_kind(world);

        if (!is_barred(world, id))
            return id;
    }
    return BONUS_POINTS;
}

static int32_t roll_amount(World *world, int32_t id)
{
    if (id == BONUS_WEAPON)
        return weapon_pick_random(world);
    if (id == BONUS_POINTS)
        return (rng_draw(world, DRAW_BONUS) & 7) <= 2 ? 1000 : 500;
    return bonus_spec(id)->amount;
}

static DropKind roll_drop(World *world)
{
    const bool one_has_pistol = world->player[0].weapon.id == WEAPON_PISTOL;
    const bool two_has_pistol =
        world->settings.players == 2 && world->player[1].weapon.id == WEAPON_PISTOL;

    if (world->settings.mode != SIM_SURVIVAL && world->settings.mode != SIM_QUEST)
        return DROP_NOTHING;
    if ((one_has_pistol || two_has_pistol) && (rng_draw(world, DRAW_BONUS) & 3) <= 2)
        return DROP_GIFT;
    if (rng_draw(world, DRAW_BONUS) % 9 == 1 ||
        (one_has_pistol && rng_draw(world, DRAW_BONUS) % 5 == 1) ||
        (has_perk(world, PERK_BONUS_MAGNET) && rng_draw(world, DRAW_BONUS) % 10 == 2))
        return DROP_ORDINARY;
    return DROP_NOTHING;
}

/* Each of these settles what the drop is, and returns whether it is worth having. */
static bool settle_gift(World *world, Bonus *drop)
{
    drop->bonus_id = BONUS_WEAPON;
    drop->amount = weapon_pick_random(world);
    if (drop->amount == WEAPON_PISTOL)
        drop->amount = weapon_pick_random(world);
    return drop->amount != WEAPON_PISTOL && !has_perk(world, PERK_MY_FAVOURITE_WEAPON);
}

static bool settle_ordinary(const World *world, Bonus *drop)
{
    if (drop->bonus_id == BONUS_WEAPON && vec_distance(drop->pos, world->player[0].pos) < 56.0f) {
        drop->bonus_id = BONUS_POINTS; /* too near to be avoided */
        drop->amount = 100;
    }
    /* Oddity: whatever the kind, so those whose amount is 1 never drop for the Pistol. */
    return drop->amount != world->player[0].weapon.id;
}

static bool has_room_for(const World *world, const Bonus *drop)
{
    for (const Bonus *bonus = world->bonuses; bonus < world->bonuses + MAX_BONUSES; bonus++) {
        const bool twin = bonus->bonus_id == drop->bonus_id && drop->bonus_id != BONUS_POINTS;

        if (bonus->bonus_id != BONUS_NONE && (twin || vec_distance(drop->pos, bonus->pos) < 32.0f))
            return false;
    }
    return free_slot(world) != NO_SLOT;
}

void bonus_drop_for_kill(World *world, Vec2 pos, Cause death)
{
    const DropKind kind = roll_drop(world);
    const bool outside = vec_is_outside(pos, MARGIN, ARENA_SIZE - MARGIN);
    Bonus drop = {.pos = pos};

    if (kind == DROP_NOTHING)
        return;
    if (!outside) { /* a gift makes these draws too */
        drop.bonus_id = (int32_t)roll_kind(world);
        drop.amount = roll_amount(world, drop.bonus_id);
    }

    const bool wanted =
        kind == DROP_GIFT ? settle_gift(world, &drop) : settle_ordinary(world, &drop);

    if (wanted && !outside && has_room_for(world, &drop))
        bonus_place(world, drop.bonus_id, drop.amount, pos, death);
}
