/* Inputs in spells, which change seldom enough for a run to be read and shrunk. */
#include "lab/fuzz/hands.h"

#include "sim/array.h"
#include "sim/bot/bot.h"
#include "sim/creatures/creatures.h"
#include "sim/fmath.h"
#include "sim/queries.h"

enum { GLANCE_TICKS = 6, TAP_TICKS = 3 };
enum { MOVE_KEYS = SIM_KEY_UP | SIM_KEY_LEFT | SIM_KEY_DOWN | SIM_KEY_RIGHT };

Vec2 hands_point_near(Dice *dice, Vec2 from, int least, int most)
{
    const float angle = dice_fraction(dice) * FULL_TURN;
    const Vec2 point = vec_add(from, fmath_polar(angle, (float)dice_between(dice, least, most)));

    return vec(roundf(point.x), roundf(point.y));
}

/* A bonus, a creature, or nothing much. */
static Vec2 choose_sight(Dice *dice, const World *world, Vec2 from)
{
    const int first = dice_below(dice, MAX_BONUSES);

    if (dice_one_in(dice, 2)) {
        for (int i = 0; i < MAX_BONUSES; i++) {
            const Bonus *bonus = &world->bonuses[(first + i) % MAX_BONUSES];

            if (bonus_is_lying(bonus))
                return hands_point_near(dice, bonus->pos, 0, 8);
        }
    }
    if (dice_one_in(dice, 3))
        return hands_point_near(dice, from, 0, 500);
    return hands_point_near(dice, world->creatures[creature_nearest_living(world, from)].pos, 0, 8);
}

static void choose_aim(SimInput *input, Dice *dice, const World *world, Vec2 from)
{
    Vec2 aim = choose_sight(dice, world, from);

    input->aim = dice_one_in(dice, 3) ? (uint8_t)dice_between(dice, SIM_AIM_OFFSET, SIM_AIM_MOUSE)
                                      : SIM_AIM_POINT;
    if (input->aim == SIM_AIM_OFFSET)
        aim = vec_sub(aim, from);
    if (input->aim == SIM_AIM_MOUSE)
        aim = vec_add(aim, world->camera.offset);
    input->aim_x = roundf(aim.x);
    input->aim_y = roundf(aim.y);
}

static void choose_walk(SimInput *input, Dice *dice, const World *world, Vec2 from)
{
    const Vec2 goal = choose_sight(dice, world, from);

    input->move = (uint8_t)dice_between(dice, SIM_MOVE_KEYS, SIM_MOVE_WALK_TO);
    if (input->move == SIM_MOVE_KEYS) {
        input->keys |= (uint8_t)(dice_roll(dice) & MOVE_KEYS);
    } else if (input->move == SIM_MOVE_STICK) {
        input->move_x = (float)dice_between(dice, -8, 8) / 8.0f;
        input->move_y = (float)dice_between(dice, -8, 8) / 8.0f;
    } else {
        input->move_x = dice_one_in(dice, 8) ? -1.0f : goal.x;
        input->move_y = goal.y;
    }
}

static void begin_spell(Hands *hands, Brief *brief, const World *world, Vec2 from)
{
    Dice *dice = &brief->dice;
    const bool careful = !brief->edits && !dice_one_in(dice, 5);

    *hands = (Hands){.until = world->tick + dice_between(dice, 8, 70), .held = sim_idle_input()};
    hands->feet = careful ? FEET_BOT : (Feet)dice_between(dice, FEET_BOT, FEET_STILL);
    hands->trigger = careful ? TRIGGER_BOT : (Trigger)dice_below(dice, TRIGGERS);
    hands->tracks = careful || dice_one_in(dice, 2);
    choose_aim(&hands->held, dice, world, from);
    if (hands->feet == FEET_WILD)
        choose_walk(&hands->held, dice, world, from);
    if (!careful && dice_one_in(dice, 6))
        hands->held.keys |= SIM_KEY_RELOAD;
    if (brief->edits && dice_one_in(dice, 40))
        hands->held.keys |= SIM_KEY_CHEAT;
}

static void hold_keys(SimInput *input, unsigned which, unsigned held)
{
    input->keys = (uint8_t)((input->keys & ~which) | (held & which));
}

static void follow_bot(Hands *hands, const SimInput *bot)
{
    SimInput *held = &hands->held;

    if (hands->feet == FEET_BOT) {
        hold_keys(held, MOVE_KEYS, bot->keys);
        held->move = bot->move;
        held->move_x = bot->move_x;
        held->move_y = bot->move_y;
    }
    if (hands->tracks) {
        held->aim = bot->aim;
        held->aim_x = bot->aim_x;
        held->aim_y = bot->aim_y;
    }
    if (hands->trigger == TRIGGER_BOT)
        hold_keys(held, SIM_KEY_FIRE, bot->keys);
}

SimInput hands_input(Hands *hands, Brief *brief, const World *world, int player)
{
    const bool begins = world->tick >= hands->until;

    if (begins)
        begin_spell(hands, brief, world, world->player[player].pos);
    if (begins || world->tick % GLANCE_TICKS == 0) {
        const SimInput bot = bot_input(world, player);

        follow_bot(hands, &bot);
    }
    if (hands->trigger == TRIGGER_HELD || hands->trigger == TRIGGER_TAPPED)
        hold_keys(&hands->held, SIM_KEY_FIRE,
                  hands->trigger == TRIGGER_HELD || world->tick / TAP_TICKS % 2 ? SIM_KEY_FIRE : 0);
    return hands->held;
}

static const char *const slips[] = {
    "backspace", "backspace", "submit", "type q", "type reload", "type The Quick, Brown Fox 2",
};

/* The bot's own, with now and then another choice, or one at the wrong moment. */
bool hands_command(Brief *brief, const World *world, Edit *edit)
{
    Dice *dice = &brief->dice;
    const SimMode mode = world->settings.mode;

    if (mode == SIM_TYPO && dice_one_in(dice, brief->edits ? 12 : 90)) {
        edit_parse(slips[dice_below(dice, COUNT_OF(slips))], edit, NULL);
    } else if (mode == SIM_TUTORIAL && dice_one_in(dice, 80)) {
        *edit = (Edit){EDIT_TUTORIAL, .id = dice_below(dice, 2)};
    } else if (dice_one_in(dice, 400)) {
        *edit = (Edit){.kind = EDIT_PERKS};
    } else if ((mode != SIM_TYPO && !dice_one_in(dice, 8)) || !bot_edit(world, edit)) {
        return false;
    } else if (edit->kind == EDIT_PICK && dice_one_in(dice, 2)) {
        edit->id = dice_between(dice, 1, PERK_CHOICES);
    }
    return true;
}
