/* A seat whose inputs come from elsewhere, each for a tick. One that is late is played at once. */
#pragma once

#include "match/match.h"

enum { QUEUED_INPUTS = 64 };

typedef struct {
    SimInput held;
    uint8_t struck; /* keys held at any time since the last tick */
    TimedInput coming[QUEUED_INPUTS];
    int count;
} InputQueue;

InputQueue input_queue_idle(void);

/* It takes the place of any for later ticks. Nobody elsewhere has the cheat key. */
void input_queue_add(InputQueue *queue, int32_t tick, SimInput input);

/* The queue must stay where it is. */
InputSource input_queue_source(InputQueue *queue);
