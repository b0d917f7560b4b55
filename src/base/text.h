/* Text from outside, on its way to a terminal. */
#pragma once

#include "sim/error.h"

/* Some editors start a file with it, and every reader skips it. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Replaces, in place, whatever is not printable in the current locale with '?'. */
void text_make_plain(char *text);

/* Prints "crimson: MESSAGE" on standard error, made plain. */
void text_complain(const char *format, ...) PRINTF_LIKE(1);

/* Parses all of `text` as a whole number within a range. */
bool text_to_int(const char *text, long long min, long long max, long long *value, SimError *error);
