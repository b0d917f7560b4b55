/* The program's exit statuses. A worse one is greater. */
#pragma once

typedef enum {
    STATUS_OK = 0,
    STATUS_FAILED = 1,    /* a failed assertion or a divergence */
    STATUS_BAD_INPUT = 2, /* bad usage, bad input, or output that could not be written */
} Status;

static inline Status status_worse(Status a, Status b)
{
    return a > b ? a : b;
}
