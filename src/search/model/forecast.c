/* The end of the queue, less the levels and health that will be left, plus the risk of dying. */
#include "search/model/forecast.h"

#include "search/perks.h"
#include "sim/bot/danger.h"
#include "sim/queries.h"

#define TELEKINESIS 0.016f  /* seconds that it gains in each that is left */
#define MINIGUN_DRAG 0.022f /* and that the Mean Minigun loses, by its weight */
#define REWARD_SHARE 0.79f  /* so that experience in hand counts for more */
#define POINTS_A_KILL 34.0f
#define DOUBLING_GAIN 0.33f
#define BLAST_GAIN 0.44f
#define DANGER_SCALE 37.0f /* for closeness() */
#define THREAT_SHARE 0.37f /* of the bites that are near */
#define RISK_SCALE 81.0f

typedef struct {
    const Forecaster *forecaster;
    Backlog backlog;
    float danger; /* the bites that are near */
} Position;

const Temper usual_temper = {.pace = 0.32f, .hurry = 0.047f, .caution = 1.0f};

void forecaster_start(Forecaster *forecaster, const World *world)
{
    timetable_make(&forecaster->timetable, world);
    for (int level = 0; level < LEVELS_FORESEEN; level++)
        forecaster->thresholds[level] = (float)level_threshold(level);
}

/* It falls, and then fades. A second of that is 960 ms on the quest's clock. */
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
        danger += creature->contact_damage * closeness(distance, DANGER_SCALE);
    }
    job.distance /= at_least(weight, 1.0f);
    backlog->at_hand = job;
    backlog->corpses = corpses;
    position->danger = danger;
}

static float finish_with(const Position *position, int32_t weapon)
{
    const World *world = position->backlog.world;
    const QueueEnd queue = queue_play(&position->backlog, weapon);
    const float left = at_most(queue.end - quest_seconds(world), 60.0f);
    const float fetching = (has_perk(world, PERK_TELEKINETIC) ? TELEKINESIS : 0.0f) -
                           (weapon == WEAPON_MEAN_MINIGUN ? MINIGUN_DRAG : 0.0f);

    return queue.end + position->forecaster->temper.hurry * queue.work - fetching * left;
}

static float finish_of(const Position *position)
{
    const Pickings *pickings = &position->backlog.pickings;
    const float finish = finish_with(position, position->backlog.player->weapon.id);

    if (!pickings->weapon)
        return finish;
    return finish - at_least(finish - finish_with(position, pickings->weapon), 0.0f) *
                        pickings->weapon_chance;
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

    return load.reward * REWARD_SHARE + load.count * POINTS_A_KILL;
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
    const float soon_by = quest_seconds(world) + SOON;
    const float doubling =
        at_least(world->double_xp_timer, 0.0f) + position->backlog.pickings.doubling;
    float all = promise_of(&position->backlog.at_hand), soon = all;

    for (const Wave *wave = position->backlog.next; wave && wave < waves->items + waves->count;
         wave++) {
        if (wave_is_waiting(wave, world)) {
            all += promise_of(&wave->job);
            soon += wave->due < soon_by ? promise_of(&wave->job) : 0.0f;
        }
    }

    const float doubled = soon * (at_most(doubling / SOON, 1.5f) * DOUBLING_GAIN +
                                  BLAST_GAIN * blast_of(world, position->backlog.player));
    const float bloody = has_perk(world, PERK_BLOODY_MESS) ? 1.3f : 1.0f;

    return at_least(level_at(position->forecaster, (float)world->player[0].experience,
                             (all + doubled) * bloody + position->backlog.pickings.points),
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
        const float threat = safe ? 0.0f : THREAT_SHARE * position->danger;
        const float health = at_most(player->health + position->backlog.pickings.healing, 100.0f);

        risk += player->health > 0.0f
                    ? RISK_SCALE / (10.0f + health * health / (health + at_least(threat, 0.0f)))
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
    position.backlog.pickings = pickings_find(world, position.backlog.player);

    const float level = final_level(&position);

    if (world->settings.mode != SIM_QUEST) /* where perks cost nothing, and life is the point */
        return 0.5f * finish_of(&position) + 3.0f * (risk_of(&position) - level) -
               perks_worth(world);

    const float picks_left = level - (float)(world->player[0].level - world->perks.pending_count);
    const float finish =
        quest_is_cleared(world) ? quest_seconds(world) : finish_of(&position) + risk_of(&position);

    return finish - picks_left - perks_health_bonus(world, picks_left);
}
