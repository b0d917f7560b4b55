/* What term/ draws on each kind of terminal, and what it hears from it. */
#include "tests/tty/job.h"

#include "sim/array.h"

static void each_terminal_gets_every_cell_right(void **state)
{
    static const struct {
        const char *term;
        ColorDepth colors;
    } terminals[] = {{"xterm-256color", COLORS_256},
                     {"tmux-256color", COLORS_256},
                     {"screen", COLORS_8},
                     {"linux", COLORS_8},
                     {"vt100", COLORS_NONE}};

    (void)state;
    for (int i = 0; i < 2 * COUNT_OF(terminals); i++) {
        const bool ascii = i % 2;

        start((MockOptions){.term = terminals[i / 2].term, .locale = ascii ? "C" : NULL});
        for (int frame = 0; frame < 3; frame++) {
            AWAIT(shows_picture(terminals[i / 2].colors, ascii));
            notes->picture++;
            next_event_after("x");
        }
        assert_int_equal(mock->vt.beyond_ascii, !ascii);
    }
}

static void the_player_can_overrule_the_terminal(void **state)
{
    (void)state;
    notes->overruled = true;
    notes->colors = COLORS_256;
    start((MockOptions){.term = "vt100", .locale = "C"});
    AWAIT(shows_picture(COLORS_256, false));
    notes->colors = COLORS_NONE;
    next_event_after("x");
    AWAIT(shows_picture(COLORS_NONE, false));
}

static void an_unknown_terminal_is_taken_for_xterm(void **state)
{
    (void)state;
    start((MockOptions){.term = "xterm-of-tomorrow"});
    AWAIT(vt_shows(&mock->vt, "'xterm-of-tomorrow': drawing as for xterm-256color"));
    AWAIT(shows_picture(COLORS_256, false));
}

static void a_terminal_without_ansi_cursor_motion_is_sent_nothing(void **state)
{
    static const char *const names[] = {"dumb", "vt52"};

    (void)state;
    for (int i = 0; i < COUNT_OF(names); i++) {
        mock = mock_start((MockOptions){.term = names[i], .run = job});
        AWAIT(mock->job->ended);
        mock_pump(mock);
        assert_int_equal(mock->job->status >> 8, 2);
        assert_int_equal(mock->bytes_read, 0);
        mock_stop(mock);
    }
    mock = NULL;
}

static void a_locale_is_judged_by_its_name_whether_installed_or_not(void **state)
{
    static const struct {
        const char *name;
        bool ascii;
    } locales[] = {{"ja_JP.eucJP", true}, {"xx_XX", true},  {"ru_RU.KOI8-R", true},
                   {"POSIX", true},       {"UTF-8", false}, {"xx_XX.utf8@euro", false}};

    (void)state;
    for (int i = 0; i < COUNT_OF(locales); i++) {
        start((MockOptions){.locale = locales[i].name});
        AWAIT(shows_picture(COLORS_256, locales[i].ascii));
        assert_int_equal(mock->vt.beyond_ascii, !locales[i].ascii);
    }
}

static void a_terminal_that_draws_our_glyphs_wide_gets_ascii(void **state)
{
    (void)state;
    start((MockOptions){.wide = true});
    AWAIT(shows_picture(COLORS_256, true));
}

static void true_colour_is_found_by_asking_or_from_colorterm(void **state)
{
    (void)state;
    start((MockOptions){.has_24bit = true});
    AWAIT(notes->depth == COLORS_24BIT);
    start((MockOptions){.colorterm = "yes"});
    assert_int_equal(notes->depth, COLORS_256);
    start((MockOptions){.colorterm = "truecolor"});
    assert_int_equal(notes->depth, COLORS_24BIT);
    start((MockOptions){.colorterm = "truecolor", .term = "screen-256color"});
    assert_int_equal(notes->depth, COLORS_256);
}

