/* Drawing the seek bar and its marks. */
#include "screens/replays/seek_bar.h"

#include "sim/array.h"

enum { FRESH_TICKS = 5 * TICKS_PER_SECOND / 2, LEFT = 14, RIGHT = 23 };

/* Where several share a cell, the last of these shows. */
static const struct {
    uint32_t glyph;
    Look look;
    const char *meaning;
} marks[] = {
    [MILESTONE_PERK] = {'P', LOOK_GOOD, "perk"},
    [MILESTONE_NUKE] = {'N', LOOK_ACCENT, "nuke"},
    [MILESTONE_BOSS] = {'B', LOOK_INFO, "boss"},
    [MILESTONE_DEATH] = {'X', LOOK_BAD, "death"},
};

int seek_bar_column(Rect bar, int32_t tick, int32_t length)
{
    return bar.x + (length > 0 ? (int)((int64_t)(bar.width - 1) * tick / length) : 0);
}

static void draw_marks(Grid *grid, Rect bar, const Chronicle *chronicle, int32_t length)
{
    for (int kind = 0; kind < COUNT_OF(marks); kind++) {
        for (size_t i = 0; i < chronicle->milestones.count; i++) {
            const Milestone *milestone = &chronicle->milestones.items[i];

            if ((int)milestone->kind == kind && milestone->tick <= length)
                grid_put(grid, seek_bar_column(bar, milestone->tick, length), bar.y,
                         marks[kind].glyph, look_style(grid, marks[kind].look));
        }
    }
}

Rect seek_bar_draw(Grid *grid, Rect row, const Run *run, const Chronicle *chronicle,
                   const char *state, double speed)
{
    const int32_t tick = run_world(run)->tick, length = run_timeline(run)->length;
    const Rect bar = {row.x + LEFT, row.y, row.width - LEFT - RIGHT, 1};
    const int here = seek_bar_column(bar, tick, length);

    ui_paragraph(grid, row, LOOK_STRONG, "%-7s «%4gx»", state, speed);
    grid_fill(grid, bar, U'─', look_style(grid, LOOK_RULE));
    grid_fill(grid, (Rect){bar.x, bar.y, here - bar.x, 1}, U'━', look_style(grid, LOOK_DIM));
    draw_marks(grid, bar, chronicle, length);
    grid_put(grid, here, bar.y, U'●', look_style(grid, LOOK_STRONG));
    /* Only the time left: the game's own clock, in the HUD, runs slower than the ticks. */
    grid_text(grid, bar.x + bar.width + 1, row.y, RIGHT, look_style(grid, LOOK_DIM), "%s  tick %d",
              ui_ticks(tick - length).text, tick);
    return bar;
}

void seek_bar_legend(Grid *grid, Rect row)
{
    for (int kind = 0, x = row.x; kind < COUNT_OF(marks); kind++) {
        grid_put(grid, x, row.y, marks[kind].glyph, look_style(grid, marks[kind].look));
        x += 4 + grid_text(grid, x + 2, row.y, row.width, look_style(grid, LOOK_TEXT), "%s",
                           marks[kind].meaning);
    }
}

const Milestone *milestone_fresh(const Chronicle *chronicle, int32_t tick)
{
    const Milestone *fresh = NULL;

    for (size_t i = 0; i < chronicle->milestones.count; i++) {
        const Milestone *milestone = &chronicle->milestones.items[i];

        if (milestone->tick <= tick && tick < milestone->tick + FRESH_TICKS)
            fresh = milestone;
    }
    return fresh;
}

Phrase death_caption(const char *culprit)
{
    return phrase("Killed by: %s", culprit);
}

Phrase milestone_caption(const Milestone *milestone)
{
    switch (milestone->kind) {
    case MILESTONE_PERK:
        return phrase("Perk: %s", milestone->name);
    case MILESTONE_BOSS:
        return phrase("Boss: %s", milestone->name);
    case MILESTONE_DEATH:
        return death_caption(milestone->name);
    default:
        return phrase("%s", milestone->name);
    }
}

void milestone_draw_pick(Grid *grid, Rect *side, const Milestone *milestone)
{
    enum { HUD_ROWS = 16 }; /* what is left to the HUD before the perk is described */
    const char *description = perk_spec(milestone->perk)->description;
    const int described = ui_rows(side->width - 4, description);
    int offered = 0;

    while (offered < PERK_CHOICES && milestone->offer[offered])
        offered++;

    const bool roomy = !offered || side->height - offered - described - 2 >= HUD_ROWS;
    Rect room = ui_panel(grid, ui_take_bottom(side, offered + (roomy ? described : 0) + 2),
                         offered ? "Perk chosen" : milestone->name);

    for (int i = 0; i < offered; i++) {
        const bool taken = milestone->offer[i] == milestone->perk;

        ui_paragraph(grid, ui_take_top(&room, 1), taken ? LOOK_GOOD : LOOK_DIM, "%s %s",
                     taken ? "▸" : " ", perk_spec(milestone->offer[i])->title);
    }
    ui_paragraph(grid, room, LOOK_INFO, "%s", description);
}
