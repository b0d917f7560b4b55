/* The tables of names, and the keys that are known by a number. */
#include "input/key_names.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "input/pad.h"
#include "sim/array.h"
#include "sim/names.h"

/*
 * The first name of a key is the one that is written. Some characters mean something to a script.
 */
static const struct {
    uint32_t key;
    const char *name, *label;
} named_keys[] = {
    {' ', "space", "Space"},
    {'#', "hash", "#"},
    {'"', "quote", "\""},
    {TERM_KEY_TAB, "tab", "Tab"},
    {TERM_KEY_ENTER, "enter", "Enter"},
    {TERM_KEY_ENTER, "return", "Enter"},
    {TERM_KEY_ESCAPE, "esc", "Esc"},
    {TERM_KEY_ESCAPE, "escape", "Esc"},
    {TERM_KEY_BACKSPACE, "backspace", "Bksp"},
    {TERM_KEY_UP, "up", "Up"},
    {TERM_KEY_DOWN, "down", "Down"},
    {TERM_KEY_LEFT, "left", "Left"},
    {TERM_KEY_RIGHT, "right", "Right"},
    {TERM_KEY_HOME, "home", "Home"},
    {TERM_KEY_END, "end", "End"},
    {TERM_KEY_PAGE_UP, "pageup", "PgUp"},
    {TERM_KEY_PAGE_DOWN, "pagedown", "PgDn"},
    {TERM_KEY_INSERT, "insert", "Ins"},
    {TERM_KEY_DELETE, "delete", "Del"},
};

static const struct {
    const char *name, *label;
} buttons[PAD_BUTTONS] = {
    [PAD_A] = {"pad:a", "A"},
    [PAD_B] = {"pad:b", "B"},
    [PAD_X] = {"pad:x", "X"},
    [PAD_Y] = {"pad:y", "Y"},
    [PAD_BACK] = {"pad:back", "Back"},
    [PAD_GUIDE] = {"pad:guide", "Guide"},
    [PAD_START] = {"pad:start", "Start"},
    [PAD_LEFT_STICK] = {"pad:ls", "LS"},
    [PAD_RIGHT_STICK] = {"pad:rs", "RS"},
    [PAD_LEFT_BUMPER] = {"pad:lb", "LB"},
    [PAD_RIGHT_BUMPER] = {"pad:rb", "RB"},
    [PAD_UP] = {"pad:up", "D-up"},
    [PAD_DOWN] = {"pad:down", "D-down"},
    [PAD_LEFT] = {"pad:left", "D-left"},
    [PAD_RIGHT] = {"pad:right", "D-right"},
    [PAD_LEFT_TRIGGER] = {"pad:lt", "LT"},
    [PAD_RIGHT_TRIGGER] = {"pad:rt", "RT"},
};

static KeyName spell(uint32_t key, bool as_label)
{
    KeyName name;

    if (key_is_pad(key))
        snprintf(name.text, sizeof name.text, "%s",
                 as_label ? buttons[pad_control_of(key)].label : buttons[pad_control_of(key)].name);
    else if (key >= TERM_KEY_F1 && key <= TERM_KEY_F12)
        snprintf(name.text, sizeof name.text, "%c%u", as_label ? 'F' : 'f', key - TERM_KEY_F1 + 1);
    else if (key > ' ' && key < 127)
        snprintf(name.text, sizeof name.text, "%c", (char)key);
    else if (!as_label || snprintf(name.text, sizeof name.text, "%lc", (wchar_t)key) < 0)
        snprintf(name.text, sizeof name.text, "u+%x", key);
    for (int i = COUNT_OF(named_keys) - 1; i >= 0; i--) {
        if (named_keys[i].key == key)
            snprintf(name.text, sizeof name.text, "%s",
                     as_label ? named_keys[i].label : named_keys[i].name);
    }
    return name;
}

KeyName key_label(uint32_t key)
{
    return key ? spell(key, true) : (KeyName){"(no key)"};
}

KeyName key_name(uint32_t key)
{
    return spell(key, false);
}

static bool parse_numbered(const char *name, const char *prefix, int base, unsigned long limit,
                           uint32_t *number)
{
    const size_t length = strlen(prefix);
    char *end = NULL;

    if (strncasecmp(name, prefix, length) != 0)
        return false;

    const unsigned long value = strtoul(name + length, &end, base);

    *number = (uint32_t)value;
    return !*end && value >= 1 && value <= limit;
}

bool key_parse(const char *name, int pad, uint32_t *key, SimError *error)
{
    Suggestion suggestion = {.wrong = name};

    if (name[0] > ' ' && name[0] < 127 && !name[1]) {
        *key = (uint32_t)(name[0] >= 'A' && name[0] <= 'Z' ? name[0] - 'A' + 'a' : name[0]);
        return true;
    }
    if (parse_numbered(name, "f", 10, TERM_KEY_F12 - TERM_KEY_F1 + 1, key)) {
        *key += TERM_KEY_F1 - 1;
        return true;
    }
    if (parse_numbered(name, "u+", 16, TERM_KEY_UP - 1, key))
        return true;
    for (int i = 0; i < COUNT_OF(named_keys); i++) {
        *key = named_keys[i].key;
        if (!strcasecmp(name, named_keys[i].name))
            return true;
        suggestion_offer(&suggestion, named_keys[i].name);
    }
    for (PadControl button = 0; button < PAD_BUTTONS; button++) {
        *key = pad_key(pad, button);
        if (!strcasecmp(name, buttons[button].name))
            return true;
        suggestion_offer(&suggestion, buttons[button].name);
    }
    return suggestion_fail(&suggestion, strncasecmp(name, "pad", 3) ? "key" : "button", error);
}
