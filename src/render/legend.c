/* The legend: every look that has a name, then the bonuses. */
#include "render/legend.h"

#include "render/things.h"

enum { SAMPLE_WIDTH = 4, COLUMN_WIDTH = 19 };

static const char *meaning(Look look)
{

    if (look >= LOOK_BONUS_POINTS)
        return bonus_short_name((int32_t)(look - LOOK_BONUS_POINTS) + BONUS_POINTS);
    return look_legend(look);
}

int legend_height(int width)
{
    const int columns = width < COLUMN_WIDTH ? 1 : width / COLUMN_WIDTH;
    int entries = 0;

    for (Look look = 0; look < LOOK_COUNT; look++)
        entries += meaning(look) != NULL;
    return (entries + columns - 1) / columns;
}

static void draw_entry(Grid *grid, int x, int y, Look look)
{
    const Style text = look_style(grid, LOOK_TEXT);
    Style style = look_style(grid, look);

    style.paper = style.paper ? style.paper : text.paper;
    if (look >= LOOK_BONUS_POINTS || look == LOOK_PLAYER_ONE || look == LOOK_PLAYER_TWO) {
        look_chip(grid, x, y, look);
    } else if (look == LOOK_SHIELD || (look >= LOOK_ZOMBIE && look < LOOK_DEN)) {
        grid_put(grid, x, y, look_glyph(grid, look, 0), style);
        grid_put(grid, x + 2, y, look_glyph(grid, look, 1), style);
    } else {
        grid_put(grid, x + 1, y, look_glyph(grid, look, 0), style);
    }
    grid_text(grid, x + SAMPLE_WIDTH, y, COLUMN_WIDTH - SAMPLE_WIDTH, text, "%s", meaning(look));
}

void legend_draw(Grid *grid, Rect area)
{
    const int rows = legend_height(area.width);
    int entry = 0;

    for (Look look = 0; look < LOOK_COUNT; look++) {
        if (!meaning(look))
            continue;
        if (entry % rows < area.height && area.width >= COLUMN_WIDTH)
            draw_entry(grid, area.x + entry / rows * COLUMN_WIDTH, area.y + entry % rows, look);
        entry++;
    }
}

void legend_preview(Grid *grid, Rect area)
{
    legend_draw(grid, area);
}
