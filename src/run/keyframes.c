/* The cache of moments that makes seeking quick. */
#include "run/keyframes.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_SPACING = 256, RECENT_SPACING = 32, FEWEST_EVEN = 2 };

static Moment *copy_into(Moment *copy, const Moment *moment)
{
    return memcpy(copy ? copy : memory_resize(NULL, sizeof *copy), moment, sizeof *copy);
}

/* Drops every other one. */
static void thin(Keyframes *keyframes)
{
    for (size_t i = 0; i < keyframes->even.count; i++) {
        if (i % 2 == 0)
            keyframes->even.items[i / 2] = keyframes->even.items[i];
        else
            free(keyframes->even.items[i]);
    }
    keyframes->even.count = (keyframes->even.count + 1) / 2;
    keyframes->spacing *= 2;
}

void keyframes_set_budget(Keyframes *keyframes, size_t bytes)
{
    const size_t room = bytes / sizeof(Moment);

    keyframes->even_limit =
        room > RECENT_KEYFRAMES + FEWEST_EVEN ? room - RECENT_KEYFRAMES : FEWEST_EVEN;
    if (keyframes->spacing == 0)
        keyframes->spacing = FIRST_SPACING;
    while (keyframes->even.count > keyframes->even_limit)
        thin(keyframes);
}

void keyframes_free(Keyframes *keyframes)
{
    keyframes_forget_after(keyframes, -1);
    free(keyframes->even.items);
}

void keyframes_offer(Keyframes *keyframes, const Moment *moment)
{
    const int32_t tick = moment->world.tick;
    Moment **recent = &keyframes->recent[tick / RECENT_SPACING % RECENT_KEYFRAMES];

    if (tick == (int32_t)keyframes->even.count * keyframes->spacing) {
        LIST_PUSH(&keyframes->even, copy_into(NULL, moment)); /* NOLINT(*-sizeof-expression) */
        if (keyframes->even.count > keyframes->even_limit)
            thin(keyframes);
    } else if (tick % RECENT_SPACING == 0 && !(*recent && (*recent)->world.tick == tick)) {
        *recent = copy_into(*recent, moment);
    }
}

const Moment *keyframes_find(const Keyframes *keyframes, int32_t tick)
{
    const size_t wanted = (size_t)(tick / keyframes->spacing), last = keyframes->even.count - 1;
    const Moment *best = keyframes->even.items[wanted < last ? wanted : last];

    for (int i = 0; i < RECENT_KEYFRAMES; i++) {
        const Moment *recent = keyframes->recent[i];

        if (recent && recent->world.tick <= tick && recent->world.tick > best->world.tick)
            best = recent;
    }
    return best;
}

void keyframes_forget_after(Keyframes *keyframes, int32_t tick)
{
    while (keyframes->even.count > 0 &&
           keyframes->even.items[keyframes->even.count - 1]->world.tick > tick)
        free(keyframes->even.items[--keyframes->even.count]);
    for (int i = 0; i < RECENT_KEYFRAMES; i++) {
        if (keyframes->recent[i] && keyframes->recent[i]->world.tick > tick) {
            free(keyframes->recent[i]);
            keyframes->recent[i] = NULL;
        }
    }
}
