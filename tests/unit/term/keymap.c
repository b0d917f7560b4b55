/* What each key does, on each keyboard, from the bytes that a terminal sends for it. */
#include "tests/unit/unit.h"

#include <string.h>

#include "base/text.h"
#include "expr/phrase.h"
#include "input/keymap.h"
#include "sim/array.h"
#include "term/decoder.h"
#include "ui/widgets.h"

/* The three rows of letters. The last two layouts are none that the game knows. */
static const uint32_t rows[][31] = {
    [LAYOUT_QWERTY] = U"qwertyuiopasdfghjkl;zxcvbnm,./",
    [LAYOUT_AZERTY] = U"azertyuiopqsdfghjklmwxcvbn,;:!",
    [LAYOUT_QWERTZ] = U"qwertzuiopasdfghjklöyxcvbnm,.-",
    [LAYOUT_DVORAK] = U"',.pyfgcrlaoeuidhtns;qjkxbmwvz",
    [LAYOUT_COLEMAK] = U"qwfpgjluy;arstdhneiozxcvbkm,./",
    U"qdrwbjfup;ashtgyneoizxmcvkl,./",
    U"xvlcwkhgfquiaeosnrtdüöäpzbm,.j",
};

static Keymap keymap;
static bool known;

static int set_up(void **state)
{
    (void)state;
    text_use_utf8();
    memset(&keymap, 0, sizeof keymap);
    keymap_reset(&keymap);
    return 0;
}

static TermEvent hear(const char *bytes)
{
    Decoder decoder = {0};

    while (*bytes)
        decoder_feed(&decoder, (uint8_t)*bytes++);

    Token token = decoder_next(&decoder);

    assert_int_equal(token.kind, TOKEN_EVENT);
    known = keymap_read(&keymap, &token.event);
    return token.event;
}

static Action action_of(const char *bytes)
{
    const TermEvent event = hear(bytes);

    return keymap_lookup(&keymap, &event, 1).action;
}

static uint32_t choice_of(const char *bytes)
{
    const TermEvent event = hear(bytes);

    return ui_choice(&event);
}

/* What is sent for a key, by a terminal that reports places or by one that doesn't. */
static Phrase bytes_for(int layout, uint32_t key, bool reports)
{
    uint32_t place = key;

    for (int i = 0; rows[layout][i]; i++)
        place = rows[layout][i] == key ? rows[LAYOUT_QWERTY][i] : place;
    if (!reports)
        return phrase("%lc", (wchar_t)key);
    return place == key ? phrase("\033[%uu", key) : phrase("\033[%u::%uu", key, place);
}

static void assert_every_hint_is_true(int layout, bool reports)
{
    for (Action action = ACTION_UP; action < ACTIONS; action++) {
        const uint32_t key = keymap_key(&keymap, 0, action, 0);

        assert_int_equal(key == 0, action == ACTION_FIRE);
        if (key <= ' ' || key >= TERM_KEY_UP)
            continue;

        const TermEvent event = hear(bytes_for(layout, key, reports).text);
        const bool held = action == ACTION_STEP || action == ACTION_BACK;

        assert_int_equal(held ? keymap_command(&keymap, &event)
                              : keymap_lookup(&keymap, &event, 1).action,
                         action);
    }
    assert_int_equal(keymap_key(&keymap, 0, ACTION_UP, 0), rows[layout][1]);
    assert_int_equal(keymap_key(&keymap, 0, ACTION_RIGHT, 0), rows[layout][12]);
}

static void on_a_chosen_layout_every_action_has_a_key_that_works(void **state)
{
    (void)state;
    for (Layout layout = 0; layout < LAYOUTS; layout++) {
        keymap.keyboard.chosen = layout;
        assert_every_hint_is_true(layout, false);
    }
}

/* One after another, as when the player switches between them. */
static void so_it_has_on_any_layout_whose_places_are_reported(void **state)
{
    (void)state;
    for (int layout = COUNT_OF(rows) - 1; layout >= 0; layout--) {
        for (int i = 0; i < 2 * 30; i++)
            hear(bytes_for(layout, rows[layout][i % 30], true).text);
        assert_every_hint_is_true(layout, true);
    }
}

