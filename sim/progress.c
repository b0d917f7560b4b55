/* Experience, levels and the end of a run. */
#include "sim/progress.h"

#include "sim/effects.h"
#include "sim/fmath.h"
#include "sim/queries.h"

void progress_reward(World *world, const Creature *creature)
{
    Player *one = &world->player[0];

    one->experience = fmath_add_to_int(one->experience, creature->reward_value);
}

void progress_copy_score(World *world)
{
    world->score_xp = world->player[0].experience;
}

int32_t level_threshold(int32_t level)
{
    if (level < 1)
        return 1000;

    /* level ^ 1.8, rounded where the original's x87 code rounds. */
    const double exponent = (double)1.8f * log2(level), whole = rint(exponent);
    const float power = ldexpf((float)exp2((double)(float)(exponent - whole)), (int)whole);
    const int32_t threshold = 1000 + to_int(power * 1000.0f);

    return threshold < 0 ? INT32_MAX : threshold; /* it overflows at level 3295 */
}

/* Spares most ticks the logarithm: (experience / 1000 - 1) ^ 5 is well below level ^ 9. */
static bool is_far_from_level(const Player *player)
{
    const double x = player->experience / 1000.0 - 1.0, level = player->level;
    const double cube = level * level * level;

    return level >= 1 && x * x * (x * x) * x < cube * cube * cube * 0.999;
}

void progress_level_up(World *world)
{
    Player *one = &world->player[0];

    if (is_far_from_level(one) || one->experience <= level_threshold(one->level))
        return;
    world->perks.pending_count++;
    one->level++;
    emit_player_event(world, EVENT_LEVEL, one, one->level);
    emit_sound(world, SOUND_LEVEL_UP, one->pos);
}

void progress_set_outcome(World *world, Outcome outcome)
{
    if (world->outcome != (int32_t)outcome)
        emit_event(world, EVENT_OUTCOME, (int32_t)outcome, world->player[0].pos);
    world->outcome = (int32_t)outcome;
}

void progress_death_check(World *world)
{
    const bool in_quest = world->settings.mode == SIM_QUEST;

    FOR_EACH_PLAYER (i, world) {
        if (!(world->player[i].health <= 0.0f && world->player[i].death_timer < 0.0f))
            return;
    }
    progress_set_outcome(world, in_quest ? OUTCOME_QUEST_FAILED : OUTCOME_GAME_OVER);
    world->run_active = false;
    if (world->music_tune_latch)
        tune_change(world, TUNE_SILENCE);
}
