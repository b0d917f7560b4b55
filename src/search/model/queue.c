/* Only the first few waves are judged one by one: some quests have hundreds. */
#include "search/model/queue.h"

#define STALL_SECONDS 3.0f
#define CORPSE_SECONDS 1.03f
#define USUAL_DISTANCE 400.0f
#define GUN_LIFE 15.0f /* seconds until it is as likely as not to have been exchanged */

#define SLOW_PACE 1.6f /* as a multiple of the quick one */
#define EARLY_DRAG 0.44f
#define EARLY_SECONDS 4.7f
#define HASTE 1.4f /* of Weapon Power Up and Reflex Boost */
#define REFLEX_WORTH 1.7f
#define FIRE_SHARE 0.25f /* of the time, that Fire Bullets can be had for */
#define MOST_FIRE_FACTOR 6.1f
#define FREEZE_TIMING 0.49f /* the chance that one is collected at the right time */
#define SPENT_SHARE 0.46f   /* of a reload, that an empty clip stands for */
#define USUAL_PATIENCE 0.63f

enum { WAVES_IN_SIGHT = 2 };

/* It is played for a quick player and for a slow one, since the truth may be either. */
enum { PACES = 2 };

typedef struct {
    float now;
    float paces[PACES];
    float busy[PACES];  /* until the last shot */
    float empty[PACES]; /* when the last corpse goes */
    float work;

    /* What shortens the jobs that come soon. */
    float haste_until, fire_until, fire_factor, credit, freeze_until, freeze_chance;
} Queue;

static float share_kept(float wait)
{
    return 1.0f / (1.0f + wait * wait * (1.0f / (GUN_LIFE * GUN_LIFE)));
}

void timetable_make(Timetable *timetable, const World *world)
{
    const Firepower usual = {.interval = 0.29f,
                             .flat = 280.0f,
                             .pellets = 1.0f,
                             .crowd = 2.0f,
                             .speed = 2000.0f,
                             .range = INFINITY};
    const Wave *waves = timetable->waves.items;

    waves_survey(&timetable->waves, world);
    for (int i = 0; i < timetable->waves.count; i++) {
        struct Later *later = &timetable->later[i];
        Job job = waves[i].job;

        job.distance = job.farthest = USUAL_DISTANCE;
        *later = (struct Later){job_seconds(&job, &usual), job_delay(&job, &usual), .ahead = job};
        for (int j = i + 1; j < timetable->waves.count; j++) {
            const float share = 0.3f * share_kept(waves[j].due - waves[i].due);

            job_add(&later->ahead, waves[j].job.small, share);
            job_add(&later->ahead, waves[j].job.big, share);
        }
        later->ahead_seconds = at_least(job_seconds(&later->ahead, &usual), 0.001f);
    }
}

/* What a faster gun, for so many seconds, leaves of some work. */
static float hasten(float work, float seconds, float factor)
{
    return work - clamped(seconds * factor, 0.0f, work) * (1.0f - 1.0f / factor);
}

/* When a wave comes, at one of the paces. */
static float arrival(const Queue *queue, int pace, float due)
{
    return at_least(at_most(due, queue->empty[pace] + STALL_SECONDS), queue->now);
}

/* When the quick player would start on it. */
static float next_start(const Queue *queue, float due)
{
    return at_least(arrival(queue, 0, due), queue->busy[0]);
}

/* Seconds. */
typedef struct {
    float work, delay; /* of shooting, and from the last shot to the last death */
    float least;       /* however fast the gun: the last creature must come within its reach */
} Cost;

/* The share of a creature's walk in that this gun must wait for. */
static float patience_of(const Firepower *gun)
{
    return gun->goes_beyond ? 0.38f : 1.0f;
}

static Cost cost_of(const Job *job, const Firepower *gun)
{
    return (Cost){job_seconds(job, gun), job_delay(job, gun), job->walk_in * patience_of(gun)};
}

/* How long the last corpse of a job that ends then will lie. */
static float corpse_time(const Queue *queue, float end)
{
    if (end < queue->freeze_until)
        return 0.0f;
    return CORPSE_SECONDS * (end < queue->now + SOON ? 1.0f - queue->freeze_chance : 1.0f);
}

static void queue_add(Queue *queue, float due, Cost cost)
{
    const float start = next_start(queue, due);
    float work = cost.work;

    if (start < queue->now + 3.0f * SOON) {
        work = hasten(work, queue->fire_until - start, queue->fire_factor);
        work = hasten(work, queue->haste_until - start, HASTE);

        const float helped = start < queue->now + SOON ? at_most(queue->credit, 0.5f * work) : 0.0f;

        queue->credit -= helped;
        work -= helped;
    }

    /* There is less luck to be had in the next few seconds. */
    const float wait = (start - queue->now) * (1.0f / EARLY_SECONDS);
    const float paced = work * (1.0f + EARLY_DRAG / (1.0f + wait * wait));

    for (int i = 0; i < PACES; i++) {
        const float comes = arrival(queue, i, due);

        queue->busy[i] = at_least(comes, queue->busy[i]) + paced * queue->paces[i];

        const float end = at_least(queue->busy[i], comes + cost.least) + cost.delay;

        queue->empty[i] = at_least(queue->empty[i], end + corpse_time(queue, end));
    }
    queue->work += work;
}

