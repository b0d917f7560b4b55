/*
 * An ordinary creature's turn, in lanes: it walks toward its prey, waits, falls or fades. Each
 * function does the arithmetic of its namesake in creatures/, and clears `ordinary` in the lanes
 * that would take a branch it doesn't have.
 */
#pragma once

#include "sim/creatures/internal.h"
#include "sim/fast/flanks.h"
#include "sim/fast/trig_lanes.h"

/* What an ordinary turn writes: the first four fours of a Creature's fields. */
typedef struct {
    Vec2 pos;
    float size, death_timer;
    Vec2 vel, target;
    float heading, target_heading, hit_flash_timer, attack_cooldown;
    int32_t stop_and_go_ms, target_player;
    float dot_tick_timer, move_speed;
} Move;

#define SAME_PLACE(field) (offsetof(Move, field) == offsetof(Creature, field))

_Static_assert(SAME_PLACE(size) && SAME_PLACE(death_timer) && SAME_PLACE(vel) &&
                   SAME_PLACE(target) && SAME_PLACE(heading) && SAME_PLACE(target_heading) &&
                   SAME_PLACE(hit_flash_timer) && SAME_PLACE(attack_cooldown) &&
                   SAME_PLACE(stop_and_go_ms) && SAME_PLACE(target_player) &&
                   SAME_PLACE(dot_tick_timer) && SAME_PLACE(move_speed) &&
                   offsetof(Creature, health) == sizeof(Move),
               "a Move is copied over the start of a Creature");
_Static_assert(offsetof(Creature, flags) == 68 && offsetof(Creature, phase_seed) == 72 &&
                   offsetof(Creature, ai_mode) == 76 && offsetof(Creature, plague_infected) == 77,
               "the next four is only read");

/* LANE_COUNT creatures, part of the way through their turns. */
typedef struct {
    Points pos, vel, target, prey;
    Floats size, death_timer, heading, target_heading, attack_cooldown, dot_tick_timer, move_speed;
    Ints stop_and_go_ms, target_player, ai_mode, phase_seed, flags;
    Floats distance; /* to the prey, as it was chosen */
    Ints ordinary, lives, falls, waits, poisoned;
    Ints frail; /* it may be weak enough to catch the plague */
    Ints busy;  /* it has more to do after moving */
    union {
        Bearings bearings;     /* of the target */
        Directions directions; /* of the heading */
    };
    const Creature *creatures;
    Move *moves;
} Batch;

/* Four fields of each, from `member` on. */
#define LOAD(batch, member) lanes_load(&(batch)->creatures->member, sizeof(Creature))
#define STORE(batch, member, ...) lanes_store(&(batch)->moves->member, sizeof(Move), __VA_ARGS__)

LANES void take_stock(const World *world, Batch *batch)
{
    const Quad body = LOAD(batch, pos);
    const Quad timers = LOAD(batch, stop_and_go_ms);
    const Quad nature = LOAD(batch, health);
    const Ints flags = (Ints)nature.field[1], seed = (Ints)nature.field[2];
    const Ints infected = (Ints)nature.field[3] & 0x100, poisoned = (flags & POISON_FLAGS) != 0;
    const Ints has_flank = (seed >= 0) & (seed < FLANK_SEEDS);
    const Floats least_health =
        nature.field[0] - lanes_only(poisoned, lanes_all(world->dt * STRONG_POISON));
    const Ints lives = body.field[3] == ALIVE;

    batch->pos = (Points){body.field[0], body.field[1]};
    batch->size = body.field[2];
    batch->death_timer = body.field[3];
    batch->stop_and_go_ms = (Ints)timers.field[0];
    batch->target_player = (Ints)timers.field[1];
    batch->dot_tick_timer = timers.field[2];
    batch->move_speed = timers.field[3];
    batch->ai_mode = (Ints)nature.field[3] & 0xff;
    batch->phase_seed = seed & has_flank;
    batch->flags = flags;
    batch->lives = lives;
    batch->poisoned = poisoned;
    batch->ordinary = (((flags & FLAG_DEN) | infected) == 0) & has_flank &
                      ((lives & (least_health > 0.0f)) | ~(lives | poisoned));
    batch->frail = least_health < PLAGUE_PROOF;
    batch->busy = ((flags & (FLAG_SHOOTS | FLAG_SHOOTS_PLASMA)) != 0) |
                  (batch->frail & -plague_is_spreading(world));
}

