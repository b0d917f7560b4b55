/* The tables of actions and default bindings, and finding what a key does. */
#include "input/keymap.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "input/pad.h"
#include "sim/names.h"

#define SECOND_PLAYER "p2:"

static const struct {
    const char *name, *title;
    uint32_t key, second_players_key;
} actions[ACTIONS] = {
    [ACTION_NONE] = {"none", "Nothing", 0, 0},
    [ACTION_UP] = {"up", "Move up", 'w', TERM_KEY_UP},
    [ACTION_LEFT] = {"left", "Move left", 'a', TERM_KEY_LEFT},
    [ACTION_DOWN] = {"down", "Move down", 's', TERM_KEY_DOWN},
    [ACTION_RIGHT] = {"right", "Move right", 'd', TERM_KEY_RIGHT},
    [ACTION_UP_LEFT] = {"up_left", "Move up and left", 'q', TERM_KEY_HOME},
    [ACTION_UP_RIGHT] = {"up_right", "Move up and right", 'e', TERM_KEY_PAGE_UP},
    [ACTION_DOWN_LEFT] = {"down_left", "Move down and left", 'z', TERM_KEY_END},
    [ACTION_DOWN_RIGHT] = {"down_right", "Move down and right", 'c', TERM_KEY_PAGE_DOWN},
    [ACTION_STOP] = {"stop", "Stop moving", 'x', 'm'},
    [ACTION_FIRE_UP] = {"fire_up", "Fire up", TERM_KEY_UP, 'i'},
    [ACTION_FIRE_LEFT] = {"fire_left", "Fire left", TERM_KEY_LEFT, 'j'},
    [ACTION_FIRE_DOWN] = {"fire_down", "Fire down", TERM_KEY_DOWN, 'k'},
    [ACTION_FIRE_RIGHT] = {"fire_right", "Fire right", TERM_KEY_RIGHT, 'l'},
    [ACTION_FIRE_UP_LEFT] = {"fire_up_left", "Fire up and left", TERM_KEY_HOME, 0},
    [ACTION_FIRE_UP_RIGHT] = {"fire_up_right", "Fire up and right", TERM_KEY_PAGE_UP, 0},
    [ACTION_FIRE_DOWN_LEFT] = {"fire_down_left", "Fire down and left", TERM_KEY_END, 0},
    [ACTION_FIRE_DOWN_RIGHT] = {"fire_down_right", "Fire down and right", TERM_KEY_PAGE_DOWN, 0},
    [ACTION_FIRE] = {"fire", "Fire where you aim", 0, 0},
    [ACTION_AUTO_AIM] = {"auto_aim", "Auto-aim on or off", 'f', TERM_KEY_ENTER},
    [ACTION_RELOAD] = {"reload", "Reload", 'r', TERM_KEY_BACKSPACE},
    [ACTION_PERKS] = {"perks", "Choose a perk", ' ', 0},
    [ACTION_PAUSE] = {"pause", "Pause", 'p', 0},
    [ACTION_MENU] = {"menu", "Menu", TERM_KEY_ESCAPE, 0},
    [ACTION_ZOOM] = {"zoom", "Zoom", TERM_KEY_TAB, 0},
    [ACTION_HELP] = {"help", "Help", '?', 0},
    [ACTION_CONSOLE] = {"console", "Debugger console", '`', 0},
    [ACTION_STEP] = {"step", "Step forward, paused", '.', 0},
    [ACTION_BACK] = {"back", "Step back, paused", ',', 0},
    [ACTION_SCREENSHOT] = {"screenshot", "Save the screen", TERM_KEY_F12, 0},
    [ACTION_LOOK] = {"look", "Swap letters and sprites", 'v', 0},
    [ACTION_RETRY] = {"retry", "Retry from the take-over", 't', 0},
    [ACTION_CHAT] = {"chat", "Write a message", TERM_KEY_ENTER, 0},
    [ACTION_JOIN] = {"join", "Take a free seat", 'j', 0},
    [ACTION_MUTE] = {"mute", "Sound on or off", 'm', 0},
};

/* A and B are left for menus, which may open under a thumb. */
static const Action button_actions[PAD_BUTTONS] = {
    [PAD_Y] = ACTION_PERKS,
    [PAD_BACK] = ACTION_PAUSE,
    [PAD_START] = ACTION_MENU,
    [PAD_LEFT_BUMPER] = ACTION_ZOOM,
    [PAD_RIGHT_BUMPER] = ACTION_AUTO_AIM,
    [PAD_UP] = ACTION_UP,
    [PAD_DOWN] = ACTION_DOWN,
    [PAD_LEFT] = ACTION_LEFT,
    [PAD_RIGHT] = ACTION_RIGHT,
    [PAD_LEFT_TRIGGER] = ACTION_RELOAD,
    [PAD_RIGHT_TRIGGER] = ACTION_FIRE,
};

