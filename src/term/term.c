/* Joins the device, the display, the decoder and the link, round the loop's one wait. */
#include "term/term.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/signals.h"
#include "term/abilities.h"
#include "term/display.h"
#include "term/font.h"
#include "term/paste.h"
#include "term/tty.h"

/* Two glyphs of East Asian ambiguous width, as most of ours are, at the start of the second row. */
#define WIDTH_PROBE "\033[2;1H·─"

enum {
    PROBE_COLUMNS = 2,
    PROBE_BYTES = 5,
    PROBE_US = 500000,     /* that the first frame waits for the answer */
    ESCAPE_US = 40000,     /* for what follows an Esc, on a link with no delay */
    SEQUENCE_US = 2000000, /* for the rest of what can only be a sequence */
    RECHECK_US = 8000,     /* while a frame waits for the link */
    DEAF_US = 5000000,
};

static struct {
    bool open, may_suspend, ascii;
    bool gone;          /* reading or writing has failed */
    bool plain_letters; /* it claims to report releases, and doesn't */
    bool frame_waiting, frame_skipped, lost_focus;
    Attendance attendance;
    Font font;
    SimError notice;
    Link link;
    unsigned probe; /* which of the link's queries measures the glyphs; 0 until it is sent */
    int64_t probe_due;
    Decoder decoder;
    Paste paste;
    uint8_t input[1024];
    int input_length, input_used;
    int64_t polled_at, read_at, pasted_at, blocked_at;
} term;

static void hang_up(void)
{
    if (!term.gone)
        signals_post(SIGNAL_HANG_UP);
    term.gone = true;
}

static void flush(void)
{
    if (!term.gone && !tty_flush())
        hang_up();
    if (!tty_has_unsent())
        term.blocked_at = 0;
    else if (!term.blocked_at)
        term.blocked_at = clock_now();
}

/* Ends what has been queued with the query that times it. */
static void send_timed(size_t bytes)
{
    const int64_t now = clock_now();

    if (link_send(&term.link, bytes + strlen(ASK_CURSOR), now))
        tty_queue(ASK_CURSOR, strlen(ASK_CURSOR));
    tty_expect_delay(term.link.round_trip + link_backlog(&term.link, now));
    flush();
}

static void take_terminal(void)
{
    tty_take(term.may_suspend);
    term.link = (Link){0};
    term.probe_due = 0;
    send_timed(0);
    display_forget();
    term.frame_waiting = true;
}

static bool open_display(SimError *error)
{
    const char *name = getenv("TERM");

    if (name && display_open(name))
        return true;
    error_set(&term.notice, "Unknown terminal type '%.24s': drawing as for " DISPLAY_FALLBACK ".",
              name ? name : "");
    return display_open(DISPLAY_FALLBACK) ||
           error_set(error, "terminfo knows neither this terminal nor " DISPLAY_FALLBACK
                            "; install ncurses' terminal descriptions, or set TERM");
}

bool term_can_draw(void)
{
    const char *name = getenv("TERM");

    return !name || !terminal_is_dumb(name);
}

bool term_open(bool may_suspend, SimError *error)
{
    static bool registered;

    if (!isatty(STDOUT_FILENO) || !tty_remember())
        return error_set(error, "this needs a terminal. Over SSH, connect with 'ssh -t'; to script "
                                "a run, pipe commands to 'crimson debug'");
    if (!term_can_draw())
        return error_set(
            error,
            "a terminal of type '%.24s' cannot show the game, which must move the "
            "cursor. If yours can, set TERM to its true type, such as " DISPLAY_FALLBACK,
            getenv("TERM"));
    memset(&term, 0, sizeof term);
    term.ascii = !locale_is_utf8();
    term.attendance = attendance_begin(clock_now());
    term.font = font_of(getenv("TERM"));
    signals_watch(tty_give_back); /* first, or curses would install handlers of its own */
    if (!open_display(error)) {
        signals_unwatch();
        return false;
    }
    registered = registered || atexit(term_close) == 0;
    term.open = true;
    term.may_suspend = may_suspend;
    take_terminal();
    return true;
}

void term_close(void)
{
    multiplexer_forget(&term.attendance.multiplexer);
    if (!term.open)
        return;
    term.open = false;
    tty_give_back();
    tty_free();
    display_close();
    paste_free(&term.paste);
    signals_unwatch();
}

const char *term_notice(void)
{
    return term.notice.text[0] ? term.notice.text : NULL;
}

static int dimension(int reported, int usual, int most)
{
    return reported == 0 ? usual : reported < most ? reported : most;
}

static ColorDepth color_depth(void)
{
    const char *no_color = getenv("NO_COLOR");

    if (no_color && *no_color)
        return COLORS_NONE;
    return tty_has_24bit() || colorterm_is_24bit() ? COLORS_24BIT : display_colors();
}

