/* The bot's choices: perks, Typ-o's words, the tutorial's last button, and keeping its weapon. */
#include <string.h>

#include "sim/bot/bot.h"
#include "sim/queries.h"

enum { TICKS_PER_KEYSTROKE = 5 };

/* How much it likes each perk. Those not listed are 0. */
static const int8_t perk_ranks[PERK_IDS] = {
    [PERK_URANIUM_FILLED_BULLETS] = 9,
    [PERK_BARREL_GREASER] = 8,
    [PERK_FASTSHOT] = 7,
    [PERK_FASTLOADER] = 7,
    [PERK_LONG_DISTANCE_RUNNER] = 7,
    [PERK_SHARPSHOOTER] = 6,
    [PERK_REGENERATION] = 6,
    [PERK_DOCTOR] = 6,
    [PERK_POISON_BULLETS] = 6,
    [PERK_AMMO_MANIAC] = 5,
    [PERK_HOT_TEMPERED] = 5,
    [PERK_FIRE_CAUGH] = 5,
    [PERK_EVIL_EYES] = 4,
    [PERK_RADIOACTIVE] = 4,
    [PERK_NINJA] = 4,
    [PERK_DODGER] = 4,
    [PERK_BONUS_MAGNET] = 3,
    [PERK_UNSTOPPABLE] = 3,
    [PERK_ANGRY_RELOADER] = 3,
    [PERK_TOUGH_RELOADER] = 2,
    [PERK_MR_MELEE] = 2,
    [PERK_INSTANT_WINNER] = 1,
    [PERK_RANDOM_WEAPON] = -1,
    [PERK_MY_FAVOURITE_WEAPON] = -2,
    [PERK_ALTERNATE_WEAPON] = -3,
    [PERK_JINXED] = -3,
    [PERK_BREATHING_ROOM] = -4,
    [PERK_HIGHLANDER] = -5,
    [PERK_FATAL_LOTTERY] = -6,
    [PERK_INFERNAL_CONTRACT] = -7,
    [PERK_DEATH_CLOCK] = -8,
    [PERK_GRIM_DEAL] = -9,
};

int bot_perk_rank(int32_t perk)
{
    return perk_ranks[perk];
}

static int rank_of(int32_t perk, unsigned restraints)
{
    const bool swaps = perk == PERK_RANDOM_WEAPON || perk == PERK_ALTERNATE_WEAPON;

    return swaps && restraints & BOT_KEEP_WEAPON ? INT8_MIN : perk_ranks[perk];
}

/* Like a person, it opens the menu in one tick and picks after it. */
static bool choose_perk(const World *world, unsigned restraints, Edit *edit)
{
    const int32_t *offer = world->perks.choices;
    int best = 0;

    for (int i = 1; i < perk_choices_shown(world); i++) {
        if (rank_of(offer[i], restraints) > rank_of(offer[best], restraints))
            best = i;
    }
    if (world->perks.choices_dirty)
        edit->kind = EDIT_PERKS;
    else
        *edit = (Edit){.kind = EDIT_PICK, .id = best + 1};
    return !world->gates.paused;
}

/* The name of the nearest living creature that begins with what has been typed, or NULL. */
static const char *word_to_type(const World *world)
{
    const char *best = NULL;
    float least = 520.0f; /* further off, the pellets scatter round it */

    FOR_EACH_SLOT (slot, &world->active.creatures) {
        const char *name = world->typo.names[slot];
        const float distance = vec_distance(world->creatures[slot].pos, world->player[0].pos);

        if (world->creatures[slot].death_timer == ALIVE && distance < least && name[0] &&
            strlen(name) <= TYPO_BUFFER_LIMIT &&
            strncmp(name, world->typo.buffer, (size_t)world->typo.length) == 0) {
            best = name;
            least = distance;
        }
    }
    return best;
}

static bool type_a_key(const World *world, Edit *edit)
{
    const size_t typed = (size_t)world->typo.length;

    if (world->tick % TICKS_PER_KEYSTROKE != 0 || !(world->player[0].health > 0.0f))
        return false;

    const char *word = word_to_type(world);

    if (word && strlen(word) > typed)
        *edit = (Edit){.kind = EDIT_TYPE, .text = {word[typed]}};
    else
        edit->kind = word ? EDIT_SUBMIT : EDIT_BACKSPACE;
    return word || typed > 0;
}

/* A weapon that is dropped at a player's feet is collected in the same tick. */
static bool take_weapon_back(const World *world, Edit *edit)
{
    const Journal *journal = &world->journal;

    for (const Event *event = journal->events; event < journal->events + journal->events_stepped;
         event++) {
        if (event->kind == EVENT_PICKUP && event->id == BONUS_WEAPON &&
            event->phase != PHASE_EDIT &&
            world->player[event->player].weapon.id == (int32_t)event->amount) {
            *edit = (Edit){.kind = EDIT_GIVE,
                           .id = journal->weapons_before[event->player],
                           .amount = event->player};
            return true;
        }
    }
    return false;
}

/* Steering round weapons would cost most to the gun that makes most of them drop, the Pistol. */
static bool clear_weapon_away(const World *world, Edit *edit)
{
    for (int slot = 0; slot < MAX_BONUSES; slot++) {
        if (world->bonuses[slot].bonus_id == BONUS_WEAPON && !world->bonuses[slot].picked) {
            const int field = field_lookup(GROUP_BONUSES, "bonus_id", NULL);

            *edit = (Edit){.kind = EDIT_SET,
                           .field = field_ref(GROUP_BONUSES, field, slot),
                           .value = BONUS_NONE};
            return true;
        }
    }
    return false;
}

bool bot_choose(const World *world, unsigned restraints, Edit *edit)
{
    if (restraints & BOT_KEEP_WEAPON &&
        (take_weapon_back(world, edit) || clear_weapon_away(world, edit)))
        return true;
    *edit = (Edit){.kind = EDIT_TUTORIAL};
    if (world->outcome != OUTCOME_RUNNING)
        return false;
    if (world->settings.mode == SIM_TYPO)
        return type_a_key(world, edit);
    if (perk_may_choose(world) && !(restraints & BOT_NO_PERKS))
        return choose_perk(world, restraints, edit);
    return world->settings.mode == SIM_TUTORIAL && world->tutorial.stage == LESSON_READY &&
           world->tutorial.prompt_alpha == 1.0f;
}
