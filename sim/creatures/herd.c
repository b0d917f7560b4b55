/*
 * The turns of ordinary creatures, worked out eight at a time.
 *
 * Most creatures only walk toward their prey, and that depends on nothing that another creature's
 * turn is likely to change. So the moves of 64 slots are planned ahead, by the arithmetic of
 * update.c and steering.c, and then carried out in slot order. Any creature that is not ordinary,
 * or whose result is in doubt, takes its turn the plain way when its slot comes up.
 */
#include <string.h>

#include "sim/creatures/internal.h"
#include "sim/lanes.h"

#if HAVE_LANES

enum {
    BLOCK = 64,
    BATCHES = BLOCK / LANE_COUNT,
};

/* What a move writes: the first three fours of a Creature's fields. */
typedef struct {
    Vec2 pos, vel, target;
    float heading, target_heading, hit_flash_timer, attack_cooldown;
    int32_t stop_and_go_ms, target_player;
} Move;

_Static_assert(offsetof(Creature, target) == 16 && offsetof(Creature, hit_flash_timer) == 32 &&
                   offsetof(Creature, death_timer) == sizeof(Move) &&
                   offsetof(Creature, flags) == 64 && offsetof(Creature, plague_infected) == 76,
               "the herd reads a Creature in fours");

/* Eight creatures, part of the way through their moves. */
typedef struct {
    Points pos, vel, prey, target;
    Floats distance, heading, target_heading, move_speed;
    Ints ai_mode, phase_seed;
    Ints ordinary, poisoned, flees, waits;
    Ints busy; /* it has more to do after moving, however far off the prey is */
} Batch;

typedef struct {
    Move moves[BLOCK];
    uint64_t planned;  /* the slots whose moves can be trusted */
    uint64_t poisoned; /* those that suffer before they move, and will survive it */
    uint64_t engaged;  /* those that have more to do after */
} Plan;

LANES Points everywhere(Vec2 point)
{
    return (Points){lanes_all(point.x), lanes_all(point.y)};
}

/* choose_prey(). Returns the new target_player. */
LANES Ints choose_prey(const World *world, Batch *batch, Ints target_player)
{
    const Points one = everywhere(world->player[0].pos), two = everywhere(world->player[1].pos);
    const int32_t one_dead = -(world->player[0].health <= 0.0f),
                  two_dead = -(world->player[1].health <= 0.0f);
    Ints second = -target_player;

    batch->distance = lanes_distance(lanes_pick_point(second, two, one), batch->pos);
    if (world->settings.players == 2 && world->creature_update_tick % 70 != 0) {
        const Floats to_other = lanes_distance(lanes_pick_point(second, one, two), batch->pos);
        const Ints other_lives = (second & -(world->player[0].health > 0.0f)) |
                                 (~second & -(world->player[1].health > 0.0f));
        const Ints turns = other_lives & (to_other < batch->distance);

        batch->distance = lanes_pick(turns, to_other, batch->distance);
        second ^= turns;
    }
    if (one_dead | two_dead)
        second ^= (second & two_dead) | (~second & one_dead);
    batch->prey = lanes_pick_point(second, two, one);
    batch->ordinary &= batch->distance < 1e9f;
    return -second;
}

/* stop_and_go() and hold(), for as long as the timer doesn't run out. Returns the new timer. */
LANES Ints keep_pace(const World *world, Batch *batch, Ints flags, Ints timer)
{
    const Ints stops = (flags & FLAG_STOP_AND_GO) != 0, running = timer < 0;
    const Ints next = timer - (stops & ((world->dt_ms ^ running) - running));
    const Ints mode = batch->ai_mode;

    batch->waits = (mode == AI_HOLD) & stops & (next > 0);
    batch->ordinary &= ~stops | (running & (next < 0)) | (~running & (next > 0));
    batch->ordinary &= (mode <= AI_CHASE) | (mode == AI_FLANK_WIDE) | batch->waits;
    return next;
}

