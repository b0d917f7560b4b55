/* Ids by name and names by id. */
#include "sim/names.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <sys/param.h>

#include "sim/array.h"
#include "sim/error.h"
#include "sim/world.h"

typedef struct {
    const char *name;
} Name;

static const Name modes[] = {
    [SIM_SURVIVAL] = {"survival"}, [SIM_RUSH] = {"rush"},         [SIM_QUEST] = {"quest"},
    [SIM_TYPO] = {"typo"},         [SIM_TUTORIAL] = {"tutorial"},
};

static const Name creature_types[CREATURE_TYPES] = {
    {"zombie"}, {"lizard"}, {"alien"}, {"spider_sp1"}, {"spider_sp2"}, {"trooper"},
};

static const Name creature_flags[] = {
    [FLAG_POISONED] = {"poisoned"},
    [FLAG_POISONED_STRONG] = {"poisoned_strong"},
    [FLAG_DEN] = {"den"},
    [FLAG_SPLITS] = {"splits"},
    [FLAG_SHOOTS_PLASMA] = {"shoots_plasma"},
    [FLAG_LONG_ANIMATION] = {"long_animation"},
    [FLAG_STOP_AND_GO] = {"stop_and_go"},
    [FLAG_SHOOTS] = {"shoots"},
    [FLAG_CARRIER] = {"carrier"},
};

static const Name ai_modes[AI_MODES] = {
    {"flank"},           {"flank_tight"}, {"chase"}, {"follow"},     {"flank_linked"},
    {"follow_tethered"}, {"orbit"},       {"hold"},  {"flank_wide"},
};

static const Name outcomes[] = {
    [OUTCOME_RUNNING] = {"running"},
    [OUTCOME_GAME_OVER] = {"game_over"},
    [OUTCOME_QUEST_COMPLETED] = {"quest_completed"},
    [OUTCOME_QUEST_FAILED] = {"quest_failed"},
    [OUTCOME_TUTORIAL_DONE] = {"tutorial_done"},
};

static const Name keys[] = {
    [SIM_KEY_UP] = {"W"},    [SIM_KEY_LEFT] = {"A"},   [SIM_KEY_DOWN] = {"S"},
    [SIM_KEY_RIGHT] = {"D"}, [SIM_KEY_FIRE] = {"LMB"}, [SIM_KEY_RELOAD] = {"R"},
    [SIM_KEY_CHEAT] = {"G"},
};

static const Name draws[] = {
#include "data/draws.rows"
};

static const Name sounds[] = {
#include "data/sounds.rows"
};

static const Name events[EVENT_KINDS] = {
    {"hurt"}, {"death"}, {"shot"}, {"reload"}, {"weapon"},  {"spawn"},
    {"hit"},  {"kill"},  {"drop"}, {"pickup"}, {"level"},   {"perk_menu"},
    {"perk"}, {"wave"},  {"word"}, {"stage"},  {"outcome"},
};

static const Name causes[CAUSE_KINDS] = {
    {"none"},   {"bite"},   {"projectile"}, {"rocket"}, {"flame"}, {"perk"}, {"bonus"},
    {"poison"}, {"leader"}, {"trodden"},    {"edit"},   {"wave"},  {"den"},  {"kill"},
};

static const Name cues[CUE_KINDS] = {
    {"sound"},     {"tune"},      {"decal"}, {"corpse"}, {"scorch"}, {"blood"}, {"burst"},
    {"explosion"}, {"shockwave"}, {"ice"},   {"impact"}, {"muzzle"}, {"smoke"}, {"sparkle"},
};

static const Name weapon_families[WEAPON_FAMILIES] = {
    {"none"}, {"single"}, {"pellets"}, {"fan"}, {"rocket"}, {"swarm"}, {"flame"}, {"bubble"},
};

static const Name weapon_sources[] = {{"never"}, {"start"}, {"quest"}, {"hardcore"}, {"secret"}};
static const Name ammo_classes[] = {{"bullet"}, {"fuel"}, {"rocket"}, {"pulse"}, {"ion"}};

/* An id without a row gets another's, so a row is an id's own if the id is the row's index. */
#define OWN_NAME(lookup, first, id, column) \
    (lookup(id) - lookup(first) == (id) - (first) ? lookup(id)->column : NULL)

static const char *name_from_content(NameSet set, int32_t id)
{
    switch (set) {
    case NAMES_QUEST:
        return OWN_NAME(quest_spec, 1, id, number);
    case NAMES_WEAPON:
        return OWN_NAME(weapon_spec, 0, id, name);
    case NAMES_PERK:
        return perk_spec(id)->name;
    case NAMES_BONUS:
        return bonus_spec(id)->name;
    case NAMES_TEMPLATE:
        return template_spec(id)->name;
    case NAMES_ROCKET:
        return OWN_NAME(rocket_spec, 1, id, name);
    default:
        return OWN_NAME(flame_spec, 0, id, name);
    }
}

