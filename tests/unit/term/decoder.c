/* Key sequences, as each terminal sends them. */
#include <string.h>

#include "sim/array.h"
#include "sim/error.h"
#include "term/decoder.h"
#include "tests/unit/unit.h"

typedef struct {
    TermEvent events[8];
    int count;
    Token reply; /* the last token that was no event */
    char pasted[64];
} Heard;

static void take_tokens(Decoder *decoder, Heard *heard)
{
    for (Token token; (token = decoder_next(decoder)).kind;) {
        if (token.kind == TOKEN_EVENT)
            heard->events[heard->count++] = token.event;
        else if (token.kind == TOKEN_PASTED)
            heard->pasted[strlen(heard->pasted)] = (char)token.value;
        else
            heard->reply = token;
    }
}

static Heard hear(const char *bytes)
{
    Decoder decoder = {0};
    Heard heard = {0};

    for (; *bytes; bytes++) {
        decoder_feed(&decoder, *bytes);
        take_tokens(&decoder, &heard);
    }
    decoder_expire(&decoder);
    take_tokens(&decoder, &heard);
    return heard;
}

static TermEvent only_event(const char *bytes)
{
    const Heard heard = hear(bytes);

    assert_int_equal(heard.count, 1);
    return heard.events[0];
}

static const struct {
    const char *bytes;
    uint32_t key, text;
    unsigned modifiers;
} spellings[] = {
    {"w", 'w', 'w', 0},
    {"W", 'w', 'W', MOD_SHIFT},
    {"É", U'é', U'É', MOD_SHIFT},
    {"€", U'€', U'€', 0},
    {"\r", TERM_KEY_ENTER, 0, 0},
    {"\t", TERM_KEY_TAB, 0, 0},
    {"\177", TERM_KEY_BACKSPACE, 0, 0},
    {"\b", TERM_KEY_BACKSPACE, 0, 0},
    {"\001", 'a', 0, MOD_CTRL},
    {"\033b", 'b', 0, MOD_ALT},
    {"\033", TERM_KEY_ESCAPE, 0, 0},
    {"\033[A", TERM_KEY_UP, 0, 0},
    {"\033OD", TERM_KEY_LEFT, 0, 0},
    {"\033[1;5C", TERM_KEY_RIGHT, 0, MOD_CTRL},
    {"\033[Z", TERM_KEY_TAB, 0, MOD_SHIFT},
    {"\033[H", TERM_KEY_HOME, 0, 0},
    {"\033[1~", TERM_KEY_HOME, 0, 0},
    {"\033[8~", TERM_KEY_END, 0, 0},
    {"\033[3~", TERM_KEY_DELETE, 0, 0},
    {"\033OP", TERM_KEY_F1, 0, 0},
    {"\033[[E", TERM_KEY_F1 + 4, 0, 0},
    {"\033[21~", TERM_KEY_F1 + 9, 0, 0},
    {"\033[24~", TERM_KEY_F12, 0, 0},
    {"\033[27u", TERM_KEY_ESCAPE, 0, 0},
    {"\033[119;65;87u", 'w', 'W', 0}, /* Caps Lock */
    {"\033[119;129u", 'w', 'w', 0},   /* Num Lock */
    {"\033[47:63;2u", '/', '?', MOD_SHIFT},
    {"\033[99;5u", 'c', 0, MOD_CTRL},
    {"\033[57414u", TERM_KEY_ENTER, 0, 0},
    {"\033[57400;129;49u", '1', '1', 0},
    {"\033[0;;233u", U'é', U'é', 0},
    {"\033\033[D", TERM_KEY_LEFT, 0, MOD_ALT},
    {"\033\033OA", TERM_KEY_UP, 0, MOD_ALT},
    {"\033\033[3~", TERM_KEY_DELETE, 0, MOD_ALT},
    {"\033\033[1;5C", TERM_KEY_RIGHT, 0, MOD_ALT | MOD_CTRL},
    {"\033O5D", TERM_KEY_LEFT, 0, MOD_CTRL},
    {"\033O1;3P", TERM_KEY_F1, 0, MOD_ALT},
    {"\033Od", TERM_KEY_LEFT, 0, MOD_CTRL},
    {"\033[a", TERM_KEY_UP, 0, MOD_SHIFT},
    {"\033[3^", TERM_KEY_DELETE, 0, MOD_CTRL},
    {"\033[2$", TERM_KEY_INSERT, 0, MOD_SHIFT},
    {"\033Or", '2', '2', 0},
    {"\033[27;5;113~", 'q', 0, MOD_CTRL},
    {"\033P", 'p', 0, MOD_ALT | MOD_SHIFT},
    {"\033]", ']', 0, MOD_ALT},
};

