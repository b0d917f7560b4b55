/* term/ against a mock terminal, through a small job that notes all that it is told. */
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "render/color.h"
#include "render/look.h"
#include "sim/array.h"
#include "term/signals.h"
#include "tests/tty/mock.h"
#include "tests/unit/unit.h"

#define AWAIT(condition)             \
    do {                             \
        MOCK_AWAIT(mock, condition); \
        assert_true(condition);      \
    } while (0)

enum { MAX_NOTES = 64, FRAME_US = 16667, SECOND = 1000000 };
enum { FIRST_QUERIES = 3 }; /* for the link, the glyphs and the first frame */

static struct {
    /* Set by the test. */
    atomic_bool animated, kiosk, overruled;
    atomic_int picture, colors;
    /* Set by the job. */
    TermEvent events[MAX_NOTES];
    atomic_int event_count, turns, link;
    atomic_bool releases, spared;
    atomic_int depth;
    char pasted[32];
} * notes;

static Mock *mock;

/* Rows of every look, differently for each `picture`. */
static void paint(Grid *grid, unsigned picture)
{
    for (int i = grid->width * 2; i < grid->width * grid->height; i++) {
        const unsigned bits = (i / 3 + picture * (i % 5 == 0)) * 2654435761u >> 12;
        const Look look = bits % LOOK_COUNT;

        grid_put(grid, i % grid->width, i / grid->width, look_glyph(grid, look, i),
                 look_style(grid, look));
    }
}

static void draw(Grid *grid)
{
    const char *notice = term_notice();

    term_prepare(grid);
    notes->depth = grid->colors;
    if (notes->overruled) {
        grid->colors = notes->colors;
        grid->ascii = false;
    }
    paint(grid, notes->animated ? notes->picture++ : notes->picture);
    grid_text(grid, 0, 0, grid->width, look_style(grid, LOOK_TEXT), "ready %dx%d #%d.", grid->width,
              grid->height, notes->picture);
    grid_text(grid, 0, 1, grid->width, look_style(grid, LOOK_TEXT), "%s", notice ? notice : "");
    term_present(grid);
}

/* Waits until there is an event, the deadline has come, or a busy link has cleared. */
static bool await_event(int64_t deadline, TermEvent *event)
{
    static Wait wait;

    do {
        wait_begin(&wait, deadline);
        term_await(&wait);
        signals_sleep(&wait);
        term_serve(&wait);
        if (term_next_event(event))
            return true;
    } while ((deadline < 0 || clock_now() < deadline) &&
             (notes->link < LINK_BUSY || term_link() >= LINK_BUSY));
    return false;
}

/* Quits on q, an interrupt or a hang-up. On p it goes to a prompt, and on ! it crashes. */
static int job(void)
{
    Grid grid = {0};
    TermEvent event;

    if (!term_open(!notes->kiosk, NULL))
        return 2;
    term_want_releases(true);
    for (;; notes->turns++) {
        notes->link = term_link();
        notes->spared |= notes->link == LINK_SLOW;
        if (notes->link < LINK_BUSY)
            draw(&grid);
        if (!await_event(notes->animated ? clock_now() + FRAME_US : -1, &event))
            continue;
        notes->releases = term_reports_releases();
        notes->events[notes->event_count % MAX_NOTES] = event;
        if (event.paste)
            snprintf(notes->pasted, sizeof notes->pasted, "%s", event.paste);
        notes->event_count++;
        if (event.key == 'q' || event.kind >= TERM_EVENT_INTERRUPT)
            break;
        if (event.key == 'p')
            term_want_releases(false);
        if (event.key == '!')
            abort();
    }
    term_close();
    return 0;
}

