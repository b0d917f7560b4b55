/* Listing perks and weapons. */
#include "screens/game/build.h"

#include <string.h>

#include "play/weapon_facts.h"

typedef struct {
    char text[1536];
} Entry;

/* Or 0, past the last. */
static int32_t nth_perk(const World *world, int nth)
{
    for (int32_t perk = 1; perk < PERK_IDS; perk++) {
        if (has_perk(world, (PerkId)perk) && nth-- == 0)
            return perk;
    }
    return 0;
}

int build_size(const World *world)
{
    int size = 0;

    while (nth_perk(world, size))
        size++;
    return size;
}

static Phrase name_of_perk(const World *world, int32_t perk)
{
    const int32_t count = world->perks.counts[perk];

    return count > 1 ? phrase("%s ×%d", perk_spec(perk)->title, count)
                     : phrase("%s", perk_spec(perk)->title);
}

static Entry described(const World *world, int32_t perk)
{
    Entry entry;

    snprintf(entry.text, sizeof entry.text, "«%s:» %s", name_of_perk(world, perk).text,
             perk_spec(perk)->description);
    return entry;
}

static Entry all_named(const World *world)
{
    Entry entry = {""};

    for (int nth = 0; nth_perk(world, nth); nth++) {
        const size_t used = strlen(entry.text);

        snprintf(entry.text + used, sizeof entry.text - used, "%s«%s»", nth ? ", " : "",
                 name_of_perk(world, nth_perk(world, nth)).text);
    }
    return entry;
}

int build_rows(const World *world, int width)
{
    int rows = 0;

    for (int nth = 0; nth_perk(world, nth); nth++)
        rows += ui_rows(width, described(world, nth_perk(world, nth)).text);
    return rows;
}

int build_draw(Grid *grid, Rect area, const World *world, int first)
{
    int nth = first;

    for (; nth_perk(world, nth); nth++) {
        const Entry entry = described(world, nth_perk(world, nth));

        if (nth > first && ui_rows(area.width, entry.text) > area.height)
            break;
        ui_take_top(&area, ui_paragraph(grid, area, LOOK_TEXT, "%s", entry.text));
    }
    return nth;
}

void build_draw_beside(Grid *grid, Rect *side, const World *world)
{
    const int spare = side->height / 2, rows = build_rows(world, side->width);
    const Entry names = all_named(world);
    const int named = ui_rows(side->width, names.text);

    if (rows == 0)
        return;
    if (rows <= spare)
        build_draw(grid, ui_take_bottom(side, rows), world, 0);
    else
        ui_paragraph(grid, ui_take_bottom(side, named < spare ? named : spare), LOOK_TEXT, "%s",
                     names.text);
    ui_heading(grid, ui_take_bottom(side, 1), "Your perks");
}

void build_draw_weapons(Grid *grid, Rect *area, const World *world)
{
    FOR_EACH_PLAYER (player, world) {
        const int32_t weapon = world->player[player].weapon.id;

        ui_take_top(area, ui_paragraph(grid, *area, LOOK_TEXT, "%s«%s:» %.0f damage a second. %s",
                                       world->settings.players == 1 ? ""
                                       : player                     ? "Player two, "
                                                                    : "Player one, ",
                                       weapon_spec(weapon)->title, weapon_dps(world, weapon),
                                       world->settings.players == 1 ? weapon_advice(weapon) : ""));
    }
}