static const struct {
    const char *noun;
    int32_t limit;
    const Name *names; /* NULL where they are in the content tables */
} sets[NAME_SETS] = {
    [NAMES_NONE] = {"name", 0, NULL},
    [NAMES_MODE] = {"mode", COUNT_OF(modes), modes},
    [NAMES_QUEST] = {"quest", QUEST_IDS, NULL},
    [NAMES_WEAPON] = {"weapon", WEAPON_IDS, NULL},
    [NAMES_PERK] = {"perk", PERK_IDS, NULL},
    [NAMES_BONUS] = {"bonus", BONUS_IDS, NULL},
    [NAMES_TEMPLATE] = {"template", TEMPLATE_IDS, NULL},
    [NAMES_CREATURE_TYPE] = {"creature type", CREATURE_TYPES, creature_types},
    [NAMES_CREATURE_FLAG] = {"flag", COUNT_OF(creature_flags), creature_flags},
    [NAMES_AI_MODE] = {"steering mode", AI_MODES, ai_modes},
    [NAMES_ROCKET] = {"rocket type", ROCKET_TYPES, NULL},
    [NAMES_FLAME] = {"flame style", FLAME_STYLES, NULL},
    [NAMES_OUTCOME] = {"outcome", COUNT_OF(outcomes), outcomes},
    [NAMES_KEY] = {"key", COUNT_OF(keys), keys},
    [NAMES_DRAW] = {"draw purpose", DRAW_LABELS, draws},
    [NAMES_SOUND] = {"sound", SOUND_IDS, sounds},
    [NAMES_EVENT] = {"event", EVENT_KINDS, events},
    [NAMES_CAUSE] = {"cause", CAUSE_KINDS, causes},
    [NAMES_CUE] = {"cue", CUE_KINDS, cues},
    [NAMES_WEAPON_FAMILY] = {"family", WEAPON_FAMILIES, weapon_families},
    [NAMES_WEAPON_SOURCE] = {"source", COUNT_OF(weapon_sources), weapon_sources},
    [NAMES_AMMO_CLASS] = {"class of ammunition", COUNT_OF(ammo_classes), ammo_classes},
    [NAMES_PHASE] = {"phase", 0, NULL},
};

const char *names_noun(NameSet set)
{
    return sets[set].noun;
}

int32_t names_limit(NameSet set)
{
    return sets[set].limit;
}

const char *name_of(NameSet set, int32_t id)
{
    if (id < 0 || id >= sets[set].limit)
        return NULL;
    return sets[set].names ? sets[set].names[id].name : name_from_content(set, id);
}

bool name_lookup(NameSet set, const char *name, int32_t *id, SimError *error)
{
    Suggestion suggestion = {.wrong = name};

    for (int32_t i = 0; i < sets[set].limit; i++) {
        if (name_of(set, i) && strcasecmp(name_of(set, i), name) == 0) {
            *id = i;
            return true;
        }
    }
    if (set == NAMES_QUEST)
        return error_set(error, "unknown quest '%.64s'; quests are 1.1 to 5.10", name);
    for (int32_t i = 0; error && i < sets[set].limit; i++) {
        if (name_of(set, i))
            suggestion_offer(&suggestion, name_of(set, i));
    }
    return suggestion_fail(&suggestion, sets[set].noun, error);
}

enum { LONGEST_NAME = 64 };

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

int edit_distance(const char *a, const char *b)
{
    const int rows = (int)strnlen(a, LONGEST_NAME), columns = (int)strnlen(b, LONGEST_NAME);
    int d[LONGEST_NAME + 1][LONGEST_NAME + 1];

    for (int i = 0; i <= LONGEST_NAME; i++)
        d[i][0] = d[0][i] = i;
    for (int i = 1; i <= rows; i++) {
        for (int j = 1; j <= columns; j++) {
            d[i][j] = MIN(MIN(d[i - 1][j], d[i][j - 1]) + 1,
                          d[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                d[i][j] = MIN(d[i][j], d[i - 2][j - 2] + 1);
        }
    }
    return d[rows][columns];
}

void suggestion_offer(Suggestion *suggestion, const char *name)
{
    /* A name that holds the wrong one whole is a good guess, however much longer it is. */
    const bool holds_it = strlen(suggestion->wrong) > 2 && strstr(name, suggestion->wrong);
    const int distance = edit_distance(suggestion->wrong, name) * (holds_it ? 1 : 4);

    if (!suggestion->best || distance < suggestion->distance) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
}

bool suggestion_fail(const Suggestion *suggestion, const char *noun, SimError *error)
{
    if (!suggestion->best)
        return error_set(error, "unknown %s '%.64s'", noun, suggestion->wrong);
    return error_set(error, "unknown %s '%.64s'; did you mean '%s'?", noun, suggestion->wrong,
                     suggestion->best);
}
