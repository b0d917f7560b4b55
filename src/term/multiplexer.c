/* The mode of the server's socket; and for tmux, whose server has many sessions, a question. */
#include "term/multiplexer.h"

#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/child.h"
#include "base/descriptor.h"
#include "sim/array.h"

#define CLIENTS "#{?session_grouped,#{session_group_attached},#{session_attached}}"

enum { ASKING_US = 1000000 }; /* between questions, and for an answer to stay good */

/* Both programs mark their socket executable for as long as they have a client. */
static bool has_client(const char *socket)
{
    struct stat status;

    return stat(socket, &status) == 0 && status.st_mode & S_IXUSR;
}

/* $TMUX is the socket, and two numbers after commas. */
static bool tmux_is_attached(const char *tmux)
{
    char socket[PATH_MAX];

    snprintf(socket, sizeof socket, "%.*s", (int)strcspn(tmux, ","), tmux);
    return has_client(socket);
}

/* $STY is only the socket's name, and each system keeps them in a folder of its own choosing. */
static bool screen_is_attached(const char *name)
{
    static const struct {
        const char *before, *variable, *after;
    } folders[] = {{"", "SCREENDIR", ""},
                   {"/var/run/screen/S-", "USER", ""},
                   {"/tmp/screens/S-", "USER", ""},
                   {"/tmp/uscreens/S-", "USER", ""},
                   {"", "HOME", "/.screen"}};
    char socket[PATH_MAX];

    for (int i = 0; i < COUNT_OF(folders); i++) {
        const char *value = getenv(folders[i].variable);

        snprintf(socket, sizeof socket, "%s%s%s/%s", folders[i].before, value ? value : "",
                 folders[i].after, name);
        if (value && has_client(socket))
            return true;
    }
    return false;
}

void multiplexer_forget(Multiplexer *multiplexer)
{
    if (!multiplexer->asker)
        return;
    kill(multiplexer->asker, SIGKILL);
    waitpid(multiplexer->asker, NULL, 0);
    close(multiplexer->answer);
    multiplexer->asker = 0;
}

static void ask_tmux(Multiplexer *multiplexer, const char *pane)
{
    const char *const question[] = {"tmux", "display-message", "-p", "-t", pane, CLIENTS, NULL};
    int ends[2];

    if (!child_pipe(ends))
        return;
    descriptor_unblock(multiplexer->answer = ends[READ_END]);
    if (child_start(question, (int[]){CHILD_NO_STREAM, ends[WRITE_END], CHILD_NO_STREAM},
                    &multiplexer->asker) != 0) {
        multiplexer->asker = 0;
        close(ends[READ_END]);
    }
    close(ends[WRITE_END]);
}

static bool session_is_attached(Multiplexer *multiplexer, int64_t now)
{
    const char *pane = getenv("TMUX_PANE");
    char count;

    if (pane && now >= multiplexer->asked_at + ASKING_US) {
        multiplexer_forget(multiplexer);
        multiplexer->asked_at = now;
        ask_tmux(multiplexer, pane);
    } else if (multiplexer->asker && read(multiplexer->answer, &count, 1) == 1) {
        multiplexer->is_left = count == '0';
        multiplexer_forget(multiplexer);
    }
    return !multiplexer->is_left;
}

bool multiplexer_is_attached(Multiplexer *multiplexer, int64_t now)
{
    const char *tmux = getenv("TMUX"), *screen = getenv("STY");

    return (tmux || screen) && (!screen || screen_is_attached(screen)) &&
           (!tmux || (tmux_is_attached(tmux) && session_is_attached(multiplexer, now)));
}
