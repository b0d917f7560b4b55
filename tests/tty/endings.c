/* However the program stops, the terminal is left as it was found. */
#include "tests/tty/job.h"

#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>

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

static void a_time_limit_interrupts_long_work_as_a_hang_up(void **state)
{
    (void)state;
    start((MockOptions){0});
    mock_send(mock, "#");
    assert_ends_tidily();
    assert_int_equal(mock->job->status, 0);
    assert_int_equal(notes->events[1].kind, TERM_EVENT_HANG_UP);
}

static void work_that_ignores_a_strangers_hang_up_is_ended(void **state)
{
    (void)state;
    start((MockOptions){0});
    mock_send(mock, "@");
    AWAIT(notes->working);
    kill(mock->job->pid, SIGHUP);
    assert_ends_tidily();

    const int status = mock->job->status;

    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(control_c_interrupts_as_a_signal_or_a_key),
        TEST(control_z_undoes_the_modes_and_resuming_redoes_them),
        TEST(a_suspended_job_can_still_save_when_killed),
        TEST(a_kiosk_cannot_be_suspended_or_made_to_dump_core),
        TEST(a_crash_undoes_the_modes_and_is_still_a_crash),
        TEST(input_on_its_way_does_not_land_in_the_shell),
        TEST(the_end_of_input_is_a_hang_up_without_a_signal),
        TEST(a_terminal_that_stops_reading_blocks_nothing),
        TEST(a_time_limit_interrupts_long_work_as_a_hang_up),
        TEST(work_that_ignores_a_strangers_hang_up_is_ended),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
