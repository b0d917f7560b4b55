/* A zoomed view marks, on its edge, what is out of sight: threats, bonuses and the other player. */
#include "base/clamp.h"
#include "render/arena/canvas.h"
#include "render/things.h"
#include "sim/queries.h"

#define IMMINENT 70.0f /* how far beyond the edge a creature is marked boldly, and at all */
#define NOTICED 170.0f

typedef struct {
    Spot spot;    /* on the edge */
    unsigned way; /* right, down, left or up */
    float beyond; /* 0 for what is in view */
} Bearing;

static Bearing bearing_of(const Canvas *canvas, Vec2 point)
{
    const Rect area = canvas->area;
    const Spot own = viewport_spot(canvas->view, point);
    const Spot spot = {clamp(own.x, area.x, area.x + area.width - 1),
                       clamp(own.y, area.y, area.y + area.height - 1)};
    const Vec2 off =
        vec((float)(own.x - spot.x) * canvas->cell.x, (float)(own.y - spot.y) * canvas->cell.y);

    return (Bearing){spot, sector_of(off, 4), vec_length(off)};
}

/* The first to want a cell has it, and nothing in view is hidden. */
static void mark(const Canvas *canvas, Bearing bearing, Look look)
{
    if (bearing.beyond == 0.0f || canvas_is_taken(canvas, bearing.spot))
        return;
    canvas_mark(canvas, bearing.spot, look, bearing.way);
    canvas_take(canvas, bearing.spot);
}

static void mark_creatures(const Canvas *canvas, bool bosses, float within, Look look)
{
    FOR_EACH_SLOT (slot, &canvas->world->active.creatures) {
        const Creature *creature = &canvas->world->creatures[slot];

        if (creature->death_timer != ALIVE || creature_is_boss(creature) != bosses ||
            creature_is_unseen(canvas->world, creature))
            continue;

        const Bearing bearing = bearing_of(canvas, creature->pos);

        if (bearing.beyond < within)
            mark(canvas, bearing, look);
    }
}

void beyond_draw(const Canvas *canvas)
{
    const World *world = canvas->world;

    if (!canvas->view->zoomed)
        return;
    FOR_EACH_PLAYER (index, world)
        mark(canvas, bearing_of(canvas, world->player[index].pos), LOOK_PLAYER_ONE + index);
    for (const Bonus *bonus = world->bonuses; bonus < world->bonuses + MAX_BONUSES; bonus++) {
        if (bonus_is_lying(bonus))
            mark(canvas, bearing_of(canvas, bonus->pos), bonus_look(bonus->bonus_id));
    }
    mark_creatures(canvas, true, INFINITY, LOOK_THREAT_BOSS);
    mark_creatures(canvas, false, IMMINENT, LOOK_THREAT);
    if (!canvas->options->spare)
        mark_creatures(canvas, false, NOTICED, LOOK_THREAT_FAR);
}