void term_prepare(Grid *grid)
{
    struct winsize size = {0};

    term.lost_focus |= attendance_sees_detach(&term.attendance, clock_now());
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    grid->ascii = term.ascii;
    grid->colors = color_depth();
    grid->thrift = link_thrift(&term.link, clock_now());
    grid_resize(grid, dimension(size.ws_col, 80, MAX_COLUMNS),
                dimension(size.ws_row, 24, MAX_ROWS));
    term.link.cells = grid->width * grid->height;
}

static LinkState state_of_link(void)
{
    const int64_t now = clock_now();
    const LinkState state = link_state(&term.link, now);

    if (now < term.probe_due)
        return LINK_BUSY;
    if (!term.blocked_at || state == LINK_STALLED)
        return state;
    return now - term.blocked_at >= LINK_STALL_US ? LINK_STALLED : LINK_BUSY;
}

LinkState term_link(void)
{
    const LinkState state = state_of_link();

    term.frame_skipped = state >= LINK_BUSY;
    return state;
}

int64_t term_round_trip(void)
{
    return term.link.round_trip;
}

static void send_waiting_frame(void)
{
    if (!term.frame_waiting || term.gone || state_of_link() >= LINK_BUSY)
        return;

    const Bytes frame = display_flush();

    term.frame_waiting = false;
    if (frame.length) {
        tty_queue(frame.start, frame.length);
        send_timed(frame.length);
    }
}

/* Only the terminal knows how wide it draws them, or whether it reads UTF-8 at all. */
static void measure_glyphs(void)
{
    tty_queue(WIDTH_PROBE, strlen(WIDTH_PROBE));
    send_timed(0);
    tty_queue("\r\033[K", 4);
    term.probe = term.link.sent;
    term.probe_due = clock_now() + PROBE_US;
    display_forget();
}

void term_present(Grid *grid)
{
    if (!grid->ascii && !term.ascii && !term.probe)
        measure_glyphs();
    font_fit(term.font, grid);
    display_show(grid);
    term.frame_waiting = true;
    send_waiting_frame();
}

bool term_is_settled(void)
{
    return display_is_settled();
}

const volatile sig_atomic_t *term_interrupt_flag(void)
{
    return signals_flag();
}

void term_want_releases(bool wanted)
{
    if (!term.open)
        return;
    tty_want_releases(wanted);
    flush();
}

bool term_reports_releases(void)
{
    return tty_releases_on() && !term.plain_letters;
}

const Attendance *term_attendance(void)
{
    return &term.attendance;
}

static void suspend(void)
{
    tty_give_back();
    if (signals_stop() && tty_remember())
        signals_post(SIGNAL_CONTINUE);
    else
        hang_up();
}

static bool signal_event(TermEvent *event)
{
    *event = (TermEvent){0};
    if (signals_take(SIGNAL_SUSPEND) && term.may_suspend)
        suspend();
    if (signals_take(SIGNAL_CONTINUE) && !term.gone) {
        take_terminal();
        signals_post(SIGNAL_RESIZE);
        term.attendance.deserted = term.lost_focus = true;
    }
    if (signals_take(SIGNAL_HANG_UP)) {
        event->kind = TERM_EVENT_HANG_UP;
    } else if (signals_take(SIGNAL_INTERRUPT)) {
        event->kind = TERM_EVENT_INTERRUPT;
    } else if (term.lost_focus) {
        event->kind = TERM_EVENT_FOCUS_LOST;
        term.lost_focus = false;
    } else if (signals_take(SIGNAL_RESIZE)) {
        event->kind = TERM_EVENT_RESIZE;
    } else {
        return false;
    }
    return true;
}

static bool is_control_key(const TermEvent *event, uint32_t letter)
{
    return event->modifiers == MOD_CTRL &&
           (event->key == letter || (event->key > '~' && event->place == letter));
}

/* Returns whether the key is one to pass on. */
static bool interpret_key(TermEvent *event)
{
    const bool interrupt = is_control_key(event, 'c');

    if (tty_releases_on() && (event->will_release || event->text))
        term.plain_letters = !event->will_release;
    /* A pressed arrow looks the same in either protocol. */
    event->will_release =
        term_reports_releases() && (event->will_release || event->key >= TERM_KEY_UP);
    /* Keys come, so the link is alive: the terminal has just given up answering. */
    if (!term.blocked_at && link_state(&term.link, term.read_at - DEAF_US) == LINK_STALLED)
        term.link = (Link){0};
    if (!interrupt && !is_control_key(event, 'z'))
        return true;
    if (event->stroke == STROKE_PRESS)
        signals_post(interrupt ? SIGNAL_INTERRUPT : SIGNAL_SUSPEND);
    return false;
}

/* The frame that waits was drawn for another terminal than this has turned out to be. */
static void ask_for_new_picture(void)
{
    term.frame_waiting = false;
    signals_post(SIGNAL_RESIZE);
}

