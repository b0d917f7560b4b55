/* Modes set and undone, and the queue of unsent output. */
#include "term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"

#define ASK_ATTRIBUTES "\033[c"
#define ASK_KEY_FLAGS "\033[?u"
#define KEY_FLAGS_ON "\033[>31u" ASK_KEY_FLAGS /* since it may grant only some */
#define KEY_FLAGS_OFF "\033[<u"
/* A terminal that doesn't know the query may print it, hence the erasing. */
#define ASK_PEN "\033[H\033[38;2;18;52;86m\033P$qm\033\\\033[m\r\033[K"
/* In this order, since a terminal keeps the last that it knows. */
#define BUTTONS_ON "\033[?1000h\033[?1002h"
#define MOTION_ON "\033[?1003h"
#define MOTION_OFF "\033[?1003l" BUTTONS_ON
#define ENTER "\033[?1049h\033[m\033(B\017\033[?25l" BUTTONS_ON "\033[?1006h\033[?1004h\033[?2004h"
/* Clearing is for a terminal with no second screen. Wrapping is off while curses fills a corner. */
#define LEAVE                                                                  \
    "\033[?2004l\033[?1004l\033[?1003l\033[?1002l\033[?1000l\033[?1006l\033[m" \
    "\033[?7h\033[H\033[J\033[?1049l\033[?25h" ASK_ATTRIBUTES

enum { LISTEN_US = 300000, MAX_LISTEN_US = 1500000 };
enum { ASKED_PEN = 0x123456, FLAG_STROKES = 2, FLAG_EVERY_KEY = 8 };

static struct {
    struct termios before;
    volatile sig_atomic_t taken, has_key_flags, attributes_owed, listen_us;
    bool releases_wanted, releases_granted, has_24bit;
    LIST(char) unsent;
} tty;

/* The shell shares the open file, so it is non-blocking only for this moment. -1 for an error. */
static ssize_t write_some(const char *bytes, size_t length)
{
    const int flags = fcntl(STDOUT_FILENO, F_GETFL);

    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);

    const ssize_t written = write(STDOUT_FILENO, bytes, length);
    const bool full = written < 0 && (errno == EAGAIN || errno == EINTR);

    fcntl(STDOUT_FILENO, F_SETFL, flags & ~O_NONBLOCK);
    return full ? 0 : written;
}

void tty_queue(const char *bytes, size_t length)
{
    LIST_RESERVE(&tty.unsent, tty.unsent.count + length + 1);
    memcpy(tty.unsent.items + tty.unsent.count, bytes, length);
    tty.unsent.count += length;
}

static void say(const char *text)
{
    tty_queue(text, strlen(text));
}

bool tty_flush(void)
{
    const ssize_t written = tty.unsent.count ? write_some(tty.unsent.items, tty.unsent.count) : 0;

    if (written > 0) {
        tty.unsent.count -= written;
        memmove(tty.unsent.items, tty.unsent.items + written, tty.unsent.count);
    }
    return written >= 0;
}

bool tty_has_unsent(void)
{
    return tty.unsent.count > 0;
}

void tty_free(void)
{
    free(tty.unsent.items);
    memset(&tty, 0, sizeof tty);
}

bool tty_remember(void)
{
    /* In the background, the first call stops us: the settings then are the shell's own. */
    return tcflow(STDIN_FILENO, TCOON) == 0 && tcgetattr(STDIN_FILENO, &tty.before) == 0;
}

static void set_raw(bool may_suspend)
{
    struct termios raw = tty.before;

    raw.c_iflag &= ~(tcflag_t)(IXON | IXOFF | ICRNL | INLCR | IGNCR | ISTRIP);
    raw.c_oflag &= ~(tcflag_t)OPOST;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
    raw.c_lflag |= ISIG | NOFLSH; /* Ctrl-C must reach long work, and not cut a frame short */
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    raw.c_cc[VQUIT] = _POSIX_VDISABLE;
    if (!may_suspend)
        raw.c_cc[VSUSP] = _POSIX_VDISABLE;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
}

