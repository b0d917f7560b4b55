/* Going through a run with a moment of one's own, and noting what each tick's journal says. */
#include "play/chronicle.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "render/things.h"
#include "run/scan.h"
#include "sim/queries.h"

#define OTHER "Other"

enum {
    BOSS_GAP_TICKS = 10 * TICKS_PER_SECOND, /* bosses that come closer together are one arrival */
    SHOT_SLOTS = MAX_PROJECTILES + MAX_ROCKETS + MAX_FLAMES,
};

/* A creature that has been killed, and has yet to be counted. */
typedef struct {
    int slot; /* NO_SLOT once another has it */
    const char *killer;
    int player; /* or NO_PLAYER */
} Victim;

struct Reader {
    Scan *scan;
    bool is_unspent[SHOT_SLOTS]; /* a weapon's shot that has hit nothing yet */
    LIST(Victim) victims;
    int32_t kill_count; /* as of the last tick read */
    int32_t next_boss_at;
    int16_t offer[PERK_CHOICES];
};

static void credit(Shares *shares, const char *name, double amount)
{
    size_t place = 0;

    while (place < shares->count && strcmp(shares->items[place].name, name) != 0)
        place++;
    if (place == shares->count)
        LIST_PUSH(shares, (Share){name, 0.0});

    const Share grown = {name, shares->items[place].amount + amount};

    for (; place > 0 && shares->items[place - 1].amount < grown.amount; place--)
        shares->items[place] = shares->items[place - 1];
    shares->items[place] = grown;
}

static const char *shooter(const Event *event)
{
    if (event->cause.kind == CAUSE_PROJECTILE && event->cause.id == WEAPON_FIRE_BULLETS)
        return bonus_spec(BONUS_FIRE_BULLETS)->title;
    return event->weapon ? weapon_spec(event->weapon)->title : "Bonuses and perks";
}

static const char *killer(const Event *event)
{
    const Cause cause = event->cause;

    switch ((CauseKind)cause.kind) {
    case CAUSE_PROJECTILE:
    case CAUSE_ROCKET:
    case CAUSE_FLAME:
        return shooter(event);
    case CAUSE_PERK:
        return perk_spec(cause.id)->title;
    case CAUSE_BONUS:
        return bonus_spec(cause.id)->title;
    case CAUSE_POISON:
        return "Poison";
    default:
        return OTHER;
    }
}

static bool is_slot(int slot)
{
    return slot >= 0 && slot <= MAX_CREATURES;
}

static const char *creature_name(const Creature *creature)
{
    static const char *const names[CREATURE_TYPES] = {
        "Zombie", "Lizard", "Alien", "Spider", "Crab Spider", "Trooper",
    };

    return creature_is_boss(creature) ? creature_title(creature)
                                      : names[(uint32_t)creature->type % CREATURE_TYPES];
}

const char *chronicle_culprit(const World *world, Cause cause)
{
    if (cause.kind == CAUSE_BITE && is_slot(cause.slot))
        return creature_name(&world->creatures[cause.slot]);
    if (cause.kind == CAUSE_PROJECTILE)
        return cause.id == WEAPON_SPLITTER_GUN ? weapon_spec(cause.id)->title : "Plasma";
    return cause.kind == CAUSE_PERK ? perk_spec(cause.id)->title : "Meddling";
}

static Victim *victim_in(const Reader *reader, int slot)
{
    for (size_t i = 0; i < reader->victims.count; i++) {
        if (reader->victims.items[i].slot == slot)
            return &reader->victims.items[i];
    }
    return NULL;
}

/* A blast reports its victims more than once. */
static void note_kill(Reader *reader, const Event *event)
{
    if (is_slot(event->slot) && !victim_in(reader, event->slot))
        LIST_PUSH(&reader->victims, (Victim){event->slot, killer(event), event->player});
}

static bool is_falling(const World *world, int slot)
{
    return slot != NO_SLOT && slots_has(&world->active.creatures, slot) &&
           world->creatures[slot].death_timer > 0.0f;
}

/*
 * The rules count a kill as the body lands, and miss a few. The shares must add up to their count.
 */
static void count_kills(Chronicle *chronicle)
{
    Reader *reader = chronicle->reader;
    const World *world = &reader->scan->moment.world;
    int64_t counted = (int64_t)world->kill_count - reader->kill_count;
    size_t kept = 0;

    for (size_t i = 0; i < reader->victims.count; i++) {
        const Victim victim = reader->victims.items[i];

        if (is_falling(world, victim.slot)) {
            reader->victims.items[kept++] = victim;
        } else if (counted-- > 0) {
            credit(&chronicle->kills, victim.killer, 1.0);
            if (victim.player != NO_PLAYER)
                chronicle->players[victim.player].kills++;
        }
    }
    reader->victims.count = kept;
    reader->kill_count = world->kill_count;
    if (counted > 0)
        credit(&chronicle->kills, OTHER, (double)counted);
}

static Milestone *add_milestone(Chronicle *chronicle, MilestoneKind kind, const char *name)
{
    LIST_PUSH(&chronicle->milestones,
              (Milestone){kind, chronicle->reader->scan->moment.world.tick, .name = name});
    return &chronicle->milestones.items[chronicle->milestones.count - 1];
}

static void note_spawn(Chronicle *chronicle, int slot)
{
    Reader *reader = chronicle->reader;
    const World *world = &reader->scan->moment.world;
    Victim *victim = victim_in(reader, slot);

    if (victim)
        victim->slot = NO_SLOT;
    if (world->tick >= reader->next_boss_at && creature_is_boss(&world->creatures[slot])) {
        add_milestone(chronicle, MILESTONE_BOSS, creature_title(&world->creatures[slot]));
        reader->next_boss_at = world->tick + BOSS_GAP_TICKS;
    }
}

