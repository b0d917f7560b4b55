/* The grid, the looks and the legend. */
#include <stdlib.h>
#include <string.h>

#include "render/color.h"
#include "render/hud/legend.h"
#include "render/look.h"
#include "sim/array.h"
#include "tests/unit/unit.h"

static void assert_prints_and_free(Grid *grid, const char *wanted)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);

    grid_print(grid, out);
    fclose(out);
    assert_string_equal(text, wanted);
    free(text);
    grid_free(grid);
}

static void drawing_is_clipped(void **state)
{
    Grid grid = {0};

    (void)state;
    grid_resize(&grid, 6, 3);
    assert_int_equal(grid_text(&grid, -2, 0, 5, (Style){0}, "%s", "abcdefg"), 5);
    grid_fill(&grid, (Rect){4, 1, 100, 100}, '#', (Style){0});
    grid_put(&grid, 6, 0, 'x', (Style){0});
    grid_put(&grid, 0, -1, 'x', (Style){0});
    assert_prints_and_free(&grid, "cde\n    ##\n    ##\n");
}

static void text_never_holds_controls_or_wide_characters(void **state)
{
    Grid grid = {0};

    (void)state;
    grid_resize(&grid, 20, 1);
    grid_text(&grid, 0, 0, 20, (Style){0}, "%s", "\033[m\n\xc2\x9b\xff漢é\xe2\x94");
    assert_prints_and_free(&grid, "?[m???"
                                  "?é??\n");
}

static void ascii_has_stand_ins(void **state)
{
    Grid grid = {.ascii = true};

    (void)state;
    grid_resize(&grid, 5, 3);
    grid_box(&grid, (Rect){0, 0, 5, 3}, (Style){0});
    grid_text(&grid, 1, 1, 3, (Style){0}, "→é·");
    assert_prints_and_free(&grid, "+---+\n|>?.|\n+---+\n");
}

static void only_nothing_is_an_empty_bar(void **state)
{
    const float shares[] = {0.0f, 0.001f, 0.5f, 7.0f, __builtin_nanf("")};
    Grid grid = {.ascii = true};

    (void)state;
    grid_resize(&grid, 4, COUNT_OF(shares));
    for (int i = 0; i < COUNT_OF(shares); i++)
        look_bar(&grid, 0, i, 4, LOOK_BAR_HEALTH, shares[i]);
    assert_prints_and_free(&grid, "....\n:...\n##..\n####\n....\n");
}

static void every_glyph_can_be_shown_with_or_without_utf8(void **state)
{
    Grid grid = {0};

    (void)state;
    grid_resize(&grid, 1, 1);
    for (int i = 0; i < LOOK_COUNT * 16; i++) {
        grid.ascii = i % 2;

        const uint32_t glyph = look_glyph(&grid, i / 16, i % 16 / 2);

        grid_put(&grid, 0, 0, glyph, (Style){0});
        assert_int_equal(grid.cells[0].glyph, glyph);
    }
    grid_free(&grid);
}

static void colour_is_never_all_that_tells_creatures_and_bonuses_apart(void **state)
{
    const Grid grid = {.ascii = true};

    (void)state;
    for (Look a = LOOK_ZOMBIE; a <= LOOK_DEN; a++) {
        for (Look b = LOOK_ZOMBIE; b < a; b++)
            assert_int_not_equal(look_glyph(&grid, a, 0), look_glyph(&grid, b, 0));
    }
    for (Look a = LOOK_BONUS_POINTS; a < LOOK_COUNT; a++) {
        assert_true(look_style(&grid, a).attributes & ATTR_REVERSE);
        for (Look b = LOOK_BONUS_POINTS; b < a; b++)
            assert_int_not_equal(look_glyph(&grid, a, 0), look_glyph(&grid, b, 0));
    }
}

static void reduced_ink_never_matches_its_paper(void **state)
{
    (void)state;
    for (int i = 0; i < 256 * 256; i++) {
        const Style style = color_reduce((Style){(uint8_t)i, (uint8_t)(i >> 8), 0}, COLORS_8);

        assert_true(style.ink < 8 && style.paper < 8 && style.ink != style.paper);
    }
    assert_int_equal(color_reduce((Style){196, 233, 0}, COLORS_8).ink, 1);
    assert_int_equal(color_reduce((Style){196, 233, 0}, COLORS_8).paper, 0);
    assert_int_equal(color_reduce((Style){16, 231, 0}, COLORS_NONE).attributes, ATTR_REVERSE);
}

static void the_legend_fits_a_small_screen_and_its_own_height(void **state)
{
    Grid grid = {0};
    const int rows = legend_height(76);

    (void)state;
    assert_in_range(rows, 8, 14);
    grid_resize(&grid, 80, 24);
    legend_draw(&grid, (Rect){0, 0, 76, 24});
    assert_int_not_equal(grid_cell(&grid, 4, rows - 1)->glyph, ' ');
    assert_int_equal(grid_cell(&grid, 4, rows)->glyph, ' ');
    grid_free(&grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawing_is_clipped),
        cmocka_unit_test(text_never_holds_controls_or_wide_characters),
        cmocka_unit_test(ascii_has_stand_ins),
        cmocka_unit_test(only_nothing_is_an_empty_bar),
        cmocka_unit_test(every_glyph_can_be_shown_with_or_without_utf8),
        cmocka_unit_test(colour_is_never_all_that_tells_creatures_and_bonuses_apart),
        cmocka_unit_test(reduced_ink_never_matches_its_paper),
        cmocka_unit_test(the_legend_fits_a_small_screen_and_its_own_height),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