/* Loads eight creatures, and finds out which are ordinary. Returns their flags. */
LANES Ints take_stock(const World *world, const Creature *first, Batch *batch)
{
    const Quad motion = lanes_load(&first->pos, sizeof *first);
    const Quad life = lanes_load(&first->death_timer, sizeof *first);
    const Quad nature = lanes_load(&first->flags, sizeof *first);
    const Floats death_timer = life.field[0], health = life.field[1], max_health = life.field[2];
    const Ints flags = (Ints)nature.field[0], infected = (Ints)nature.field[3] & 1;
    const Ints poisoned = (flags & POISON_FLAGS) != 0;
    const Floats least_health = health - lanes_only(poisoned, lanes_all(world->dt * STRONG_POISON));

    batch->pos = (Points){motion.field[0], motion.field[1]};
    batch->vel = (Points){motion.field[2], motion.field[3]};
    batch->heading = lanes_load(&first->target, sizeof *first).field[2];
    batch->move_speed = life.field[3];
    batch->ai_mode = (Ints)nature.field[1];
    batch->phase_seed = (Ints)nature.field[2];
    batch->poisoned = poisoned;
    batch->ordinary =
        (death_timer == ALIVE) & (least_health > 0.0f) & (((flags & FLAG_DEN) | infected) == 0);
    batch->flees = max_health < (world->energizer_timer > 0.0f ? 500.0f : -INFINITY);
    batch->busy = ((flags & (FLAG_SHOOTS | FLAG_SHOOTS_PLASMA)) != 0) |
                  (least_health < (plague_is_spreading(world) ? PLAGUE_PROOF : 0.0f));
    return flags;
}

/* The timers and the choice of prey. */
LANES void begin(const World *world, const Creature *first, Batch *batch, Move *moves)
{
    const Ints flags = take_stock(world, first, batch);
    const Quad timers = lanes_load(&first->hit_flash_timer, sizeof *first);
    const Floats flash = timers.field[0], cooldown = timers.field[1];
    const Floats faded = lanes_pick(flash > 0.0f, flash - world->dt, flash);
    const Ints timer = keep_pace(world, batch, flags, (Ints)timers.field[2]);
    const Ints prey = choose_prey(world, batch, (Ints)timers.field[3]);

    lanes_store(&moves->hit_flash_timer, sizeof *moves,
                lanes_pick(batch->poisoned, lanes_all(HIT_FLASH), faded),
                lanes_only(cooldown > 0.0f, cooldown - world->dt), (Floats)timer, (Floats)prey);
}

/* pick_target(), and the start of face_target(). */
LANES void pick_target(Batch *batch)
{
    const Ints wide = batch->ai_mode == AI_FLANK_WIDE, tight = batch->ai_mode == AI_FLANK_TIGHT;
    const Floats tightness =
        lanes_pick(wide, lanes_all(0.9f), lanes_pick(tight, lanes_all(0.55f), lanes_all(0.85f)));
    const Floats side = __builtin_convertvector(batch->phase_seed, Floats) * 3.7f * HALF_TURN;
    const Points spoke = lanes_polar(side, batch->distance, &batch->ordinary);
    const Points flank = {spoke.x * tightness + batch->prey.x, spoke.y * tightness + batch->prey.y};
    const Floats gap = lanes_distance(flank, batch->pos);
    const Ints flanks = wide | ((batch->ai_mode < AI_CHASE) & (batch->distance <= 800.0f));

    batch->target = lanes_pick_point(flanks & (gap >= 40.0f) & (gap <= 400.0f), flank, batch->prey);
}

LANES void face_target(Batch *batch)
{
    const Points toward = {batch->target.x - batch->pos.x, batch->target.y - batch->pos.y};
    const Floats heading = lanes_angle(toward, QUARTER_TURN, &batch->ordinary);

    batch->target_heading = lanes_pick(batch->flees, heading + HALF_TURN, heading);
}

/* The first half of walk(), for headings that wrap in one step. */
LANES void turn(Batch *batch, float dt)
{
    const Floats raised =
        lanes_pick(batch->heading < 0.0f, batch->heading + FULL_TURN, batch->heading);
    const Floats from = lanes_pick(raised > FULL_TURN, raised - FULL_TURN, raised),
                 to = batch->target_heading;
    const Floats direct = lanes_abs(to - from);
    const Floats around = lanes_abs(FULL_TURN - _mm256_max_ps(from, to) + _mm256_min_ps(from, to));
    const Floats angle = _mm256_min_ps(_mm256_min_ps(direct, around), lanes_all(1.0f));
    const Floats turned = dt * angle * (4.0f * (batch->move_speed * 0.33333334f));
    const Ints clockwise =
        (Ints)lanes_pick(direct > around, (Floats)(to < from), (Floats)(to > from));

    batch->ordinary &= (from >= 0.0f) & (from <= FULL_TURN);
    batch->heading =
        lanes_pick(batch->waits, batch->heading, from + lanes_flip(turned, ~clockwise));
}

