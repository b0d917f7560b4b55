/* The signal handlers. */
#include "term/signals.h"

#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "base/compat.h"
#include "term/tty.h"

enum { NOT_NEWS = SIGNAL_KINDS, SPARE_STACK_BYTES = 64 * 1024 };

/* Of the processor, so that a busy machine still saves. The rest of two seconds is for dying. */
enum { LAST_WORK_US = 1800000 };

static volatile sig_atomic_t waiting[SIGNAL_KINDS], urgent, rationed, hung_up;
static struct sigaction before[NSIG];
static bool caught[NSIG];

static int kind_of(int number)
{
    switch (number) {
    case SIGHUP:
    case SIGTERM:
        return SIGNAL_HANG_UP;
    case SIGALRM:
        return rationed ? SIGNAL_HANG_UP : NOT_NEWS;
    case SIGINT:
        return SIGNAL_INTERRUPT;
    case SIGTSTP:
    case SIGTTIN:
    case SIGTTOU:
        return SIGNAL_SUSPEND;
    case SIGCONT:
        return SIGNAL_CONTINUE;
    case SIGWINCH:
        return SIGNAL_RESIZE;
    default:
        return NOT_NEWS;
    }
}

static bool is_harmless(int number)
{
    return number == SIGCHLD || number == SIGURG;
}

static bool in_background(void)
{
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);

    return foreground > 0 && foreground != getpgrp();
}

/* Zero stops it. */
static void set_timer(int which, int64_t us)
{
    setitimer(which, &(struct itimerval){.it_value = {us / 1000000, us % 1000000}}, NULL);
}

void signals_post(SignalKind kind)
{
    if (kind == SIGNAL_HANG_UP && rationed && !hung_up) {
        hung_up = true;
        set_timer(ITIMER_PROF, LAST_WORK_US);
    }
    waiting[kind] = true;
    if (kind == SIGNAL_HANG_UP || kind == SIGNAL_INTERRUPT)
        urgent = true;
}

static void on_signal(int number)
{
    /* Job control is keeping us off a terminal that is someone else's, so there is nothing to undo.
     */
    if ((number == SIGTTIN || number == SIGTTOU) && in_background()) {
        raise(SIGSTOP);
        return;
    }
    if (kind_of(number) != NOT_NEWS) {
        signals_post(kind_of(number));
        return;
    }
    tty_give_back();
    sigaction(number, &before[number], NULL);
    raise(number);
}

/* So that running out of stack is a crash like any other. A sanitizer may have one already. */
static void provide_spare_stack(void)
{
    static char spare[SPARE_STACK_BYTES];
    stack_t stack;

    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){.ss_sp = spare, .ss_size = sizeof spare}, NULL);
}

static void catch_signal(int number)
{
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART | SA_ONSTACK};

    sigfillset(&action.sa_mask);
    caught[number] = sigaction(number, &action, NULL) == 0;
}

void signals_catch(void)
{
    provide_spare_stack();
    for (int number = 1; number < NSIG; number++) {
        const bool fatal = kind_of(number) == NOT_NEWS;

        if (!is_harmless(number) && sigaction(number, NULL, &before[number]) == 0 &&
            !(fatal && before[number].sa_handler == SIG_IGN))
            catch_signal(number);
    }
}

void signals_hang_up_at(int64_t time)
{
    const int64_t left = time - clock_now();

    rationed = true;
    if (!caught[SIGALRM])
        catch_signal(SIGALRM); /* whoever started us was ignoring it */
    set_timer(ITIMER_REAL, left > 0 ? left : 1);
}

void signals_release(void)
{
    if (rationed)
        set_timer(ITIMER_REAL, 0);
    for (int number = 1; number < NSIG; number++) {
        if (caught[number])
            sigaction(number, &before[number], NULL);
        caught[number] = false;
    }
}

bool signals_stop(void)
{
    struct sigaction ours;

    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    do {
        waiting[SIGNAL_CONTINUE] = false;
        kill(0, SIGTSTP); /* which does nothing to a job that no shell could continue */
    } while (waiting[SIGNAL_CONTINUE] && !waiting[SIGNAL_HANG_UP] && in_background());
    sigaction(SIGTSTP, &ours, NULL);
    return !waiting[SIGNAL_HANG_UP];
}

bool signals_take(SignalKind kind)
{
    if (!waiting[kind])
        return false;
    waiting[kind] = false;
    urgent = false;
    if (waiting[SIGNAL_HANG_UP] || waiting[SIGNAL_INTERRUPT])
        urgent = true;
    return true;
}

const volatile sig_atomic_t *signals_urgent(void)
{
    return &urgent;
}

void signals_sleep(Wait *wait)
{
    const int64_t left = wait->deadline - clock_now();
    int64_t timeout_us = wait->deadline < 0 ? CLOCK_NEVER : left > 0 ? left : 0;
    sigset_t all, usual;

    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    for (int kind = 0; kind < SIGNAL_KINDS; kind++)
        timeout_us = waiting[kind] ? 0 : timeout_us;

    const struct timespec timeout = {timeout_us / 1000000, timeout_us % 1000000 * 1000};

    compat_poll(wait->watches.items, wait->watches.count, timeout_us < 0 ? NULL : &timeout, &usual);
    sigprocmask(SIG_SETMASK, &usual, NULL);
}
