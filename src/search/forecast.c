/* The end of the queue, less the levels and the health that will be left, plus the risk of dying.
 */
#include "search/forecast.h"

#include "search/perks.h"
#include "search/tune.h"
#include "sim/bot/danger.h"
#include "sim/queries.h"

#define HOVER_MS 650.0f /* that Telekinetic takes */
#define PICK_UP_RADIUS 26.0f

/* What is to be had from the ground, as far as it is likely to be reached. */
typedef struct {
    float credit, points, doubling, healing, freeze;
    const Bonus *weapon;
} Pickings;

typedef struct {
    const Forecaster *forecaster;
    Backlog backlog;
    Pickings pickings;
    float danger; /* the bites that are near */
} Position;

const Temper usual_temper = {0.4f, 0.08f, 1.0f};

void forecaster_start(Forecaster *forecaster, const World *world)
{
    timetable_make(&forecaster->timetable, world);
    for (int level = 0; level < LEVELS_FORESEEN; level++)
        forecaster->thresholds[level] = (float)level_threshold(level);
}

static float corpse_seconds(const Creature *creature)
{
    const float timer = creature->death_timer;

    return 0.96f * (timer > 0.0f ? timer / 28.0f + 0.5f : (timer + 10.0f) / 20.0f);
}

static void take_census(Position *position)
{
    Backlog *backlog = &position->backlog;
    const World *world = backlog->world;
    Job job = {0};
    float weight = 0.0f, danger = 0.0f, corpses = 0.0f;

    FOR_EACH_SLOT (slot, &world->active.creatures) {
        const Creature *creature = &world->creatures[slot];

        if (!is_alive(creature)) {
            corpses = at_least(corpses, corpse_seconds(creature));
            continue;
        }

        const Load load = load_of(creature);
        const float distance = vec_distance(creature->pos, backlog->player->pos);

        job_add(&job, load, 1.0f);
        weight += load.health + 50.0f;
        job.distance += distance * (load.health + 50.0f);
        job.farthest = at_least(job.farthest, distance + 1.0f);
        job.walk_in = at_least(job.walk_in,
                               seconds_to_walk_in(creature, creature->pos, backlog->player->pos));
        danger += creature->contact_damage * closeness(distance, T(11, 50.0f));
    }
    job.distance /= at_least(weight, 1.0f);
    backlog->at_hand = job;
    backlog->corpses = corpses;
    position->danger = danger;
}

static float seconds_to_collect(const Bonus *bonus, const World *world, const Player *player)
{
    const float speed = WALK_SPEED * (player->weapon.id == WEAPON_MEAN_MINIGUN ? 0.4f : 1.0f) *
                        (player->speed_bonus_timer > 0.0f ? 1.5f : 1.0f);
    const float walk = (vec_distance(bonus->pos, player->pos) - PICK_UP_RADIUS) / speed;

    if (!has_perk(world, PERK_TELEKINETIC))
        return walk;

    const bool aimed_at = vec_is_shorter(vec_sub(bonus->pos, player->aim), 24.0f);
    const float hovered = aimed_at ? (float)player->hover_ms : 0.0f;

    return at_most(walk, T(45, 1.5f) * at_least(HOVER_MS - hovered, 0.0f) / 1000.0f);
}

/* How likely a bonus is to be collected. */
static float reach_of(const Bonus *bonus, const Backlog *backlog)
{
    const float seconds =
        at_least(seconds_to_collect(bonus, backlog->world, backlog->player), 0.0f);

    return seconds < bonus->time_left ? T(22, 0.75f) / (1.0f + seconds / T(23, 2.0f)) : 0.0f;
}

static Pickings find_pickings(const Backlog *backlog)
{
    /* The seconds of shooting that each may save. */
    const float credits[BONUS_IDS] = {
        [BONUS_NUKE] = T(24, 2.0f),
        [BONUS_FIRE_BULLETS] = T(25, 4.0f),
        [BONUS_WEAPON_POWER_UP] = T(26, 2.5f),
        [BONUS_SHOCK_CHAIN] = T(27, 1.5f),
        [BONUS_FIREBLAST] = T(28, 0.7f),
        [BONUS_REFLEX_BOOST] = 0.7f,
    };
    const Bonus *bonuses = backlog->world->bonuses;
    Pickings pickings = {0};

    for (const Bonus *bonus = bonuses; bonus < bonuses + MAX_BONUSES; bonus++) {
        if (bonus->bonus_id == BONUS_NONE || bonus->picked)
            continue;

        const float reach = reach_of(bonus, backlog);

        pickings.credit += credits[bonus->bonus_id] * reach;
        if (bonus->bonus_id == BONUS_POINTS)
            pickings.points += (float)bonus->amount * reach;
        else if (bonus->bonus_id == BONUS_DOUBLE_EXPERIENCE)
            pickings.doubling += SOON * reach;
        else if (bonus->bonus_id == BONUS_FREEZE)
            pickings.freeze = reach;
        else if (bonus->bonus_id == BONUS_MEDIKIT)
            pickings.healing += 10.0f * reach;
        else if (bonus->bonus_id == BONUS_WEAPON)
            pickings.weapon = bonus;
    }
    return pickings;
}