static int prepare(void **state)
{
    (void)state;
    notes = mmap(NULL, sizeof *notes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return 0;
}

static int clear_up(void **state)
{
    (void)state;
    if (mock)
        mock_stop(mock);
    mock = NULL;
    return munmap(notes, sizeof *notes);
}

static void start(MockOptions options)
{
    if (mock)
        mock_stop(mock);
    options.run = job;
    mock = mock_start(options);
    AWAIT(vt_shows(&mock->vt, "ready"));
}

static TermEvent next_event_after(const char *bytes)
{
    const int count = notes->event_count;

    mock_send(mock, bytes);
    AWAIT(notes->event_count > count);
    return notes->events[count % MAX_NOTES];
}

static void assert_ends_tidily(void)
{
    AWAIT(mock->job->ended);
    assert_null(mock_leftover(mock));
}

static bool same_look(Cell want, Cell got, ColorDepth colors)
{
    const Style style = color_reduce(want.style, colors);
    const bool blank = want.glyph == ' ' && !(style.attributes & ATTR_REVERSE);
    /* The Linux console can't underline in colour. */
    const int compared = blank ? ATTR_REVERSE : ATTR_REVERSE | ATTR_BOLD;

    if (want.glyph != got.glyph || ((style.attributes ^ got.style.attributes) & compared))
        return false;
    if (colors == COLORS_NONE)
        return got.style.paper == VT_OWN_COLOR && got.style.ink == VT_OWN_COLOR;
    return got.style.paper == style.paper && (blank || got.style.ink == style.ink);
}

static bool shows_picture(ColorDepth colors, bool ascii)
{
    Grid want = {.colors = colors, .ascii = ascii};
    bool same = true;

    grid_resize(&want, mock->vt.screen.width, mock->vt.screen.height);
    paint(&want, notes->picture);
    /* Not every terminal can write its last cell. */
    for (int i = want.width * 2; i < want.width * want.height - 1; i++)
        same &= same_look(want.cells[i], mock->vt.screen.cells[i], colors);
    grid_free(&want);
    return same;
}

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

static void control_c_interrupts_as_a_signal_or_a_key(void **state)
{
    (void)state;
    for (int kitty = 0; kitty < 2; kitty++) {
        start((MockOptions){.has_key_flags = kitty});
        assert_int_equal(next_event_after(kitty ? "\033[99;5u" : "\003").kind,
                         TERM_EVENT_INTERRUPT);
        assert_ends_tidily();
    }
}

static void control_z_undoes_the_modes_and_resuming_redoes_them(void **state)
{
    (void)state;
    for (int kitty = 0; kitty < 2; kitty++) {
        notes->event_count = 0;
        start((MockOptions){.has_key_flags = kitty});
        mock_send(mock, kitty ? "\033[122;5u" : "\032");
        AWAIT(mock->job->stopped);
        assert_null(mock_leftover(mock));
        assert_false(vt_shows(&mock->vt, "ready"));
        kill(mock->job->pid, SIGCONT);
        AWAIT(shows_picture(COLORS_256, false) && mock->vt.key_flags[1] == kitty);
        AWAIT(mock->vt.mouse_mode == 1003 && notes->event_count > 0);
        assert_int_equal(notes->events[0].kind, TERM_EVENT_FOCUS_LOST);
    }
}

static void a_suspended_job_can_still_save_when_killed(void **state)
{
    (void)state;
    start((MockOptions){0});
    mock_send(mock, "\032");
    AWAIT(mock->job->stopped);
    kill(mock->job->pid, SIGTERM);
    kill(mock->job->pid, SIGCONT);
    assert_ends_tidily();
    assert_int_equal(mock->job->status, 0);
    assert_int_equal(notes->events[0].kind, TERM_EVENT_HANG_UP);
}

static void a_kiosk_cannot_be_suspended_or_made_to_dump_core(void **state)
{
    (void)state;
    notes->kiosk = true;
    start((MockOptions){0});
    assert_int_equal(next_event_after("\032\033[122;5u\034").key, '\\');
    assert_false(mock->job->stopped || mock->job->ended);
}

static void a_crash_undoes_the_modes_and_is_still_a_crash(void **state)
{
    (void)state;
    start((MockOptions){.has_key_flags = true});
    mock_send(mock, "!");
    assert_ends_tidily();

    const int status = mock->job->status;

    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
}

static void input_on_its_way_does_not_land_in_the_shell(void **state)
{
    struct termios raw;
    int unread = -1;

    (void)state;
    start((MockOptions){.has_key_flags = true, .delay_us = SECOND / 4});
    AWAIT(mock->vt.key_flags[1] == 1);
    mock_send(mock, "\033[113u");
    mock_pump_for(mock, SECOND / 10);
    mock_send(mock, "\033[113;1:3u\033[<35;4;4M");
    assert_ends_tidily();
    AWAIT(mock->up.packets.count == 0);
    cfmakeraw(memcpy(&raw, &mock->before, sizeof raw));
    tcsetattr(mock->slave, TCSANOW, &raw);
    ioctl(mock->slave, FIONREAD, &unread);
    assert_int_equal(unread, 0);
}

static void the_end_of_input_is_a_hang_up_without_a_signal(void **state)
{
    (void)state;
    start((MockOptions){0});
    mock_hang_up(mock);
    AWAIT(mock->job->ended);
    assert_int_equal(mock->job->status, 0);
    assert_int_equal(notes->events[0].kind, TERM_EVENT_HANG_UP);
}

static void a_terminal_that_stops_reading_blocks_nothing(void **state)
{
    (void)state;
    notes->animated = true;
    start((MockOptions){.mute = true, .columns = 200, .rows = 60});
    mock->not_reading = true;
    AWAIT(notes->link == LINK_STALLED);
    kill(mock->job->pid, SIGHUP);
    AWAIT(mock->job->ended);
    assert_int_equal(mock->job->status, 0);
    mock->not_reading = false;
    assert_null(mock_leftover(mock));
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

static void frames_do_not_queue_behind_a_slow_link(void **state)
{
    enum { RATE = 16000 };
    int64_t worst_queue = 0;

    (void)state;
    notes->animated = true;
    start((MockOptions){.bytes_per_second = RATE, .delay_us = 150000, .columns = 40, .rows = 12});
    AWAIT(notes->spared);
    for (const int frames = notes->picture; notes->picture < frames + 12 && !mock->job->ended;) {
        mock_pump(mock);
        if (mock->free_at - clock_now() > worst_queue)
            worst_queue = mock->free_at - clock_now();
    }
    assert_true(notes->turns > 2 * notes->picture);
    assert_in_range(worst_queue, 0, SECOND);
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

#define TEST(name) cmocka_unit_test_setup_teardown(name, prepare, clear_up)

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
        TEST(control_c_interrupts_as_a_signal_or_a_key),
        TEST(control_z_undoes_the_modes_and_resuming_redoes_them),
        TEST(a_suspended_job_can_still_save_when_killed),
        TEST(a_kiosk_cannot_be_suspended_or_made_to_dump_core),
        TEST(a_crash_undoes_the_modes_and_is_still_a_crash),
        TEST(input_on_its_way_does_not_land_in_the_shell),
        TEST(the_end_of_input_is_a_hang_up_without_a_signal),
        TEST(a_terminal_that_stops_reading_blocks_nothing),
        TEST(silence_stalls_the_link_until_it_answers_again),
        TEST(frames_do_not_queue_behind_a_slow_link),
        TEST(a_still_screen_sends_nothing_and_sleeps),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
