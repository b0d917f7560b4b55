/* The process of crimson-sdl, and the pipes to it. Nothing here ever waits for it. */
#pragma once

#include <sys/types.h>

#include "base/wait.h"
#include "devices/protocol.h"

/* All zero is not running. */
typedef struct {
    pid_t pid;
    int orders, reports;
} Helper;

/* It is $CRIMSON_SDL, or else beside this program, or else where it is installed. */
bool helper_start(Helper *helper);
void helper_stop(Helper *helper);

void helper_await(const Helper *helper, Wait *wait);

/* Dropped if the helper isn't reading. */
void helper_order(const Helper *helper, const SpeakerOrder *order);

/* False if there is none yet. A helper that has ended is stopped. */
bool helper_next_report(Helper *helper, DeviceReport *report);
