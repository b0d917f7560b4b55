/* From orders to inputs. */
#include "search/pilot.h"

#include "search/perks.h"
#include "sim/player/player.h"
#include "sim/queries.h"
#include "sim/step.h"
#include "sim/weapons/weapons.h"

#define ARRIVED 10.0f
#define TAN_SIXTEENTH_TURN 0.4142f

static uint8_t keys_towards(Vec2 from, Vec2 to)
{
    const Vec2 way = vec_sub(to, from);
    const float least = at_least(fabsf(way.x), fabsf(way.y)) * TAN_SIXTEENTH_TURN;

    if (least < ARRIVED * TAN_SIXTEENTH_TURN)
        return 0;
    return (uint8_t)((way.x > least) * SIM_KEY_RIGHT | (way.x < -least) * SIM_KEY_LEFT |
                     (way.y > least) * SIM_KEY_DOWN | (way.y < -least) * SIM_KEY_UP);
}

static void make_edit(Pilot *pilot, Edit edit)
{
    World *world = &pilot->game->world;

    if (pilot->record)
        timeline_add_edit(pilot->record, world->tick, &edit);
    edit_apply(world, &edit);
}

/* As a person does, it opens the menu in one tick and picks after it. */
static bool see_to_perks(Pilot *pilot)
{
    const World *world = &pilot->game->world;
    const Orders *orders = &pilot->leg->orders[0];
    const int32_t since = pilot->ticks - orders->menu_at;

    if (orders->menu_at == NO_MENU || since < 0 || since > 1 || !perk_may_choose(world) ||
        world->outcome != OUTCOME_RUNNING)
        return true;
    if (since == 0) {
        make_edit(pilot, (Edit){.kind = EDIT_PERKS});
        return true;
    }

    const int entry = orders->any_perk
                          ? 1 + (int)(orders->whim % (uint32_t)perk_choices_shown(world))
                          : perks_choose(world, orders->whim);

    if (entry)
        make_edit(pilot, (Edit){.kind = EDIT_PICK, .id = entry});
    return entry;
}

/* Whether the trigger might do something in the coming tick. */
static bool may_fire(const World *world, const Player *player)
{
    const float tick = world->dt * 1.5f;

    return player->weapon.shot_cooldown <= tick &&
           (player->weapon.reload_timer <= tick || has_perk(world, PERK_AMMUNITION_WITHIN));
}

static bool find_target(Pilot *pilot, int number)
{
    const World *world = &pilot->game->world;
    const Player *player = &world->player[number];
    const Gunner *gunner = &pilot->game->gunners[number];
    const bool burning = player->fire_bullets_timer > 0.0f;
    const int32_t weapon = burning ? -player->weapon.id : player->weapon.id;
    struct Hand *hand = &pilot->hands[number];

    if (hand->weapon != weapon || weapon == 0)
        *hand = (struct Hand){firepower_of(world, player->weapon.id, burning), weapon, NO_SLOT};
    if (hand->target == NO_SLOT || !gunner_wants(gunner, world, player, &hand->gun, hand->target))
        hand->target =
            gunner_choose(gunner, world, player, &hand->gun, &pilot->leg->orders[number]);
    return hand->target != NO_SLOT;
}

/* The keys of the gun. `*aims` is set if they are for a shot at the hand's target. */
static uint8_t gun_keys(Pilot *pilot, int number, bool *aims)
{
    const World *world = &pilot->game->world;
    const Player *player = &world->player[number];
    const Orders *orders = &pilot->leg->orders[number];

    if (!may_fire(world, player)) {
        const bool taps = player->weapon.reload_timer > 0.1f && world->tick % 2 &&
                          has_perk(world, PERK_ANXIOUS_LOADER);

        return taps ? SIM_KEY_FIRE : 0;
    }
    if (pilot->ticks < orders->delay)
        return 0;
    *aims = orders->targeting != TARGET_NONE && find_target(pilot, number);
    if (*aims)
        return SIM_KEY_FIRE;
    return orders->reloads && player->weapon.ammo < player->weapon.clip_size ? SIM_KEY_RELOAD : 0;
}

/* Between shots the aim stays where it was, which keeps a capture small. */
static SimInput input_for(const World *world, const Orders *orders, const SimInput *last,
                          uint8_t keys)
{
    if (orders->hover != NO_SLOT && bonus_is_lying(&world->bonuses[orders->hover])) {
        const Vec2 point = world->bonuses[orders->hover].pos;

        return (SimInput){.keys = keys, .aim_x = rintf(point.x), .aim_y = rintf(point.y)};
    }
    return (SimInput){.keys = keys, .aim = last->aim, .aim_x = last->aim_x, .aim_y = last->aim_y};
}

/*
 * Nothing reads the aim before the players' phase, so it may be settled as late as that, when the
 * shot's spread can be foreseen. The tick is the same as if it had been given from the start.
 */
static void step_and_shoot(Pilot *pilot, SimInput inputs[], const bool aims[])
{
    World *world = &pilot->game->world;
    int count;
    const Phase *phases = step_phases(world->settings.mode, &count);
    float cooldowns[SIM_MAX_PLAYERS] = {0};

    while (phases[world->phase].run != players_update)
        step_one_phase(world, inputs);
    FOR_EACH_PLAYER (i, world) {
        const struct Hand *hand = &pilot->hands[i];

        if (aims[i]) {
            const Vec2 point = gunner_aim(world, &world->player[i], &hand->gun, hand->target);

            world->input[i] = inputs[i] =
                (SimInput){.keys = inputs[i].keys, .aim_x = point.x, .aim_y = point.y};
            cooldowns[i] = world->player[i].weapon.shot_cooldown;
        }
    }
    sim_step(world, inputs);
    FOR_EACH_PLAYER (i, world) {
        const struct Hand *hand = &pilot->hands[i];

        if (aims[i] && world->player[i].weapon.shot_cooldown > cooldowns[i])
            gunner_note_shot(&pilot->game->gunners[i], world, &world->player[i], &hand->gun,
                             hand->target);
    }
}

bool pilot_step(Pilot *pilot)
{
    World *world = &pilot->game->world;
    SimInput inputs[SIM_MAX_PLAYERS] = {world->input[0], world->input[1]};
    bool aims[SIM_MAX_PLAYERS] = {false};

    if (!see_to_perks(pilot))
        return false;
    FOR_EACH_PLAYER (i, world) {
        const Player *player = &world->player[i];
        const uint8_t keys = player->health > 0.0f
                                 ? keys_towards(player->pos, pilot->leg->orders[i].place) |
                                       gun_keys(pilot, i, &aims[i])
                                 : 0;

        inputs[i] = input_for(world, &pilot->leg->orders[i], &inputs[i], keys);
    }
    if (aims[0] || aims[1])
        step_and_shoot(pilot, inputs, aims);
    else
        sim_step(world, inputs);
    for (int i = 0; pilot->record && i < world->settings.players; i++)
        timeline_set_input(pilot->record, i, world->tick - 1, &inputs[i]);
    pilot->ticks++;
    return true;
}
