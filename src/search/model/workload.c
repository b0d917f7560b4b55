/*
 * The model's constants, here and in the files that use it, were fitted together: by small random
 * changes, kept as they shortened the 50 quests on random seeds at a narrow breadth.
 */
#include "search/model/workload.h"

#define CLOSE_RANGE 80.0f
#define BIG_HEALTH 250.0f

#define DEN_CHILDREN 0.93f /* a guess at what one will breed while it stands */
#define DEN_URGENCY 0.23f
#define WASTED_SHOTS 0.67f /* at each creature */
#define HALF_CROWD 9.4f    /* so many others give a shot half its reach */
#define WALK_PRICE 1.2f
#define MISSES 0.00051f /* seconds lost to them, for each unit of range */

enum { MAX_GENERATIONS = 8 };

static void add_offspring(Load *load, const Creature *creature)
{
    float children = 1.0f, reward = creature->reward_value;

    for (int age = 0; age < MAX_GENERATIONS && creature->size - 8.0f * (float)age > 35.0f; age++) {
        children *= 2.0f;
        reward *= 2.0f / 3.0f;
        load->count += children;
        load->health += children * creature->max_health * 0.25f;
        load->reward += children * reward;
    }
}

Load load_of(const Creature *creature)
{
    Load load = {1.0f, creature->health, creature->reward_value};

    if (creature->flags & FLAG_SPLITS) {
        add_offspring(&load, creature);
    } else if (creature->flags & FLAG_DEN) {
        load.count += DEN_CHILDREN;
        load.health += DEN_CHILDREN * 40.0f + DEN_URGENCY * creature->health;
    } else if (creature->ai_mode == AI_FLANK_LINKED || creature->ai_mode == AI_FOLLOW_TETHERED) {
        load.count *= 0.1f; /* it dies with its leader */
        load.health *= 0.1f;
    }
    return load;
}

float seconds_to_walk_in(const Creature *creature, Vec2 pos, Vec2 prey)
{
    if (!vec_is_outside(pos, -MARGIN, ARENA_SIZE + MARGIN))
        return 0.0f;

    const Vec2 out = vec_sub(pos, vec_clamp(pos, -MARGIN, ARENA_SIZE + MARGIN));
    const Vec2 way = vec_sub(pos, prey);
    const float share =
        at_least(fabsf(out.x) / (fabsf(way.x) + 1.0f), fabsf(out.y) / (fabsf(way.y) + 1.0f));
    const float speed = creature->move_speed * (creature->flags & FLAG_STOP_AND_GO ? 18.0f : 30.0f);

    return share * vec_length(way) / at_least(speed, 10.0f);
}

static Load load_sum(Load one, Load other, float times)
{
    return (Load){one.count + other.count * times, one.health + other.health * times,
                  one.reward + other.reward * times};
}

void job_add(Job *job, Load load, float times)
{
    Load *kind = load.health > BIG_HEALTH * load.count ? &job->big : &job->small;

    *kind = load_sum(*kind, load, times);
}

Load job_load(const Job *job)
{
    return load_sum(job->small, job->big, 1.0f);
}

/* Much of the last shot at each is wasted, but a shot that kills one may kill its neighbours. */
static float shots_for(Load load, float damage, float crowd)
{
    if (!(load.count > 0.0f))
        return 0.0f;

    const float each = load.health / (load.count * damage);

    return load.count * (each + WASTED_SHOTS) * (1.0f + each) / (crowd + each);
}

static float seconds_at(const Job *job, const Firepower *gun, float distance)
{
    const float others = at_least(job->small.count + job->big.count - 1.0f, 0.0f);
    const float crowd = 1.0f + (gun->crowd - 1.0f) * others / (others + HALF_CROWD);
    const float damage = firepower_damage(gun, distance);

    return gun->interval *
           (shots_for(job->small, damage, crowd) + shots_for(job->big, damage, crowd));
}

/* From afar it is slower, but never by more than the walk. */
float job_seconds(const Job *job, const Firepower *gun)
{
    const float close = seconds_at(job, gun, CLOSE_RANGE);
    const float extra = seconds_at(job, gun, job->distance) - close;
    const float walk = (job->distance - CLOSE_RANGE) / WALK_SPEED * WALK_PRICE;

    return close + (extra > 0.0f && walk > 0.0f ? extra * walk / (extra + walk) : 0.0f);
}

float job_delay(const Job *job, const Firepower *gun)
{
    const float within = at_most(job->farthest, gun->range);

    return within / gun->speed + (job->farthest - within) / WALK_SPEED + job->farthest * MISSES;
}