/* With hold(), for as long as the timer doesn't run out. */
LANES void stop_and_go(const World *world, Batch *batch)
{
    const Ints stops = (batch->flags & FLAG_STOP_AND_GO) != 0,
               running = batch->stop_and_go_ms >> 31;
    const Ints next = batch->stop_and_go_ms - (stops & ((world->dt_ms ^ running) - running));
    const Ints mode = batch->ai_mode, pausing = next > 0;

    batch->stop_and_go_ms = next;
    batch->waits = (mode == AI_HOLD) & stops & pausing;
    batch->ordinary &= ~stops | (running & (next >> 31)) | (~running & pausing);
    batch->ordinary &= (mode <= AI_CHASE) | (mode == AI_FLANK_WIDE) | batch->waits | ~batch->lives;
}

/* Lanes where `second` is true have player two for their prey. Returns what it then becomes. */
LANES Ints prefer_nearer(const World *world, Batch *batch, Ints second)
{
    const Player *one = &world->player[0], *two = &world->player[1];
    const Points other = lanes_pick_point(second, lanes_all_at(one->pos), lanes_all_at(two->pos));
    const Floats to_other = lanes_distance(other, batch->pos);
    const Ints other_lives = (second & -(one->health > 0.0f)) | (~second & -(two->health > 0.0f));
    const Ints turns = other_lives & (to_other < batch->distance);

    batch->distance = lanes_pick(turns, to_other, batch->distance);
    return second ^ turns;
}

LANES void choose_prey(const World *world, Batch *batch)
{
    const Points one = lanes_all_at(world->player[0].pos), two = lanes_all_at(world->player[1].pos);
    const int32_t one_dead = -(world->player[0].health <= 0.0f),
                  two_dead = -(world->player[1].health <= 0.0f);
    Ints second = -batch->target_player;

    batch->prey = lanes_pick_point(second, two, one);
    batch->distance = lanes_distance(batch->prey, batch->pos);
    if (world->settings.players == 2 || one_dead || two_dead) {
        if (world->settings.players == 2 && world->creature_update_tick % 70 != 0)
            second = prefer_nearer(world, batch, second);
        second ^= (second & two_dead) | (~second & one_dead);
        batch->prey = lanes_pick_point(second, two, one);
        batch->target_player = -second;
    }
    batch->ordinary &= batch->distance < 1e9f;
}

/* The fmath_polar() of flanking_point(). */
LANES Points spoke_of(const Batch *batch)
{
    Doubles x[2], y[2];

    FOR_EACH_HALF (half) {
        const void *rows[LANE_COUNT / 2];

#pragma GCC unroll 8
        for (int i = 0; i < LANE_COUNT / 2; i++)
            rows[i] = &flanks[batch->phase_seed[half * LANE_COUNT / 2 + i]];

        const Pairs direction = lanes_load_pairs(rows);

        x[half] = direction.first * lanes_widen(batch->distance, half);
        y[half] = direction.second * lanes_widen(batch->distance, half);
    }
    return (Points){lanes_narrow(x), lanes_narrow(y)};
}

/* With the start of face_target(). */
LANES void pick_target(Batch *batch)
{
    const Ints wide = batch->ai_mode == AI_FLANK_WIDE, tight = batch->ai_mode == AI_FLANK_TIGHT;
    const Floats tightness =
        lanes_pick(wide, lanes_all(0.9f), lanes_pick(tight, lanes_all(0.55f), lanes_all(0.85f)));
    const Points flank = lanes_add(lanes_scale(spoke_of(batch), tightness), batch->prey);
    const Floats square = lanes_square_distance(flank, batch->pos);
    const Ints in_range = (square >= least_square_of(40.0f)) & (square <= most_square_of(400.0f));
    const Ints flanking = wide | ((batch->ai_mode < AI_CHASE) & (batch->distance <= 800.0f));

    batch->target = lanes_pick_point(flanking & in_range, flank, batch->prey);
}

LANES void face_target(const World *world, Batch *batch)
{
    Floats heading = bearings_round(&batch->bearings, QUARTER_TURN, &batch->ordinary);

    if (world->energizer_timer > 0.0f) {
        const Floats max_health = LOAD(batch, max_health).field[0];

        heading = lanes_pick(max_health < 500.0f, heading + HALF_TURN, heading);
    }
    batch->target_heading = heading;
}

