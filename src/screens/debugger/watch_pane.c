/* The debugger's watch pane: displays, the selected creature, and what is usually wanted. */
#include "screens/debugger/watch_pane.h"

#include <string.h>

#include "sim/array.h"

enum { NAME_WIDTH = 20, VALUE_WIDTH = 11 };

typedef struct {
    Grid *grid;
    Rect room; /* what is left */
    Debugger *debugger;
    const World *now, *before;
} Pane;

static void add_row(Pane *pane, Look look, const char *label, const char *expression)
{
    if (pane->room.height <= 0)
        return;

    Grid *grid = pane->grid;
    const Phrase value = debugger_evaluate(pane->debugger, expression, pane->now);
    const Phrase old = debugger_evaluate(pane->debugger, expression, pane->before);
    const bool changed = strcmp(value.text, old.text) != 0;
    const int end = pane->room.x + pane->room.width, y = pane->room.y;
    const int spare = pane->room.width - 3 - (int)strlen(value.text);
    int x = pane->room.x;

    x += grid_text(grid, x, y, 2, look_style(grid, LOOK_ACCENT), changed ? "* " : "  ");
    x += 1 + grid_text(grid, x, y, spare > NAME_WIDTH ? spare : NAME_WIDTH, look_style(grid, look),
                       "%-*s", NAME_WIDTH, label);
    x += 1 + grid_text(grid, x, y, end - x, look_style(grid, changed ? LOOK_ACCENT : LOOK_TEXT),
                       "%-*s", VALUE_WIDTH, value.text);
    if (changed && x + 4 + (int)strlen(old.text) <= end)
        grid_text(grid, x, y, end - x, look_style(grid, LOOK_DIM), "was %s", old.text);
    pane->room.y++;
    pane->room.height--;
}

static void add_creature(Pane *pane, int slot)
{
    static const char *const fields[] = {"health", "pos_x", "pos_y", "ai_mode", "attack_cooldown"};
    const Phrase path = phrase("creatures[%d]", slot);

    add_row(pane, LOOK_STRONG, path.text, phrase("%s.type", path.text).text);
    if (!slots_has(&pane->now->active.creatures, slot)) {
        add_row(pane, LOOK_INFO, "  .active", phrase("%s.active", path.text).text);
        return;
    }
    for (int i = 0; i < COUNT_OF(fields); i++)
        add_row(pane, LOOK_INFO, phrase("  .%s", fields[i]).text,
                phrase("%s.%s", path.text, fields[i]).text);
}

void watch_pane_draw(Grid *grid, Rect area, Debugger *debugger, const World *now,
                     const World *before, int selected)
{
    static const char *const usual[] = {
        "player.pos_x", "player.pos_y",    "player.weapon_id", "player.ammo",
        "score",        "kill_count",      "count(creatures)", "elapsed_ms",
        "clock.dt_sim", "clock.dt_sim_ms", "rng_calls",        "outcome",
    };
    Pane pane = {grid, area, debugger, now, before};
    const char *display;

    for (size_t i = 0; (display = debugger_display(debugger, i)); i++)
        add_row(&pane, LOOK_STRONG, display, display);
    if (selected != NO_SLOT)
        add_creature(&pane, selected);
    add_row(&pane, LOOK_DIM, "player.health", "player.health");
    if (now->settings.players > 1)
        add_row(&pane, LOOK_DIM, "player[1].health", "player[1].health");
    for (int i = 0; i < COUNT_OF(usual); i++)
        add_row(&pane, LOOK_DIM, usual[i], usual[i]);
}
