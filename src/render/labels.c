/* Words in the arena, each put where it hides least: names of bonuses and of Typ-o's creatures. */
#include "render/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "render/things.h"
#include "sim/array.h"
#include "sim/queries.h"

#define NEAR_PLAYER 130.0f
#define NEAR_AIM 24.0f
#define DOCTOR_REACH 12.0f
#define DOCTOR_BAR 64.0f

enum { BANNER_MS = 2000 };

static int cells_hidden(const Canvas *canvas, Spot start, int width)
{
    int hidden = 0;

    /* Touching counts a little, since two names side by side read as one. */
    for (int i = -1; i <= width; i++)
        hidden +=
            canvas_is_taken(canvas, (Spot){start.x + i, start.y}) * (i < 0 || i == width ? 1 : 4);
    return hidden;
}

/* Finds the best place for `width` cells beside `body`. Returns whether it hides nothing. */
static bool place(const Canvas *canvas, Rect body, int width, Spot *best)
{
    const Rect area = canvas->area;
    const int centred = body.x + (body.width - width) / 2, last = area.x + area.width - width;
    const int x = centred > last ? last : centred > area.x ? centred : area.x;
    const Spot choices[] = {
        {x, body.y - 1},
        {x, body.y + body.height},
        {body.x + body.width + 1, body.y},
        {body.x - width - 1, body.y},
        {x, body.y - 2},
        {x, body.y + body.height + 1},
        {x, body.y - 3},
        {x, body.y + body.height + 2},
    };
    int least = INT32_MAX;

    for (int i = 0; i < COUNT_OF(choices); i++) {
        const int hidden = cells_hidden(canvas, choices[i], width);

        if (hidden < least) {
            least = hidden;
            *best = choices[i];
        }
    }
    return least <= 2;
}

static bool holds_player(const Canvas *canvas, Spot spot)
{
    FOR_EACH_PLAYER (index, canvas->world) {
        const Spot own = viewport_spot(canvas->view, canvas->world->player[index].pos);

        if (own.x == spot.x && own.y == spot.y)
            return true;
    }
    return false;
}

/* For ASCII only. The first `lit` letters are shown as typed. */
static void write_label(const Canvas *canvas, Spot start, const char *text, int lit, Look look)
{
    for (int i = 0; text[i]; i++) {
        const Spot spot = {start.x + i, start.y};

        if (!holds_player(canvas, spot))
            canvas_put(canvas, spot, text[i] >= ' ' && text[i] <= '~' ? text[i] : '?',
                       look_style(canvas->grid, i < lit ? LOOK_LABEL_TYPED : look));
        canvas_take(canvas, spot);
    }
}

static bool is_noticed(const Canvas *canvas, const Bonus *bonus)
{
    FOR_EACH_PLAYER (index, canvas->world) {
        const Player *player = &canvas->world->player[index];

        if (vec_distance(player->pos, bonus->pos) < NEAR_PLAYER ||
            vec_distance(player->aim, bonus->pos) < NEAR_AIM + canvas->cell.y / 2)
            return true;
    }
    return false;
}

static void name_bonus(const Canvas *canvas, const Bonus *bonus)
{
    const Spot spot = viewport_spot(canvas->view, bonus->pos);
    char name[BONUS_NAME_SIZE];
    Spot start;

    if (bonus->bonus_id == BONUS_NONE || bonus->picked || !is_noticed(canvas, bonus) ||
        !rect_holds(canvas->area, spot.x, spot.y))
        return;
    bonus_name(bonus->bonus_id, bonus->amount, name);
    /* A name is worth less than seeing what is about to bite. */
    if (place(canvas, (Rect){spot.x - 1, spot.y, 3, 1}, (int)strlen(name), &start))
        write_label(canvas, start, name, 0, LOOK_LABEL);
}

typedef struct {
    int slot, typed; /* how many letters of its name have been */
    float urgency;
} Named;

static int most_urgent_first(const void *a, const void *b)
{
    const Named *first = a, *second = b;
    const int order = (first->urgency < second->urgency) - (first->urgency > second->urgency);

    return order ? order : first->slot - second->slot;
}

/* Those that the typing so far could name come first, and then the nearest. */
static int list_named(const World *world, Named named[MAX_CREATURES])
{
    const int length = (int)strnlen(world->typo.buffer, TYPO_BUFFER_LIMIT);
    int count = 0;

    FOR_EACH_SLOT (slot, &world->active.creatures) {
        const Creature *creature = &world->creatures[slot];
        const bool matches = strncmp(world->typo.names[slot], world->typo.buffer, length) == 0;
        const float away = fminf(vec_distance(creature->pos, world->player[0].pos), ARENA_SIZE);

        if (creature->death_timer == ALIVE)
            named[count++] = (Named){slot, matches ? length : -1, matches * ARENA_SIZE - away};
    }
    qsort(named, count, sizeof *named, most_urgent_first);
    return count;
}

static void name_creatures(const Canvas *canvas)
{
    enum { ALWAYS_NAMED = 3 };
    Named named[MAX_CREATURES];
    const int count = list_named(canvas->world, named);

    for (int i = 0; i < count; i++) {
        const Rect body = creature_cells(canvas->view, &canvas->world->creatures[named[i].slot]);
        char name[TYPO_NAME_SIZE];
        Spot start;

        snprintf(name, sizeof name, "%.*s", TYPO_NAME_SIZE - 1,
                 canvas->world->typo.names[named[i].slot]);
        if (rect_holds(canvas->area, body.x + body.width / 2, body.y) &&
            (place(canvas, body, (int)strlen(name), &start) || i < ALWAYS_NAMED))
            write_label(canvas, start, name, named[i].typed,
                        named[i].typed < 0 ? LOOK_LABEL_DIM : LOOK_LABEL);
    }
}

static void show_patient(const Canvas *canvas)
{
    const World *world = canvas->world;
    const int slot = creature_first_touched(world, world->player[0].aim, DOCTOR_REACH);
    const int width = 2 + whole(DOCTOR_BAR / canvas->cell.x);
    Spot start;

    if (slot == NO_SLOT)
        return;

    const Creature *patient = &world->creatures[slot];

    place(canvas, creature_cells(canvas->view, patient), width, &start);
    if (rect_holds(canvas->area, start.x, start.y) &&
        rect_holds(canvas->area, start.x + width - 1, start.y))
        look_bar(canvas->grid, start.x, start.y, width, LOOK_BAR_HEALTH,
                 patient->health / patient->max_health);
    for (int i = 0; i < width; i++)
        canvas_take(canvas, (Spot){start.x + i, start.y});
}

static void show_banner(const Canvas *canvas)
{
    const QuestSpec *quest = quest_spec(canvas->world->settings.quest);
    const Rect area = canvas->area;
    char text[64];
    const int width = snprintf(text, sizeof text, "  %s  %s  ", quest->number, quest->title);

    write_label(canvas, (Spot){area.x + (area.width - width) / 2, area.y + area.height / 4}, text,
                0, LOOK_SELECTED);
}

void labels_draw(const Canvas *canvas)
{
    const World *world = canvas->world;

    if (has_perk(world, PERK_DOCTOR))
        show_patient(canvas);
    for (int i = 0; i < MAX_BONUSES; i++)
        name_bonus(canvas, &world->bonuses[i]);
    if (world->settings.mode == SIM_TYPO)
        name_creatures(canvas);
    if (world->settings.mode == SIM_QUEST && world->quest.banner_timer_ms < BANNER_MS)
        show_banner(canvas);
}
