/*
 * Whether anybody is at the terminal. tmux, screen and mosh outlive the link behind them, and
 * answer every query in its place, so with them there are only signs.
 */
#pragma once

#include "term/multiplexer.h"
#include "term/sequence.h"

typedef struct {
    bool unfocused;
    bool deserted;      /* since a loss of focus, a suspend or a detach, with no sign of life */
    bool attached;      /* this is inside tmux or screen, which has a client */
    bool hides_link;    /* something stands between here and an SSH login, so no stall shows */
    int64_t touched_at; /* the last key, or motion of the pointer */
    Multiplexer multiplexer;
} Attendance;

Attendance attendance_begin(int64_t now);

/* Must be told of all that the terminal sends. */
void attendance_hear(Attendance *attendance, const Token *token, int64_t now);

/* Looks at tmux or screen, and returns whether its last client has gone since the last look. */
bool attendance_sees_detach(Attendance *attendance, int64_t now);
