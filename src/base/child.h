/* Starting a program that must leave the terminal alone. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

enum { CHILD_NO_STREAM = -1, READ_END = 0, WRITE_END = 1 };

/* A pipe that no program inherits, unless it is given an end. */
bool child_pipe(int ends[2]);

/*
 * Starts `arguments[0]` in a process group of its own, which the terminal's keys don't signal. Any
 * of its standard streams that isn't given is /dev/null. Returns 0, or an errno.
 */
int child_start(const char *const *arguments, const int given[3], pid_t *child);