static void keys_are_the_same_from_every_terminal(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        const TermEvent event = only_event(spellings[i].bytes);

        assert_int_equal(event.kind, TERM_EVENT_KEY);
        assert_int_equal(event.key, spellings[i].key);
        assert_int_equal(event.text, spellings[i].text);
        assert_int_equal(event.modifiers, spellings[i].modifiers);
    }
}

static void a_zero_byte_is_control_space(void **state)
{
    Decoder decoder = {0};

    (void)state;
    decoder_feed(&decoder, 0);

    const TermEvent event = decoder_next(&decoder).event;

    assert_int_equal(event.key, ' ');
    assert_int_equal(event.modifiers, MOD_CTRL);
}

static void kitty_tells_strokes_and_places(void **state)
{
    const TermEvent azerty = only_event("\033[122::119;1:2;122u");

    (void)state;
    assert_int_equal(azerty.key, 'z');
    assert_int_equal(azerty.place, 'w');
    assert_int_equal(azerty.stroke, STROKE_REPEAT);
    assert_true(azerty.will_release);
    assert_int_equal(only_event("\033[1;1:3A").stroke, STROKE_RELEASE);
    assert_int_equal(only_event("\033[119;1:3u").text, 0);
    assert_false(only_event("w").will_release);
}

static void the_mouse_has_buttons_strokes_and_cells(void **state)
{
    static const struct {
        const char *bytes;
        Button button;
        Stroke stroke;
    } cases[] = {
        {"\033[<0;10;5M", BUTTON_LEFT, STROKE_PRESS},
        {"\033[<2;10;5m", BUTTON_RIGHT, STROKE_RELEASE},
        {"\033[<32;10;5M", BUTTON_LEFT, STROKE_REPEAT},
        {"\033[<35;10;5M", BUTTON_NONE, STROKE_REPEAT},
        {"\033[<65;10;5M", BUTTON_WHEEL_DOWN, STROKE_PRESS},
        {"\033[M *%", BUTTON_LEFT, STROKE_PRESS},
        {"\033[M#*%", BUTTON_LEFT, STROKE_RELEASE},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const TermEvent event = only_event(cases[i].bytes);

        assert_int_equal(event.kind, TERM_EVENT_MOUSE);
        assert_int_equal(event.button, cases[i].button);
        assert_int_equal(event.stroke, cases[i].stroke);
        assert_true(event.x == 9 && event.y == 4);
    }
}

static Token only_reply(const char *bytes, TokenKind kind)
{
    const Heard heard = hear(bytes);

    assert_int_equal(heard.count, 0);
    assert_int_equal(heard.reply.kind, kind);
    return heard.reply;
}

static void replies_are_not_keys(void **state)
{
    const Token cursor = only_reply("\033[24;80R", TOKEN_CURSOR);

    (void)state;
    assert_true(cursor.x == 79 && cursor.y == 23);
    only_reply("\033[?64;1;2;6;9;15;16;17;18;21;22;28;29;32;42;44;45;46;52c", TOKEN_ATTRIBUTES);
    assert_int_equal(only_reply("\033[?11u", TOKEN_KEY_FLAGS).value, 11);
}

static void an_echoed_pen_is_read_in_each_spelling(void **state)
{
    static const char *const echoes[] = {
        "\033P1$r0;38:2::18:52:86m\033\\", "\033P1$r38:2:18:52:86m\033\\",
        "\033P1$r0;38;2;18;52;86m\033\\", "\033P0$r0;38:2:1:18:52:86m\033\\"};

    (void)state;
    for (int i = 0; i < COUNT_OF(echoes); i++)
        assert_int_equal(only_reply(echoes[i], TOKEN_PEN).value, 0x123456);
    only_reply("\033P1$r0;38:5:23m\033\\", TOKEN_NONE);
    only_reply("\033P0$r\033\\", TOKEN_NONE);
}