void tty_ask_attributes(void)
{
    say(ASK_ATTRIBUTES);
    tty.attributes_owed = true;
}

bool tty_releases_on(void)
{
    return tty.releases_wanted && tty.releases_granted;
}

bool tty_has_24bit(void)
{
    return tty.has_24bit;
}

void tty_take(bool may_suspend)
{
    const bool pushed = tty.releases_wanted && tty.has_key_flags;

    if (!tty.taken)
        tty.unsent.count = 0;
    else if (pushed)
        say(KEY_FLAGS_OFF);
    tty.taken = true;
    set_raw(may_suspend);
    say(ENTER);
    say(tty.releases_wanted ? MOTION_ON : "");
    say(pushed ? KEY_FLAGS_ON : tty.has_key_flags ? "" : ASK_KEY_FLAGS);
    say(ASK_PEN);
    tty_ask_attributes();
}

void tty_want_releases(bool wanted)
{
    if (wanted == tty.releases_wanted)
        return;
    tty.releases_wanted = wanted;
    say(wanted ? MOTION_ON : MOTION_OFF);
    if (tty.has_key_flags)
        say(wanted ? KEY_FLAGS_ON : KEY_FLAGS_OFF);
}

/* The first reply shows that the terminal has the protocol; each later one follows a push. */
static void hear_key_flags(uint32_t flags)
{
    if (tty.has_key_flags) {
        tty.releases_granted = flags & FLAG_STROKES && flags & FLAG_EVERY_KEY;
    } else if (tty.attributes_owed) {
        tty.has_key_flags = true;
        say(tty.releases_wanted ? KEY_FLAGS_ON : "");
    }
}

void tty_heard(const Token *reply)
{
    if (reply->kind == TOKEN_ATTRIBUTES)
        tty.attributes_owed = false;
    else if (reply->kind == TOKEN_KEY_FLAGS)
        hear_key_flags(reply->value);
    else if (reply->kind == TOKEN_PEN)
        tty.has_24bit |= reply->value == ASKED_PEN;
}

void tty_expect_delay(int64_t delay_us)
{
    tty.listen_us = delay_us < MAX_LISTEN_US ? (sig_atomic_t)delay_us : MAX_LISTEN_US;
}

static bool ready_by(int fd, short events, int64_t deadline)
{
    struct pollfd watch = {.fd = fd, .events = events};
    int64_t left;

    while ((left = deadline - clock_now()) > 0) {
        if (poll(&watch, 1, (int)(left / 1000) + 1) > 0)
            return true;
    }
    return false;
}

static bool write_by(const char *text, int64_t deadline)
{
    for (ssize_t written; *text; text += written) {
        written = write_some(text, strlen(text));
        if (written < 0 || (written == 0 && !ready_by(STDOUT_FILENO, POLLOUT, deadline)))
            return false;
    }
    return true;
}

/* A byte at a time, so that what is typed after the last reply is left for the shell. */
static void discard_input(int replies, int64_t deadline)
{
    Decoder decoder = {0};
    uint8_t byte;

    while (replies > 0 && ready_by(STDIN_FILENO, POLLIN, deadline) &&
           read(STDIN_FILENO, &byte, 1) == 1) {
        decoder_feed(&decoder, byte);
        for (TokenKind kind; (kind = decoder_next(&decoder).kind);)
            replies -= kind == TOKEN_ATTRIBUTES;
    }
}

void tty_give_back(void)
{
    const char *farewell = tty.has_key_flags ? KEY_FLAGS_OFF LEAVE : LEAVE;
    const int64_t deadline = clock_now() + LISTEN_US + tty.listen_us;

    if (!tty.taken)
        return;
    if (write_by(farewell, deadline)) {
        discard_input(1 + (int)tty.attributes_owed, deadline);
    } else { /* Nobody is reading. Make room for it, in case they start again. */
        tcflush(STDOUT_FILENO, TCIOFLUSH);
        write_by(farewell, deadline);
    }
    tcsetattr(STDIN_FILENO, TCSANOW, &tty.before);
    tty.taken = false;
}
