/*
 * The first record each way, which every release must understand. It is a line of text, such as
 * "crimson serve: protocol 1, rules 2, release 1.2.0".
 */
#pragma once

#include "remote/tunnel.h"

typedef enum { END_CONNECT, END_SERVE } TunnelEnd;

typedef enum {
    GREETING_AWAITED,
    GREETING_AGREED,
    GREETING_DOUBTFUL, /* something else has come; a greeting may yet show that to be a banner */
    GREETING_REFUSED,
} GreetingState;

void greeting_put(Tunnel *tunnel, TunnelEnd speaker);

/* Takes it if it is agreed. An error follows the speaker's name. */
GreetingState greeting_take(Tunnel *tunnel, TunnelEnd speaker, SimError *error);
