/* The line editor, a key at a time. */
#include "term/line.h"

#include <string.h>

#include "base/script_line.h"
#include "sim/array.h"
#include "tests/unit/unit.h"

/* `^a` is Ctrl-A, `~b` is Alt-B, and a newline accepts the line. */
static void type(Line *line, const char *keys)
{
    for (; *keys; keys++) {
        const unsigned modifiers = *keys == '^' ? MOD_CTRL : *keys == '~' ? MOD_ALT : 0;
        const uint32_t key = (uint8_t)(modifiers ? *++keys : *keys);

        if (key == '\n')
            line_accept(line);
        else
            line_key(line,
                     &(TermEvent){.key = key, .text = modifiers ? 0 : key, .modifiers = modifiers});
    }
}

static void keys_edit_as_in_emacs(void **state)
{
    static const struct {
        const char *keys, *text;
        size_t cursor;
    } cases[] = {
        {"rint tick^ap", "print tick", 1},
        {"step 10^h^h5", "step 5", 6},
        {"print tick^wscore", "print score", 11},
        {"one two~b^k^a^y", "twoone ", 3},
        {"one two~b^u", "two", 0},
        {"one two^a~d", " two", 0},
        {"ab^a^d^d^d^d", "", 0},
        {"step\nback\n^p^p", "step", 4},
        {"step\n\nback\n^p^p^n", "back", 4},
        {"print tick\nstep\ntick^r", "print tick", 10},
        {"goto 1\ngoto 2\nstep\n^rgo", "goto 2", 6},
        {"^rgo^r", "goto 1", 6},
        {"^rgo^rto^r^r", "goto 1", 6}, /* it stays on the last that it found */
        {"^ro 1^ax", "xgoto 1", 1},
        {"^rgo^gx", "x", 1},
        {"a^x^v^q^s~[~1b", "ab", 2}, /* each of these would wait for another key */
    };
    Line *line = *state;

    for (int i = 0; i < COUNT_OF(cases); i++) {
        size_t cursor;

        type(line, cases[i].keys);
        assert_string_equal(line_text(line, &cursor), cases[i].text);
        assert_int_equal(cursor, cases[i].cursor);
        line_abandon(line);
    }
}

static void a_search_says_what_it_seeks_and_whether_it_failed(void **state)
{
    Line *line = *state;
    const LineSearch *search = line_search(line);

    type(line, "watch score\n^rsco\xe9");
    assert_true(search->active && search->failed);
    assert_string_equal(search->sought, "scoé");
    line_key(line, &(TermEvent){.key = TERM_KEY_BACKSPACE});
    assert_false(search->failed);
    assert_string_equal(search->sought, "sco");
    for (int i = 0; i < 500; i++)
        type(line, "\xe9");
    assert_string_equal(line_text(line, NULL), "watch score");
    type(line, "\n");
    assert_false(search->active);
}

static void a_flood_of_keys_is_cut_short(void **state)
{
    Line *line = *state;

    for (int i = 0; i < 5000; i++)
        type(line, "x");
    assert_int_equal(strlen(line_text(line, NULL)), SCRIPT_LINE_LIMIT + 1); /* so it is refused */
    for (int i = 0; i < 30; i++)
        type(line, "^a^k^y^y");
    assert_in_range(strlen(line_text(line, NULL)), SCRIPT_LINE_LIMIT + 1,
                    2 * SCRIPT_LINE_LIMIT + 2);
}

/*
 * One editor serves every test, as one serves the program: terminfo leaks a little for each more.
 */
static int open_line(void **state)
{
    *state = line_new(NULL);
    return *state ? 0 : -1;
}

static int close_line(void **state)
{
    line_free(*state);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_edit_as_in_emacs),
        cmocka_unit_test(a_search_says_what_it_seeks_and_whether_it_failed),
        cmocka_unit_test(a_flood_of_keys_is_cut_short),
    };

    return cmocka_run_group_tests(tests, open_line, close_line);
}
