/* The cache of moments that makes seeking quick. */
#include "run/keyframes.h"

#include <stdlib.h>
#include <string.h>

#include "base/clamp.h"

enum { FIRST_SPACING = 256, FEWEST_RECENT = 16, FEWEST_EVEN = 2, FORGOTTEN = -1 };

static Moment *copy_into(const Keyframes *keyframes, Moment *copy, const Moment *moment)
{
    return memcpy(copy ? copy : memory_resize(NULL, sizeof *copy), moment, keyframes->moment_bytes);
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
    const int room = (int)(bytes / keyframes->moment_bytes);

    keyframes->recent_limit = clamp(room / 4, FEWEST_RECENT, MOST_RECENT);
    keyframes->even_limit = (size_t)clamp(room - keyframes->recent_limit, FEWEST_EVEN, INT32_MAX);
    if (keyframes->spacing == 0)
        keyframes->spacing = FIRST_SPACING;
    while (keyframes->even.count > keyframes->even_limit)
        thin(keyframes);
}

void keyframes_free(Keyframes *keyframes)
{
    keyframes_forget_after(keyframes, -1, 0);
    for (int i = 0; i < MOST_RECENT; i++)
        free(keyframes->recent[i]);
    free(keyframes->pinned);
    free(keyframes->even.items);
}

static bool leads_up_to(const Keyframes *keyframes, const Moment *recent, int32_t tick)
{
    return recent && recent->world.tick != FORGOTTEN && recent->world.tick <= tick &&
           tick - recent->world.tick < keyframes->recent_limit * RECENT_SPACING;
}

void keyframes_offer(Keyframes *keyframes, const Moment *moment, int32_t shown)
{
    const int32_t tick = moment->world.tick;
    Moment **recent = &keyframes->recent[tick / RECENT_SPACING % keyframes->recent_limit];

    if (tick == (int32_t)keyframes->even.count * keyframes->spacing) {
        /* NOLINTNEXTLINE(*-sizeof-expression) */
        LIST_PUSH(&keyframes->even, copy_into(keyframes, NULL, moment));
        if (keyframes->even.count > keyframes->even_limit)
            thin(keyframes);
    } else if (tick % RECENT_SPACING == 0 && !(*recent && (*recent)->world.tick == tick) &&
               !leads_up_to(keyframes, *recent, shown)) {
        *recent = copy_into(keyframes, *recent, moment);
    }
}

void keyframes_pin(Keyframes *keyframes, const Moment *moment)
{
    keyframes->pinned = copy_into(keyframes, keyframes->pinned, moment);
}

void keyframes_share(Keyframes *keyframes, const Keyframes *other, int32_t tick)
{
    while (keyframes->spacing < other->spacing)
        thin(keyframes);
    for (size_t i = 1; i < other->even.count && other->even.items[i]->world.tick <= tick; i++)
        keyframes_offer(keyframes, other->even.items[i], 0);
    keyframes_pin(keyframes, keyframes_find(other, tick));
}

static const Moment *nearer(const Moment *best, const Moment *other, int32_t tick)
{
    return other && other->world.tick <= tick && other->world.tick > best->world.tick ? other
                                                                                      : best;
}

const Moment *keyframes_find(const Keyframes *keyframes, int32_t tick)
{
    const size_t wanted = (size_t)(tick / keyframes->spacing), last = keyframes->even.count - 1;
    const Moment *best = keyframes->even.items[wanted < last ? wanted : last];

    for (int i = 0; i < MOST_RECENT; i++)
        best = nearer(best, keyframes->recent[i], tick);
    return nearer(best, keyframes->pinned, tick);
}

void keyframes_keep_edited(Keyframes *keyframes, const Moment *moment)
{
    Moment **edited = &keyframes->edited[moment->world.tick % RECENT_SPACING];

    *edited = copy_into(keyframes, *edited, moment);
}

const Moment *keyframes_find_edited(const Keyframes *keyframes, int32_t tick)
{
    const Moment *edited = keyframes->edited[tick % RECENT_SPACING];

    return edited && edited->world.tick == tick ? edited : NULL;
}

void keyframes_forget_after(Keyframes *keyframes, int32_t tick, size_t edits)
{
    while (keyframes->even.count > 0 &&
           keyframes->even.items[keyframes->even.count - 1]->world.tick > tick)
        free(keyframes->even.items[--keyframes->even.count]);
    /* These are wanted again at once, so their memory stays. */
    for (int i = 0; i < MOST_RECENT; i++) {
        if (keyframes->recent[i] && keyframes->recent[i]->world.tick > tick)
            keyframes->recent[i]->world.tick = FORGOTTEN;
    }
    if (keyframes->pinned && keyframes->pinned->world.tick > tick)
        keyframes->pinned->world.tick = FORGOTTEN;
    for (int i = 0; i < RECENT_SPACING; i++) {
        const Moment *edited = keyframes->edited[i];

        if (edited && (edited->world.tick > tick ||
                       (edited->world.tick == tick && edited->edits_done > edits))) {
            free(keyframes->edited[i]);
            keyframes->edited[i] = NULL;
        }
    }
}