/* The seconds that the gun in hand is behind a full one. */
static float unreadiness(const Weapon *weapon, const Firepower *gun)
{
    if (weapon->reload_timer > 0.0f)
        return at_most(weapon->reload_timer, gun->reload);
    return gun->reload * SPENT_SHARE * (1.0f - weapon->ammo / at_least(weapon->clip_size, 1.0f));
}

static Queue queue_start(const Backlog *backlog, float unready)
{
    const World *world = backlog->world;
    const float now = quest_seconds(world);
    const float empty = now + backlog->corpses - (float)world->quest.stall_timer_ms / 1000.0f;

    return (Queue){
        .now = now,
        .paces = {backlog->pace, backlog->pace * SLOW_PACE},
        .busy = {now + unready, now + unready},
        .empty = {empty, empty},
        .haste_until =
            now + world->weapon_power_up_timer + REFLEX_WORTH * world->reflex_boost_timer,
        .fire_until = now + backlog->player->fire_bullets_timer,
        .credit = backlog->pickings.credit,
        .freeze_until = now + world->freeze_timer,
        .freeze_chance = backlog->pickings.freeze * FREEZE_TIMING,
    };
}

/* The gun is judged as it would be with its share of Fire Bullets, which the search can come by. */
static void allow_for_fire(Queue *queue, Firepower *gun, const Firepower *fire, const Job *job)
{
    const float seconds = job_seconds(job, gun);
    const float factor = seconds > 0.0f ? at_least(seconds / job_seconds(job, fire), 1.0f) : 1.0f;
    const float usual = 1.0f + FIRE_SHARE * (factor - 1.0f);

    gun->interval /= usual;
    queue->fire_factor = at_most(factor / usual, MOST_FIRE_FACTOR);
}

static Job job_seen_from(const Wave *wave, Vec2 place, float wait)
{
    const float gap = at_least(vec_distance(wave->centre, place) - wait * WALK_SPEED, 0.0f);
    Job job = wave->job;

    job.distance = job.farthest = sqrtf(gap * gap + wave->scatter);
    return job;
}

static float blend(float from, float to, float share)
{
    return from + (to - from) * share;
}

static void add_waves(Queue *queue, const Backlog *backlog, const Firepower *gun, int first)
{
    const Timetable *timetable = backlog->timetable;
    Cost ahead = {0}; /* of the waves out of sight, for each second of the usual */

    for (int i = first, seen = 0; i < timetable->waves.count; i++) {
        const Wave *wave = &timetable->waves.items[i];
        const struct Later *later = &timetable->later[i];

        if (!wave_is_waiting(wave, backlog->world))
            continue;

        const float wait = next_start(queue, wave->due) - queue->now, kept = share_kept(wait);
        const float walk_in = wave->job.walk_in * USUAL_PATIENCE;
        Cost own;

        if (seen == WAVES_IN_SIGHT)
            ahead = (Cost){job_seconds(&later->ahead, gun) / later->ahead_seconds,
                           job_delay(&later->ahead, gun), patience_of(gun)};
        if (seen++ < WAVES_IN_SIGHT) {
            const Job job = job_seen_from(wave, backlog->player->pos, wait);

            own = cost_of(&job, gun);
        } else {
            own = (Cost){later->seconds * ahead.work, ahead.delay, wave->job.walk_in * ahead.least};
        }
        queue_add(queue, wave->due,
                  (Cost){blend(later->seconds, own.work, kept),
                         blend(later->delay, own.delay, kept), blend(walk_in, own.least, kept)});
    }
}

QueueEnd queue_play(const Backlog *backlog, int32_t weapon)
{
    const Timetable *timetable = backlog->timetable;
    const Weapon *held = &backlog->player->weapon;
    const Wave *next = backlog->next;
    const int first = next ? (int)(next - timetable->waves.items) : timetable->waves.count;
    const Firepower fire = firepower_of(backlog->world, weapon, true);
    Firepower gun = firepower_of(backlog->world, weapon, false);
    Queue queue = queue_start(backlog, weapon == held->id ? unreadiness(held, &gun) : 0.0f);

    allow_for_fire(&queue, &gun, &fire, next ? &timetable->later[first].ahead : &backlog->at_hand);
    if (backlog->at_hand.farthest > 0.0f) {
        Cost cost = cost_of(&backlog->at_hand, queue.fire_until > queue.now ? &fire : &gun);

        cost.work = job_seconds(&backlog->at_hand, &gun); /* which queue_add() hastens */
        cost.least += cost.least > 0.0f ? at_least(backlog->world->freeze_timer, 0.0f) : 0.0f;
        queue_add(&queue, -INFINITY, cost);
    }
    add_waves(&queue, backlog, &gun, first);
    return (QueueEnd){0.5f * (queue.empty[0] + queue.empty[1]), queue.work};
}
