/* Running ssh, and saying what went wrong when no server answers. */
#include "remote/dial.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/child.h"
#include "remote/greeting.h"

enum {
    ATTENDED_US = 60000000, /* for a person to answer ssh's questions in */
    UNATTENDED_US = 15000000,
    DOUBT_US = 1500000, /* for a greeting to follow a banner */
    DYING_MS = 200,
    SHOWN_LINES = 200,
    MOST_LINES = 5000,
    NOT_FOUND = 127, /* a shell's status */
    SIGNALLED = 128,
    SSH_FAILED = 255,
};

const char *route_name(const Route *route)
{
    return route->host ? route->host : "the far end";
}

static void give_terminal_to(pid_t group)
{
    sigset_t stop, usual;

    sigemptyset(&stop);
    sigaddset(&stop, SIGTTOU);
    pthread_sigmask(SIG_BLOCK, &stop, &usual);
    tcsetpgrp(STDIN_FILENO, group);
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
}

/*
 * It is a job of its own, which the game's keys don't signal. It has the terminal while it rings,
 * to ask its questions on; or else none at all, since the game is drawing there.
 */
static _Noreturn void carry(const Dial *dial, int pipes[3][2])
{
    const Route *route = &dial->route;

    if (dial->has_terminal && setpgid(0, 0) == 0)
        give_terminal_to(getpid());
    else
        setsid();
    signal(SIGTSTP, SIG_IGN);
    signal(SIGPIPE, SIG_DFL);
    dup2(pipes[STDIN_FILENO][READ_END], STDIN_FILENO);
    dup2(pipes[STDOUT_FILENO][WRITE_END], STDOUT_FILENO);
    dup2(pipes[STDERR_FILENO][WRITE_END], STDERR_FILENO);
    if (route->via)
        execl("/bin/sh", "sh", "-c", route->via, (char *)NULL);
    else
        execlp("ssh", "ssh", "-T", route->host, "crimson", "serve", (char *)NULL);
    dprintf(STDERR_FILENO, "cannot run %s: %s\n", route->via ? "sh" : "ssh", strerror(errno));
    _exit(SSH_FAILED);
}

static bool open_pipe(int ends[2], int ours)
{
    return child_pipe(ends) && fcntl(ends[ours], F_SETFL, O_NONBLOCK) == 0;
}

void dial_begin(Dial *dial, const Route *route, bool is_attended, Tunnel *tunnel)
{
    int pipes[3][2] = {{-1, -1}, {-1, -1}, {-1, -1}};
    const int64_t now = clock_now();
    const bool has_terminal = is_attended && tcgetpgrp(STDIN_FILENO) == getpgrp();

    *dial = (Dial){*route, .is_attended = is_attended, .has_terminal = has_terminal,
                   .deadline = now + (has_terminal ? ATTENDED_US : UNATTENDED_US)};
    if (!open_pipe(pipes[STDIN_FILENO], WRITE_END) || !open_pipe(pipes[STDOUT_FILENO], READ_END) ||
        !open_pipe(pipes[STDERR_FILENO], READ_END) || (dial->child = fork()) < 0) {
        error_set(&dial->why, "cannot start a process: %s", strerror(errno));
        dial->state = DIAL_UNANSWERED;
    } else if (dial->child == 0) {
        carry(dial, pipes);
    }
    close(pipes[STDIN_FILENO][READ_END]);
    close(pipes[STDOUT_FILENO][WRITE_END]);
    close(pipes[STDERR_FILENO][WRITE_END]);
    dial->complaints = pipes[STDERR_FILENO][READ_END];
    *tunnel = tunnel_open(pipes[STDOUT_FILENO][READ_END], pipes[STDIN_FILENO][WRITE_END], now);
    greeting_put(tunnel, END_CONNECT);
}

void dial_await(const Dial *dial, Wait *wait)
{
    if (dial->complaints >= 0)
        wait_for(wait, dial->complaints, POLLIN);
    if (dial->state == DIAL_RINGING)
        wait_until(wait, dial->deadline);
}

static void stop_hearing(Dial *dial)
{
    if (dial->complaints >= 0)
        close(dial->complaints);
    dial->complaints = -1;
}

static void end_line(Dial *dial)
{
    if (dial->line.text[0] && dial->is_attended && dial->state == DIAL_RINGING &&
        dial->lines < SHOWN_LINES)
        text_print_line(stderr, "%s", dial->line.text);
    if (dial->line.text[0])
        dial->last_line = dial->line;
    dial->line.text[0] = '\0';
    if (++dial->lines == MOST_LINES)
        stop_hearing(dial);
}

