/* What lasts from one evaluation to the next: at()'s moments, and random()'s generator. */
#include "expr/walk.h"

enum { FUEL_PER_TICK = 500 };

int evaluator_choose_visit(Evaluator *evaluator, int32_t tick)
{
    for (int behind = 0; behind <= 1; behind++) {
        for (int i = 0; i < EVALUATOR_MOMENTS; i++) {
            const Moment *moment = evaluator->visits[i].moment;

            if (moment && !evaluator->visits[i].busy && moment->world.tick == tick - behind)
                return i;
        }
    }
    for (int tries = 0; tries < EVALUATOR_MOMENTS; tries++) {
        evaluator->next_visit = (evaluator->next_visit + 1) % EVALUATOR_MOMENTS;
        if (!evaluator->visits[evaluator->next_visit].busy)
            return evaluator->next_visit;
    }
    return -1;
}

const World *evaluator_visit(Evaluator *evaluator, int index, int32_t tick)
{
    Moment **moment = &evaluator->visits[index].moment;
    int32_t from = run_keyframe_before(evaluator->run, tick);

    if (!*moment)
        *moment = memory_zeroed(sizeof **moment);
    if ((*moment)->world.tick > from && (*moment)->world.tick <= tick)
        from = (*moment)->world.tick;
    evaluator->fuel -= (int64_t)FUEL_PER_TICK * (tick - from + 1);
    return run_seek(evaluator->run, *moment, tick) ? &(*moment)->world : NULL;
}

/* SplitMix64, which is as good from one seed as from the next. */
uint64_t evaluator_roll(Evaluator *evaluator, uint32_t seed)
{
    uint64_t bits = seed + ++evaluator->rolls * 0x9e3779b97f4a7c15;

    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

void evaluator_reset(Evaluator *evaluator, Run *run)
{
    for (int i = 0; i < EVALUATOR_MOMENTS; i++)
        free(evaluator->visits[i].moment);
    *evaluator =
        (Evaluator){.run = run, .fuel = evaluator->fuel, .interrupt = evaluator->interrupt};
}
