/* What the picture promises in either look, at any depth of colour, on real runs. */
#include <string.h>

#include "base/text.h"
#include "render/color.h"
#include "render/things.h"
#include "screens/game/game_view.h"
#include "sim/array.h"
#include "tests/unit/runs.h"

typedef struct {
    Grid grid;
    GameView view;
} Picture;

static const Grid styles[] = {
    {.colors = COLORS_24BIT},
    {.colors = COLORS_24BIT, .look = ARENA_SPRITES},
    {.colors = COLORS_24BIT, .look = ARENA_SPRITES, .blocks = BLOCKS_SEXTANT},
    {.colors = COLORS_256, .look = ARENA_SPRITES, .blocks = BLOCKS_HALF},
    {.colors = COLORS_256},
    {.colors = COLORS_8},
    {.colors = COLORS_NONE, .ascii = true},
};
static const Grid *const letters = &styles[0], *const sprites = &styles[1];

#define FOR_EACH_STYLE(style) \
    for (const Grid *style = styles; style < styles + COUNT_OF(styles); style++)

static Picture one, other;
static Moment moment;
static World *const world = &moment.world;

static int start(void **state)
{
    const SimSettings settings = sim_default_settings(SIM_SURVIVAL);

    (void)state;
    world_start(world, &settings);
    scene_start(&moment.scene, world);
    world->player[0].aim = vec(1000.0f, 1000.0f);
    return 0;
}

static int stop(void **state)
{
    (void)state;
    grid_free(&one.grid);
    grid_free(&other.grid);
    return 0;
}

static void frame(Picture *picture, const Grid *style, bool large, bool zoomed)
{
    grid_free(&picture->grid);
    *picture = (Picture){*style, {.zoomed = zoomed}};
    grid_resize(&picture->grid, large ? 160 : 80, large ? 50 : 24);
    game_view_arrange(&picture->view, (Rect){0, 0, picture->grid.width, picture->grid.height});
}

static void draw(Picture *picture, const Moment *shown)
{
    grid_clear(&picture->grid);
    game_view_draw_moment(&picture->view, &picture->grid, shown, false);
}

static void draw_as(Picture *picture, const Grid *style, bool large, bool zoomed)
{
    frame(picture, style, large, zoomed);
    draw(picture, &moment);
}

static Rect arena(void)
{
    return one.view.viewport.area;
}

static bool glyph_differs(const Cell *a, const Cell *b)
{
    return a->glyph != b->glyph;
}

static bool cell_differs(const Cell *a, const Cell *b)
{
    return memcmp(a, b, sizeof *a) != 0;
}

static int count_where(Rect area, bool (*differs)(const Cell *, const Cell *))
{
    int count = 0;

    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++)
            count += differs(grid_cell(&one.grid, x, y), grid_cell(&other.grid, x, y));
    }
    return count;
}

static int cells_changed(void)
{
    return count_where((Rect){0, 0, one.grid.width, one.grid.height}, cell_differs);
}

static int count_glyph(Rect area, uint32_t glyph)
{
    int count = 0;

    for (int i = 0; i < one.grid.width * one.grid.height; i++)
        count += one.grid.cells[i].glyph == glyph &&
                 rect_holds(area, i % one.grid.width, i / one.grid.width);
    return count;
}

static bool arena_shows(const char *text)
{
    for (int i = 0; i + (int)strlen(text) < one.grid.width * one.grid.height; i++) {
        int same = 0;

        while (text[same] && one.grid.cells[i + same].glyph == (uint32_t)text[same])
            same++;
        if (!text[same] && rect_holds(arena(), i % one.grid.width, i / one.grid.width))
            return true;
    }
    return false;
}

static Creature *add_creature(int slot, CreatureType type, Vec2 pos)
{
    slots_add(&world->active.creatures, slot);
    world->creatures[slot] = (Creature){.pos = pos,
                                        .type = type,
                                        .size = 50.0f,
                                        .death_timer = ALIVE,
                                        .health = 50.0f,
                                        .max_health = 50.0f,
                                        .tint = {1.0f, 1.0f, 1.0f, 1.0f}};
    return &world->creatures[slot];
}

static void drawing_changes_no_world_and_no_scene(void **state)
{
    Run *run = run_captured("bench/horde");

    (void)state;
    for (int32_t tick = 760; tick < 3000; tick += 550) {
        memcpy(&moment, run_now(run_to(run, tick)), sizeof moment);
        FOR_EACH_STYLE (style) {
            frame(&one, style, tick % 20, tick % 3);
            draw(&one, run_now(run));
            assert_memory_equal(run_now(run), &moment, sizeof moment);
        }
    }
    run_free(run);
}

