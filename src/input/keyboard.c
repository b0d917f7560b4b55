/* The layouts that are known, and telling a player's from the terminal's reports. */
#include "input/keyboard.h"

#include <string.h>
#include <wctype.h>

enum { NOWHERE = -1, FIRST_GREEK = 0x370 };

static const uint32_t layouts[LAYOUTS][KEYBOARD_PLACES + 1] = {
    [LAYOUT_QWERTY] = U"1234567890qwertyuiopasdfghjkl;zxcvbnm,./",
    [LAYOUT_AZERTY] = U"&é\"'(-è_çàazertyuiopqsdfghjklmwxcvbn,;:!",
    [LAYOUT_QWERTZ] = U"1234567890qwertzuiopasdfghjklöyxcvbnm,.-",
    [LAYOUT_DVORAK] = U"1234567890',.pyfgcrlaoeuidhtns;qjkxbmwvz",
    [LAYOUT_COLEMAK] = U"1234567890qwfpgjluy;arstdhneiozxcvbkm,./",
};

/* These need no choosing, since no Latin layout has their letters. */
static const uint32_t russian[KEYBOARD_PLACES + 1] = U"1234567890йцукенгшщзфывапролджячсмитьбю.";
static const uint32_t ukrainian[KEYBOARD_PLACES + 1] = U"1234567890йцукенгшщзфівапролджячсмитьбю.";

static const uint32_t *const places = layouts[LAYOUT_QWERTY];

static int index_of(const uint32_t *keys, uint32_t key)
{
    for (int i = 0; i < KEYBOARD_PLACES; i++) {
        if (keys[i] == key)
            return i;
    }
    return NOWHERE;
}

static const uint32_t *keys_of(const Keyboard *keyboard)
{
    return keyboard->reports ? keyboard->found : layouts[keyboard->chosen];
}

bool key_is_foreign(uint32_t key)
{
    return key >= FIRST_GREEK && key < TERM_KEY_UP;
}

uint32_t keyboard_key(const Keyboard *keyboard, uint32_t place)
{
    const int index = index_of(places, place);

    return index == NOWHERE ? place : keys_of(keyboard)[index];
}

uint32_t keyboard_beside(uint32_t place, int steps)
{
    return places[(index_of(places, place) + KEYBOARD_PLACES + steps) % KEYBOARD_PLACES];
}

uint32_t keyboard_place(const Keyboard *keyboard, const TermEvent *event)
{
    const uint32_t key = event->key;
    int index = index_of(key_is_foreign(key) ? russian : keys_of(keyboard), key);

    if (event->place)
        return event->place;
    if (keyboard->reports && event->will_release) /* a place is left out where it is the key */
        return key;
    if (index == NOWHERE && key_is_foreign(key))
        index = index_of(ukrainian, key);
    if (index != NOWHERE)
        return places[index];
    return key > TERM_KEY_BACKSPACE && key < TERM_KEY_UP ? 0 : key;
}

static int disagreements(const Keyboard *keyboard, Layout layout)
{
    int count = 0;

    for (int i = 0; i < KEYBOARD_PLACES; i++)
        count += keyboard->reported[i] && keyboard->reported[i] != layouts[layout][i];
    return count;
}

/* The nearest known layout, with each reported letter swapped into its place. */
static void find_layout(Keyboard *keyboard)
{
    Layout best = keyboard->chosen;

    for (Layout layout = 0; layout < LAYOUTS; layout++) {
        if (disagreements(keyboard, layout) < disagreements(keyboard, best))
            best = layout;
    }
    memcpy(keyboard->found, layouts[best], sizeof keyboard->found);
    for (int i = 0; i < KEYBOARD_PLACES; i++) {
        const int elsewhere = index_of(keyboard->found, keyboard->reported[i]);

        if (elsewhere != NOWHERE)
            keyboard->found[elsewhere] = keyboard->found[i];
        if (keyboard->reported[i])
            keyboard->found[i] = keyboard->reported[i];
    }
}

void keyboard_learn(Keyboard *keyboard, const TermEvent *event)
{
    const bool placed = event->place || (keyboard->reports && event->will_release);
    const int index = index_of(places, keyboard_place(keyboard, event));

    if (!placed || index == NOWHERE || event->key >= FIRST_GREEK || !iswalpha(event->key) ||
        keyboard->reported[index] == event->key)
        return;
    /* The player has switched to another layout. */
    if (keyboard->reported[index] || index_of(keyboard->reported, event->key) != NOWHERE)
        memset(keyboard->reported, 0, sizeof keyboard->reported);
    keyboard->reported[index] = event->key;
    keyboard->reports = true;
    find_layout(keyboard);
}
