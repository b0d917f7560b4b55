/* `draws`: each random number of some ticks, heard by playing them again. */
#include <string.h>

#include "debug/conditions.h"
#include "debug/interpreter.h"
#include "debug/stretch.h"
#include "sim/rng.h"

/* A stretch may have millions, so its columns are of set widths and nothing is kept. */
typedef struct {
    const Expr *condition; /* or NULL */
    int tick_width;
    size_t shown;
} Listing;

#define COLUMNS "  %-11s  %-14s  "

static bool list_draw(Call *call, Listing *listing, const World *world, int32_t tick,
                      const Draw *draw)
{
    if (!reply_may_list(call, listing->shown + 1))
        return false;
    if (listing->shown++ == 0)
        say(call, "%-*s" COLUMNS "value       state  number", listing->tick_width, "tick", "phase",
            "label");
    say(call, "%-*d" COLUMNS "%5d  %10u  %u", listing->tick_width, tick,
        phase_name(world, draw->phase), name_of(NAMES_DRAW, draw->label), rng_value(draw->state),
        draw->state, draw->number);
    if (call->debugger->config.json)
        reply_add_row(call, draw_json(world, draw), tick);
    return true;
}

static bool list_tick(Call *call, Scan *scan, int32_t tick, void *context)
{
    const World *world = &scan->moment.world;
    Listing *listing = context;

    for (size_t i = 0; i < scan->draws.count; i++) {
        const Draw *draw = &scan->draws.items[i];
        bool wanted;

        if (!draw_meets(call, listing->condition, world, draw, &wanted) ||
            (wanted && !list_draw(call, listing, world, tick, draw)))
            return false;
    }
    return true;
}

bool cmd_draws(Call *call)
{
    Stretch stretch = stretch_of_now(call);
    Listing listing = {0};
    bool filtered = args_keyword(call, "where");

    if (!filtered && args_left(call) && !args_stretch(call, &stretch))
        return false;
    filtered = filtered || args_keyword(call, "where");
    listing.condition = filtered ? args_draw_condition(call) : NULL;
    if ((filtered && !listing.condition) || !args_end(call))
        return false;
    listing.tick_width = (int)strlen(phrase("%4d", stretch.to).text);
    reply_begin_rows(call, "draws");
    if (!stretch_visit(call, stretch, SCAN_DRAWS, list_tick, &listing))
        return false;
    if (listing.shown == 0)
        say(call, "no draws");
    return true;
}
