/*
 * Words in the arena, each put where it hides least: names of bonuses, bosses and Typ-o's
 * creatures.
 */
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "base/clamp.h"
#include "base/text.h"
#include "render/arena/bodies/creatures.h"
#include "render/things.h"
#include "sim/array.h"
#include "sim/queries.h"

#define NEAR_PLAYER 130.0f
#define FIGHT \
    170.0f /* with a creature this near, a player needs to see all that is in elbow room */
#define ELBOW_ROOM 110.0f
#define NEAR_AIM 24.0f
#define DOCTOR_REACH 12.0f
#define DOCTOR_BAR 64.0f

enum { BANNER_MS = 2000, MOST_BOSS_NAMES = 3, NOTE_SIZE = 64 };

/* Whether a label should keep off a cell. */
typedef bool Obstacle(const Canvas *canvas, Spot spot);

/* A boss's name is worth a part of a body, where cells are small. */
static bool is_indispensable(const Canvas *canvas, Spot spot)
{
    return canvas->cell.x < FINE_CELL ? !canvas_may_cover(canvas, spot)
                                      : canvas_is_taken(canvas, spot);
}

static int cells_hidden(const Canvas *canvas, Spot start, int width, Obstacle *is_in_way)
{
    int hidden = 0;

    /* Touching counts a little, since two names side by side read as one. */
    for (int i = -1; i <= width; i++)
        hidden += is_in_way(canvas, (Spot){start.x + i, start.y}) * (i < 0 || i == width ? 1 : 4);
    return hidden;
}

/* Finds the best place for `width` cells beside `body`. Returns whether it hides nothing. */
static bool place(const Canvas *canvas, Rect body, int width, Obstacle *is_in_way, Spot *best)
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
        const int hidden = cells_hidden(canvas, choices[i], width, is_in_way);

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
    for (int i = 0; *text; i++) {
        const Spot spot = {start.x + i, start.y};
        const uint32_t glyph = grid_printable(canvas->grid, text_next(&text));

        if (!holds_player(canvas, spot))
            canvas_put(canvas, spot, glyph,
                       look_style(canvas->grid, i < lit ? LOOK_LABEL_TYPED : look));
        canvas_take(canvas, spot);
    }
}

static Rect body_cells(const Canvas *canvas, const Creature *creature)
{
    return canvas->sprites ? sprite_cells(canvas, creature)
                           : creature_cells(canvas->view, creature);
}

static bool is_in_a_fight(const World *world, const Player *player)
{
    FOR_EACH_SLOT (slot, &world->active.creatures) {
        if (world->creatures[slot].death_timer == ALIVE &&
            vec_distance(world->creatures[slot].pos, player->pos) < FIGHT)
            return player->health > 0.0f;
    }
    return false;
}

/* Takes the ground round each player who is fighting, so that no label is put there. */
static void keep_fights_clear(const Canvas *canvas)
{
    FOR_EACH_PLAYER (index, canvas->world) {
        const Player *player = &canvas->world->player[index];
        const Rect box = canvas_cells_around(canvas, player->pos, ELBOW_ROOM);

        if (!is_in_a_fight(canvas->world, player))
            continue;
        FOR_EACH_CELL (x, y, box)
            canvas_take(canvas, (Spot){x, y});
    }
}

/* The one that the player aims at, or else the nearest within reach; or NULL. */
static const Bonus *bonus_noticed(const Canvas *canvas, const Player *player)
{
    const Bonus *bonuses = canvas->world->bonuses, *nearest = NULL;
    float least = NEAR_PLAYER;

    for (const Bonus *bonus = bonuses; bonus < bonuses + MAX_BONUSES; bonus++) {
        const bool aimed_at = vec_distance(player->aim, bonus->pos) < NEAR_AIM + canvas->cell.y / 2;
        const float away = aimed_at ? 0.0f : vec_distance(player->pos, bonus->pos);

        if (bonus_is_lying(bonus) && away < least) {
            least = away;
            nearest = bonus;
        }
    }
    return nearest;
}

static Phrase bonus_label(const Canvas *canvas, const Bonus *bonus, const Player *player)
{
    char name[BONUS_NAME_SIZE], note[NOTE_SIZE] = "";

    bonus_name(bonus->bonus_id, bonus->amount, name);
    if (bonus->bonus_id == BONUS_WEAPON && canvas->options->weapon_note)
        canvas->options->weapon_note(canvas->world, player, bonus->amount, note, sizeof note);
    return phrase("%s%s%s", name, *note ? ": " : "", note);
}

/* On the top or bottom row, whichever is further from the player, with the bonus's own mark. */
static void write_caption(const Canvas *canvas, const Bonus *bonus, const Player *player,
                          const char *text)
{
    const Rect area = canvas->area;
    const int width = (int)strlen(text) + 3;
    const bool low = viewport_spot(canvas->view, player->pos).y > area.y + area.height * 2 / 3;
    const Spot start = {area.x + MAX(area.width - width, 0) / 2,
                        low ? area.y + 1 : area.y + area.height - 1};

    for (int i = 0; i < width; i++) {
        const Spot spot = {start.x + i, start.y};

        if (i == 0)
            canvas_mark(canvas, spot, bonus_look(bonus->bonus_id), 0);
        else
            write_label(canvas, spot, (char[]){i == 1 || i == width - 1 ? ' ' : text[i - 2], '\0'},
                        0, LOOK_LABEL);
    }
}