static float finish_with(const Position *position, int32_t weapon)
{
    const World *world = position->backlog.world;
    const QueueEnd queue = queue_play(&position->backlog, weapon);
    const float left = at_most(queue.end - (float)world->quest.timeline_ms / 1000.0f, 60.0f);
    const float fetching = (has_perk(world, PERK_TELEKINETIC) ? T(46, 0.03f) : 0.0f) -
                           (weapon == WEAPON_MEAN_MINIGUN ? T(47, 0.02f) : 0.0f);

    return queue.end + position->forecaster->temper.hurry * queue.work - fetching * left;
}

static float finish_of(const Position *position)
{
    const Bonus *weapon = position->pickings.weapon;
    const float finish = finish_with(position, position->backlog.player->weapon.id);

    if (!weapon)
        return finish;
    return finish - at_least(finish - finish_with(position, weapon->amount), 0.0f) *
                        reach_of(weapon, &position->backlog);
}

/* With a fraction for the way to the next, as far as that may yet be made up. */
static float level_at(const Forecaster *forecaster, float experience, float to_come)
{
    const float *thresholds = forecaster->thresholds;
    const float total = experience + to_come;
    int level = 1;

    while (level < LEVELS_FORESEEN - 1 && total > thresholds[level])
        level++;

    const float fraction =
        (total - thresholds[level - 1]) / (thresholds[level] - thresholds[level - 1]);

    return (float)level + fraction * (to_come + 1000.0f) / (to_come + 2000.0f);
}

/* A creature is worth more than its reward: it is also a chance of Points. */
static float promise_of(const Job *job)
{
    const Load load = job_load(job);

    return load.reward * T(30, 1.0f) + load.count * T(48, 40.0f);
}

/* What a blast kills dies twice, and pays twice. */
static float blast_of(const World *world, const Player *player)
{
    const WeaponRow *row = weapon_row(world, player->weapon.id);

    return row->ammo_class == AMMO_ROCKET ? rocket_spec(row->shot_type)->blast_scale : 0.0f;
}

static float final_level(const Position *position)
{
    const World *world = position->backlog.world;
    const Waves *waves = &position->forecaster->timetable.waves;
    const float soon_by = (float)world->quest.timeline_ms / 1000.0f + SOON;
    const float doubling = at_least(world->double_xp_timer, 0.0f) + position->pickings.doubling;
    float all = promise_of(&position->backlog.at_hand), soon = T(49, 0.5f) * all;

    for (const Wave *wave = position->backlog.next; wave && wave < waves->items + waves->count;
         wave++) {
        if (wave_is_waiting(wave, world)) {
            all += promise_of(&wave->job);
            soon += wave->due < soon_by ? promise_of(&wave->job) : 0.0f;
        }
    }

    const float doubled = soon * (at_most(doubling / SOON, 1.5f) * T(31, 0.7f) +
                                  T(74, 0.5f) * blast_of(world, position->backlog.player));
    const float bloody = has_perk(world, PERK_BLOODY_MESS) ? 1.3f : 1.0f;

    return at_least(level_at(position->forecaster, (float)world->player[0].experience,
                             (all + doubled) * bloody + position->pickings.points),
                    (float)world->player[0].level);
}

/* Each point of health matters more than the one before it. */
static float risk_of(const Position *position)
{
    const World *world = position->backlog.world;
    float risk = has_perk(world, PERK_DEATH_CLOCK) ? 20.0f : 0.0f;

    FOR_EACH_PLAYER (i, world) {
        const Player *player = &world->player[i];
        const bool safe = player->shield_timer > 0.5f || world->freeze_timer > 0.5f;
        const float threat = safe ? 0.0f : T(32, 0.3f) * position->danger;
        const float health = at_most(player->health + position->pickings.healing, 100.0f);

        risk += player->health > 0.0f
                    ? T(33, 80.0f) / (10.0f + health * health / (health + at_least(threat, 0.0f)))
                    : 100.0f;
    }
    return risk * position->forecaster->temper.caution;
}

static const Player *leading_player(const World *world)
{
    return &world->player[world->settings.players == 2 && !(world->player[0].health > 0.0f)];
}

float forecast(const Forecaster *forecaster, const World *world)
{
    Position position = {
        forecaster,
        .backlog = {&forecaster->timetable, world, leading_player(world),
                    waves_next(&forecaster->timetable.waves, world),
                    .pace = forecaster->temper.pace},
    };

    take_census(&position);
    position.pickings = find_pickings(&position.backlog);
    position.backlog.credit = position.pickings.credit;
    position.backlog.freeze = position.pickings.freeze;

    const float level = final_level(&position);

    if (world->settings.mode != SIM_QUEST)
        return 0.5f * finish_of(&position) + 3.0f * (risk_of(&position) - level) -
               perks_worth(world);

    const float picks_left = level - (float)(world->player[0].level - world->perks.pending_count);
    const float finish = quest_is_cleared(world) ? (float)world->quest.timeline_ms / 1000.0f
                                                 : finish_of(&position) + risk_of(&position);

    return finish - picks_left - perks_health_bonus(world, picks_left);
}
