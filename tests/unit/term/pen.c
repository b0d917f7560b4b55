/* Colour codes, shortened. tests/tty/terminal.c checks that whole pictures come through. */
#include <stdlib.h>
#include <string.h>

#include "term/pen.h"
#include "tests/unit/unit.h"

static void assert_squeezes(const char *bytes, const char *wanted)
{
    PenOutput out = {0};

    pen_squeeze(bytes, strlen(bytes), &out);
    LIST_PUSH(&out, '\0');
    assert_string_equal(out.items, wanted);
    free(out.items);
}

static void only_what_changes_is_said(void **state)
{
    (void)state;
    assert_squeezes("\033[38;5;9m\033[48;5;233ma\033[38;5;77m\033[48;5;233mb",
                    "\033[38;5;9;48;5;233ma\033[38;5;77mb");
    assert_squeezes("\033[31m\033[40ma\033(B\033[0;1m\033[31m\033[40mb", "\033[31;40ma\033[1mb");
}

static void an_attribute_comes_off_by_a_reset(void **state)
{
    (void)state;
    assert_squeezes("\033[1;31ma\033[m\017\033[31mb\033[39;49m", "\033[1;31ma\033[0;31mb\033[0m");
}

static void bold_comes_off_alone_where_there_are_colours(void **state)
{
    (void)state;
    assert_squeezes("\033[1;31;40ma\033[m\033[31;40mb", "\033[1;31;40ma\033[22mb");
}

static void blanks_and_moves_need_no_ink(void **state)
{
    (void)state;
    assert_squeezes("\033[31ma\033[32m \033[5;5H\033[31mb", "\033[31ma \033[5;5Hb");
    assert_squeezes("\033[7;31ma\033[32m ", "\033[7;31ma\033[32m ");
    assert_squeezes("\033[44m\033[K\033[41m ", "\033[44m\033[K\033[41m ");
}

static void a_strange_code_leaves_the_rest_alone(void **state)
{
    (void)state;
    assert_squeezes("\033[1m\033[4:3ma\033[1mb", "\033[1m\033[4:3ma\033[1mb");
}

static void colours_with_colons_are_squeezed_and_keep_them(void **state)
{
    (void)state;
    assert_squeezes("\033[38:5:9m\033[48:5:233ma\033[38:5:77m\033[48:5:233mb",
                    "\033[38:5:9;48:5:233ma\033[38:5:77mb");
    assert_squeezes("\033[38:2::1:2:3ma\033[38:2::1:2:3mb", "\033[38:2::1:2:3mab");
}

static void so_are_colours_in_rgb(void **state)
{
    (void)state;
    assert_squeezes("\033[38;2;255;0;7m\033[48;2;0;0;0ma\033[38;5;9m\033[48;2;0;0;0mb",
                    "\033[38;2;255;0;7;48;2;0;0;0ma\033[38;5;9mb");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_changes_is_said),
        cmocka_unit_test(an_attribute_comes_off_by_a_reset),
        cmocka_unit_test(bold_comes_off_alone_where_there_are_colours),
        cmocka_unit_test(blanks_and_moves_need_no_ink),
        cmocka_unit_test(a_strange_code_leaves_the_rest_alone),
        cmocka_unit_test(colours_with_colons_are_squeezed_and_keep_them),
        cmocka_unit_test(so_are_colours_in_rgb),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