/* A name is worth less than seeing what is about to bite. */
static void name_bonus(const Canvas *canvas, const Bonus *bonus, const Player *player)
{
    const Spot spot = viewport_spot(canvas->view, bonus->pos);
    const Phrase label = bonus_label(canvas, bonus, player);
    Spot start;

    if (!rect_holds(canvas->area, spot.x, spot.y))
        return;
    if (place(canvas, (Rect){spot.x - 1, spot.y, 3, 1}, (int)strlen(label.text), canvas_is_taken,
              &start))
        write_label(canvas, start, label.text, 0, LOOK_LABEL);
    else if (!canvas->options->spare)
        write_caption(canvas, bonus, player, label.text);
}

static void name_bonuses(const Canvas *canvas)
{
    const Bonus *named = NULL;

    FOR_EACH_PLAYER (index, canvas->world) {
        const Player *player = &canvas->world->player[index];
        const Bonus *bonus = bonus_noticed(canvas, player);

        if (bonus && bonus != named && player->health > 0.0f)
            name_bonus(canvas, named = bonus, player);
    }
}

/* It leaves gaps for whatever it would hide. */
static void draw_health(const Canvas *canvas, Spot start, int width, const Creature *creature)
{
    const int halves =
        whole(ceilf(unit(creature->health / creature->max_health) * (float)(2 * width)));

    for (int i = 0; i < width; i++) {
        const Spot spot = {start.x + i, start.y};

        if (canvas_may_cover(canvas, spot))
            canvas_mark(canvas, spot, 2 * i < halves ? LOOK_BOSS_HEALTH : LOOK_BOSS_WOUNDS,
                        2 * i + 1 == halves);
        canvas_take(canvas, spot);
    }
}

/* The cells of a boss and its bar, which is over it unless that is off the view. */
static Rect with_bar(const Canvas *canvas, const Creature *boss, Spot *bar)
{
    const Rect body = body_cells(canvas, boss);
    const int width = clamp(body.width, 5, 13) | 1;
    const bool over = body.y > canvas->area.y;

    *bar = (Spot){body.x + (body.width - width) / 2, over ? body.y - 1 : body.y + body.height};
    return (Rect){bar->x, body.y - over, width, body.height + 1};
}

static bool is_alive_in_view(const Canvas *canvas, const Creature *creature)
{
    const Spot spot = viewport_spot(canvas->view, creature->pos);

    return creature->death_timer == ALIVE && rect_holds(canvas->area, spot.x, spot.y);
}

static bool is_boss_in_view(const Canvas *canvas, const Creature *creature)
{
    return creature_is_boss(creature) && is_alive_in_view(canvas, creature);
}

static void show_boss_health(const Canvas *canvas)
{
    FOR_EACH_SLOT (slot, &canvas->world->active.creatures) {
        const Creature *boss = &canvas->world->creatures[slot];
        Spot bar;

        if (is_boss_in_view(canvas, boss) && creature_pitch(canvas, boss) == 1) {
            const int width = with_bar(canvas, boss, &bar).width;

            draw_health(canvas, bar, width, boss);
        }
    }
}

static void name_bosses(const Canvas *canvas)
{
    int names = 0;

    FOR_EACH_SLOT (slot, &canvas->world->active.creatures) {
        const Creature *boss = &canvas->world->creatures[slot];
        Spot bar, start;

        if (names < MOST_BOSS_NAMES && is_boss_in_view(canvas, boss) &&
            place(canvas, with_bar(canvas, boss, &bar), (int)strlen(creature_title(boss)),
                  is_indispensable, &start)) {
            write_label(canvas, start, creature_title(boss), 0, LOOK_BOSS_NAME);
            names++;
        }
    }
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
        const Rect body = body_cells(canvas, &canvas->world->creatures[named[i].slot]);
        char name[TYPO_NAME_SIZE];
        Spot start;

        snprintf(name, sizeof name, "%.*s", TYPO_NAME_SIZE - 1,
                 canvas->world->typo.names[named[i].slot]);
        if (rect_holds(canvas->area, body.x + body.width / 2, body.y) &&
            (place(canvas, body, (int)strlen(name), canvas_is_taken, &start) || i < ALWAYS_NAMED))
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

    if (slot == NO_SLOT || creature_is_boss(&world->creatures[slot]) ||
        !is_alive_in_view(canvas, &world->creatures[slot]))
        return;

    const Creature *patient = &world->creatures[slot];

    place(canvas, body_cells(canvas, patient), width, canvas_is_taken, &start);
    draw_health(canvas, start, width, patient);
}

static void show_banner(const Canvas *canvas)
{
    const Rect area = canvas->area;
    char title[TITLE_SIZE];

    quest_title(canvas->world->settings.quest, canvas->world->title, title);

    const Phrase text = phrase("  %s  ", title);
    const int width = grid_text_width(text.text);

    write_label(canvas, (Spot){area.x + (area.width - width) / 2, area.y + area.height / 4},
                text.text, 0, LOOK_SELECTED);
}

void labels_draw(const Canvas *canvas)
{
    const World *world = canvas->world;

    if (has_perk(world, PERK_DOCTOR))
        show_patient(canvas);
    if (world->settings.mode == SIM_TYPO) {
        name_creatures(canvas);
        return;
    }
    show_boss_health(canvas);
    keep_fights_clear(canvas);
    name_bonuses(canvas);
    if (!canvas->options->spare)
        name_bosses(canvas);
    if (world->settings.mode == SIM_QUEST && world->quest.banner_timer_ms < BANNER_MS)
        show_banner(canvas);
}
