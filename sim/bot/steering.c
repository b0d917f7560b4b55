/* The bot's legs and gun. It tries each way it could walk against where things will be. */
#include "sim/bot/bot.h"
#include "sim/bot/danger.h"
#include "sim/fmath.h"
#include "sim/queries.h"

#define WALK_SPEED 100.0f /* units a second */
#define RANGE 420.0f      /* beyond this, shots mostly scatter */

enum { THINK_EVERY = 4 }; /* ticks; it keeps recordings small, and the bot cheap */

const BotWalk bot_walks[WALKS] = {
    {0, {0, 0}},
    {SIM_KEY_UP, {0, -1}},
    {SIM_KEY_UP | SIM_KEY_RIGHT, {0.707f, -0.707f}},
    {SIM_KEY_RIGHT, {1, 0}},
    {SIM_KEY_DOWN | SIM_KEY_RIGHT, {0.707f, 0.707f}},
    {SIM_KEY_DOWN, {0, 1}},
    {SIM_KEY_DOWN | SIM_KEY_LEFT, {-0.707f, 0.707f}},
    {SIM_KEY_LEFT, {-1, 0}},
    {SIM_KEY_UP | SIM_KEY_LEFT, {-0.707f, -0.707f}},
};

_Static_assert(2 * WALKS <= OUTLOOK_PLACES, "each walk is judged at two places");

/* How much it likes each weapon. It avoids the rest: it won't close to a flamer's range. */
static const int8_t weapon_ranks[WEAPON_IDS] = {
    [WEAPON_PISTOL] = 1,          [WEAPON_PULSE_GUN] = 2,
    [WEAPON_MEAN_MINIGUN] = 3,    [WEAPON_SAWED_OFF_SHOTGUN] = 3,
    [WEAPON_ASSAULT_RIFLE] = 4,   [WEAPON_SUBMACHINE_GUN] = 4,
    [WEAPON_SHOTGUN] = 5,         [WEAPON_SEEKER_ROCKETS] = 4,
    [WEAPON_ION_RIFLE] = 5,       [WEAPON_MINI_ROCKET_SWARMERS] = 4,
    [WEAPON_ROCKET_LAUNCHER] = 5, [WEAPON_GAUSS_GUN] = 6,
    [WEAPON_PLASMA_RIFLE] = 6,    [WEAPON_MULTI_PLASMA] = 6,
    [WEAPON_PLASMA_MINIGUN] = 7,  [WEAPON_ROCKET_MINIGUN] = 6,
    [WEAPON_JACKHAMMER] = 7,      [WEAPON_ION_MINIGUN] = 7,
    [WEAPON_ION_CANNON] = 7,      [WEAPON_PLASMA_SHOTGUN] = 8,
    [WEAPON_ION_SHOTGUN] = 8,     [WEAPON_GAUSS_SHOTGUN] = 8,
    [WEAPON_PLASMA_CANNON] = 8,
};

/* How far out of its way it would go for a bonus; below zero for one to avoid. */
static float worth_of(const World *world, const Player *player, const Bonus *bonus)
{
    if (bonus->bonus_id != BONUS_WEAPON || world->settings.mode == SIM_TUTORIAL)
        return 1.0f;
    return weapon_ranks[bonus->amount & (WEAPON_IDS - 1)] > weapon_ranks[player->weapon.id] ? 2.0f
                                                                                            : -1.0f;
}

/* The creature most worth shooting: the nearest, with dens counted nearer than they are. */
static const Creature *choose_target(const World *world, const Player *player)
{
    const Creature *best = NULL;
    float least = INFINITY;

    FOR_EACH_SLOT (slot, &world->active.creatures) {
        const Creature *creature = &world->creatures[slot];
        const float distance = vec_distance(creature->pos, player->pos);
        const float urgency = creature->flags & FLAG_DEN ? 90.0f + distance * 0.2f : distance;

        if (urgency < least && is_alive(creature) && !vec_is_outside(creature->pos, -60, 1084)) {
            best = creature;
            least = urgency;
        }
    }
    return best;
}

/* Where each walk would take it, soon and later. */
static void look_ahead(const Player *player, Outlook *outlook)
{
    const Vec2 momentum = vec_add(player->pos, vec_scale(player->vel, 0.12f));

    for (int i = 0; i < WALKS; i++) {
        const Vec2 step = vec_scale(bot_walks[i].way, WALK_SPEED);

        outlook_set(outlook, i, vec_clamp(vec_add(momentum, vec_scale(step, 0.25f)), 24, 1000),
                    0.3f);
        outlook_set(outlook, WALKS + i,
                    vec_clamp(vec_add(momentum, vec_scale(step, 0.9f)), 24, 1000), 0.7f);
    }
}

