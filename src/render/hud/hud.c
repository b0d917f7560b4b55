/* The column beside the arena, most needed first. */
#include "render/arena/arena.h"

#include <sys/param.h>

#include "base/clamp.h"
#include "render/hud/panel.h"
#include "render/things.h"
#include "sim/queries.h"

#define FULL_HEALTH 100.0f
#define LONG_BONUS 12.0f /* seconds that fill a bonus's bar */

enum {
    ROOMY_ROWS = 34,
    WIDEST = 60,
    LOG_ROWS = 6,
    PERK_WIDTH = 23,
    KIND_WIDTH = 18,
    LEAST_MAP = 4,
    MOST_MAP = 15
};

static void format_time(char text[PANEL_LINE], int32_t ms)
{
    const int seconds = ms > 0 ? ms / 1000 : 0;

    snprintf(text, PANEL_LINE, "%d:%02d", seconds / 60, seconds % 60);
}

static void draw_title(Panel *panel)
{
    static const char *const modes[] = {
        [SIM_SURVIVAL] = "SURVIVAL",
        [SIM_RUSH] = "RUSH",
        [SIM_TYPO] = "TYP-O-SHOOTER",
        [SIM_TUTORIAL] = "TUTORIAL",
    };
    const World *world = panel->world;
    const bool questing = world->settings.mode == SIM_QUEST;
    char title[TITLE_SIZE], time[PANEL_LINE];

    quest_title(world->settings.quest, world->title, title);
    format_time(time, questing ? world->quest.timeline_ms : world->elapsed_ms);
    panel_pair(panel, LOOK_TITLE, questing || *world->title ? title : modes[world->settings.mode],
               LOOK_STRONG, "%s", time);
    if (panel->roomy)
        panel_row(panel);
}

static void draw_ammo(Panel *panel, const Weapon *weapon)
{
    if (weapon->reload_timer > 0.0f)
        panel_gauge(panel, "Reload", LOOK_BAR_RELOAD,
                    1.0f - weapon->reload_timer / weapon->reload_timer_max, "%.1fs",
                    (double)fminf(weapon->reload_timer, 999.0f));
    else
        panel_gauge(panel, "Ammo", LOOK_BAR_AMMO, weapon->ammo / weapon->clip_size, "%d/%d",
                    whole(ceilf(fmaxf(weapon->ammo, 0.0f))), whole(weapon->clip_size));
}

static void draw_player(Panel *panel, int index)
{
    const World *world = panel->world;
    const Player *player = &world->player[index];
    const bool spare = has_perk(world, PERK_ALTERNATE_WEAPON), alive = player->health > 0.0f;
    char name[PANEL_LINE];

    snprintf(name, sizeof name, "    %s", weapon_spec(player->weapon.id)->title);
    if (panel->room.height > 0) {
        const int y = panel->room.y;
        const Look look = alive ? LOOK_PLAYER_ONE + index : LOOK_PLAYER_DEAD;

        panel_pair(panel, LOOK_STRONG, name, LOOK_DIM, "%s",
                   world->settings.players > 1 && panel->options->seat == index + 1 ? "you" : "");
        look_chip(panel->grid, panel->room.x, y, look);
    }
    if (alive)
        panel_gauge(panel, "Health",
                    player->health < LOW_HEALTH ? LOOK_BAR_DANGER : LOOK_BAR_HEALTH,
                    player->health / FULL_HEALTH, "%s%d", player->health < LOW_HEALTH ? "! " : "",
                    whole(ceilf(player->health)));
    else
        panel_gauge(panel, "Health", LOOK_BAR_HEALTH, 0.0f, "dead");
    if (world->settings.mode != SIM_TYPO &&
        world->settings.mode != SIM_RUSH) /* theirs is endless */
        draw_ammo(panel, &player->weapon);
    if (spare)
        panel_pair(panel, LOOK_DIM, "Spare", LOOK_TEXT, "%s",
                   weapon_spec(player->alt_weapon.id)->title);
}

static void draw_level(Panel *panel)
{
    const World *world = panel->world;
    const Player *player = &world->player[0];
    const float from = player->level > 1 ? (float)level_threshold(player->level - 1) : 0.0f;
    const float to = (float)level_threshold(player->level);
    const int y = panel->room.y + 1, waiting = world->perks.pending_count;

    panel_gauge(panel, "Level", LOOK_BAR_PROGRESS, ((float)player->experience - from) / (to - from),
                "%d", player->level);
    if (panel_row(panel) == y && perk_may_choose(world)) {
        const Style alert = look_style(panel->grid, LOOK_ALERT);

        grid_fill(panel->grid, (Rect){panel->room.x, y, panel->room.width, 1}, ' ', alert);
        grid_text(panel->grid, panel->room.x, y, panel->room.width, alert,
                  " LEVEL UP: %d perk%s to choose", waiting, waiting == 1 ? "" : "s");
    }
}

