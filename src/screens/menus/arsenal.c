/* The weapons and perks that the player has unlocked, and how to win the rest. */
#include "play/weapon_facts.h"
#include "screens/screens.h"
#include "sim/array.h"
#include "sim/queries.h"
#include "ui/menu.h"

enum { TAB_WEAPONS, TAB_PERKS, TABS };

typedef struct {
    Menu menu;
    int tab, unlocked;
} Arsenal;

static void add_locked(Arsenal *arsenal, const char *how, int32_t quest)
{
    MenuItem *item = menu_add(&arsenal->menu, 0, "· · ·");

    item->disabled = true;
    item->value = phrase("%s %s", how, quest_spec(quest)->number);
    item->note = "Complete that quest to unlock it, in every mode.";
}

static void add_weapon(Arsenal *arsenal, const SimSettings *settings, int32_t id, int32_t quest)
{
    const WeaponSpec *weapon = weapon_spec(id);

    if (!weapon_is_available(settings, id)) {
        add_locked(arsenal, weapon->source == SOURCE_HARDCORE ? "hardcore" : "quest", quest);
        return;
    }

    MenuItem *item = menu_add(&arsenal->menu, id, "%-21s %7.0f %8.1f %6d %7.1f s %10.0f",
                              weapon->title, weapon_damage(NULL, id), weapon_rate(NULL, id),
                              weapon->clip_size, weapon->reload_time, weapon_dps(NULL, id));

    item->note = weapon_advice(id);
    arsenal->unlocked++;
}

/* In the order that they are won. */
static void add_weapons(Arsenal *arsenal, const SimSettings *settings)
{
    add_weapon(arsenal, settings, WEAPON_PISTOL, 0);
    for (int32_t quest = 1; quest <= QUEST_COUNT; quest++) {
        if (quest_spec(quest)->unlock_weapon)
            add_weapon(arsenal, settings, quest_spec(quest)->unlock_weapon, quest);
    }
    add_weapon(arsenal, settings, WEAPON_SPLITTER_GUN, VETERAN_QUEST);
}

static void add_perks(Arsenal *arsenal, const SimSettings *settings)
{
    for (int32_t id = 1; id < PERK_IDS; id++) {
        if (perk_is_unlocked(settings, id)) {
            menu_add(&arsenal->menu, id, "%s", perk_spec(id)->title)->note =
                perk_spec(id)->description;
            arsenal->unlocked++;
        }
    }
    for (int32_t id = 1; id < PERK_IDS; id++) {
        if (perk_spec(id)->min_unlocked > settings->unlocked)
            add_locked(arsenal, "quest", perk_spec(id)->min_unlocked);
    }
}

static void show_tab(const App *app, Arsenal *arsenal, int tab)
{
    SimSettings settings = sim_default_settings(SIM_QUEST);

    settings.unlocked = app->profile.unlocked;
    settings.unlocked_hardcore = app->profile.unlocked_hardcore;
    *arsenal = (Arsenal){.tab = tab};
    (tab == TAB_WEAPONS ? add_weapons : add_perks)(arsenal, &settings);
}

static void arsenal_open(App *app, void *state, const void *argument)
{
    (void)argument;
    show_tab(app, state, TAB_WEAPONS);
}

static void arsenal_handle(App *app, void *state, const TermEvent *event)
{
    Arsenal *arsenal = state;
    const int tab = ui_tab_after(event, TABS, arsenal->tab);

    if (tab != arsenal->tab)
        show_tab(app, arsenal, tab);
    else if (menu_handle(&arsenal->menu, event) == MENU_CANCELLED)
        app_pop(app);
}

static void arsenal_draw(App *app, void *state, Grid *grid)
{
    static const char *const tabs[TABS] = {"Weapons", "Perks"};
    static const Hint hints[] = {
        {0, "scroll", "↑↓"}, {TERM_KEY_RIGHT, "list", "←→"}, {TERM_KEY_ESCAPE, "back", NULL}};
    Arsenal *arsenal = state;
    Rect room = ui_dialog(grid, 76, 40, "Weapons and perks");

    ui_take_top(&room, 1);
    ui_pair(grid, room, 0, "", LOOK_TEXT,
            phrase("%d of %d unlocked", arsenal->unlocked, arsenal->menu.count).text);
    ui_tabs(app, grid, &room, tabs, TABS, arsenal->tab);
    if (arsenal->tab == TAB_WEAPONS)
        ui_pair(grid, room, room.height - 1, "", LOOK_DIM, "Damage: a whole shot, from close by");
    ui_hints(app, grid, &room, hints, COUNT_OF(hints));
    menu_draw_note(&arsenal->menu, grid, &room, 2);
    if (arsenal->tab == TAB_WEAPONS)
        ui_pair(grid, ui_take_top(&room, 1), 0,
                "  Weapon                 Damage  Shots/s   Clip    Reload   Damage/s", LOOK_DIM,
                "");
    menu_draw(&arsenal->menu, grid, room);
}

const Screen arsenal_screen = {
    .state_size = sizeof(Arsenal),
    .overlay = true,
    .open = arsenal_open,
    .toggles = menu_toggles,
    .handle = arsenal_handle,
    .draw = arsenal_draw,
};
