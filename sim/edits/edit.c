/* Checking and applying edits. */
#include "sim/edits/edit.h"

#include "sim/bonuses/bonuses.h"
#include "sim/creatures/creatures.h"
#include "sim/emit.h"
#include "sim/error.h"
#include "sim/modes/modes.h"
#include "sim/perks/perks.h"
#include "sim/player/player.h"
#include "sim/weapons/weapons.h"

static bool check_bonus(const Edit *edit, SimError *error)
{
    return error_check_range("a bonus", edit->id, 1, BONUS_IDS - 1, error) &&
           (edit->id != BONUS_WEAPON || edit->amount == DEFAULT_AMOUNT ||
            error_check_range("a weapon", edit->amount, 0, WEAPON_IDS - 1, error));
}

static bool check_text(const char *text, SimError *error)
{
    for (const char *at = text; *at; at++) {
        if ((uint8_t)*at < ' ' || (uint8_t)*at > '~')
            return error_set(error, "only printable ASCII can be typed");
    }
    return *text || error_set(error, "there is nothing to type");
}

bool edit_check(const Edit *edit, SimError *error)
{
    if (!isfinite(edit->pos.x) || !isfinite(edit->pos.y) || !isfinite(edit->heading))
        return error_set(error, "a place and a heading must be finite floats");
    switch (edit->kind) {
    case EDIT_PICK:
        return error_check_range("a pick", edit->id, 1, PERK_CHOICES, error);
    case EDIT_TYPE:
        return check_text(edit->text, error);
    case EDIT_DT:
        return isfinite((float)edit->value) ||
               error_set(error, "a frame's length must be a finite float");
    case EDIT_SET:
        return field_accepts(edit->field, edit->value, error);
    case EDIT_GIVE:
        return error_check_range("a weapon", edit->id, 0, WEAPON_IDS - 1, error) &&
               error_check_range("a player", edit->amount, 0, SIM_MAX_PLAYERS - 1, error);
    case EDIT_PERK:
        return error_check_range("a perk", edit->id, 1, PERK_IDS - 1, error);
    case EDIT_BONUS:
    case EDIT_DROP:
        return check_bonus(edit, error);
    case EDIT_SPAWN:
        return error_check_range("a template", edit->id, 0, TEMPLATE_IDS - 1, error);
    default:
        return true;
    }
}

static void press(Requests *requests, const char *keys)
{
    for (; *keys && requests->keystroke_count < MAX_KEYSTROKES; keys++)
        requests->keystrokes[requests->keystroke_count++] = (uint8_t)*keys;
}

static void set_field(World *world, FieldRef ref, double value)
{
    if (ref.group == GROUP_PLAYER && field_of(ref)->offset == offsetof(Player, health)) {
        player_set_health(world, &world->player[ref.slot], (float)value,
                          cause_of(CAUSE_EDIT, NO_SLOT, 0));
    } else {
        field_write(world, ref, value);
    }
}

static void grant_bonus(World *world, int32_t id, int32_t amount)
{
    const Bonus bonus = {
        .bonus_id = id,
        .amount = amount == DEFAULT_AMOUNT ? bonus_spec(id)->amount : amount,
        .pos = world->player[0].pos,
    };

    bonus_apply(world, &world->player[0], &bonus);
}

void edit_apply(World *world, const Edit *edit)
{
    Requests *requests = &world->requests;

    switch (edit->kind) {
    case EDIT_PERKS:
        requests->perk_menu = true;
        break;
    case EDIT_PICK:
        perks_pick(world, edit->id);
        break;
    case EDIT_TYPE:
        press(requests, edit->text);
        break;
    case EDIT_BACKSPACE:
        press(requests, (const char[]){TYPO_BACKSPACE, '\0'});
        break;
    case EDIT_SUBMIT:
        press(requests, (const char[]){TYPO_SUBMIT, '\0'});
        break;
    case EDIT_TUTORIAL:
        *(edit->id ? &requests->tutorial_repeat : &requests->tutorial_leave) = true;
        break;
    case EDIT_CONSOLE:
        world->gates.console_open = edit->id;
        break;
    case EDIT_PAUSE:
        world->gates.paused = edit->id;
        break;
    case EDIT_FREEZE:
        world->gates.engine_frozen = edit->id;
        break;
    case EDIT_DT:
        world->gates.frame_ms = (float)edit->value;
        break;
    case EDIT_SET:
        set_field(world, edit->field, edit->value);
        break;
    case EDIT_GIVE:
        weapon_assign(world, &world->player[edit->amount], edit->id);
        break;
    case EDIT_PERK:
        perk_apply(world, edit->id);
        break;
    case EDIT_BONUS:
        grant_bonus(world, edit->id, edit->amount);
        break;
    case EDIT_DROP:
        bonus_place(world, edit->id, edit->amount, edit->pos);
        break;
    default:
        creature_spawn(world, edit->id, edit->pos, edit->heading);
    }
}