/* The first half of walk(), for headings that wrap in one step. */
LANES void turn(Batch *batch, Floats heading, float dt)
{
    const Floats raised = lanes_pick(heading < 0.0f, heading + FULL_TURN, heading);
    const Floats from = raised - lanes_only(raised > FULL_TURN, lanes_all(FULL_TURN));
    const Floats to = batch->target_heading, direct = lanes_abs(to - from);
    const Floats around = lanes_abs(FULL_TURN - lanes_max(from, to) + lanes_min(from, to));
    const Floats angle = lanes_min(lanes_min(direct, around), lanes_all(1.0f));
    const Floats turned = dt * angle * (4.0f * (batch->move_speed * 0.33333334f));
    const Ints clockwise = lanes_flip(to - from, direct > around) > 0.0f;

    batch->ordinary &= (from >= 0.0f) & (from <= FULL_TURN);
    batch->heading =
        lanes_pick(batch->lives & ~batch->waits, from + lanes_flip(turned, ~clockwise), heading);
}

/* The timers, for as long as a corpse doesn't land; and the turn, which only the living make. */
LANES void steer(Batch *batch, float dt)
{
    const Quad old = LOAD(batch, heading);
    const Floats flash = old.field[2], cooldown = old.field[3];
    const Ints falls = ~batch->lives & (batch->death_timer > 0.0f);

    batch->falls = falls;
    batch->death_timer -=
        lanes_only(~batch->lives, lanes_pick(falls, lanes_all(dt * 28.0f), lanes_all(dt * 20.0f)));
    batch->ordinary &= ~falls | (batch->death_timer > LEAST_SIZE);
    batch->attack_cooldown =
        lanes_pick(batch->lives, lanes_only(cooldown > 0.0f, cooldown - dt), cooldown);
    turn(batch, old.field[0], dt);
    STORE(batch, heading, batch->heading,
          lanes_pick(batch->lives, batch->target_heading, old.field[1]),
          lanes_pick(batch->poisoned, lanes_all(HIT_FLASH),
                     flash - lanes_only(flash > 0.0f, lanes_all(dt))),
          batch->attack_cooldown);
}

/* The rest of walk(), or the slide of corpse_fall(). */
LANES void walk(Batch *batch, float dt)
{
    const Quad old = LOAD(batch, vel);
    const Ints falls = batch->falls, goes = (batch->lives & ~batch->waits) | falls;
    const Floats length = lanes_pick(falls, batch->death_timer, lanes_all(dt));
    const Points stride = directions_scale(&batch->directions, length, &batch->ordinary);
    const Points step =
        lanes_scale(lanes_scale(stride, lanes_pick(falls, lanes_all(dt), batch->move_speed)),
                    lanes_pick(falls, lanes_all(9.0f), lanes_all(30.0f)));
    const Points forward = {lanes_flip(step.x, falls), lanes_flip(step.y, falls)};
    const Points target =
        lanes_pick_point(batch->lives, batch->target, (Points){old.field[2], old.field[3]});

    batch->vel = lanes_pick_point(goes, step, (Points){old.field[0], old.field[1]});
    batch->pos = lanes_pick_point(goes, lanes_add(batch->pos, forward), batch->pos);
    STORE(batch, vel, batch->vel.x, batch->vel.y, target.x, target.y);
}

/* What creature_engage() does between doses of radiation and between bites. */
LANES void engage(const World *world, Batch *batch)
{
    const Floats square = lanes_square_distance(batch->pos, batch->prey);
    const Ints exposed =
        square < (has_perk(world, PERK_RADIOACTIVE) ? least_square_of(100.0f) : 0.0f);
    const Floats dot_tick_timer = batch->dot_tick_timer - world->dt * 1.5f;
    const bool contagious =
        world->player[0].plaguebearer_active || world->player[1].plaguebearer_active;
    const Ints at_risk = (batch->frail & -contagious) | -(world->energizer_timer > 0.0f);
    const Ints harmless = (batch->attack_cooldown > 0.0f) & (batch->size > 30.0f) & ~at_risk;

    batch->busy |=
        (exposed & (dot_tick_timer < 0.0f)) | ((square < least_square_of(30.0f)) & ~harmless);
    batch->busy &= batch->lives;

    const Ints idle = batch->lives & ~batch->busy;
    const Points pos = lanes_pick_point(idle & (square < least_square_of(20.0f)),
                                        lanes_sub(batch->pos, batch->vel), batch->pos);

    STORE(batch, pos, pos.x, pos.y, batch->size, batch->death_timer);
    STORE(batch, stop_and_go_ms, (Floats)batch->stop_and_go_ms, (Floats)batch->target_player,
          lanes_pick(idle & exposed, dot_tick_timer, batch->dot_tick_timer), batch->move_speed);
}
