/* Checking and applying edits. */
#include "sim/edits/edit.h"

#include <string.h>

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

/*
 * The length of the printable UTF-8 character that starts `text`, or 0. No locale can be relied on.
 */
static int character_length(const uint8_t *text)
{
    static const uint32_t least[] = {[2] = 0xa0, 0x800, 0x10000};
    const int length = *text >= 0xf0 ? 4 : *text >= 0xe0 ? 3 : 2;
    uint32_t code = *text & 0xffu >> length;

    if (*text < 0xc0)
        return *text >= ' ' && *text <= '~';
    for (int i = 1; i < length; i++) {
        if (text[i] >> 6 != 2)
            return 0;
        code = code << 6 | (text[i] & 0x3fu);
    }
    return code >= least[length] && code <= 0x10ffff && code >> 11 != 0xd800 >> 11 ? length : 0;
}

bool title_check(const char *title, SimError *error)
{
    if (!*title || strnlen(title, TITLE_SIZE) == TITLE_SIZE)
        return error_set(error, "a title must have from 1 to %d bytes", TITLE_SIZE - 1);
    for (int length; *title; title += length) {
        length = character_length((const uint8_t *)title);
        if (length == 0)
            return error_set(error, "a title must be printable UTF-8");
    }
    return true;
}

static bool check_wave(const Edit *edit, SimError *error)
{
    if (vec_is_outside(edit->pos, -10000.0f, 10000.0f))
        return error_set(error, "a wave's X and Y must be from -10000 to 10000");
    if (fabsf(edit->heading) > 100.0f)
        return error_set(error, "a wave's heading must be from -100 to 100");
    if (!(edit->value >= 0 && edit->value <= INT32_MAX))
        return error_set(error, "a wave's time must be from 0 to %d, not %.0f", INT32_MAX,
                         edit->value);
    return error_check_range("a template", edit->id, 0, TEMPLATE_IDS - 1, error) &&
           error_check_range("a wave's count", edit->amount, 1, MAX_CREATURES, error);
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
    case EDIT_WAVE:
        return check_wave(edit, error);
    case EDIT_TITLE:
        return title_check(edit->text, error);
    default:
        return true;
    }
}

static void press(Requests *requests, const char *keys)
{
    for (; *keys && requests->keystroke_count < MAX_KEYSTROKES; keys++)
        requests->keystrokes[requests->keystroke_count++] = (uint8_t)*keys;
}

static bool is_field(FieldRef ref, GroupId group, size_t offset)
{
    return ref.group == group && field_of(ref)->offset == offset;
}

/* Three fields have others that must follow them, or setting them would come to nothing. */
static void set_field(World *world, FieldRef ref, double value)
{
    const bool changes = value != field_read(world, ref);

    if (is_field(ref, GROUP_PLAYER, offsetof(Player, health))) {
        player_set_health(world, &world->player[ref.slot], (float)value,
                          cause_of(CAUSE_EDIT, NO_SLOT, 0));
        return;
    }
    field_write(world, ref, value);
    if (is_field(ref, GROUP_WEAPONS, offsetof(WeaponRow, clip_size)) && changes)
        weapons_refit_clips(world, ref.slot);
    if (is_field(ref, GROUP_QUEST_SPAWNS, offsetof(QuestSpawn, count)) && value > 0 &&
        ref.slot >= world->quest.spawn_count && !revision_of(world)->quest_list_fixed)
        world->quest.spawn_count = ref.slot + 1;
}

static void add_wave(World *world, const Edit *edit)
{
    if (!edit_fits(world, edit, NULL))
        return;
    world->quest.spawns[world->quest.spawn_count++] = (QuestSpawn){
        edit->pos.x, edit->pos.y, edit->heading, edit->id, (int32_t)edit->value, edit->amount,
    };
}

static void grant_bonus(World *world, int32_t id, int32_t amount)
{
    const Bonus bonus = {
        .bonus_id = id,
        .amount = amount == DEFAULT_AMOUNT ? bonus_spec(id)->amount : amount,
        .pos = world->player[0].pos,
    };

    bonus_apply(world, &world->player[0], &bonus, NO_SLOT);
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
        bonus_place(world, edit->id, edit->amount, edit->pos, cause_of(CAUSE_EDIT, NO_SLOT, 0));
        break;
    case EDIT_WAVE:
        add_wave(world, edit);
        break;
    case EDIT_TITLE:
        memcpy(world->title, edit->text, TITLE_SIZE);
        break;
    default:
        creature_spawn(world, edit->id, edit->pos, edit->heading, cause_of(CAUSE_EDIT, NO_SLOT, 0));
    }
}