static void a_paste_is_one_event_with_plain_line_ends(void **state)
{
    (void)state;
    start((MockOptions){0});
    assert_true(mock->vt.modes[2004]);
    assert_int_equal(next_event_after("\033[200~q\r\n\r\tb\n\033[201~").kind, TERM_EVENT_PASTE);
    assert_string_equal(notes->pasted, "q\n\n\tb\n");
    assert_int_equal(next_event_after("\033[200~no end").kind, TERM_EVENT_PASTE);
    assert_int_equal(next_event_after("x").key, 'x');
}

static void releases_need_both_of_their_flags(void **state)
{
    static const int refusals[] = {30, 2, 8, 1 | 4 | 16};

    (void)state;
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        start((MockOptions){.has_key_flags = true, .refused_flags = refusals[i]});
        AWAIT(mock->vt.key_flags[1] == 1);
        assert_int_equal(next_event_after("\033[A").will_release, i == 3);
        assert_int_equal(next_event_after("\033[119u").will_release, i == 3);
    }
}

static void a_resize_draws_afresh(void **state)
{
    (void)state;
    start((MockOptions){0});
    mock_resize(mock, 100, 30);
    AWAIT(vt_shows(&mock->vt, "ready 100x30") && shows_picture(COLORS_256, false));
    assert_int_equal(notes->events[0].kind, TERM_EVENT_RESIZE);
}

static void releases_are_asked_for_on_the_alternate_screen(void **state)
{
    (void)state;
    start((MockOptions){.has_key_flags = true});
    AWAIT(mock->vt.key_flags[1] == 1);
    assert_int_equal(mock->vt.key_flags[0], 0);
    assert_true(next_event_after("\033[119;;119u").will_release);
    assert_true(notes->releases);
    assert_int_equal(next_event_after("\033[119;1:3u").stroke, STROKE_RELEASE);
    assert_true(next_event_after("\033[A").will_release);
    mock_send(mock, "\033[113u");
    assert_ends_tidily();
}

static void a_prompt_turns_releases_off_but_keeps_clicks(void **state)
{
    (void)state;
    start((MockOptions){.has_key_flags = true});
    AWAIT(mock->vt.key_flags[1] == 1);
    mock_send(mock, "\033[112u");
    AWAIT(mock->vt.key_flags[1] == 0);
    assert_int_equal(mock->vt.mouse_mode, 1002);
    assert_false(next_event_after("\033[A").will_release);
}

static void plain_letters_mean_no_releases_whatever_was_claimed(void **state)
{
    (void)state;
    start((MockOptions){.has_key_flags = true});
    AWAIT(mock->vt.key_flags[1] == 1);
    assert_false(next_event_after("w").will_release);
    assert_false(next_event_after("\033[A").will_release);
    assert_false(notes->releases);
}

static void a_terminal_that_never_answers_still_plays(void **state)
{
    (void)state;
    notes->animated = true;
    start((MockOptions){.mute = true});
    AWAIT(notes->picture > LINK_FRAMES + 30);
    assert_int_not_equal(notes->link, LINK_STALLED);
    assert_false(next_event_after("w").will_release);
    mock_send(mock, "q");
    assert_ends_tidily();
}

static void the_mouse_and_the_focus_are_reported(void **state)
{
    (void)state;
    start((MockOptions){0});
    AWAIT(mock->vt.mouse_mode == 1003);
    assert_true(mock->vt.modes[1000] && mock->vt.modes[1002] && mock->vt.modes[1006]);
    assert_true(mock->vt.modes[1004]);
    assert_int_equal(next_event_after("\033[<0;30;7M").x, 29);
    assert_int_equal(next_event_after("\033[O").kind, TERM_EVENT_FOCUS_LOST);
}

static void flow_control_is_off(void **state)
{
    (void)state;
    start((MockOptions){0});
    notes->picture = 7;
    assert_int_equal(next_event_after("\023").key, 's');
    AWAIT(vt_shows(&mock->vt, "#7."));
}

