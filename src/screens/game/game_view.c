/* Placing the arena and the HUD, and what the game adds to them. */
#include "screens/game/game_view.h"

#include <string.h>
#include <sys/param.h>

#include "sim/queries.h"
#include "ui/app.h"

/* The HUD draws a line down its left edge, keeps a gap after it, and a margin at its right. */
enum { SIDE_GAP = 2, SIDE_MARGIN = 1, MIN_SIDE = 30, MAX_SIDE = 38 };

/* A zoomed view can use twice a square's width. The whole arena has some dark to either side. */
void game_view_arrange(GameView *view, Rect room)
{
    Viewport fitted = viewport_fit((Rect){0, 0, room.width - SIDE_GAP - MIN_SIDE, room.height});
    const int square = fitted.area.width, spare = room.width - SIDE_GAP - square;
    const int side = MIN(spare, MAX_SIDE);

    fitted.area.width += MIN(spare - side, view->zoomed ? square : square / 4);
    fitted.area.x = room.x + (room.width - SIDE_GAP - side - fitted.area.width) / 2;
    fitted.area.y = room.y + (room.height - fitted.area.height) / 2;
    if (memcmp(&fitted.area, &view->viewport.area, sizeof fitted.area) != 0)
        view->viewport = fitted;
    view->side = fitted.area;
    view->side.x += fitted.area.width + SIDE_GAP;
    view->side.width = side - SIDE_MARGIN;
}

static void draw_typed_line(const GameView *view, Grid *grid, const World *world)
{
    enum { WIDTH = TYPO_BUFFER_LIMIT + 8 };
    const Rect arena = view->viewport.area;
    const Rect box = {arena.x + (arena.width - WIDTH) / 2, arena.y + arena.height - 3, WIDTH, 3};
    const Rect line = ui_panel(grid, box, "");
    const int used = grid_text(grid, line.x, line.y, line.width, look_style(grid, LOOK_STRONG),
                               "> %.*s", TYPO_BUFFER_LIMIT, world->typo.buffer);

    grid_put(grid, line.x + used, line.y, '_', look_style(grid, LOOK_ACCENT));
}

void game_view_draw_moment(GameView *view, Grid *grid, const Moment *now, bool spare)
{
    const Rect arena = view->viewport.area;
    const int edge = arena.x + arena.width, hud_width = SIDE_GAP + view->side.width + SIDE_MARGIN;
    const ArenaOptions options = {NO_SLOT,
                                  .spare = spare,
                                  .show_aim = true,
                                  .show_steering = true,
                                  .ghost = view->ghost,
                                  .weapon_note = view->weapon_note};

    viewport_follow(&view->viewport, view->zoomed, scene_focus(&now->world, view->seat));
    arena_draw(grid, &view->viewport, &now->world, &now->scene, &options);
    grid_fill(grid, (Rect){edge, arena.y, 1, arena.height}, U'│', look_style(grid, LOOK_BORDER));
    hud_draw_with(grid, (Rect){edge, arena.y, hud_width, view->side.height}, &now->world,
                  &now->scene, &(HudOptions){view->seat, &view->viewport});
    if (now->world.settings.mode == SIM_TYPO)
        draw_typed_line(view, grid, &now->world);
}

void game_view_draw(GameView *view, const App *app, Grid *grid, Run *run)
{
    game_view_draw_moment(view, grid, run_now(run), app->link != LINK_CLEAR);
}

bool game_view_approach(Run *run, int32_t tick)
{
    enum { STRIDE = 32, WORK_US = 30000 };
    const World *world = run_world(run);
    const int32_t keyframe = run_keyframe_before(run, tick);
    const int64_t deadline = clock_now() + WORK_US;

    do {
        const int32_t from = world->tick > keyframe && world->tick <= tick ? world->tick : keyframe;

        run_seek(run, run_now(run), from + STRIDE < tick ? from + STRIDE : tick);
    } while (world->tick != tick && clock_now() < deadline);
    return world->tick == tick;
}

void game_view_banner(const GameView *view, Grid *grid, const char *text)
{
    Rect arena = view->viewport.area;
    const Rect band = ui_take_top(&arena, 1);

    grid_fill(grid, band, ' ', look_style(grid, LOOK_STATUS));
    ui_centred(grid, band, 0, LOOK_STATUS, "%s", text);
}

Phrase mode_title(int32_t mode, int32_t quest)
{
    static const char *const titles[] = {
        [SIM_SURVIVAL] = "Survival",
        [SIM_RUSH] = "Rush",
        [SIM_TYPO] = "Typ-o-Shooter",
        [SIM_TUTORIAL] = "Tutorial",
    };
    char title[TITLE_SIZE];

    quest_title(quest, "", title);
    return phrase("%s", mode == SIM_QUEST ? title : titles[mode]);
}

Phrase result_figure(const Result *result)
{
    if (result->board.mode == SIM_QUEST || result->board.mode == SIM_RUSH)
        return ui_clock(result->time_ms, true);
    return result->board.mode == SIM_TUTORIAL ? phrase("-") : phrase("%d", result->experience);
}
