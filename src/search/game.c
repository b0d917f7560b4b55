/* A whole world takes as long to copy as a leg does to play, and most of it is room to spare. */
#include "search/game.h"

#include <string.h>
#include <sys/param.h>

#include "base/memory.h"

static bool is_unused(const Creature *creature)
{
    return creature->size == 0.0f && creature->death_timer == 0.0f;
}

Game *game_new(const World *world, bool inspected)
{
    Game *game = memory_zeroed(sizeof *game);
    const int least = slots_end(&world->active.creatures);

    game->world = *world;
    game->inspected = inspected;
    game->creatures_used = MAX_CREATURES;
    while (game->creatures_used > least && is_unused(&world->creatures[game->creatures_used - 1]))
        game->creatures_used--;
    return game;
}

Game *game_clone(const Game *game)
{
    return memcpy(memory_resize(NULL, sizeof *game), game, sizeof *game);
}

/* A spawn takes the first free slot. */
static int creatures_used(const Game *game)
{
    int used = game->creatures_used;

    while (used < MAX_CREATURES && !is_unused(&game->world.creatures[used]))
        used++;
    return used;
}

static void copy_between(Game *to, const Game *from, const void *start, const void *end)
{
    const char *first = start;

    memcpy((char *)to + (first - (const char *)from), first, (size_t)((const char *)end - first));
}

/* The rules read what a free creature's slot was left with, but not so for the other pools. */
void game_copy(Game *to, const Game *from)
{
    const World *world = &from->world;
    const int used = creatures_used(from), spoilt = creatures_used(to);

    copy_between(to, from, from, &world->creatures[MAX(used, spoilt)]);
    to->creatures_used = used;
    if (from->inspected) {
        copy_between(to, from, &world->creatures[OVERFLOW_SLOT], world->bonuses);
    } else {
        copy_between(to, from, &world->creatures[OVERFLOW_SLOT],
                     &world->projectiles[slots_end(&world->active.projectiles)]);
        copy_between(to, from, world->rockets, &world->rockets[slots_end(&world->active.rockets)]);
        copy_between(to, from, world->flames, &world->flames[slots_end(&world->active.flames)]);
        copy_between(to, from, world->smoke_alpha,
                     &world->smoke_alpha[slots_end(&world->active.smoke)]);
    }
    copy_between(to, from, world->bonuses, &world->quest.spawns[world->quest.spawn_count]);
    copy_between(to, from, &world->journal, world->journal.events);
}