static void draw_quest_progress(Panel *panel)
{
    const Quest *quest = &panel->world->quest;
    int released = 0;

    for (int i = 0; i < quest->spawn_count && i < MAX_QUEST_SPAWNS; i++)
        released += quest->spawns[i].count <= 0;

    const float share = quest->spawn_count > 0 ? (float)released / (float)quest->spawn_count : 0.0f;

    panel_gauge(panel, "Waves", LOOK_BAR_QUEST, share, "%d%%", whole(100.0f * share));
}

static void count_living(const World *world, int by_kind[CREATURE_TYPES + 1], int *total)
{
    FOR_EACH_SLOT (slot, &world->active.creatures) {
        if (world->creatures[slot].death_timer == ALIVE) {
            by_kind[creature_look(&world->creatures[slot]) - LOOK_ZOMBIE]++;
            ++*total;
        }
    }
}

static void draw_score(Panel *panel, int living)
{
    const World *world = panel->world;
    const SimMode mode = world->settings.mode;
    char text[PANEL_LINE];

    snprintf(text, sizeof text, "%d", world->player[0].experience);
    if (mode != SIM_TUTORIAL) /* which sets it back on every tick */
        panel_big_number(panel, mode == SIM_QUEST || mode == SIM_RUSH ? "XP" : "Score", text);
    panel_pair(panel, LOOK_DIM, "Kills", LOOK_TEXT, "%d", world->kill_count);
    if (mode == SIM_QUEST) {
        panel_pair(panel, LOOK_DIM, world->settings.hardcore ? "Alive (hardcore)" : "Alive",
                   LOOK_TEXT, "%d", living);
        draw_quest_progress(panel);
    }
    if (mode == SIM_TYPO)
        panel_pair(panel, LOOK_DIM, "Words", LOOK_TEXT, "%d of %d", world->typo.match_count,
                   world->typo.submit_count);
    if (mode != SIM_RUSH && mode != SIM_TYPO)
        draw_level(panel);
}

static void draw_timer(Panel *panel, BonusId bonus, float seconds, int player)
{
    const int seat = panel->options->seat;
    const bool shared = player == NO_PLAYER || panel->world->settings.players == 1;
    const int y = panel->room.y;
    char name[PANEL_LINE];

    if (!(seconds > 0.0f) || panel->room.height <= 0 || (!shared && seat && seat != player + 1))
        return;
    snprintf(name, sizeof name, "    %-12s", bonus_short_name(bonus));
    panel_gauge(panel, name, LOOK_BAR_BONUS, seconds / LONG_BONUS, "%s%ds",
                shared || seat ? "" : (player ? "P2 " : "P1 "), whole(ceilf(seconds)));
    look_chip(panel->grid, panel->room.x, y, bonus_look(bonus));
}

static void draw_timers(Panel *panel)
{
    const World *world = panel->world;

    draw_timer(panel, BONUS_FREEZE, world->freeze_timer, NO_PLAYER);
    draw_timer(panel, BONUS_REFLEX_BOOST, world->reflex_boost_timer, NO_PLAYER);
    draw_timer(panel, BONUS_ENERGIZER, world->energizer_timer, NO_PLAYER);
    FOR_EACH_PLAYER (index, world) {
        draw_timer(panel, BONUS_SHIELD, world->player[index].shield_timer, index);
        draw_timer(panel, BONUS_FIRE_BULLETS, world->player[index].fire_bullets_timer, index);
        draw_timer(panel, BONUS_SPEED, world->player[index].speed_bonus_timer, index);
    }
    draw_timer(panel, BONUS_WEAPON_POWER_UP, world->weapon_power_up_timer, NO_PLAYER);
    draw_timer(panel, BONUS_DOUBLE_EXPERIENCE, world->double_xp_timer, NO_PLAYER);
}

/* One of a list that runs across the panel and then down. `*count` is how many came before. */
static void draw_item(Panel *panel, int *count, int least, Look look, const char *text)
{
    const int columns = panel->room.width < least ? 1 : panel->room.width / least;
    const int column = *count % columns, width = panel->room.width / columns;
    Style style = look_style(panel->grid, look);

    if (column == 0 && panel->room.height <= LOG_ROWS)
        return;
    if (column == 0)
        panel_row(panel);
    style.paper = look_style(panel->grid, LOOK_TEXT).paper;
    grid_text(panel->grid, panel->room.x + column * width, panel->room.y - 1, width, style, "%s",
              text);
    ++*count;
}