static void note_perk(Chronicle *chronicle, int32_t perk)
{
    Milestone *milestone = add_milestone(chronicle, MILESTONE_PERK, perk_spec(perk)->title);
    const int16_t *offer = chronicle->reader->offer;

    milestone->perk = perk;
    for (int i = 0; i < PERK_CHOICES; i++) {
        if (offer[i] == perk)
            memcpy(milestone->offer, offer, sizeof milestone->offer);
    }
}

static void note_event(Chronicle *chronicle, const Event *event)
{
    const World *world = &chronicle->reader->scan->moment.world;

    if (event->kind == EVENT_KILL)
        note_kill(chronicle->reader, event);
    else if (event->kind == EVENT_SPAWN && is_slot(event->slot))
        note_spawn(chronicle, event->slot);
    else if (event->kind == EVENT_HURT && isfinite(event->amount))
        credit(&chronicle->damage, chronicle_culprit(world, event->cause), event->amount);
    else if (event->kind == EVENT_DEATH)
        add_milestone(chronicle, MILESTONE_DEATH, chronicle_culprit(world, event->cause));
    else if (event->kind == EVENT_PERK)
        note_perk(chronicle, event->id);
    else if (event->kind == EVENT_PICKUP && event->id == BONUS_NUKE)
        add_milestone(chronicle, MILESTONE_NUKE, bonus_spec(BONUS_NUKE)->title);
}

/* The place of a shot among all that can be in flight; or NO_SLOT if the cause is no shot. */
static int shot_slot(Cause cause)
{
    static const int firsts[CAUSE_KINDS] = {
        [CAUSE_ROCKET] = MAX_PROJECTILES, [CAUSE_FLAME] = MAX_PROJECTILES + MAX_ROCKETS};

    return cause.projectile == NO_SLOT ? NO_SLOT : firsts[cause.kind] + cause.projectile;
}

/* A shot is a hit once, however many creatures it goes through. */
static void note_deed(Chronicle *chronicle, const Event *event)
{
    const int slot = shot_slot(event->cause);
    bool *is_unspent = slot == NO_SLOT ? &(bool){false} : &chronicle->reader->is_unspent[slot];
    Deeds *deeds = event->player == NO_PLAYER ? &(Deeds){0} : &chronicle->players[event->player];

    if (event->kind == EVENT_LAUNCH) {
        *is_unspent = event->weapon != WEAPON_NONE;
        deeds->shots += *is_unspent;
    } else if (event->kind == EVENT_HIT) {
        deeds->hits += *is_unspent;
        *is_unspent = false;
    } else if (event->kind == EVENT_HURT && isfinite(event->amount)) {
        deeds->damage += event->amount;
    }
}

static void take_reading(Chronicle *chronicle, const World *world)
{
    Reading reading = {0.0f, world->player[0].experience, world->kill_count};
    const size_t index = (size_t)(world->tick + TICKS_PER_READING - 1) / TICKS_PER_READING;

    FOR_EACH_PLAYER (player, world)
        reading.health +=
            fmaxf(world->player[player].health, 0.0f) / (float)world->settings.players;
    if (index < chronicle->readings.count)
        reading.health = fminf(reading.health, chronicle->readings.items[index].health);
    chronicle->readings.count = index;
    LIST_PUSH(&chronicle->readings, reading);
}

static bool read_tick(Chronicle *chronicle, Run *run)
{
    Reader *reader = chronicle->reader;
    const World *world = &reader->scan->moment.world;

    /* The step may roll the next offer over the one that this tick's pick was made from. */
    scan_edits(reader->scan, run);
    for (int i = 0, shown = perk_choices_shown(world); i < PERK_CHOICES; i++)
        reader->offer[i] = (int16_t)(i < shown ? world->perks.choices[i] : 0);
    if (!scan_next(reader->scan, run, MAX_TICKS))
        return false;
    for (int i = 0; i < world->journal.event_count; i++)
        note_event(chronicle, &world->journal.events[i]);
    for (size_t i = 0; i < reader->scan->events.count; i++)
        note_deed(chronicle, &reader->scan->events.items[i]);
    count_kills(chronicle);
    take_reading(chronicle, world);
    return true;
}

static void begin(Chronicle *chronicle, Run *run)
{
    chronicle_free(chronicle);
    chronicle->reader = memory_zeroed(sizeof *chronicle->reader);
    chronicle->reader->scan = scan_new(SCAN_KEYFRAMES | SCAN_EVENTS);
    scan_to(chronicle->reader->scan, run, 0);
    take_reading(chronicle, &chronicle->reader->scan->moment.world);
}

bool chronicle_read(Chronicle *chronicle, Run *run, int32_t tick, int64_t deadline)
{
    const Reader *reader = chronicle->reader;
    const int32_t length = run_timeline(run)->length, end = tick < length ? tick : length;

    if (!reader || scan_holds_until(reader->scan, run) < reader->scan->moment.world.tick)
        begin(chronicle, run);
    while (chronicle->reader->scan->moment.world.tick < end && read_tick(chronicle, run)) {
        if (deadline != CLOCK_NEVER && clock_now() > deadline)
            break;
    }
    return chronicle->reader->scan->moment.world.tick >= end;
}

void chronicle_free(Chronicle *chronicle)
{
    free(chronicle->milestones.items);
    free(chronicle->readings.items);
    free(chronicle->kills.items);
    free(chronicle->damage.items);
    if (chronicle->reader) {
        free(chronicle->reader->victims.items);
        scan_free(chronicle->reader->scan);
    }
    free(chronicle->reader);
    memset(chronicle, 0, sizeof *chronicle);
}
