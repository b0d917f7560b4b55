/* Holding inputs until their ticks come. */
#include "match/input_queue.h"

#include <string.h>

InputQueue input_queue_idle(void)
{
    return (InputQueue){.held = sim_idle_input()};
}

static void take_first(InputQueue *queue)
{
    queue->held = queue->coming[0].input;
    queue->struck |= queue->held.keys;
    queue->count--;
    memmove(queue->coming, queue->coming + 1, (size_t)queue->count * sizeof *queue->coming);
}

void input_queue_add(InputQueue *queue, int32_t tick, SimInput input)
{
    input.keys &= (uint8_t)~SIM_KEY_CHEAT;
    while (queue->count > 0 && queue->coming[queue->count - 1].tick > tick)
        queue->count--;
    if (queue->count > 0 && timeline_same_input(&queue->coming[queue->count - 1].input, &input))
        return;
    if (queue->count == QUEUED_INPUTS)
        take_first(queue);
    queue->coming[queue->count++] = (TimedInput){tick, input};
}

static SimInput input_for_tick(void *source, const World *world, int player)
{
    InputQueue *queue = source;

    (void)player;
    while (queue->count > 0 && queue->coming[0].tick <= world->tick)
        take_first(queue);

    SimInput input = queue->held;

    input.keys |= queue->struck;
    queue->struck = 0;
    return input;
}

InputSource input_queue_source(InputQueue *queue)
{
    return (InputSource){input_for_tick, queue};
}
