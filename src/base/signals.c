/* One handler, and the role that each signal has at the moment. */
#include "base/signals.h"

#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "base/compat.h"
#include "base/temp_file.h"

enum { NOT_NEWS = SIGNAL_KINDS, SPARE_STACK_BYTES = 64 * 1024 };

/* Of the processor, so that a busy machine still saves. The rest of two seconds is for dying. */
enum { LAST_WORK_US = 1800000 };

typedef enum { ROLE_INHERITED, ROLE_FATAL, ROLE_DEFERRED, ROLE_NEWS } Role;

static struct sigaction inherited[NSIG];
static volatile sig_atomic_t roles[NSIG], waiting[SIGNAL_KINDS], flag, rationed, hung_up;
static void (*volatile give_terminal_back)(void); /* NULL unless it is taken */
static bool deferring;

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

/* As opposed to a crash, or what some system ignores unless it is caught. */
static bool asks_to_end(int number)
{
    return number == SIGINT || number == SIGTERM || number == SIGHUP || number == SIGQUIT ||
           number == SIGUSR1 || number == SIGUSR2 || number == SIGALRM || number == SIGXCPU ||
           number == SIGPROF;
}

/* nohup, and a shell's &, leave some ignored. */
static Role role_of(int number)
{
    const bool ignored = inherited[number].sa_handler == SIG_IGN;

    if (give_terminal_back && kind_of(number) != NOT_NEWS)
        return ROLE_NEWS;
    if (give_terminal_back)
        return ignored || number == SIGCHLD || number == SIGURG ? ROLE_INHERITED : ROLE_FATAL;
    if (deferring && (number == SIGINT || number == SIGTERM || (number == SIGHUP && !ignored)))
        return ROLE_DEFERRED;
    return asks_to_end(number) && inherited[number].sa_handler == SIG_DFL ? ROLE_FATAL
                                                                          : ROLE_INHERITED;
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

/* A prompt forgets an interrupt, so that must not hide a request to end. */
static void raise_flag(int number)
{
    if (!flag || number != SIGINT)
        flag = number;
}

void signals_post(SignalKind kind)
{
    if (kind == SIGNAL_HANG_UP && rationed && !hung_up) {
        hung_up = true;
        set_timer(ITIMER_PROF, LAST_WORK_US);
    }
    waiting[kind] = true;
    if (kind == SIGNAL_HANG_UP || kind == SIGNAL_INTERRUPT)
        raise_flag(kind == SIGNAL_HANG_UP ? SIGHUP : SIGINT);
}

static _Noreturn void end_by(int number)
{
    sigset_t only;

    temp_files_abandon();
    signal(number, SIG_DFL);
    sigemptyset(&only);
    sigaddset(&only, number);
    pthread_sigmask(SIG_UNBLOCK, &only, NULL);
    raise(number);
    _exit(128 + number); /* the first process of a container is spared its own signals */
}

/* Before a call that never returns, ASan would allocate, which can deadlock in a handler. */
__attribute__((no_sanitize_address)) static void take_course(int number)
{
    if (give_terminal_back)
        give_terminal_back();
    if (asks_to_end(number) && inherited[number].sa_handler == SIG_DFL)
        end_by(number);
    sigaction(number, &inherited[number], NULL);
    raise(number);
}

static void on_signal(int number)
{
    if (roles[number] == ROLE_DEFERRED)
        raise_flag(number);
    else if (roles[number] != ROLE_NEWS)
        take_course(number);
    else if ((number == SIGTTIN || number == SIGTTOU) && in_background())
        raise(SIGSTOP); /* the terminal is someone else's, so there is nothing to undo */
    else
        signals_post(kind_of(number));
}

static void cast(int number, Role role)
{
    struct sigaction ours = {.sa_handler = on_signal,
                             .sa_flags = SA_ONSTACK | (role == ROLE_DEFERRED ? 0 : SA_RESTART)};

    sigfillset(&ours.sa_mask);
    roles[number] = role;
    sigaction(number, role == ROLE_INHERITED ? &inherited[number] : &ours, NULL);
}

static void recast(void)
{
    for (int number = 1; number < NSIG; number++) {
        if (roles[number] == ROLE_INHERITED && sigaction(number, NULL, &inherited[number]) != 0)
            continue;
        if (role_of(number) != (Role)roles[number])
            cast(number, role_of(number));
    }
}

void signals_own(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    recast();
}

volatile sig_atomic_t *signals_flag(void)
{
    return &flag;
}

volatile sig_atomic_t *signals_defer(void)
{
    deferring = true;
    recast();
    return &flag;
}

void signals_deliver(void)
{
    if (flag)
        end_by((int)flag);
}

static void on_wake(int number)
{
    (void)number;
}

void signals_wake(pthread_t thread)
{
    sigaction(SIGURG, &(struct sigaction){.sa_handler = on_wake}, NULL);
    pthread_kill(thread, SIGURG);
}

/* So that running out of stack is a crash like any other. A sanitizer may have one already. */
static void provide_spare_stack(void)
{
    static char spare[SPARE_STACK_BYTES];
    stack_t stack;

    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){.ss_sp = spare, .ss_size = sizeof spare}, NULL);
}

void signals_watch(void (*give_back)(void))
{
    provide_spare_stack();
    give_terminal_back = give_back;
    recast();
    if (flag)
        signals_post(kind_of((int)flag));
}

void signals_unwatch(void)
{
    if (rationed)
        set_timer(ITIMER_REAL, 0);
    give_terminal_back = NULL;
    recast();
    signals_take(SIGNAL_HANG_UP);
    signals_take(SIGNAL_INTERRUPT);
}

bool signals_take(SignalKind kind)
{
    if (!waiting[kind])
        return false;
    waiting[kind] = false;
    flag = 0;
    if (waiting[SIGNAL_HANG_UP] || waiting[SIGNAL_INTERRUPT])
        raise_flag(waiting[SIGNAL_HANG_UP] ? SIGHUP : SIGINT);
    return true;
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

void signals_hang_up_at(int64_t time)
{
    const int64_t left = time - clock_now();

    if (!rationed) {
        rationed = true;
        recast();
    }
    set_timer(ITIMER_REAL, left > 0 ? left : 1);
}
