/* Grids, through curses and the pen, onto an emulated terminal. */
#include <stdlib.h>
#include <string.h>

#include "render/color.h"
#include "term/display.h"
#include "tests/tty/vt.h"
#include "tests/unit/worlds.h"

enum { WIDTH = 60, HEIGHT = 20, CELLS = WIDTH * HEIGHT };

static Vt vt;
static Grid grid;

static int start(void **state)
{
    (void)state;
    memset(&vt, 0, sizeof vt);
    vt_start(&vt, WIDTH, HEIGHT);
    grid = (Grid){.colors = COLORS_24BIT};
    grid_resize(&grid, WIDTH, HEIGHT);
    return display_open("xterm-256color") ? 0 : -1;
}

static int stop(void **state)
{
    (void)state;
    display_close();
    grid_free(&grid);
    grid_free(&vt.screen);
    return 0;
}

static size_t show(void)
{
    display_show(&grid);

    const Bytes bytes = display_flush();

    vt_feed(&vt, bytes.start, bytes.length);
    return bytes.length;
}

static void settle(void)
{
    for (int frames = 0; frames == 0 || !display_is_settled(); frames++) {
        assert_in_range(frames, 0, 100);
        show();
    }
}

static void paint_at_random(uint64_t *seed)
{
    for (int i = 0; i < CELLS; i++)
        grid.cells[i] = (Cell){'a' + dice(seed, 26),
                               {COLOR_RGB | 0x100 | dice(seed, 1 << 24), dice(seed, 255), 0}};
}

static void paint_grey(int level)
{
    grid_fill(&grid, (Rect){0, 0, WIDTH, HEIGHT}, '.', (Style){1, COLOR_RGB | level * 0x010101, 0});
}

static void a_held_picture_settles_on_its_true_colours(void **state)
{
    uint64_t seed = 1;

    (void)state;
    for (grid.thrift = 0; grid.thrift <= THRIFT_MOST; grid.thrift++) {
        paint_at_random(&seed);
        settle();
        assert_memory_equal(vt.screen.cells, grid.cells, CELLS * sizeof(Cell));
        assert_int_equal(show(), 0);
    }
}

static void a_slight_change_waits_and_a_plain_one_does_not(void **state)
{
    (void)state;
    paint_grey(33);
    settle();
    paint_grey(36);
    assert_int_equal(show(), 0);
    assert_false(display_is_settled());
    paint_grey(45);
    assert_int_equal(show(), 0); /* it may be a flicker */
    show();
    assert_in_range(color_hex(vt.screen.cells[0].style.paper) & 0xff, 41, 49);
    paint_grey(70);
    show();
    assert_in_range(color_hex(vt.screen.cells[0].style.paper) & 0xff, 65, 75);
    grid.thrift = THRIFT_MOST - 1;
    paint_grey(90);
    assert_int_equal(show() + show(), 0);
    grid.cells[7].glyph = 'z';
    show();
    assert_int_equal(vt.screen.cells[7].glyph, 'z');
}

static void colours_never_run_out(void **state)
{
    uint64_t seed = 2;

    (void)state;
    grid.cursor_x = 5;
    grid.cursor_y = 7;
    for (int pairs = 0; pairs < 70000; pairs += CELLS) {
        paint_at_random(&seed);
        assert_in_range(show(), CELLS, 35 * CELLS);
        assert_true(vt.x == 5 && vt.y == 7);
    }
    settle();
    assert_memory_equal(vt.screen.cells, grid.cells, CELLS * sizeof(Cell));
}

static void pure_blues_are_not_taken_for_the_palette(void **state)
{
    (void)state;
    grid.cells[0] = (Cell){'x', {COLOR_RGB | 0x0000c4, COLOR_RGB | 0x000001, 0}};
    settle();
    assert_int_equal(vt.screen.cells[0].style.ink, COLOR_RGB | 0x0000c4);
    assert_int_equal(vt.screen.cells[0].style.paper, COLOR_RGB | 0x000001);
}

static void with_256_colours_each_is_the_nearest(void **state)
{
    (void)state;
    grid.colors = COLORS_256;
    grid.cells[0] = (Cell){'x', {COLOR_RGB | 0xfa8203, COLOR_RGB | 0x1d1b1a, 0}};
    settle();
    assert_int_equal(vt.screen.cells[0].style.ink, 208);
    assert_int_equal(vt.screen.cells[0].style.paper, 234);
    for (Color color = 16; color < 256; color++)
        assert_int_equal(color_in_palette(COLOR_RGB | color_hex(color)), color);
}

/* Root's curses may ignore $TERMINFO, and a container may have no entries at all. */
static void ansi_draws_every_depth_as_curses_does(void **state)
{
    static Cell by_curses[CELLS];
    uint64_t seed = 4;

    (void)state;
    for (grid.colors = COLORS_NONE; grid.colors < COLORS_24BIT; grid.colors++) {
        display_close();
        assert_true(display_open("xterm-256color"));
        paint_at_random(&seed);
        settle();
        memcpy(by_curses, vt.screen.cells, sizeof by_curses);
        display_close();
        display_open_ansi();
        settle();
        assert_memory_equal(vt.screen.cells, by_curses, sizeof by_curses);
    }
}

static void scattered_changes_leave_the_rest_as_it_was(void **state)
{
    uint64_t seed = 5;

    (void)state;
    for (int round = 0; round < 40; round++) {
        for (int change = 0; change < 200; change++)
            grid.cells[dice(&seed, CELLS)] =
                (Cell){" x" [dice(&seed, 2)], { 7, dice(&seed, 2), 0 }};
        grid.cursor_x = dice(&seed, WIDTH);
        grid.cursor_y = dice(&seed, HEIGHT);
        settle();
        assert_true(vt.x == grid.cursor_x && vt.y == grid.cursor_y);
        for (int i = 0; i < CELLS; i++) {
            assert_int_equal(vt.screen.cells[i].glyph, grid.cells[i].glyph);
            assert_int_equal(vt.screen.cells[i].style.paper, grid.cells[i].style.paper);
        }
    }
}

static void cells_between_two_changes_are_not_sent_again(void **state)
{
    uint64_t seed = 3;

    (void)state;
    paint_at_random(&seed);
    settle();
    grid.cells[70].glyph = grid.cells[75].glyph = '#';
    assert_in_range(show(), 40, 85);
    assert_true(vt_shows(&vt, "#") && vt.screen.cells[75].glyph == '#');
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, start, stop)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_held_picture_settles_on_its_true_colours),
        TEST(a_slight_change_waits_and_a_plain_one_does_not),
        TEST(cells_between_two_changes_are_not_sent_again),
        TEST(colours_never_run_out),
        TEST(pure_blues_are_not_taken_for_the_palette),
        TEST(with_256_colours_each_is_the_nearest),
        TEST(ansi_draws_every_depth_as_curses_does),
        TEST(scattered_changes_leave_the_rest_as_it_was),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
