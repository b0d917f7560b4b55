/* What the rules can tell a menu, a display or a bot. Nothing here changes a world. */
#pragma once

#include "sim/world.h"

enum { PRACTICE_WAVES = 7 }; /* of the tutorial */

/* The experience that must be exceeded to leave `level`. */
int32_t level_threshold(int32_t level);

/* Whether a level-up is waiting and can be spent now. */
bool perk_may_choose(const World *world);

/* How many of perks.choices the menu shows. They are rolled by the time of EVENT_PERK_MENU. */
int perk_choices_shown(const World *world);

/* Whether a random pick can yield it in a run with these settings. */
bool weapon_is_available(const SimSettings *settings, int32_t weapon);
bool perk_is_unlocked(const SimSettings *settings, int32_t perk);

/* What a template breeds, or NULL; and how many others it brings in its formation. */
const Den *template_den(int32_t template_id);
int32_t template_followers(int32_t template_id);

/* How near a point must come to touch the creature. */
static inline float creature_hit_radius(const Creature *creature)
{
    return creature->size * 0.14285715f + 3.0f;
}

/* Whether it is on the ground, to be picked up. */
static inline bool bonus_is_lying(const Bonus *bonus)
{
    return bonus->bonus_id != BONUS_NONE && !bonus->picked;
}

/* The first creature that a circle touches, or NO_SLOT. Fallen ones don't count. */
int creature_first_touched(const World *world, Vec2 centre, float radius);

/* "1.1 Land Hostile" or "Arena"; but a custom quest's own title, unless that is empty. */
void quest_title(int32_t ordinal, const char *custom, char title[TITLE_SIZE]);

/* A quest's score, in milliseconds: `final` is `timeline` less both bonuses. Lower is better. */
typedef struct {
    int32_t timeline, health_bonus, perk_bonus, final;
} QuestTime;

QuestTime quest_time(const World *world);
