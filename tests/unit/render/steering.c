/* What the picture shows of a key that moves, before the player has crossed a cell. */
#include "base/text.h"
#include "render/arena/canvas.h"
#include "sim/array.h"
#include "tests/unit/unit.h"

enum { SOUTH = 2, WEST = 4, NORTH = 6 };

static const Grid styles[] = {
    {.colors = COLORS_24BIT},
    {.colors = COLORS_24BIT, .look = ARENA_SPRITES},
    {.colors = COLORS_256, .look = ARENA_SPRITES, .blocks = BLOCKS_HALF},
    {.colors = COLORS_8},
    {.colors = COLORS_NONE, .ascii = true},
};

static World world;
static Scene scene;
static Grid grid;

static void begin(void)
{
    const SimSettings settings = sim_default_settings(SIM_SURVIVAL);

    world_start(&world, &settings);
    scene_start(&scene, &world);
}

static void hold(uint8_t keys, int ticks)
{
    SimInput inputs[SIM_MAX_PLAYERS] = {sim_idle_input(), sim_idle_input()};

    inputs[0].keys = keys;
    while (ticks-- > 0) {
        sim_step(&world, inputs);
        scene_absorb(&scene, &world);
    }
}

static void draw(const Grid *style, int rows, bool zoomed)
{
    Viewport view = viewport_fit((Rect){0, 0, 2 * rows, rows});

    grid_free(&grid);
    grid = *style;
    grid_resize(&grid, 2 * rows, rows);
    viewport_follow(&view, zoomed, world.player[0].pos);
    arena_draw(&grid, &view, &world, &scene, &(ArenaOptions){NO_SLOT, .show_steering = true});
}

/* Where a look is, or -1, -1. */
static Spot find(Look look, unsigned variant)
{
    FOR_EACH_CELL (x, y, ((Rect){0, 0, grid.width, grid.height})) {
        const Cell *cell = grid_cell(&grid, x, y);

        if (cell->glyph == look_glyph(&grid, look, variant) &&
            cell->style.ink == look_style(&grid, look).ink)
            return (Spot){x, y};
    }
    return (Spot){-1, -1};
}

static Spot players_cell(void)
{
    draw(styles, 24, false);
    return find(LOOK_PLAYER_ONE, 0);
}

static void one_tick_shows_the_way_asked_and_the_way_faced(void **state)
{
    (void)state;
    begin();
    hold(SIM_KEY_DOWN, 1);
    for (int i = 0; i < 4 * COUNT_OF(styles); i++) {
        draw(&styles[i / 4], i % 2 ? 50 : 24, i / 2 % 2);
        assert_in_range(find(LOOK_WAY, SOUTH).y, grid.height / 2, grid.height / 2 + 4);
        assert_in_range(find(LOOK_HEADING, NORTH).y, grid.height / 2 - 6, grid.height / 2 - 1);
    }
}

static void the_arrow_shows_against_a_wall_and_goes_with_the_key(void **state)
{
    (void)state;
    begin();
    hold(SIM_KEY_LEFT, 400);
    assert_int_equal(players_cell().x, 1);
    assert_int_equal(find(LOOK_WAY, WEST).x, 3);
    hold(0, 1);
    draw(styles, 24, false);
    assert_int_equal(find(LOOK_WAY, WEST).x, -1);
}

/* The start is on the corner of four cells, facing up. */
static void setting_off_is_no_hop_against_the_key(void **state)
{
    static const struct {
        uint8_t keys;
        int x, y;
    } ways[] = {{SIM_KEY_DOWN, 0, 1}, {SIM_KEY_RIGHT, 1, 0}, {SIM_KEY_LEFT, -1, 0}};

    (void)state;
    for (int i = 0; i < COUNT_OF(ways); i++) {
        begin();

        const Spot first = players_cell();
        Spot last = first;

        for (int tick = 0; tick < 60; tick += 2) {
            hold(ways[i].keys, 2);

            const Spot now = players_cell();

            assert_true((now.x - last.x) * ways[i].x >= 0 && now.y >= last.y);
            last = now;
        }
        assert_true((last.x - first.x) * ways[i].x + (last.y - first.y) * ways[i].y > 0);
        hold(0, 30);
        assert_int_equal(players_cell().y, last.y);
    }
}

static void the_plate_slides_within_a_cell(void **state)
{
    static const struct {
        Vec2 pos;
        uint32_t right, above, below;
    } steps[] = {{{513, 513}, U'▏', U'▃', 0},
                 {{519, 526}, U'▍', U'▁', 0},
                 {{526, 540}, U'▋', 0, U'▔'},
                 {{532, 553}, U'▉', 0, U'▀'}};

    (void)state;
    begin();
    for (int i = 0; i < COUNT_OF(steps); i++) {
        world.player[0].pos = steps[i].pos;
        assert_true(players_cell().x == 24 && players_cell().y == 12);
        assert_int_equal(grid_cell(&grid, 25, 12)->glyph, steps[i].right);
        assert_int_equal(grid_cell(&grid, 24, steps[i].above ? 11 : 13)->glyph,
                         steps[i].above | steps[i].below);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_tick_shows_the_way_asked_and_the_way_faced),
        cmocka_unit_test(the_arrow_shows_against_a_wall_and_goes_with_the_key),
        cmocka_unit_test(setting_off_is_no_hop_against_the_key),
        cmocka_unit_test(the_plate_slides_within_a_cell),
    };

    text_use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