static void escape_just_before_anything_but_a_named_key_is_still_escape(void **state)
{
    static const char *const pairs[] = {"\033\033", "\033\033x", "\033\033[<0;1;1M", "\033\033[97u",
                                        "\033\033\033[D"};

    (void)state;
    assert_int_equal(only_event("\033\033[1;1R").key, TERM_KEY_ESCAPE);
    assert_int_equal(hear("\033\033[1;1R").reply.kind, TOKEN_CURSOR);
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        const Heard heard = hear(pairs[i]);

        assert_int_equal(heard.count, 2);
        assert_int_equal(heard.events[0].key, TERM_KEY_ESCAPE);
        assert_int_equal(heard.events[0].modifiers, 0);
    }
}

static void a_key_under_a_system_modifier_is_only_ever_let_go(void **state)
{
    static const char *const presses[] = {"\033[113;9u",   "\033[113;17u", "\033[113;33;113u",
                                          "\033[99;13u",   "\033[1;9A",    "\033[113;9:2u",
                                          "\033[27;9;113~"};

    (void)state;
    for (int i = 0; i < COUNT_OF(presses); i++)
        assert_int_equal(hear(presses[i]).count, 0);
    assert_int_equal(only_event("\033[119;9:3u").stroke, STROKE_RELEASE);
}

static void nothing_in_a_paste_is_a_key(void **state)
{
    const Heard heard = hear("\033[200~q\té\r\033[A\033[1;1R\033\033[<0;1;1M.\033[201~x");

    (void)state;
    assert_string_equal(heard.pasted, "q\té\r.");
    assert_int_equal(heard.count, 1);
    assert_int_equal(heard.events[0].key, 'x');
    only_reply("\033[200~never ended", TOKEN_PASTE_END);
    only_reply("\033[201~", TOKEN_NONE);
    only_reply("\033[I", TOKEN_FOCUS);
}

static void nonsense_is_dropped_and_the_next_key_kept(void **state)
{
    static const char *const cases[] = {
        "\033[57441;2ux",
        "\033[99999999999999999999ux",
        "\xc3x",
        "\x80\xffx",
        "\xed\xa0\x80x",
        "\xc2\x9bx",
        "\033[<66;1;1Mx",
        "\033[<0;0;0Mx",
        "\033[?2004;1$yx",
        "\033[32;5;5Mx",
        "\033]11;rgb:0000/ffff/0000\033\\x",
        "\033]0;quit\ax",
        "\033P>|tmux 3.3a\033\\x",
        "\033_Gi=1;OK\033\\x",
        "\033]cut short\033[?1;2cx",
        "\033[1;\033[?1;2cx",
    };
    char endless[400] = "\033[";

    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(only_event(cases[i]).key, 'x');
    memset(endless + 2, '1', 300);
    memcpy(endless + 302, "Ax", 3);
    assert_int_equal(only_event(endless).key, 'x');
    endless[1] = ']';
    memcpy(endless + 302, "\033\\x", 4);
    assert_int_equal(only_event(endless).key, 'x');
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_are_the_same_from_every_terminal),
        cmocka_unit_test(a_zero_byte_is_control_space),
        cmocka_unit_test(kitty_tells_strokes_and_places),
        cmocka_unit_test(the_mouse_has_buttons_strokes_and_cells),
        cmocka_unit_test(replies_are_not_keys),
        cmocka_unit_test(an_echoed_pen_is_read_in_each_spelling),
        cmocka_unit_test(escape_just_before_anything_but_a_named_key_is_still_escape),
        cmocka_unit_test(a_key_under_a_system_modifier_is_only_ever_let_go),
        cmocka_unit_test(nothing_in_a_paste_is_a_key),
        cmocka_unit_test(nonsense_is_dropped_and_the_next_key_kept),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
