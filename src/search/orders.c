/* What is tried: orders drawn by chance, most of them for a reason. */
#include "search/orders.h"

#include "search/perks.h"
#include "sim/array.h"
#include "sim/bot/bot.h"
#include "sim/bot/danger.h"
#include "sim/queries.h"

#define FAR_OFF 400.0f

typedef struct {
    const World *world;
    const Player *player;
    const Prospect *prospect;
    Dice *dice;
} Drawing;

/* Each of these finds a place to walk to, if there is one of its kind. */
typedef bool Errand(const Drawing *drawing, Vec2 *place);

static bool go_on(const Drawing *drawing, Vec2 *place)
{
    if (drawing->prospect->last)
        *place = drawing->prospect->last->place;
    return drawing->prospect->last;
}

static bool wander(const Drawing *drawing, Vec2 *place)
{
    const int way = 1 + dice_below(drawing->dice, WALKS - 1);

    *place = vec_add(drawing->player->pos, vec_scale(bot_walks[way].way, FAR_OFF));
    return true;
}

static bool stand(const Drawing *drawing, Vec2 *place)
{
    *place = drawing->player->pos;
    return true;
}

static bool follow_the_bot(const Drawing *drawing, Vec2 *place)
{
    const BotWalk *walk = bot_walk(drawing->world, drawing->player);

    *place = vec_add(drawing->player->pos, vec_scale(walk->way, FAR_OFF));
    return true;
}

/* Keeps the nearest of the places that it is shown, give or take chance. */
static void consider(const Drawing *drawing, Vec2 candidate, float weight, float *least,
                     Vec2 *place)
{
    const float cost = vec_distance(candidate, drawing->player->pos) * weight *
                       (0.3f + dice_fraction(drawing->dice));

    if (cost < *least) {
        *least = cost;
        *place = candidate;
    }
}

static bool fetch_a_bonus(const Drawing *drawing, Vec2 *place)
{
    const Bonus *bonuses = drawing->world->bonuses;
    float least = INFINITY;

    for (const Bonus *bonus = bonuses; bonus < bonuses + MAX_BONUSES; bonus++) {
        if (bonus_is_lying(bonus))
            consider(drawing, bonus->pos, 1.0f, &least, place);
    }
    return least < INFINITY;
}

static bool close_in(const Drawing *drawing, Vec2 *place)
{
    float least = INFINITY;

    FOR_EACH_SLOT (slot, &drawing->world->active.creatures) {
        const Creature *creature = &drawing->world->creatures[slot];

        if (is_alive(creature))
            consider(drawing, creature->pos, creature->flags & FLAG_DEN ? 0.2f : 1.0f, &least,
                     place);
    }
    return least < INFINITY;
}

static bool meet_the_wave(const Drawing *drawing, Vec2 *place)
{
    if (drawing->prospect->arrival)
        *place = *drawing->prospect->arrival;
    return drawing->prospect->arrival;
}

/* Each kind as often as it is listed. */
static Vec2 draw_place(const Drawing *drawing)
{
    static Errand *const errands[] = {
        go_on,         go_on,         go_on,    go_on,         go_on,          go_on,
        wander,        wander,        wander,   wander,        wander,         fetch_a_bonus,
        fetch_a_bonus, fetch_a_bonus, close_in, meet_the_wave, follow_the_bot, stand,
    };
    Vec2 place;

    while (!errands[dice_below(drawing->dice, COUNT_OF(errands))](drawing, &place))
        continue;
    return place;
}

static Targeting draw_targeting(const Drawing *drawing)
{
    static const Targeting choices[] = {
        TARGET_NEAREST, TARGET_NEAREST, TARGET_NEAREST, TARGET_THICKEST, TARGET_THICKEST,
        TARGET_BIGGEST, TARGET_BIGGEST, TARGET_ANY,     TARGET_ANY,      TARGET_NONE,
    };
    const Prospect *prospect = drawing->prospect;

    if (prospect->reckless && dice_below(drawing->dice, 4))
        return TARGET_NONE;
    if (prospect->open_minded && prospect->last && dice_below(drawing->dice, 2))
        return prospect->last->targeting;
    return choices[dice_below(drawing->dice, COUNT_OF(choices))];
}

/* The offer is rolled as the menu opens, so each tick has another. */
static int8_t draw_menu(const Drawing *drawing)
{
    const Prospect *prospect = drawing->prospect;

    if (!prospect->may_pick || !perk_may_choose(drawing->world) ||
        dice_fraction(drawing->dice) >= perks_eagerness(drawing->world))
        return NO_MENU;
    return (int8_t)dice_below(drawing->dice, prospect->stride - 1);
}

/* Telekinetic takes several legs, and any shot begins it again. */
static void draw_hover(const Drawing *drawing, Orders *orders)
{
    const Bonus *bonuses = drawing->world->bonuses;
    const Orders *last = drawing->prospect->last;
    const bool begun = last && last->hover != NO_SLOT && drawing->player->hover_ms > 0 &&
                       bonus_is_lying(&bonuses[last->hover]);

    if (begun && dice_below(drawing->dice, 4)) {
        orders->hover = last->hover;
    } else {
        for (int slot = 0, seen = 1; slot < MAX_BONUSES; slot++) {
            if (bonus_is_lying(&bonuses[slot]) && dice_below(drawing->dice, ++seen) == 0)
                orders->hover = (int8_t)slot;
        }
    }
    if (orders->hover != NO_SLOT && dice_below(drawing->dice, begun ? 2 : 4) == 0)
        orders->targeting = TARGET_NONE;
}

Orders orders_draw(const World *world, int player, const Prospect *prospect, Dice *dice)
{
    const Drawing drawing = {world, &world->player[player], prospect, dice};
    Orders orders = {.whim = dice_roll(dice), .hover = NO_SLOT};

    orders.place = draw_place(&drawing);
    orders.targeting = (uint8_t)draw_targeting(&drawing);
    orders.delay = (uint8_t)(dice_below(dice, 3) ? 0 : dice_below(dice, prospect->stride / 2));
    orders.menu_at = player == 0 ? draw_menu(&drawing) : NO_MENU;
    orders.any_perk = prospect->open_minded && dice_below(dice, 2);
    orders.reloads = dice_below(dice, 2);
    if (has_perk(world, PERK_TELEKINETIC))
        draw_hover(&drawing, &orders);
    return orders;
}