/* Just after a nuke, with blood, corpses and sparks from before the keyframe. */
static void a_sought_scene_looks_as_it_does_when_played(void **state)
{
    enum { TICK = 775 };
    Run *played = run_captured("bench/horde"), *sought = run_captured("bench/horde");

    (void)state;
    run_to(run_to(sought, 2000), TICK);
    assert_in_range(run_keyframe_before(sought, TICK), 1, TICK);
    while (run_world(played)->tick < TICK)
        assert_true(run_step(played, run_now(played)));
    FOR_EACH_STYLE (style) {
        frame(&one, style, true, false);
        frame(&other, style, true, false);
        draw(&one, &moment); /* what it showed before leaves no trace */
        draw(&one, run_now(played));
        draw(&other, run_now(sought));
        assert_int_equal(cells_changed(), 0);
        draw(&other, &moment);
        assert_true(cells_changed() > 500);
    }
    run_free(played);
    run_free(sought);
}

static void what_bites_shows_even_in_a_corner(void **state)
{
    (void)state;
    for (int corner = 0; corner < 4; corner++) {
        const Vec2 pos = vec(corner % 2 ? 1000.0f : 24.0f, corner / 2 ? 1000.0f : 24.0f);

        world->player[0].pos = world->player[0].aim = pos;
        add_creature(0, CREATURE_ALIEN, pos);
        add_creature(1, CREATURE_ALIEN, vec_add(pos, vec(3.0f, 2.0f)));
        draw_as(&one, letters, false, false);
        assert_int_equal(count_glyph(arena(), 'a'), 2);
        assert_int_equal(count_glyph(arena(), '@'), 1);

        draw_as(&one, sprites, false, false);
        world->creatures[0].death_timer = world->creatures[1].death_timer = 0.0f;
        draw_as(&other, sprites, false, false);
        assert_true(count_where(arena(), glyph_differs) >= 2);
    }
}

static void a_boss_has_its_size_a_name_and_a_bar(void **state)
{
    Creature *boss = add_creature(0, CREATURE_SPIDER_SP1, vec(200.0f, 200.0f));

    (void)state;
    FOR_EACH_STYLE (style) {
        boss->death_timer = 0.0f;
        draw_as(&other, style, true, false);
        add_creature(0, CREATURE_SPIDER_SP1, boss->pos);
        draw_as(&one, style, true, false);

        const int ordinary = count_where(arena(), glyph_differs);
        const uint32_t bar = look_glyph(style, LOOK_BOSS_HEALTH, 0);

        boss->size = 80.0f;
        boss->flags = FLAG_SHOOTS_PLASMA;
        boss->health = boss->max_health = 4500.0f;
        draw(&one, &moment);
        assert_true(arena_shows("Spider Boss"));
        assert_true(count_where(arena(), glyph_differs) > 2 * ordinary + 16);

        const int full = count_glyph(arena(), bar);

        boss->health /= 4;
        draw(&one, &moment);
        assert_in_range(full - count_glyph(arena(), bar), 4, 10);
    }
}

static void labels_keep_off_the_fight(void **state)
{
    Run *run = run_captured("bench/horde");
    int labelled = 0;

    (void)state;
    for (int32_t tick = 3440; tick < 3490; tick++) {
        const Vec2 player = run_world(run_to(run, tick))->player[0].pos;

        frame(&one, &styles[tick % 2], tick % 4 < 2, false);
        draw(&one, run_now(run));
        for (int i = 0; i < one.grid.width * one.grid.height; i++) {
            const Vec2 at =
                viewport_point(&one.view.viewport, i % one.grid.width, i / one.grid.width);
            const bool is_label =
                one.grid.cells[i].style.paper == look_style(letters, LOOK_LABEL).paper;

            labelled += is_label;
            assert_false(is_label && vec_distance(at, player) < 110.0f);
        }
    }
    assert_true(labelled > 0);
    run_free(run);
}

static void no_creature_looks_like_the_aim(void **state)
{
    (void)state;
    for (int slot = 0; slot < 4 * CREATURE_TYPES; slot++) {
        const int size = slot / CREATURE_TYPES, type = slot % CREATURE_TYPES;
        Creature *creature = add_creature(
            slot, type, vec(290.0f + 90.0f * (float)type, 300.0f + 130.0f * (float)size));

        creature->size = 40.0f + 14.0f * (float)size;
        creature->max_health = size == 3 ? 900.0f : 50.0f;
    }
    world->player[0].aim = vec(512.0f, 365.0f);
    for (int view = 0; view < 4; view++) {
        draw_as(&one, letters, view % 2, view / 2);
        assert_in_range(count_glyph(arena(), '[') + count_glyph(arena(), ']'), 1, 2);
    }
}

