/* Where a creature is heading, and its step there. */
#include "sim/creatures/internal.h"
#include "sim/emit.h"

/* A point on a circle round the prey, which shrinks as the creature closes in. */
static Vec2 flanking_point(const Actor *actor, float tightness)
{
    const float side = (float)actor->self->phase_seed * 3.7f * HALF_TURN;

    return vec_add(vec_scale(fmath_polar(side, actor->distance), tightness), actor->prey->pos);
}

static Vec2 flank_when_near(const Actor *actor, float tightness)
{
    return actor->distance > 800.0f ? actor->prey->pos : flanking_point(actor, tightness);
}

/*
 * Oddity: only health is tested, so a freed slot still leads, as does a stranger spawned into it.
 */
static const Creature *living_leader(const World *world, const Creature *creature)
{
    const int32_t slot = creature->link_index;
    const bool lives = slot >= 0 && slot <= OVERFLOW_SLOT && world->creatures[slot].health > 0.0f;

    return lives ? &world->creatures[slot] : NULL;
}

static void lose_leader(World *world, const Actor *actor)
{
    Creature *self = actor->self;
    const bool bound = self->ai_mode == AI_FLANK_LINKED || self->ai_mode == AI_FOLLOW_TETHERED;
    const Damage heartbreak = {
        .amount = 1000.0f,
        .kind = DAMAGE_BULLET,
        .cause = cause_of(CAUSE_LEADER, self->link_index, 0),
    };

    self->ai_mode = AI_FLANK;
    if (bound)
        creature_damage(world, actor->slot, heartbreak);
}

/* Returns how much of its speed the creature uses: a tethered one eases into its place. */
static float follow_leader(World *world, const Actor *actor)
{
    Creature *self = actor->self;
    const Creature *leader = living_leader(world, self);

    if (!leader) {
        lose_leader(world, actor);
    } else if (self->ai_mode == AI_FLANK_LINKED) {
        self->target = flank_when_near(actor, 0.85f);
    } else if (self->ai_mode == AI_ORBIT) {
        self->target = vec_add(fmath_polar(self->orbit_angle + self->heading, self->orbit_radius),
                               leader->pos);
    } else {
        self->target = vec_add(leader->pos, self->target_offset);
        if (self->ai_mode == AI_FOLLOW_TETHERED && vec_distance(self->target, self->pos) <= 64.0f)
            return vec_distance(self->target, self->pos) * 0.015625f;
    }
    return 1.0f;
}

static void hold(const World *world, Creature *self)
{
    const bool pausing = self->flags & FLAG_STOP_AND_GO;

    if (pausing ? self->stop_and_go_ms > 0 : self->hold_timer > 0.0f) {
        self->target = self->pos;
        if (!pausing)
            self->hold_timer -= world->dt;
    } else {
        self->ai_mode = AI_FLANK; /* Oddity: whatever its mode was before it stopped */
    }
}

/* Sets the creature's target, and returns how much of its speed it uses. */
static float pick_target(World *world, const Actor *actor)
{
    Creature *self = actor->self;

    switch (self->ai_mode) {
    case AI_FLANK:
        self->target = flank_when_near(actor, 0.85f);
        break;
    case AI_FLANK_TIGHT:
        self->target = flank_when_near(actor, 0.55f);
        break;
    case AI_FLANK_WIDE:
        self->target = flanking_point(actor, 0.9f);
        break;
    case AI_CHASE:
        self->target = actor->prey->pos;
        break;
    case AI_HOLD:
        hold(world, self);
        break;
    default:
        return follow_leader(world, actor);
    }
    return 1.0f;
}

static void face_target(const World *world, const Actor *actor)
{
    Creature *self = actor->self;
    const float gap = vec_distance(self->target, self->pos);

    if (gap < 40.0f || gap > 400.0f)
        self->target = actor->prey->pos;
    self->target_heading = fmath_angle(vec_sub(self->target, self->pos), QUARTER_TURN);
    if (self->plague_infected || (world->energizer_timer > 0.0f && self->max_health < 500.0f))
        self->target_heading += HALF_TURN; /* it flees */
}

static void walk(const World *world, Creature *self, float pace)
{
    self->heading = fmath_wrap(self->heading, FULL_TURN);

    const Turn turn = fmath_turn(self->heading, self->target_heading);
    const float turned =
        world->dt * at_most(turn.angle, 1.0f) * (4.0f * (self->move_speed * 0.33333334f));

    self->heading += turn.clockwise ? turned : -turned;

    const Vec2 stride = vec_scale(fmath_along(self->heading, world->dt), pace);

    self->vel = vec_scale(vec_scale(stride, self->move_speed), 30.0f);
    self->pos = vec_add(self->pos, self->vel);
}

static void breed(World *world, const Creature *self)
{
    Den *den = creature_den(world, self);

    if (!den)
        return;
    den->timer -= world->dt;
    if (!(den->timer < 0.0f))
        return;
    den->timer += den->interval;
    if (den->count < den->limit) {
        den->count++;
        creature_spawn(world, den->child, self->pos, RANDOM_HEADING,
                       cause_creature(world, CAUSE_DEN, self));
    }
}

void creature_move(World *world, const Actor *actor)
{
    Creature *self = actor->self;
    const float pace = pick_target(world, actor);

    face_target(world, actor);
    if (!(self->flags & FLAG_DEN)) {
        if (self->ai_mode != AI_HOLD)
            walk(world, self, pace);
        return;
    }
    self->pos = vec_clamp(self->pos, self->size, ARENA_SIZE - self->size);
    if (creature_is_rooted(self))
        self->vel = vec(0.0f, 0.0f);
    else
        walk(world, self, pace);
    breed(world, self);
}
