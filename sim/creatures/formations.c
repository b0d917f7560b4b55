/* The members that some templates spawn round their head. */
#include "sim/creatures/internal.h"
#include "sim/emit.h"
#include "sim/queries.h"

typedef enum { SHAPE_HUDDLE, SHAPE_RING, SHAPE_GRID, SHAPE_TRAIL, SHAPE_ORBIT } Shape;

typedef struct {
    Shape shape;
    int32_t count;
    float radius, step;
    int32_t type, ai_mode;
    BodySpec body;
    float heading;
    bool spoils_last;
} Formation;

static const Formation formations[TEMPLATE_IDS] = {
#include "data/formations.rows"
};

int32_t template_followers(int32_t template_id)
{
    return formations[template_id].count;
}

static Vec2 spoke(const Formation *formation, int n)
{
    return fmath_polar((float)n * formation->step, formation->radius);
}

static bool is_chain(const Formation *formation)
{
    return formation->shape == SHAPE_TRAIL || formation->shape == SHAPE_ORBIT;
}

/* Moves member `i`, which starts at the formation's own place, to its post. */
static void take_post(Creature *member, const Formation *formation, int i)
{
    switch (formation->shape) {
    case SHAPE_HUDDLE:
        member->target_offset = spoke(formation, i);
        return;
    case SHAPE_RING:
        member->target_offset = spoke(formation, i);
        break;
    case SHAPE_GRID:
        member->target_offset = vec((float)(-64 * (i / 3)), (float)(128 + 64 * (i % 3)));
        break;
    case SHAPE_TRAIL:
        member->target_offset = vec((float)(64 * i - 256), -256.0f);
        break;
    case SHAPE_ORBIT:
        member->orbit_angle = HALF_TURN;
        member->orbit_radius = 10.0f;
        break;
    }
    member->pos =
        vec_add(is_chain(formation) ? spoke(formation, i + 1) : member->target_offset, member->pos);
}

static int add_member(World *world, const Formation *formation, int i, int leader, Vec2 pos)
{
    const int slot = creature_begin(world, pos);
    Creature *member = &world->creatures[slot];

    member->type = formation->type;
    member->ai_mode = (uint8_t)formation->ai_mode;
    creature_write_body(member, &formation->body);
    if (!isnan(formation->heading))
        member->heading = formation->heading;
    member->max_health = member->health;
    member->link_index = leader;
    take_post(member, formation, i);
    return slot;
}

int formation_spawn(World *world, int32_t template_id, int head, Vec2 pos, Cause maker)
{
    const Formation *formation = &formations[template_id];
    Creature *leader = &world->creatures[head];
    int last = head;

    if (formation->count == 0)
        return head;
    if (template_id != TEMPLATE_GUARDED_LIZARD_DEN) /* Oddity: that one keeps a stale figure */
        leader->max_health = leader->health;
    if (formation->shape == SHAPE_ORBIT)
        leader->pos = vec_add(spoke(formation, 0), pos);
    for (int i = 0; i < formation->count; i++) {
        emit_spawn(world, last, template_id, maker);
        last = add_member(world, formation, i, is_chain(formation) ? last : head, pos);
    }
    if (is_chain(formation))
        leader->link_index = last;
    if (formation->spoils_last) { /* Oddity: it is overwritten with the fallback template */
        world->creatures[last].type = CREATURE_ALIEN;
        world->creatures[last].health = 20.0f;
    }
    return last;
}
