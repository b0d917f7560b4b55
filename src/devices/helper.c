/* Finding the helper, starting it and ending it. */
#include "devices/helper.h"

#include <errno.h>
#include <libgen.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/child.h"
#include "base/descriptor.h"
#include "data/helper_path.h"

/* Neither side waits to write, and each polls before it reads. */
static bool open_pipe(int ends[2])
{
    if (!child_pipe(ends))
        return false;
    descriptor_unblock(ends[READ_END]);
    descriptor_unblock(ends[WRITE_END]);
    return true;
}

/* The caller frees it. Where there is no /proc, ./play names the one that it has built. */
static char *find_program(void)
{
    const char *named = getenv("CRIMSON_SDL");
    char own[PATH_MAX];

    if (!named && realpath("/proc/self/exe", own)) {
        char *beside = memory_format("%s/crimson-sdl", dirname(own));

        if (access(beside, X_OK) == 0)
            return beside;
        free(beside);
    }
    return memory_strdup(named ? named : INSTALLED_HELPER);
}

bool helper_start(Helper *helper)
{
    int orders[2] = {-1, -1}, reports[2] = {-1, -1};
    char *program = find_program();
    pid_t pid = 0;
    const bool started =
        open_pipe(orders) && open_pipe(reports) &&
        child_start((const char *[]){program, HELPER_PROTOCOL, NULL},
                    (int[]){orders[READ_END], reports[WRITE_END], CHILD_NO_STREAM}, &pid) == 0;

    free(program);
    close(orders[READ_END]);
    close(reports[WRITE_END]);
    if (started) {
        *helper = (Helper){pid, orders[WRITE_END], reports[READ_END]};
    } else {
        close(orders[WRITE_END]);
        close(reports[READ_END]);
    }
    return started;
}

/* It keeps nothing. One that a driver holds up is left for init to reap, when the game ends. */
void helper_stop(Helper *helper)
{
    if (!helper->pid)
        return;
    kill(helper->pid, SIGKILL);
    waitpid(helper->pid, NULL, WNOHANG);
    close(helper->orders);
    close(helper->reports);
    *helper = (Helper){0};
}

void helper_await(const Helper *helper, Wait *wait)
{
    if (helper->pid)
        wait_for(wait, helper->reports, POLLIN);
}

void helper_order(const Helper *helper, const SpeakerOrder *order)
{
    if (helper->pid)
        (void)!write(helper->orders, order, sizeof *order);
}

bool helper_next_report(Helper *helper, DeviceReport *report)
{
    if (!helper->pid)
        return false;

    const ssize_t length = read(helper->reports, report, sizeof *report);

    if (length == sizeof *report)
        return true;
    if (length >= 0 || errno != EAGAIN)
        helper_stop(helper);
    return false;
}