static void hear_cursor(const Token *cursor)
{
    link_answer(&term.link, term.read_at);
    if (!term.probe_due || term.link.answered != term.probe)
        return;
    term.probe_due = 0;
    if (cursor->y == 1 && cursor->x > PROBE_COLUMNS && cursor->x <= PROBE_BYTES) {
        term.ascii = true;
        ask_for_new_picture();
    }
}

/* Returns whether it makes an event to pass on. */
static bool interpret(const Token *token, TermEvent *event)
{
    const ColorDepth depth = token->kind == TOKEN_PEN ? color_depth() : COLORS_NONE;

    tty_heard(token);
    attendance_hear(&term.attendance, token, term.read_at);
    switch (token->kind) {
    case TOKEN_EVENT:
        *event = token->event;
        event->at = term.read_at;
        return event->kind != TERM_EVENT_KEY || interpret_key(event);
    case TOKEN_PASTE_START:
        paste_begin(&term.paste);
        term.pasted_at = term.read_at;
        break;
    case TOKEN_PASTED:
        paste_add(&term.paste, (char)token->value);
        term.pasted_at = term.read_at;
        break;
    case TOKEN_PASTE_END:
        *event = paste_end(&term.paste);
        return true;
    case TOKEN_CURSOR:
        hear_cursor(token);
        break;
    case TOKEN_ATTRIBUTES:
        link_answer_fence(&term.link, term.read_at);
        break;
    case TOKEN_PEN:
        if (color_depth() != depth)
            ask_for_new_picture();
        break;
    default:
        break;
    }
    return false;
}

static bool next_event(TermEvent *event)
{
    while (!signal_event(event)) {
        const Token token = decoder_next(&term.decoder);

        if (token.kind && interpret(&token, event))
            break;
        if (token.kind)
            continue;
        if (term.input_used == term.input_length)
            return false;
        decoder_feed(&term.decoder, term.input[term.input_used++]);
    }
    return true;
}

/* A slow link splits a sequence further apart. */
static int64_t key_due(void)
{
    return term.read_at + ESCAPE_US + clock_sooner(term.link.round_trip / 2, 5 * ESCAPE_US);
}

/* When to stop waiting for the rest of a sequence, or for the end of a paste. */
static int64_t sequence_due(void)
{
    /* While a reply is owed, an Esc may be its first byte. If it is the key, the reply shows it. */
    if (decoder_may_hold_key(&term.decoder) && !link_awaits_reply(&term.link))
        return key_due();
    if (term.decoder.pasting)
        return term.pasted_at + SEQUENCE_US;
    return term.decoder.length ? term.read_at + SEQUENCE_US : CLOCK_NEVER;
}

static int64_t fence_due(void)
{
    return term.blocked_at || term.gone ? CLOCK_NEVER : link_fence_due(&term.link);
}

static bool has_come(int64_t time)
{
    return time >= 0 && clock_now() >= time;
}

/* When there is next something to do, if the terminal says nothing. */
static int64_t next_chore(void)
{
    const bool clears_by_itself = (term.frame_waiting || term.frame_skipped) && !term.blocked_at &&
                                  !term.gone && state_of_link() != LINK_STALLED;

    return clock_sooner(clock_sooner(sequence_due(), fence_due()),
                        clears_by_itself ? clock_now() + RECHECK_US : CLOCK_NEVER);
}

static bool has_unread_input(void)
{
    return term.input_used < term.input_length || decoder_has_next(&term.decoder);
}

void term_await(Wait *wait)
{
    if (has_come(fence_due())) {
        link_send_fence(&term.link, clock_now());
        tty_ask_attributes();
    }
    send_waiting_frame();
    flush();
    wait_until(wait, has_unread_input() ? 0 : next_chore());
    if (term.gone && wait->deadline < 0)
        signals_post(SIGNAL_HANG_UP); /* again, since nothing else will ever come */
    if (term.gone)
        return;
    wait_for(wait, STDIN_FILENO, POLLIN);
    if (tty_has_unsent())
        wait_for(wait, STDOUT_FILENO, POLLOUT);
}

void term_serve(const Wait *wait)
{
    flush();
    if (has_unread_input())
        return;
    term.polled_at = clock_now();
    if (!wait_result(wait, STDIN_FILENO))
        return;

    const ssize_t length = read(STDIN_FILENO, term.input, sizeof term.input);

    if (length == 0 || (length < 0 && errno != EAGAIN && errno != EINTR))
        hang_up();
    /* Esc and then an arrow, a moment apart, are not Alt and that arrow. */
    if (length > 0 && term.input[0] == ESC && decoder_may_hold_key(&term.decoder) &&
        has_come(term.read_at + ESCAPE_US))
        decoder_expire(&term.decoder);
    term.input_length = length > 0 ? (int)length : 0;
    term.input_used = 0;
    term.read_at = clock_now();
}

bool term_next_event(TermEvent *event)
{
    if (next_event(event))
        return true;

    /* Only a poll can show that the rest of a sequence has not come. */
    if (sequence_due() < 0 || term.polled_at < sequence_due())
        return false;
    decoder_expire(&term.decoder);
    return next_event(event);
}
