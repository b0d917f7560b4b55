/* Whether this is inside tmux or screen, and somebody is attached to it. Nothing here waits. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/* All zero has asked nothing. */
typedef struct {
    pid_t asker; /* a `tmux` that has yet to be heard; or 0 */
    int answer;  /* its output */
    int64_t asked_at;
    bool is_left; /* tmux has clients, but none of this session */
} Multiplexer;

bool multiplexer_is_attached(Multiplexer *multiplexer, int64_t now);

/* Ends any question that is under way. */
void multiplexer_forget(Multiplexer *multiplexer);
