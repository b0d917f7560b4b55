/* The names that Typ-o gives its creatures. */
#include <string.h>

#include "sim/array.h"
#include "sim/error.h"
#include "sim/modes/modes.h"
#include "sim/rng.h"

enum {
    HIGH_SCORER = 0, /* in place of a number of parts */
    MAX_PARTS = 4,
    COMFORTABLE_LENGTH = 15,
    MAX_ROLLS = 10000, /* the original would roll for ever once all the short names are in use */
};

static const struct {
    const char *name;
} fragments[] = {
#include "data/typo_fragments.rows"
};

int typo_find_name(const World *world, const char *name, int other_than)
{
    FOR_EACH_SLOT (slot, &world->active.creatures) {
        const char *other = world->typo.names[slot];

        if (other[0] == name[0] && slot != other_than && strcmp(other, name) == 0)
            return slot;
    }
    return NO_SLOT;
}

static int roll_parts(World *world)
{
    static const struct {
        int32_t score_above, percent;
        int parts;
    } rows[] = {
        {120, 10, HIGH_SCORER}, {120, 80, 4}, {80, 80, 3}, {60, 40, 3}, {40, 80, 2}, {20, 40, 2},
    };

    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (world->score_xp > rows[i].score_above &&
            rng_draw(world, DRAW_TYPO) % 100 < rows[i].percent)
            return rows[i].parts;
    }
    return 1;
}

static void append(char name[TYPO_NAME_SIZE], const char *part)
{
    strncat(name, part, TYPO_NAME_SIZE - 1 - strlen(name));
}

/* The score table is taken to be empty, which gives its stand-in name. */
static void borrow_high_scorer(World *world, char name[TYPO_NAME_SIZE])
{
    if (!world->typo.scores_read)
        rng_skip(world, DRAW_TYPO, 101);
    world->typo.scores_read = true;
    append(name, "quickbrownfox");
}

static void roll_name(World *world, char name[TYPO_NAME_SIZE])
{
    const int count = roll_parts(world);
    int32_t parts[MAX_PARTS] = {0};

    memset(name, 0, TYPO_NAME_SIZE);
    if (count == HIGH_SCORER)
        borrow_high_scorer(world, name);
    for (int i = count - 1; i >= 0; i--) {
        const bool may_be_the = i == 0 && count > 1;

        parts[i] = rng_draw(world, DRAW_TYPO) % (COUNT_OF(fragments) - !may_be_the);
    }
    for (int i = 0; i < count; i++)
        append(name, fragments[parts[i]].name);
}

void typo_name_creature(World *world, int slot)
{
    char *name = world->typo.names[slot];
    int too_long = 0;

    for (int rolls = 0; rolls < MAX_ROLLS; rolls++) {
        roll_name(world, name);
        if (typo_find_name(world, name, slot) != NO_SLOT)
            continue;
        /* Oddity: after 100 refusals it takes one that may be too long to type. */
        if (strlen(name) <= COMFORTABLE_LENGTH || too_long++ == 100)
            return;
    }
}