static void each_kind_of_sprite_has_its_own_shape(void **state)
{
    (void)state;
    for (int first = 0; first <= CREATURE_TROOPER; first++) {
        for (int second = 0; second < first; second++) {
            add_creature(0, first, vec(200.0f, 200.0f))->flags =
                first == CREATURE_TROOPER ? FLAG_DEN : 0;
            draw_as(&one, sprites, true, false);
            add_creature(0, second, vec(200.0f, 200.0f));
            draw_as(&other, sprites, true, false);
            assert_true(count_where(arena(), glyph_differs) >= 5);
        }
    }
}

static void the_dark_hides_no_threat(void **state)
{
    (void)state;
    for (int look = 0; look < 2 * CREATURE_TROOPER; look++) {
        float contrast = 0.0f;

        add_creature(0, look / 2, vec(60.0f, 60.0f));
        draw_as(&one, &styles[look % 2], false, false);
        for (int i = 0; i < 6 * 3; i++) {
            const Cell *cell = grid_cell(&one.grid, i % 6, i / 6);

            if (cell->glyph != ' ')
                contrast = fmaxf(contrast, rgb_luma(color_rgb(cell->style.ink)) -
                                               rgb_luma(color_rgb(cell->style.paper)));
        }
        assert_true(contrast > 0.25f);
    }
}

static void zoom_uses_the_width_and_marks_what_is_beyond_it(void **state)
{
    (void)state;
    draw_as(&one, letters, true, true);
    assert_int_equal(arena().width, 120);
    assert_int_equal(count_glyph(one.view.side, '@'), 2); /* by the weapon, and on the minimap */
    assert_int_equal(count_glyph(arena(), U'▲') + count_glyph(arena(), 'N'), 0);

    add_creature(0, CREATURE_ALIEN, vec(512.0f, 220.0f));
    assert_true(sim_edit(world, "drop nuke 512 950", NULL));
    draw(&one, &moment);
    assert_int_equal(count_glyph((Rect){0, 0, 120, 1}, U'▲'), 1);
    assert_int_equal(count_glyph((Rect){0, 49, 120, 1}, 'N'), 1);
    assert_int_equal(count_glyph(one.view.side, 'N'), 1);
}

static void each_terrain_has_its_own_ground(void **state)
{
    (void)state;
    for (int first = 0; first <= LOOK_HOLLOW - LOOK_GRASS; first++) {
        world->terrain_ground = world->terrain_patches = world->terrain_top = first;
        draw_as(&one, letters, false, false);
        for (int second = 0; second < first; second++) {
            world->terrain_ground = world->terrain_patches = world->terrain_top = second;
            draw_as(&other, letters, false, false);
            assert_true(cells_changed() > 1000);
        }
    }
}

static void a_nuke_lights_the_whole_field_unless_flashes_are_off(void **state)
{
    const Rect far_corner = {0, 0, 8, 4};

    (void)state;
    draw_as(&other, letters, false, false);
    moment.scene.flashes[0] =
        (Trace){moment.scene.now_ms - 16, 512, 512, .size = 256.0f, .kind = CUE_SHOCKWAVE};
    draw_as(&one, letters, false, false);
    assert_int_equal(count_where(far_corner, cell_differs), 32);
    draw_as(&one, &(Grid){.colors = COLORS_24BIT, .calm = true}, false, false);
    assert_int_equal(count_where(far_corner, cell_differs), 0);
    assert_true(cells_changed() > 0);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, start, stop)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(drawing_changes_no_world_and_no_scene),
        TEST(a_sought_scene_looks_as_it_does_when_played),
        TEST(what_bites_shows_even_in_a_corner),
        TEST(a_boss_has_its_size_a_name_and_a_bar),
        TEST(labels_keep_off_the_fight),
        TEST(no_creature_looks_like_the_aim),
        TEST(each_kind_of_sprite_has_its_own_shape),
        TEST(the_dark_hides_no_threat),
        TEST(zoom_uses_the_width_and_marks_what_is_beyond_it),
        TEST(each_terrain_has_its_own_ground),
        TEST(a_nuke_lights_the_whole_field_unless_flashes_are_off),
    };

    text_use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