const char *action_name(Action action)
{
    return actions[action].name;
}

const char *action_title(Action action)
{
    return actions[action].title;
}

static bool goes_by_place(Action action)
{
    return action >= ACTION_UP && action <= ACTION_FIRE_DOWN_RIGHT;
}

void keymap_reset(Keymap *keymap)
{
    keymap->count = 0;
    for (Action action = ACTION_UP; action < ACTIONS; action++) {
        if (actions[action].key)
            keymap_bind(keymap, (Binding){actions[action].key, 0, action});
        if (actions[action].second_players_key)
            keymap_bind(keymap, (Binding){actions[action].second_players_key, 1, action});
    }
    keymap_bind(keymap, (Binding){':', 0, ACTION_CONSOLE});
    keymap_bind(keymap, (Binding){TERM_KEY_F1, 0, ACTION_HELP});
    keymap_bind(keymap, (Binding){TERM_KEY_F1 + 1, 0, ACTION_LOOK});
    keymap_bind(keymap, (Binding){TERM_KEY_F1 + 2, 0, ACTION_CHAT});
    keymap_bind(keymap, (Binding){TERM_KEY_F1 + 3, 0, ACTION_JOIN});
    keymap_bind(keymap, (Binding){TERM_KEY_F1 + 4, 0, ACTION_RETRY});
    keymap_bind(keymap, (Binding){TERM_KEY_F1 + 5, 0, ACTION_MUTE});
    for (int pad = 0; pad < PADS; pad++) {
        for (PadControl button = 0; button < PAD_BUTTONS; button++)
            keymap_bind(keymap, (Binding){pad_key(pad, button), pad, button_actions[button]});
    }
}

bool keymap_bind(Keymap *keymap, Binding binding)
{
    int kept = 0;

    for (int i = 0; i < keymap->count; i++) {
        if (keymap->bindings[i].key != binding.key || keymap->bindings[i].player != binding.player)
            keymap->bindings[kept++] = keymap->bindings[i];
    }
    if (kept == MAX_BINDINGS)
        return binding.action == ACTION_NONE;
    if (binding.action != ACTION_NONE)
        keymap->bindings[kept++] = binding;
    keymap->count = kept;
    return true;
}

Action keymap_action(const Keymap *keymap, int player, uint32_t key)
{
    for (int i = 0; i < keymap->count; i++) {
        if (keymap->bindings[i].key == key && keymap->bindings[i].player == player)
            return keymap->bindings[i].action;
    }
    return ACTION_NONE;
}

static bool is_bound(const Keymap *keymap, uint32_t key, bool by_place)
{
    for (int i = 0; i < keymap->count; i++) {
        if (keymap->bindings[i].key == key && goes_by_place(keymap->bindings[i].action) == by_place)
            return true;
    }
    return false;
}

/* Shift makes '?' a key of its own, while a letter is the same key in either case. */
static bool is_sign(uint32_t text)
{
    return text < 127 && isgraph((int)text) && !isalpha((int)text);
}

bool keymap_read(Keymap *keymap, TermEvent *event)
{
    Keyboard *keyboard = &keymap->keyboard;
    const bool bound = is_bound(keymap, event->key, false) || is_bound(keymap, event->key, true);
    const bool own = bound && event->key > TERM_KEY_BACKSPACE; /* needs no stand-in from a table */

    keyboard_learn(keyboard, event);
    if (!event->place)
        event->place = own ? event->key : keyboard_place(keyboard, event);
    if (is_sign(event->text))
        event->key = event->text;
    else if (key_is_foreign(event->key) && event->place && !own)
        event->key = keyboard_key(keyboard, event->place);
    if (key_is_foreign(event->key))
        return own;
    return event->place || keyboard->chosen != LAYOUT_QWERTY;
}

/* Stepping is for a held run, where no direction is heard. */
static bool is_hidden(const Keymap *keymap, const Binding *binding)
{
    const uint32_t place = keyboard_place(&keymap->keyboard, &(TermEvent){.key = binding->key});

    return binding->key < TERM_KEY_BACKSPACE && binding->action != ACTION_STEP &&
           binding->action != ACTION_BACK &&
           goes_by_place(keymap_action(keymap, binding->player, place));
}

/*
 * The first key from `place` on that does nothing, and is not among the `count` that are `taken`.
 */
