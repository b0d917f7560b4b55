/* Both lines are played a little past the death, and what the player did in each is noted. */
#include "search/advice.h"

#include <stdlib.h>
#include <sys/param.h>

#include "sim/bot/bot.h"
#include "sim/fmath.h"
#include "sim/names.h"

enum { LEAST_TICKS = 30, MOST_TICKS = 180, MAX_CLAUSES = 4 };

typedef struct {
    int walks[2]; /* in the first half and the second, as in bot_walks */
    bool fired, reloaded;
    int32_t perk;      /* the first that was picked, or 0 */
    const char *taken; /* the title of the first bonus or weapon, or NULL */
    Cause death;
    SlotSet hit; /* creatures */
} Conduct;

static void note_event(Conduct *conduct, const Event *event, int player, uint8_t keys)
{
    if (event->kind == EVENT_HIT)
        slots_add(&conduct->hit, event->slot);
    else if (event->kind == EVENT_PERK && !conduct->perk)
        conduct->perk = event->id;
    if (event->player != player)
        return;
    conduct->fired |= event->kind == EVENT_SHOT;
    conduct->reloaded |= event->kind == EVENT_RELOAD && keys & SIM_KEY_RELOAD;
    if (event->kind == EVENT_PICKUP && !conduct->taken && event->id != BONUS_POINTS)
        conduct->taken = event->id == BONUS_WEAPON ? weapon_spec(to_int(event->amount))->title
                                                   : bonus_spec(event->id)->title;
    else if (event->kind == EVENT_DEATH)
        conduct->death = event->cause;
}

/* Where the input is taking the player, as a vector about 1 long or else none. */
static Vec2 way_of(const SimInput *input, Vec2 pos)
{
    const Vec2 point = vec(input->move_x, input->move_y);

    if (input->move == SIM_MOVE_STICK)
        return point;
    if (input->move == SIM_MOVE_WALK_TO)
        return point.x == -1.0f ? vec(0.0f, 0.0f) : vec_normalize(vec_sub(point, pos));
    return vec((float)(!!(input->keys & SIM_KEY_RIGHT) - !!(input->keys & SIM_KEY_LEFT)),
               (float)(!!(input->keys & SIM_KEY_DOWN) - !!(input->keys & SIM_KEY_UP)));
}

static int nearest_walk(Vec2 mean)
{
    int best = 0;

    mean = vec_length(mean) > 0.3f ? vec_normalize(mean) : vec(0.0f, 0.0f);
    for (int i = 1; i < WALKS; i++) {
        if (vec_distance(mean, bot_walks[i].way) < vec_distance(mean, bot_walks[best].way))
            best = i;
    }
    return best;
}

/* `world` has had the first `edits_done` of its tick's edits. */
static Conduct observe(World *world, size_t edits_done, const Timeline *timeline, int player,
                       int ticks)
{
    Conduct conduct = {0};
    Vec2 ways[2] = {{0.0f, 0.0f}, {0.0f, 0.0f}};

    for (int i = 0; i < ticks; i++, edits_done = 0) {
        const SimInput inputs[] = {timeline_input(timeline, 0, world->tick),
                                   timeline_input(timeline, 1, world->tick)};
        const TimedEdit *entry;
        Vec2 *way = &ways[i >= ticks / 2];

        while ((entry = timeline_edit(timeline, world->tick, edits_done++)))
            edit_apply(world, &entry->edit);
        *way = vec_add(*way, way_of(&inputs[player], world->player[player].pos));
        sim_step(world, inputs);
        for (int e = 0; e < world->journal.event_count; e++)
            note_event(&conduct, &world->journal.events[e], player, inputs[player].keys);
    }
    for (int half = 0; half < 2; half++)
        conduct.walks[half] = nearest_walk(vec_scale(ways[half], 2.0f / (float)ticks));
    return conduct;
}

static Phrase walk_phrase(const Conduct *death, const Conduct *escape)
{
    static const char *const ways[WALKS] = {"",     "up",        "up-right", "right",  "down-right",
                                            "down", "down-left", "left",     "up-left"};
    const int first = escape->walks[0], second = escape->walks[1];
    const bool same = first == death->walks[0];
    const Phrase start = first ? phrase("%s %s", same ? "keep going" : "go", ways[first])
                               : phrase("%s still", same ? "keep" : "stand");

    if (second == first)
        return start;
    return phrase("%s then %s%s", start.text, second ? first ? "" : "go " : "stop", ways[second]);
}

/* The creature that dealt the death, if the escape hits it. */
static int culprit_hit(const Conduct *death, const Conduct *escape)
{
    const int slot = death->death.slot;
    const bool by_creature =
        death->death.kind == CAUSE_BITE || death->death.kind == CAUSE_PROJECTILE;

    return by_creature && slot >= 0 && slot < MAX_CREATURES && slots_has(&escape->hit, slot)
               ? slot
               : NO_SLOT;
}

static const char *creature_word(int32_t type)
{
    return type == CREATURE_SPIDER_SP1 || type == CREATURE_SPIDER_SP2
               ? "spider"
               : name_of(NAMES_CREATURE_TYPE, type);
}

static Phrase gun_phrase(const World *world, const Conduct *death, const Conduct *escape)
{
    const int culprit = culprit_hit(death, escape);

    if (escape->fired && culprit != NO_SLOT)
        return phrase("shoot the %s", creature_word(world->creatures[culprit].type));
    if (escape->fired)
        return phrase(death->fired ? "keep firing" : "fire");
    return phrase("%s", escape->reloaded ? "reload" : death->fired ? "hold fire" : "");
}

static Phrase join(const Phrase clauses[MAX_CLAUSES])
{
    Phrase all = clauses[0];
    int last = MAX_CLAUSES - 1;

    while (!*clauses[last].text)
        last--;
    for (int i = 1; i <= last; i++) {
        if (*clauses[i].text)
            all = phrase("%s%s%s", all.text, i == last ? " and " : ", ", clauses[i].text);
    }
    return all;
}

void advise(const World *world, const Timeline *played, Rescue *rescue)
{
    const int ticks = MIN(MAX(rescue->death - rescue->from, LEAST_TICKS), MOST_TICKS);
    World *scratch = memory_zeroed(sizeof *scratch);
    const size_t edits_done = timeline_edits_at(played, world->tick);

    *scratch = *world;

    const Conduct death = observe(scratch, edits_done, played, rescue->player, ticks);

    *scratch = *world;

    const Conduct escape = observe(scratch, edits_done, &rescue->timeline, rescue->player, ticks);
    Phrase clauses[MAX_CLAUSES] = {walk_phrase(&death, &escape),
                                   gun_phrase(world, &death, &escape)};

    free(scratch);
    if (escape.taken && escape.taken != death.taken)
        clauses[2] = phrase("take the %s", escape.taken);
    if (escape.perk != death.perk)
        clauses[3] = escape.perk ? phrase("pick %s", perk_spec(escape.perk)->title)
                                 : phrase("don't pick %s", perk_spec(death.perk)->title);
    rescue->steps = clauses[0];
    rescue->advice = join(clauses);
}
