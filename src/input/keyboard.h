/* Which character is where on the player's keyboard. A place is named by its key on a US one. */
#pragma once

#include "term/keys.h"

typedef enum {
    LAYOUT_QWERTY,
    LAYOUT_AZERTY,
    LAYOUT_QWERTZ,
    LAYOUT_DVORAK,
    LAYOUT_COLEMAK,
    LAYOUTS
} Layout;

enum { KEYBOARD_PLACES = 40 }; /* the digits and the three rows of letters, ten of each */

/* All zero is a US keyboard, about which the terminal has said nothing. */
typedef struct {
    Layout chosen;
    bool reports;                       /* the terminal says where keys are, which overrules that */
    uint32_t reported[KEYBOARD_PLACES]; /* the letters it has shown, or 0 */
    uint32_t found[KEYBOARD_PLACES];    /* all the keys, as best those tell */
} Keyboard;

/* The key at a place. Outside the four rows, each key is its own place. */
uint32_t keyboard_key(const Keyboard *keyboard, uint32_t place);

/* The place that is `steps` further along the rows, and then round again. */
uint32_t keyboard_beside(uint32_t place, int steps);

/* Where the key of an event is; 0 for a character of some keyboard that is not known. */
uint32_t keyboard_place(const Keyboard *keyboard, const TermEvent *event);

/* Takes note of what an event shows about the keyboard. */
void keyboard_learn(Keyboard *keyboard, const TermEvent *event);

/* Whether a key is a character of another alphabet than the Latin. */
bool key_is_foreign(uint32_t key);