static void a_split_sequence_is_one_key_and_a_lone_escape_another(void **state)
{
    (void)state;
    start((MockOptions){0});
    AWAIT(mock->vt.cursor_queries == FIRST_QUERIES); /* or its reply would land in the gap */
    mock_send(mock, "\033[1;");
    mock_pump_for(mock, SECOND / 4);
    assert_int_equal(next_event_after("5C").key, TERM_KEY_RIGHT);
    assert_int_equal(next_event_after("\033").key, TERM_KEY_ESCAPE);
    assert_int_equal(notes->event_count, 2);
}

static void a_reply_split_after_its_escape_types_nothing(void **state)
{
    (void)state;
    start((MockOptions){0});
    AWAIT(mock->vt.cursor_queries == FIRST_QUERIES);
    mock->vt.mute = true;
    notes->picture++;
    next_event_after("x");
    AWAIT(mock->vt.cursor_queries == FIRST_QUERIES + 1);
    mock_send(mock, "\033");
    mock_pump_for(mock, SECOND / 4);
    assert_int_equal(next_event_after("[1;1Ry").key, 'y');
}

static void silence_stalls_the_link_until_it_answers_again(void **state)
{
    (void)state;
    notes->animated = true;
    start((MockOptions){0});
    AWAIT(notes->picture > 5);
    mock->vt.mute = true; /* these replies are lost for good */
    AWAIT(notes->link == LINK_STALLED);
    mock->vt.mute = false;
    AWAIT(notes->link < LINK_BUSY);
}

/* How long the frames that are sent then wait is for tests/unit/term/link.c and the benchmark. */
static void a_slow_link_is_spared_frames_and_the_loop_turns_on(void **state)
{
    (void)state;
    notes->animated = true;
    start((MockOptions){.bytes_per_second = 16000, .delay_us = 150000, .columns = 40, .rows = 12});
    AWAIT(notes->spared);

    const int skipped = notes->turns - notes->picture;

    AWAIT(notes->turns - notes->picture > skipped + 12);
}

static void a_still_screen_sends_nothing_and_sleeps(void **state)
{
    (void)state;
    start((MockOptions){0});
    AWAIT(shows_picture(COLORS_256, false) && mock->vt.cursor_queries == FIRST_QUERIES);

    const size_t bytes = mock->bytes_read;

    next_event_after("x");
    mock_pump_for(mock, SECOND);
    assert_int_equal(mock->bytes_read, bytes);
    assert_in_range(notes->turns, 1, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(each_terminal_gets_every_cell_right),
        TEST(the_player_can_overrule_the_terminal),
        TEST(an_unknown_terminal_is_taken_for_xterm),
        TEST(a_terminal_without_ansi_cursor_motion_is_sent_nothing),
        TEST(a_locale_is_judged_by_its_name_whether_installed_or_not),
        TEST(a_terminal_that_draws_our_glyphs_wide_gets_ascii),
        TEST(true_colour_is_found_by_asking_or_from_colorterm),
        TEST(a_paste_is_one_event_with_plain_line_ends),
        TEST(releases_need_both_of_their_flags),
        TEST(a_resize_draws_afresh),
        TEST(releases_are_asked_for_on_the_alternate_screen),
        TEST(a_prompt_turns_releases_off_but_keeps_clicks),
        TEST(plain_letters_mean_no_releases_whatever_was_claimed),
        TEST(a_terminal_that_never_answers_still_plays),
        TEST(the_mouse_and_the_focus_are_reported),
        TEST(flow_control_is_off),
        TEST(a_split_sequence_is_one_key_and_a_lone_escape_another),
        TEST(a_reply_split_after_its_escape_types_nothing),
        TEST(silence_stalls_the_link_until_it_answers_again),
        TEST(a_slow_link_is_spared_frames_and_the_loop_turns_on),
        TEST(a_still_screen_sends_nothing_and_sleeps),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
