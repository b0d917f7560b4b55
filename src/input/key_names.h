/* What keys and a pad's buttons are called, in crimsonrc and on the screen. */
#pragma once

#include <stdint.h>

#include "sim/error.h"

enum { KEY_NAME_SIZE = 16 };

typedef struct {
    char text[KEY_NAME_SIZE];
} KeyName;

/* As it is shown to the player: "w", "Space", "F12", "RT". Key 0 is "(no key)". */
KeyName key_label(uint32_t key);

/* As it is written: "w", "space", "f12", "pad:rt". */
KeyName key_name(uint32_t key);

/* In any letter case. A button is that of pad number `pad`. */
bool key_parse(const char *name, int pad, uint32_t *key, SimError *error);