static void draw_census(Panel *panel, const int by_kind[CREATURE_TYPES + 1])
{
    int count = 0;

    panel_heading(panel, "Creatures");
    for (Look look = LOOK_ZOMBIE; look <= LOOK_DEN; look++) {
        char text[PANEL_LINE];

        if (!look_legend(look))
            continue;
        snprintf(text, sizeof text, "%3d %c %s", by_kind[look - LOOK_ZOMBIE],
                 (char)look_glyph(panel->grid, look, 0), look_legend(look));
        draw_item(panel, &count, KIND_WIDTH, by_kind[look - LOOK_ZOMBIE] ? look : LOOK_RULE, text);
    }
}

static void draw_perks(Panel *panel)
{
    int count = 0;

    for (PerkId perk = 1; perk < PERK_IDS && panel->room.height > LOG_ROWS + 2; perk++) {
        if (!has_perk(panel->world, perk))
            continue;
        if (count == 0)
            panel_heading(panel, "Perks");
        draw_item(panel, &count, PERK_WIDTH, LOOK_INFO, perk_spec(perk)->title);
    }
}

/* The mightiest, which may be out of sight or too deep in a fight for its name to show. */
static void draw_boss(Panel *panel)
{
    const World *world = panel->world;
    const Creature *boss = NULL;

    FOR_EACH_SLOT (slot, &world->active.creatures) {
        const Creature *creature = &world->creatures[slot];

        if (creature->death_timer == ALIVE && creature_is_boss(creature) &&
            (!boss || creature->max_health > boss->max_health))
            boss = creature;
    }
    if (boss)
        panel_gauge(panel, creature_title(boss), LOOK_BAR_HEALTH, boss->health / boss->max_health,
                    "%d", whole(ceilf(fmaxf(boss->health, 0.0f))));
}

static void draw_players(Panel *panel, int rows)
{
    const int players = panel->world->settings.players;

    for (int i = 0; i < players; i++) {
        if (rows >= 16 + 4 * players && (!panel->roomy || i > 0))
            panel_row(panel);
        draw_player(panel, panel->options->seat == 2 ? players - 1 - i : i);
    }
    if (rows > 16)
        panel_row(panel);
}

/* At the foot, where it keeps its place. It takes the log's rows if it must. */
static void draw_map(Panel *panel)
{
    const Viewport *zoom = panel->options->zoom;
    Rect *room = &panel->room;
    const int wanted = panel->roomy ? room->height - 4 - LOG_ROWS : room->height - 2;
    const int rows = MIN(clamp(wanted, LEAST_MAP, MOST_MAP), MIN(room->width / 2, room->height));

    if (!zoom || !zoom->zoomed || rows < LEAST_MAP)
        return;
    room->height -= rows;
    minimap_draw(panel->grid,
                 (Rect){room->x + room->width / 2 - rows, room->y + room->height, 2 * rows, rows},
                 zoom, panel->world);
    room->height -= panel->roomy && room->height > 0;
}

void hud_draw_with(Grid *grid, Rect area, const World *world, const Scene *scene,
                   const HudOptions *options)
{
    enum { TIMER_ROWS = 4 };
    const bool roomy = area.height >= ROOMY_ROWS;
    const int margin = area.width > 40 ? 3 : 2, width = area.width - 2 * margin + 1;
    const Rect room = {area.x + margin, area.y + roomy, MIN(width, WIDEST), area.height - roomy};
    Panel panel = {grid, world, scene, options, room, roomy};
    int by_kind[CREATURE_TYPES + 1] = {0}, living = 0;

    grid_fill(grid, area, ' ', look_style(grid, LOOK_TEXT));
    if (width < 12)
        return;
    grid_fill(grid, (Rect){area.x, area.y, 1, area.height}, U'│', look_style(grid, LOOK_BORDER));
    count_living(world, by_kind, &living);
    draw_title(&panel);
    draw_players(&panel, area.height);
    draw_score(&panel, living);
    draw_map(&panel);

    const int timers_at = panel.room.y;

    draw_boss(&panel);
    draw_timers(&panel);
    /* Rows are kept for a few timers, so that what is below seldom moves and is seldom sent. */
    while (panel.room.y < timers_at + TIMER_ROWS - roomy && panel.room.height > LOG_ROWS - 2)
        panel_row(&panel);
    if (roomy && panel.room.height > LOG_ROWS + 4) {
        draw_census(&panel, by_kind);
        draw_perks(&panel);
    }
    news_draw(&panel);
}

void hud_draw(Grid *grid, Rect area, const World *world, const Scene *scene)
{
    hud_draw_with(grid, area, world, scene, &(HudOptions){0});
}
