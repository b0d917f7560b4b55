/* The real program on each kind of terminal, in each locale, ended by each signal. */
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sim/array.h"
#include "tests/tty/mock.h"
#include "tests/unit/unit.h"

static const char *const terminals[] = {"xterm-256color", "tmux-256color", "screen",
                                        "linux",          "vt100",         "no-such-terminal"};
static const char *const locales[] = {"C.UTF-8", "C"};

/* The first three are a request to leave. */
static const int signals[] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGABRT,  SIGSEGV,
                              SIGBUS,  SIGFPE,  SIGILL,  SIGTRAP, SIGSYS,   SIGUSR1,
                              SIGUSR2, SIGALRM, SIGXCPU, SIGPROF, SIGVTALRM};

static Mock *start_playing(const char *term, const char *locale)
{
    const char *const argv[] = {getenv("CRIMSON"), "play", "--seed", "1", NULL};
    Mock *mock = mock_start(
        (MockOptions){.term = term, .locale = locale, .has_key_flags = true, .argv = argv});

    /* The query that follows a frame shows that all of it has come. */
    MOCK_AWAIT(mock,
               mock->vt.key_flags[1] && mock->vt.cursor_queries >= 2 + (locale == locales[0]));
    assert_true(vt_shows(&mock->vt, "Health") && vt_shows(&mock->vt, "@"));
    assert_int_equal(mock->vt.beyond_ascii, locale == locales[0]);
    assert_non_null(vt_leftover(&mock->vt));
    return mock;
}

static void check_signal(const char *term, const char *locale, int index)
{
    Mock *mock = start_playing(term, locale);

    kill(mock->job->pid, signals[index]);
    MOCK_AWAIT(mock, mock->job->ended);

    const char *leftover = mock->job->ended ? mock_leftover(mock) : "the program itself";

    if (leftover)
        fail_msg("%s, %s, signal %d: left behind %s", term, locale, signals[index], leftover);
    assert_int_equal(mock->job->status == 0, index < 3);
    mock_stop(mock);
}

static void no_signal_leaves_a_mode_on(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(terminals) * COUNT_OF(locales); i++) {
        for (int index = 0; index < COUNT_OF(signals); index++)
            check_signal(terminals[i / 2], locales[i % 2], index);
    }
}

static void suspending_leaves_none_on_either(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(terminals) * COUNT_OF(locales); i++) {
        Mock *mock = start_playing(terminals[i / 2], locales[i % 2]);

        kill(mock->job->pid, (const int[]){SIGTSTP, SIGTTIN, SIGTTOU}[i % 3]);
        MOCK_AWAIT(mock, mock->job->stopped);
        assert_null(mock_leftover(mock));
        kill(mock->job->pid, SIGCONT);
        MOCK_AWAIT(mock, vt_shows(&mock->vt, "Health"));
        assert_true(vt_shows(&mock->vt, "Health"));
        mock_stop(mock);
    }
}

static void a_far_terminal_is_told_its_delay_and_the_cure(void **state)
{
    const char *const argv[] = {getenv("CRIMSON"), "play", NULL};
    Mock *mock = mock_start((MockOptions){.delay_us = 100000, .argv = argv});

    (void)state;
    MOCK_AWAIT(mock, vt_shows(&mock->vt, "Link delay: 2"));
    assert_true(vt_shows(&mock->vt, "Link delay: 2"));
    MOCK_AWAIT(mock, vt_shows(&mock->vt, "crimson connect"));
    assert_true(vt_shows(&mock->vt, "crimson connect"));
    mock_stop(mock);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_signal_leaves_a_mode_on),
        cmocka_unit_test(suspending_leaves_none_on_either),
        cmocka_unit_test(a_far_terminal_is_told_its_delay_and_the_cure),
    };
    const char *given = getenv("ASAN_OPTIONS");
    char options[1024];

    /* These crashes are asked for, so a sanitizer has nothing to report. */
    snprintf(options, sizeof options, "%s:handle_segv=0:handle_sigbus=0:handle_sigfpe=0",
             given ? given : "");
    setenv("ASAN_OPTIONS", options, true);
    setenv("CRIMSON", "./crimson", false);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
