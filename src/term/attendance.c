/* The terminal's reports, and what can be learnt of a multiplexer without asking it. */
#include "term/attendance.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sim/array.h"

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

static bool is_attached(void)
{
    const char *tmux = getenv("TMUX"), *screen = getenv("STY");

    return (tmux || screen) && (!tmux || tmux_is_attached(tmux)) &&
           (!screen || screen_is_attached(screen));
}

Attendance attendance_begin(int64_t now)
{
    const char *login = getenv("SSH_TTY"), *own = ttyname(STDIN_FILENO);

    return (Attendance){.hides_link = login && own && strcmp(login, own) != 0, .touched_at = now};
}

/* A pointer may pass over a window that has no focus, and a key be let go after it has lost it. */
void attendance_hear(Attendance *attendance, const Token *token, int64_t now)
{
    const TermEvent *event = &token->event;

    if (token->kind == TOKEN_FOCUS)
        attendance->deserted = attendance->unfocused = false;
    if (token->kind != TOKEN_EVENT)
        return;
    attendance->touched_at = now;
    if (event->kind != TERM_EVENT_MOUSE && event->stroke != STROKE_RELEASE)
        attendance->deserted = attendance->unfocused = event->kind == TERM_EVENT_FOCUS_LOST;
}

/* tmux says nothing to its panes of a client that was hung up on, and screen never does. */
bool attendance_sees_detach(Attendance *attendance)
{
    if (is_attached() == attendance->attached)
        return false;
    attendance->deserted = attendance->attached;
    attendance->attached = !attendance->attached;
    return attendance->deserted;
}
