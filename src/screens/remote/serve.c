/* A session on standard input and output: the greeting, the one poll, and a kiosk's limits. */
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

#include "base/descriptor.h"
#include "base/signals.h"
#include "remote/dial.h"
#include "remote/greeting.h"
#include "screens/remote/session.h"
#include "ui/kiosk_limits.h"

enum {
    GREETING_US = 10000000,
    PARTING_US = 1000000,
    ABANDONED_US = 3 * TUNNEL_DEAD_US,
    MINUTE_US = 60000000,
    SECONDS_A_MINUTE = 15, /* of the processor, in a kiosk */
};

/* Returns false for a signal to stop. */
static bool sleep_on(Tunnel *tunnel, Wait *wait)
{
    tunnel_await(tunnel, wait);
    signals_sleep(wait);
    tunnel->now = clock_now();
    tunnel_serve(tunnel, wait);
    for (SignalKind kind = SIGNAL_SUSPEND; kind < SIGNAL_KINDS; kind++)
        signals_take(kind);
    return !signals_take(SIGNAL_HANG_UP) && !signals_take(SIGNAL_INTERRUPT);
}

static bool greet(Tunnel *tunnel, Wait *wait, SimError *error)
{
    const int64_t deadline = tunnel->now + GREETING_US;
    GreetingState state = GREETING_AWAITED;

    greeting_put(tunnel, END_SERVE);
    error_set(error, "did not greet; this is for 'crimson connect' to run");
    while (state == GREETING_AWAITED && !tunnel->ended && tunnel->now < deadline) {
        wait_begin(wait, deadline);
        if (!sleep_on(tunnel, wait))
            break;
        state = greeting_take(tunnel, END_CONNECT, error);
    }
    return state == GREETING_AGREED;
}

/*
 * No signal says that a client has gone, so the work that one has set going needs a bound of its
 * own. Past it, SIGVTALRM ends the process, and the run is left in its log.
 */
static void ration_processor(int64_t *renew_at)
{
    if (clock_now() < *renew_at)
        return;
    *renew_at = clock_now() + MINUTE_US;
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_sec = SECONDS_A_MINUTE}, NULL);
}

static void converse(App *app, Tunnel *tunnel, Wait *wait)
{
    KioskLimits limits = kiosk_limits_begin(app);
    Session session;
    int64_t renew_at = 0;
    bool is_alive = true;

    session_open(&session, app, tunnel);
    wait_begin(wait, CLOCK_NEVER);
    while (session_serve(&session, wait) && is_alive) {
        if (session.is_touched)
            kiosk_limits_touch(&limits);
        session.is_touched = false;
        kiosk_limits_warn(&limits);
        if (app->kiosk)
            ration_processor(&renew_at);
        tunnel->now = clock_now();
        wait_begin(
            wait, clock_sooner(tunnel->heard_at + ABANDONED_US, kiosk_limits_warning_due(&limits)));
        session_await(&session, wait);
        is_alive =
            sleep_on(tunnel, wait) && !tunnel->ended && !tunnel_is_silent(tunnel, ABANDONED_US);
    }

    const char *farewell = kiosk_limits_farewell(&limits);

    signals_post(SIGNAL_HANG_UP); /* which starts the short time that a kiosk has to save in */
    signals_take(SIGNAL_HANG_UP);
    session_close(&session, !farewell && !app->quitting && !session.is_dismissed, farewell);
}

static void nothing_to_give_back(void)
{
}

void serve(App *app)
{
    if (isatty(STDIN_FILENO) || isatty(STDOUT_FILENO)) {
        app_fault(app, "'crimson serve' is for 'crimson connect' to run, with no terminal: ssh -T");
        return;
    }

    Tunnel tunnel = tunnel_open(STDIN_FILENO, STDOUT_FILENO, clock_now());
    Wait wait = {0};
    SimError error;

    descriptor_unblock(tunnel.from);
    descriptor_unblock(tunnel.to);
    signals_watch(nothing_to_give_back);
    if (greet(&tunnel, &wait, &error)) {
        converse(app, &tunnel, &wait);
    } else {
        char *fault = memory_format("the client %s", error.text);

        app_fault(app, fault);
        free(fault);
    }
    host_close(&app->host);
    for (const int64_t deadline = clock_now() + PARTING_US;
         tunnel.out.count && clock_now() < deadline;) {
        tunnel_flush(&tunnel);
        poll(&(struct pollfd){tunnel.to, POLLOUT, 0}, 1, tunnel.out.count ? 10 : 0);
    }
    signals_unwatch();
    tunnel_close(&tunnel);
    wait_free(&wait);
}

bool serve_is_asked_for(void)
{
    const char *command = getenv("SSH_ORIGINAL_COMMAND");

    return command && text_ends_with(command, SERVE_COMMAND);
}