/* The bonuses that it would go to or avoid. */
typedef struct {
    int count;
    struct Lure {
        Vec2 pos;
        float worth;
    } items[MAX_BONUSES];
} Lures;

static void find_lures(const World *world, const Player *player, unsigned restraints, Lures *lures)
{
    lures->count = 0;
    for (const Bonus *bonus = world->bonuses; bonus < world->bonuses + MAX_BONUSES; bonus++) {
        if (!bonus_is_lying(bonus) ||
            (bonus->bonus_id == BONUS_WEAPON && restraints & BOT_KEEP_WEAPON))
            continue;

        const float worth = worth_of(world, player, bonus);

        if (worth < 0.0f || vec_distance(player->pos, bonus->pos) < bonus->time_left * 300.0f)
            lures->items[lures->count++] = (struct Lure){bonus->pos, worth};
    }
}

/* What draws it to a place: bonuses, room to run, and a target within range. */
static float appeal_of(Vec2 place, const Lures *lures, const Creature *target)
{
    const Vec2 inland = vec_clamp(place, 130.0f, ARENA_SIZE - 130.0f);
    const float from_edge = vec_distance(place, inland) / 100.0f;
    float appeal = -vec_distance(place, vec(512, 512)) * 0.002f, strongest = 0.0f;

    for (const struct Lure *lure = lures->items; lure < lures->items + lures->count; lure++) {
        const float distance = vec_distance(place, lure->pos);

        if (lure->worth < 0.0f)
            appeal -= 6.0f * closeness(distance, 45.0f);
        else
            strongest = at_least(strongest, lure->worth * (1500.0f - distance) * 0.02f);
    }
    if (target)
        appeal -= at_least(vec_distance(place, target->pos) - 260.0f, 0.0f) * 0.005f;
    return appeal + strongest - from_edge * from_edge * (target ? 3.0f : 0.0f);
}

static const BotWalk *choose_walk(const World *world, const Player *player, const Creature *target,
                                  unsigned restraints)
{
    const bool safe = player->shield_timer > 1.0f || world->freeze_timer > 1.0f;
    Outlook outlook = {0};
    Lures lures;
    float best = -INFINITY;
    const BotWalk *walk = bot_walks;

    look_ahead(player, &outlook);
    find_lures(world, player, restraints, &lures);
    if (!safe)
        outlook_add_dangers(&outlook, world);
    for (int i = 0; i < WALKS; i++) {
        const float danger = outlook.danger[i] + outlook.danger[WALKS + i];
        const float score = appeal_of(vec(outlook.x[i], outlook.y[i]), &lures, target) - danger;

        if (score > best) {
            best = score;
            walk = &bot_walks[i];
        }
    }
    return walk;
}

const BotWalk *bot_walk(const World *world, const Player *player)
{
    return choose_walk(world, player, NULL, 0);
}

/* Ahead of the target by as far as it will move while the shot flies, in whole units. */
static void aim_at(const World *world, SimInput *input, const Player *player,
                   const Creature *target)
{
    const float shot_speed =
        weapon_row(world, weapon_row(world, player->weapon.id)->shot_type)->travel_budget * 20.0f;
    const float ticks = vec_distance(target->pos, player->pos) / shot_speed * TICKS_PER_SECOND;
    const Vec2 lead = vec_scale(target->vel, target->ai_mode == AI_HOLD ? 0.0f : ticks + 2.0f);
    const Vec2 point = vec_add(target->pos, lead);

    if (isfinite(point.x) && isfinite(point.y)) {
        input->aim_x = roundf(point.x);
        input->aim_y = roundf(point.y);
    }
}

static bool should_fire(const Player *player, const Creature *target)
{
    const float distance = vec_distance(target->pos, player->pos);

    /* Far off, it lets the spread settle first. Reloads are never paid for. */
    return player->weapon.reload_timer <= 0.0f && distance < RANGE &&
           player->spread_heat * distance < 60.0f;
}

SimInput bot_steer(const World *world, int number, unsigned restraints)
{
    const Player *player = &world->player[number];
    const bool learning = world->settings.mode == SIM_TUTORIAL;
    SimInput input = sim_idle_input();

    if (world->settings.mode == SIM_TYPO || !(player->health > 0.0f))
        return input;
    if (world->tick % THINK_EVERY != 0)
        return world->input[number];

    const Creature *target = choose_target(world, player);

    input.keys = choose_walk(world, player, target, restraints)->keys;
    if (target)
        aim_at(world, &input, player, target);
    if (target ? should_fire(player, target) : learning && world->tutorial.stage == LESSON_FIRING)
        input.keys |= SIM_KEY_FIRE;
    else if (!target && player->weapon.ammo < player->weapon.clip_size)
        input.keys |= SIM_KEY_RELOAD;
    if (learning && world->tutorial.stage == LESSON_WALKING)
        input.keys |= SIM_KEY_UP;
    return input;
}
