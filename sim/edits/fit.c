/* What an edit would come to in a given world, so that none is taken and then silently lost. */
#include <string.h>

#include "sim/edits/edit.h"
#include "sim/error.h"
#include "sim/queries.h"
#include "sim/weapons/weapons.h"

static bool check_keystrokes(const World *world, size_t count, SimError *error)
{
    return (size_t)world->requests.keystroke_count + count <= MAX_KEYSTROKES ||
           error_set(error, "a tick takes at most %d keystrokes", MAX_KEYSTROKES);
}

static bool check_list(const World *world, SimError *error)
{
    return world->settings.mode == SIM_QUEST ||
           error_set(error, "only an arena or a quest has a list of waves, and this run is %s",
                     name_of(NAMES_MODE, (int32_t)world->settings.mode));
}

static bool check_entry(const World *world, int entry, SimError *error)
{
    return check_list(world, error) &&
           (entry < world->quest.spawn_count || !revision_of(world)->quest_list_fixed ||
            error_set(error, "under this run's older rules, only 'wave' adds to the list"));
}

bool edit_fits(const World *world, const Edit *edit, SimError *error)
{
    switch (edit->kind) {
    case EDIT_TYPE:
        return check_keystrokes(world, strlen(edit->text), error);
    case EDIT_BACKSPACE:
    case EDIT_SUBMIT:
        return check_keystrokes(world, 1, error);
    case EDIT_SET:
        return edit->field.group != GROUP_QUEST_SPAWNS ||
               check_entry(world, edit->field.slot, error);
    case EDIT_WAVE:
        return check_list(world, error) &&
               (world->quest.spawn_count < MAX_QUEST_SPAWNS ||
                error_set(error, "the list is full: it holds at most %d waves", MAX_QUEST_SPAWNS));
    default:
        return true;
    }
}

bool edit_may_not_fit(const Edit *edit)
{
    return edit->kind == EDIT_TYPE || edit->kind == EDIT_BACKSPACE || edit->kind == EDIT_SUBMIT ||
           edit->kind == EDIT_WAVE ||
           (edit->kind == EDIT_SET && edit->field.group == GROUP_QUEST_SPAWNS);
}

static const char *weapon_caveat(const World *world, int32_t weapon)
{
    if (world->settings.mode == SIM_RUSH && weapon != WEAPON_ASSAULT_RIFLE)
        return "Rush hands out its Assault Rifle again in every tick";
    if (world->settings.mode == SIM_TYPO && weapon != WEAPON_SHOTGUN)
        return "Typ-o hands out its Shotgun again in every tick";
    if (!weapon_is_unearned(world, weapon))
        return NULL;
    return weapon == WEAPON_SPLITTER_GUN
               ? "the next tick takes it away, unless unlocked_hardcore is 40 or more"
               : "the next tick takes it away, unless survival_reward_weapon_guard_id names it";
}

static const char *pick_caveat(const World *world, int32_t entry)
{
    if (world->perks.pending_count <= 0)
        return "there is no level to spend, so that did nothing";
    if (!perk_may_choose(world))
        return "no perk can be chosen now, so that did nothing";
    return entry > perk_choices_shown(world) ? "the offer is shorter, so that did nothing" : NULL;
}

static const char *amount_caveat(const Edit *edit)
{
    static const bool has_amount[BONUS_IDS] = {
        [BONUS_POINTS] = true,       [BONUS_WEAPON] = true, [BONUS_WEAPON_POWER_UP] = true,
        [BONUS_REFLEX_BOOST] = true, [BONUS_SHIELD] = true, [BONUS_FREEZE] = true,
        [BONUS_SPEED] = true,
    };

    return edit->amount == DEFAULT_AMOUNT || has_amount[edit->id]
               ? NULL
               : "this bonus does the same whatever its amount";
}

static const char *drop_caveat(const World *world, const Edit *edit)
{
    if (world->settings.mode == SIM_RUSH || world->settings.mode == SIM_TYPO)
        return "no bonus stays on the ground in this mode";
    for (int slot = 0; slot < MAX_BONUSES; slot++) {
        if (!group_slot_active(world, GROUP_BONUSES, slot))
            return amount_caveat(edit);
    }
    return "every slot for a bonus is in use, so none appeared";
}

static const char *set_caveat(const World *world, FieldRef ref, double value)
{
    if (ref.group == GROUP_PERK_CHOICES && world->perks.choices_dirty)
        return "the offer will be rolled again, unless perk_choices_dirty is cleared";
    if (ref.group == GROUP_PLAYER && field_of(ref)->offset == offsetof(Player, weapon.id))
        return weapon_caveat(world, (int32_t)value);
    return NULL;
}

const char *edit_caveat(const World *world, const Edit *edit)
{
    const SimMode mode = world->settings.mode;

    switch (edit->kind) {
    case EDIT_PERKS:
        return mode == SIM_RUSH || mode == SIM_TYPO ? "this mode has no perk menu" : NULL;
    case EDIT_PICK:
        return pick_caveat(world, edit->id);
    case EDIT_TYPE:
    case EDIT_BACKSPACE:
    case EDIT_SUBMIT:
        return mode == SIM_TYPO ? NULL : "only Typ-o takes keystrokes";
    case EDIT_TUTORIAL:
        return mode == SIM_TUTORIAL ? NULL : "only the tutorial has buttons";
    case EDIT_PAUSE:
        return mode == SIM_TYPO && edit->id ? "the pause stops nothing in Typ-o" : NULL;
    case EDIT_SET:
        return set_caveat(world, edit->field, edit->value);
    case EDIT_GIVE:
        return edit->amount >= world->settings.players ? "that player is not in the run"
                                                       : weapon_caveat(world, edit->id);
    case EDIT_BONUS:
        return amount_caveat(edit);
    case EDIT_DROP:
        return drop_caveat(world, edit);
    case EDIT_SPAWN:
        return slots_first_free(&world->active.creatures, MAX_CREATURES) == NO_SLOT
                   ? "every slot for a creature is in use, so none appeared"
                   : NULL;
    default:
        return NULL;
    }
}
