/* Spawning from a template: its row, its rolls, its den, and scaling for the run's difficulty. */
#include "sim/array.h"
#include "sim/creatures/internal.h"
#include "sim/effects.h"
#include "sim/queries.h"

typedef enum {
    ROLL_SIZE,
    ROLL_HEALTH,
    ROLL_MOVE_SPEED,
    ROLL_REWARD_VALUE,
    ROLL_CONTACT_DAMAGE,
    ROLL_TINT_R = 1 << 3,
    ROLL_TINT_G = 1 << 4,
    ROLL_TINT_B = 1 << 5,
    ROLL_TINT_RG = ROLL_TINT_R | ROLL_TINT_G,
    ROLL_TINT_RGB = ROLL_TINT_RG | ROLL_TINT_B,
} RolledField;

typedef struct {
    int32_t template_id;
    RolledField field;
    int32_t modulus; /* UNSET to go by the size instead */
    float scale, base;
} Roll;

typedef struct {
    float health, move_speed, contact_damage, reward_value;
} Scaling;

static const Roll rolls[] = {
#include "data/template_rolls.rows"
};

static const Den dens[TEMPLATE_IDS] = {
#include "data/dens.rows"
};

static const Scaling hardcore_scaling = {1.2f, 1.05f, 1.4f, 1.0f};

static const Scaling retry_scalings[] = {
    {1.0f, 1.0f, 1.0f, 1.0f},  {0.95f, 0.95f, 0.95f, 0.9f}, {0.9f, 0.9f, 0.9f, 0.85f},
    {0.8f, 0.8f, 0.8f, 0.85f}, {0.7f, 0.7f, 0.7f, 0.8f},    {0.5f, 0.6f, 0.5f, 0.8f},
};

static void write_if_set(float *field, float value)
{
    if (!isnan(value))
        *field = value;
}

void creature_write_body(Creature *creature, const BodySpec *body)
{
    write_if_set(&creature->health, body->health);
    write_if_set(&creature->move_speed, body->move_speed);
    write_if_set(&creature->reward_value, body->reward_value);
    write_if_set(&creature->size, body->size);
    write_if_set(&creature->contact_damage, body->contact_damage);
    write_if_set(&creature->tint.r, body->tint.r);
    write_if_set(&creature->tint.g, body->tint.g);
    write_if_set(&creature->tint.b, body->tint.b);
    write_if_set(&creature->tint.a, body->tint.a);
}

static void write_row(Creature *creature, const TemplateRow *row)
{
    creature->type = row->type;
    creature->ai_mode = row->ai_mode;
    creature_write_body(creature, &row->body);
    write_if_set(&creature->orbit_angle, row->orbit_angle);
    write_if_set(&creature->orbit_radius, row->orbit_radius);
    if (row->flags != FLAG_NONE)
        creature->flags = row->flags;
    if (row->link_index != NO_SLOT)
        creature->link_index = row->link_index;
    if (row->bonus_id != BONUS_NONE)
        creature->cargo = cargo_of(row->bonus_id, row->bonus_amount);
    if (row->ranged_projectile_type != WEAPON_NONE)
        creature->ranged_projectile_type = row->ranged_projectile_type;
}

static void make_roll(World *world, Creature *creature, const Roll *roll)
{
    float *const figures[] = {
        [ROLL_SIZE] = &creature->size,
        [ROLL_HEALTH] = &creature->health,
        [ROLL_MOVE_SPEED] = &creature->move_speed,
        [ROLL_REWARD_VALUE] = &creature->reward_value,
        [ROLL_CONTACT_DAMAGE] = &creature->contact_damage,
    };
    const float units =
        roll->modulus == UNSET ? creature->size : rng_steps(world, DRAW_SPAWN, roll->modulus, 1.0f);
    const float value = units * roll->scale + roll->base;

    if (roll->field <= ROLL_CONTACT_DAMAGE)
        *figures[roll->field] = value;
    if (roll->field & ROLL_TINT_R)
        creature->tint.r = at_most(value, 1.0f);
    if (roll->field & ROLL_TINT_G)
        creature->tint.g = at_most(value, 1.0f);
    if (roll->field & ROLL_TINT_B)
        creature->tint.b = at_most(value, 1.0f);
}

const Den *template_den(int32_t template_id)
{
    return dens[template_id].limit > 0 ? &dens[template_id] : NULL;
}

static void give_den(World *world, int slot, const Den *den)
{
    int number = 0;

    /* Oddity: with none free it takes the last, whose owner goes on using it as well. */
    while (number < MAX_DENS - 1 && world->dens[number].owner != NO_SLOT)
        number++;
    world->dens[number] = *den;
    world->dens[number].owner = slot;
    world->creatures[slot].link_index = number;
}

static void scale_to_difficulty(World *world, Creature *creature)
{
    const bool hardcore = world->settings.hardcore;
    const int32_t retries = world->settings.retries, last = COUNT_OF(retry_scalings) - 1;
    const Scaling *scaling =
        hardcore ? &hardcore_scaling : &retry_scalings[retries < last ? retries : last];
    Den *den = creature_den(world, creature);

    creature->health *= scaling->health;
    creature->move_speed *= scaling->move_speed;
    creature->contact_damage *= scaling->contact_damage;
    creature->reward_value *= scaling->reward_value;
    if (den && hardcore)
        den->interval = at_least(den->interval - 0.2f, 0.1f);
    else if (den)
        den->interval = den->interval + 0.2f + at_most((float)retries * 0.35f, 3.0f);
}

/* Oddity: of a formation, only the last member gets this. */
static void finish(World *world, Creature *creature, int32_t template_id, float heading)
{
    const Vec2 pos = creature->pos;

    if (pos.x > 0.0f && pos.x < ARENA_SIZE && pos.y > 0.0f && pos.y < ARENA_SIZE)
        effect_burst(world, 8, pos);
    creature->max_health = creature->health;
    if (creature->type == CREATURE_SPIDER_SP1 &&
        !(creature->flags & (FLAG_SHOOTS_PLASMA | FLAG_STOP_AND_GO))) {
        creature->flags |= FLAG_STOP_AND_GO;
        creature->stop_and_go_ms = 0;
        creature->move_speed *= 1.2f;
    }
    if (world->settings.hardcore && template_id == TEMPLATE_DARTING_SPIDER)
        creature->move_speed *= 0.7f;
    creature->heading = heading;
    scale_to_difficulty(world, creature);
}

int creature_spawn(World *world, int32_t template_id, Vec2 pos, float heading, Cause maker)
{
    const int slot = creature_begin(world, pos);
    const TemplateRow *row = &world->templates[template_id];
    Creature *head = &world->creatures[slot];

    if (heading == RANDOM_HEADING)
        heading = rng_steps(world, DRAW_SPAWN, 628, 0.01f);
    head->heading = rng_steps(world, DRAW_SPAWN, 314, 0.01f);
    write_row(head, row);
    for (const Roll *roll = rolls; roll < rolls + COUNT_OF(rolls); roll++) {
        if (roll->template_id != template_id)
            continue;
        make_roll(world, head, roll);
        creature_write_body(head, &row->body); /* a figure that an edit has set beats its roll */
    }
    if (template_den(template_id))
        give_den(world, slot, template_den(template_id));

    const int last = formation_spawn(world, template_id, slot, pos, maker);

    finish(world, &world->creatures[last], template_id, heading);
    emit_spawn(world, last, template_id, maker);
    return last;
}
