/* UTF-8 in any locale: our own text is UTF-8 even where the C library's is not. */
#pragma once

#include <stdint.h>

enum { UTF8_MAX = 4, UTF8_INVALID = 0xfffd };

/* The bytes in the character that begins with `lead`; 1 if none does. */
int utf8_length(uint8_t lead);

/* Takes a character off the front of `*text`. A byte that begins none is UTF8_INVALID. */
uint32_t utf8_next(const char **text);

/* Returns the bytes written. */
int utf8_encode(uint32_t code, char bytes[UTF8_MAX]);