LANES void walk(Batch *batch, float dt, Move *moves)
{
    const Points stride =
        lanes_polar(batch->heading - QUARTER_TURN, lanes_all(dt), &batch->ordinary);
    const Points step = {stride.x * batch->move_speed * 30.0f,
                         stride.y * batch->move_speed * 30.0f};
    const Points moved = {batch->pos.x + step.x, batch->pos.y + step.y};
    const Points vel = lanes_pick_point(batch->waits, batch->vel, step);

    batch->pos = lanes_pick_point(batch->waits, batch->pos, moved);
    lanes_store(&moves->pos, sizeof *moves, batch->pos.x, batch->pos.y, vel.x, vel.y);
    lanes_store(&moves->target, sizeof *moves, batch->target.x, batch->target.y, batch->heading,
                batch->target_heading);
}

/* A stage at a time across the batches, so that the processor can overlap their long waits. */
static LANES_ENTRY void make_plan(const World *world, int first, int count, Plan *plan)
{
    const float reach = has_perk(world, PERK_RADIOACTIVE) ? 100.0f : 30.0f, dt = world->dt;
    const unsigned stared_at = (unsigned)(world->player[0].evil_eyes_target - first);
    Batch batches[BATCHES], *const end = batches + (count + LANE_COUNT - 1) / LANE_COUNT;

    for (int i = 0; i < count; i += LANE_COUNT)
        begin(world, &world->creatures[first + i], &batches[i / LANE_COUNT], &plan->moves[i]);
    for (Batch *batch = batches; batch < end; batch++)
        pick_target(batch);
    for (Batch *batch = batches; batch < end; batch++)
        face_target(batch);
    for (Batch *batch = batches; batch < end; batch++)
        turn(batch, dt);
    plan->planned = plan->poisoned = plan->engaged = 0;
    for (int i = 0; i < count; i += LANE_COUNT) {
        Batch *batch = &batches[i / LANE_COUNT];

        walk(batch, dt, &plan->moves[i]);
        plan->planned |= (uint64_t)lanes_bits(batch->ordinary) << i;
        plan->poisoned |= (uint64_t)lanes_bits(batch->poisoned) << i;
        plan->engaged |=
            (uint64_t)lanes_bits(batch->busy | (lanes_distance(batch->pos, batch->prey) < reach))
            << i;
    }
    plan->planned &= world->active.creatures.words[first / BLOCK];
    if (stared_at < BLOCK)
        plan->planned &= ~(UINT64_C(1) << stared_at);
}

static unsigned players_dead(const World *world)
{
    return (world->player[0].health <= 0.0f ? 1u : 0u) |
           (world->player[1].health <= 0.0f ? 2u : 0u);
}

/* The slots from `from` on at which carrying out the plan takes more than a copy. */
static uint64_t halts(const Plan *plan, int from)
{
    return (~plan->planned | plan->poisoned | plan->engaged) & UINT64_MAX << from;
}

static LANES_ENTRY void carry_out(World *world, int first, Plan *plan)
{
    const uint64_t *active = &world->active.creatures.words[first / BLOCK];
    const unsigned dead = players_dead(world);
    Creature *creatures = &world->creatures[first];

    for (int i = 0; i < BLOCK && *active >> i; i++) {
        const int halt = halts(plan, i) ? __builtin_ctzll(halts(plan, i)) : BLOCK;

        for (; i < halt; i++)
            memcpy(&creatures[i], &plan->moves[i], sizeof(Move));
        if (i == BLOCK || !(*active >> i & 1))
            continue;
        if (plan->planned >> i & 1 && !creatures[i].plague_infected) {
            if (plan->poisoned >> i & 1)
                creature_suffer_poison(world, first + i);
            memcpy(&creatures[i], &plan->moves[i], sizeof(Move));
            if (!(plan->engaged >> i & 1))
                continue;
            creature_end_turn(world, first + i);
        } else {
            creature_take_turn(world, first + i);
        }
        if (players_dead(world) != dead)
            plan->planned = 0; /* the prey has changed, and Final Revenge may have struck */
    }
}

bool herd_update(World *world)
{
    if (!lanes_available() || world->freeze_timer > 0.0f)
        return false;
    for (int first = 0; first < MAX_CREATURES; first += BLOCK) {
        const uint64_t active = world->active.creatures.words[first / BLOCK];
        Plan plan;

        if (!active)
            continue;
        make_plan(world, first, BLOCK - __builtin_clzll(active), &plan);
        carry_out(world, first, &plan);
    }
    return true;
}

#else

bool herd_update(World *world)
{
    (void)world;
    return false;
}

#endif