/* Returns whether there may be more at once. */
static bool hear_complaints(Dial *dial)
{
    char bytes[512];
    const ssize_t count = read(dial->complaints, bytes, sizeof bytes);

    for (ssize_t i = 0; i < count && dial->complaints >= 0; i++) {
        const size_t length = strlen(dial->line.text);

        if (bytes[i] != '\n' && bytes[i] != '\r')
            memcpy(dial->line.text + length, (char[]){(char)(bytes[i] ? bytes[i] : '?'), '\0'}, 2);
        if (bytes[i] == '\n' || length + 2 == sizeof dial->line.text)
            end_line(dial);
    }
    if (count == 0) {
        end_line(dial);
        stop_hearing(dial);
    }
    return count > 0;
}

/* Its status as a shell gives it, if it ends in a moment; otherwise -1. */
static int reap(Dial *dial)
{
    int status;

    for (int ms = 0; dial->child > 0 && ms < DYING_MS; ms++) {
        if (waitpid(dial->child, &status, WNOHANG) == dial->child) {
            dial->child = 0;
            return WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
        }
        poll(NULL, 0, 1);
    }
    return -1;
}

static DialState explain_silence(Dial *dial)
{
    const char *name = route_name(&dial->route);
    const int status = reap(dial);

    while (hear_complaints(dial))
        continue;
    if (status == NOT_FOUND) {
        error_set(&dial->why,
                  "%s has no crimson on its PATH; install it there, or say where it is with --via",
                  name);
        return DIAL_REFUSED;
    }
    if (status == SIGNALLED + SIGINT) {
        error_set(&dial->why, "the call to %s was interrupted", name);
        return DIAL_REFUSED;
    }
    if (status > SIGNALLED) {
        error_set(&dial->why, "could not reach %s", name);
        return strstr(dial->last_line.text, "Permission denied") ? DIAL_DENIED : DIAL_UNANSWERED;
    }
    error_set(&dial->why,
              "%s is not '" SERVE_COMMAND "': it ended without a greeting. A crimson older than "
              "1.2 does that; play on it with 'ssh -t'",
              name);
    return DIAL_UNANSWERED;
}

static DialState listen_for_greeting(Dial *dial, Tunnel *tunnel)
{
    SimError fault;
    const GreetingState greeting = greeting_take(tunnel, END_SERVE, &fault);

    if (greeting == GREETING_AGREED)
        return DIAL_ANSWERED;
    if (greeting == GREETING_DOUBTFUL && !dial->is_doubtful)
        dial->deadline = tunnel->now + DOUBT_US;
    dial->is_doubtful = greeting == GREETING_DOUBTFUL;
    if (greeting != GREETING_REFUSED && !tunnel->ended && tunnel->now < dial->deadline)
        return DIAL_RINGING;
    if (greeting == GREETING_AWAITED && !tunnel->ended) {
        error_set(&dial->why, "%s is not answering", route_name(&dial->route));
        return DIAL_UNANSWERED;
    }

    /* A shell may print its banner, and then find no crimson. */
    const DialState silence = tunnel->ended ? explain_silence(dial) : DIAL_UNANSWERED;

    if (greeting == GREETING_AWAITED || silence == DIAL_REFUSED)
        return silence;
    error_set(&dial->why, "%s %.400s", route_name(&dial->route), fault.text);
    return DIAL_REFUSED;
}

void dial_serve(Dial *dial, Tunnel *tunnel, const Wait *wait)
{
    if (dial->complaints >= 0 && wait_result(wait, dial->complaints))
        hear_complaints(dial);
    if (dial->state != DIAL_RINGING)
        return;
    dial->state = listen_for_greeting(dial, tunnel);
    tunnel->heard_at = tunnel->now;
}

void dial_settle(Dial *dial, Tunnel *tunnel)
{
    Wait wait = {0};

    while (dial->state == DIAL_RINGING) {
        wait_begin(&wait, CLOCK_NEVER);
        tunnel_await(tunnel, &wait);
        dial_await(dial, &wait);
        wait_sleep(&wait);
        tunnel->now = clock_now();
        tunnel_serve(tunnel, &wait);
        dial_serve(dial, tunnel, &wait);
    }
    wait_free(&wait);
    if (dial->has_terminal)
        give_terminal_to(getpgrp());
}

void dial_end(Dial *dial, Tunnel *tunnel)
{
    tunnel_close(tunnel);
    stop_hearing(dial);
    if (dial->child > 0)
        kill(-dial->child, SIGTERM);
    reap(dial);
    dial->child = 0;
}
