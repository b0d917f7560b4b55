/* Starting a program that must leave the terminal alone. */
#pragma once

#include <sys/types.h>

enum { CHILD_NO_STREAM = -1 };

/*
 * Starts `arguments[0]` in a process group of its own, which the terminal's keys don't signal. Its
 * standard error, and either stream that isn't given, is /dev/null. Returns 0, or an errno.
 */
int child_start(const char *const *arguments, int input, int output, pid_t *child);