static void one_report_is_enough_to_know_colemak(void **state)
{
    (void)state;
    assert_int_equal(action_of("\033[114::115u"), ACTION_DOWN);
    assert_int_equal(keymap_key(&keymap, 0, ACTION_RELOAD, 0), 'g');
    assert_int_equal(keymap_key(&keymap, 0, ACTION_AUTO_AIM, 0), 'd');
    assert_int_equal(keymap_key(&keymap, 0, ACTION_PAUSE, 0), 'p');
    assert_every_hint_is_true(LAYOUT_COLEMAK, true);
}

static void the_digit_row_chooses_with_or_without_shift(void **state)
{
    (void)state;
    assert_int_equal(choice_of("\033[233:50:50;2;50u"), '2');
    assert_int_equal(choice_of("\033[233:50;2u"), '2');
    assert_int_equal(choice_of("\033[38::49;;38u"), '1');
    keymap.keyboard.chosen = LAYOUT_AZERTY;
    assert_int_equal(choice_of("é"), '2');
    assert_int_equal(choice_of("("), '5');
    assert_int_equal(choice_of("3"), '3');
    assert_int_equal(hear("-").key, '-');
}

static void another_alphabet_has_the_latin_keys_in_their_places(void **state)
{
    (void)state;
    assert_int_equal(choice_of("\033[1081::113;;1081u"), 'q');
    assert_int_equal(action_of("\033[961::114u"), ACTION_RELOAD); /* Greek */
    assert_int_equal(choice_of("Й"), 'q');
    assert_int_equal(hear("й").text, U'й');
    assert_int_equal(action_of("ц"), ACTION_UP);
    assert_int_equal(action_of("і"), ACTION_DOWN);
    assert_int_equal(action_of("з"), ACTION_PAUSE);
    assert_true(known);
}

static void a_key_that_cannot_be_placed_is_noticed_unless_it_is_bound(void **state)
{
    static const uint32_t strangers[] = U"ρשé漢љ";

    (void)state;
    for (const uint32_t *key = strangers; *key; key++) {
        assert_int_equal(action_of(phrase("%lc", (wchar_t)*key).text), ACTION_NONE);
        assert_false(known);
        keymap_bind(&keymap, (Binding){*key, 0, ACTION_STOP});
        assert_int_equal(action_of(phrase("%lc", (wchar_t)*key).text), ACTION_STOP);
        assert_true(known);
    }
    keymap_bind(&keymap, (Binding){U'ф', 0, ACTION_RELOAD});
    assert_int_equal(action_of("ф"), ACTION_RELOAD);
}

static void shift_changes_a_sign_and_no_letter(void **state)
{
    (void)state;
    assert_int_equal(action_of("W"), ACTION_UP);
    assert_int_equal(action_of("\033[114;2;82u"), ACTION_RELOAD);
    assert_int_equal(action_of("\033[47:63;2;63u"), ACTION_HELP);
    assert_int_equal(action_of("\033[114;5u"), ACTION_NONE);
    assert_int_equal(hear("\033[56;;91u").key, '['); /* AltGr and 8, in Germany */
}

static void every_key_reads_back_from_its_name(void **state)
{
    static const uint32_t others[] = {9,           13, 27, 127, U'é', TERM_KEY_UP, TERM_KEY_DELETE,
                                      TERM_KEY_F12};

    (void)state;
    for (uint32_t i = ' '; i < 127 + (uint32_t)COUNT_OF(others); i++) {
        const Binding given = {i < 127 ? i : others[i - 127], i % 2, ACTION_RELOAD};
        Binding read;

        if (i >= 'A' && i <= 'Z')
            continue;
        assert_true(binding_parse(binding_key_name(given).text, "Reload", &read, NULL));
        assert_memory_equal(&read, &given, sizeof read);
    }
}

#define TEST(name) cmocka_unit_test_setup(name, set_up)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(on_a_chosen_layout_every_action_has_a_key_that_works),
        TEST(so_it_has_on_any_layout_whose_places_are_reported),
        TEST(one_report_is_enough_to_know_colemak),
        TEST(the_digit_row_chooses_with_or_without_shift),
        TEST(another_alphabet_has_the_latin_keys_in_their_places),
        TEST(a_key_that_cannot_be_placed_is_noticed_unless_it_is_bound),
        TEST(shift_changes_a_sign_and_no_letter),
        TEST(every_key_reads_back_from_its_name),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
