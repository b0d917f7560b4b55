/* The code that opens a kiosk's name, and the hash that is kept in its stead. */
#pragma once

#include <stdbool.h>

enum { CODE_SIZE = sizeof "ABCDE-FGHJK", CODE_HASH_SIZE = 128 };

bool code_generate(char code[CODE_SIZE]);

/* A code is the same in any letter case, and without its dash. An empty one matches nothing. */
bool code_hash(const char *code, char hash[CODE_HASH_SIZE]);
bool code_matches(const char *code, const char hash[CODE_HASH_SIZE]);
