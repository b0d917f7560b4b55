/* The terminal's reports, and the comings and goings of a multiplexer's clients. */
#include "term/attendance.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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
bool attendance_sees_detach(Attendance *attendance, int64_t now)
{
    if (multiplexer_is_attached(&attendance->multiplexer, now) == attendance->attached)
        return false;
    attendance->deserted = attendance->attached;
    attendance->attached = !attendance->attached;
    return attendance->deserted;
}