static uint32_t free_key(const Keymap *keymap, uint32_t place, const uint32_t *taken, int count)
{
    for (int steps = 0; steps < KEYBOARD_PLACES; steps++) {
        const uint32_t beside = keyboard_beside(place, steps);
        const uint32_t key = keyboard_key(&keymap->keyboard, beside);
        bool used = is_bound(keymap, beside, true) || is_bound(keymap, key, false);

        for (int i = 0; i < count; i++)
            used |= taken[i] == key;
        if (!used)
            return key;
    }
    return 0;
}

/* The key that each binding has on this keyboard. */
static void find_keys(const Keymap *keymap, uint32_t keys[MAX_BINDINGS])
{
    for (int i = 0; i < keymap->count; i++) {
        const Binding *binding = &keymap->bindings[i];

        if (goes_by_place(binding->action))
            keys[i] = keyboard_key(&keymap->keyboard, binding->key);
        else if (is_hidden(keymap, binding))
            keys[i] = free_key(keymap, binding->key, keys, i);
        else
            keys[i] = binding->key;
    }
}

static uint32_t nth_key(const Keymap *keymap, bool on_pad, int player, Action action, int nth)
{
    uint32_t keys[MAX_BINDINGS];

    find_keys(keymap, keys);
    for (int i = 0; i < keymap->count; i++) {
        const Binding *binding = &keymap->bindings[i];

        if (binding->player == player && binding->action == action &&
            key_is_pad(binding->key) == on_pad && nth-- == 0)
            return keys[i];
    }
    return 0;
}

uint32_t keymap_key(const Keymap *keymap, int player, Action action, int nth)
{
    return nth_key(keymap, false, player, action, nth);
}

uint32_t keymap_button(const Keymap *keymap, int pad, Action action, int nth)
{
    return nth_key(keymap, true, pad, action, nth);
}

/* The menu holds the run, and shows someone with either a pad or a keyboard how to go on. */
static Action action_of_button(const Keymap *keymap, uint32_t key)
{
    return pad_control_of(key) == PAD_GONE ? ACTION_MENU : keymap_action(keymap, pad_of(key), key);
}

static Action action_by_character(const Keymap *keymap, int player, const TermEvent *event)
{
    uint32_t keys[MAX_BINDINGS];

    if (key_is_pad(event->place))
        return action_of_button(keymap, event->place);
    find_keys(keymap, keys);
    for (int i = 0; i < keymap->count; i++) {
        const Binding *binding = &keymap->bindings[i];

        if (binding->player == player && !goes_by_place(binding->action) && keys[i] == event->key)
            return binding->action;
    }
    return ACTION_NONE;
}

/* Ctrl-R is not 'r'; but a key that is let go while Ctrl is down has still been let go. */
static bool is_plain_key(const TermEvent *event)
{
    return event->kind == TERM_EVENT_KEY &&
           (!(event->modifiers & (MOD_CTRL | MOD_ALT)) || event->stroke == STROKE_RELEASE);
}

Binding keymap_lookup(const Keymap *keymap, const TermEvent *event, int players)
{
    if (key_is_pad(event->place))
        return (Binding){event->place, pad_of(event->place) % players,
                         action_of_button(keymap, event->place)};
    for (int player = players - 1; player >= 0 && is_plain_key(event); player--) {
        const Action placed =
            keymap_action(keymap, player, keyboard_place(&keymap->keyboard, event));
        const Action action =
            goes_by_place(placed) ? placed : action_by_character(keymap, player, event);

        if (action != ACTION_NONE)
            return (Binding){event->key, player, action};
    }
    return (Binding){0};
}

Action keymap_command(const Keymap *keymap, const TermEvent *event)
{
    return is_plain_key(event) && event->stroke != STROKE_RELEASE
               ? action_by_character(keymap, 0, event)
               : ACTION_NONE;
}

uint32_t keymap_key_for(const TermEvent *event, Action action)
{
    return goes_by_place(action) && event->place ? event->place : event->key;
}

KeyName binding_key_name(Binding binding)
{
    KeyName name;

    snprintf(name.text, sizeof name.text, "%s%.12s", binding.player ? SECOND_PLAYER : "",
             key_name(binding.key).text);
    return name;
}

static bool parse_action(const char *name, Action *action, SimError *error)
{
    Suggestion suggestion = {.wrong = name};

    for (*action = ACTION_NONE; *action < ACTIONS; ++*action) {
        if (!strcasecmp(name, actions[*action].name))
            return true;
        suggestion_offer(&suggestion, actions[*action].name);
    }
    return suggestion_fail(&suggestion, "action", error);
}

bool binding_parse(const char *key, const char *action, Binding *binding, SimError *error)
{
    binding->player = !strncasecmp(key, SECOND_PLAYER, strlen(SECOND_PLAYER));
    return key_parse(key + binding->player * strlen(SECOND_PLAYER), binding->player, &binding->key,
                     error) &&
           parse_action(action, &binding->action, error);
}
