/* Which key does what: the actions and their bindings. */
#pragma once

#include "input/key_names.h"
#include "input/keyboard.h"

typedef enum {
    ACTION_NONE,
    ACTION_UP, /* the eight ways to move and to fire are in the same order */
    ACTION_LEFT,
    ACTION_DOWN,
    ACTION_RIGHT,
    ACTION_UP_LEFT,
    ACTION_UP_RIGHT,
    ACTION_DOWN_LEFT,
    ACTION_DOWN_RIGHT,
    ACTION_STOP,
    ACTION_FIRE_UP,
    ACTION_FIRE_LEFT,
    ACTION_FIRE_DOWN,
    ACTION_FIRE_RIGHT,
    ACTION_FIRE_UP_LEFT,
    ACTION_FIRE_UP_RIGHT,
    ACTION_FIRE_DOWN_LEFT,
    ACTION_FIRE_DOWN_RIGHT,
    ACTION_FIRE,
    ACTION_AUTO_AIM,
    ACTION_RELOAD,
    ACTION_PERKS, /* from here on, an action belongs to neither player */
    ACTION_PAUSE,
    ACTION_MENU,
    ACTION_ZOOM,
    ACTION_HELP,
    ACTION_CONSOLE,
    ACTION_STEP,
    ACTION_BACK,
    ACTION_SCREENSHOT,
    ACTION_LOOK,
    ACTION_RETRY,
    ACTION_CHAT,
    ACTION_JOIN,
    ACTION_MUTE,
    ACTIONS,
} Action;

enum { MAX_BINDINGS = 240 };

typedef struct {
    /* A pad_key(); or for a direction or `stop`, a place on a US keyboard; or a character. */
    uint32_t key;
    int player;
    Action action;
} Binding;

typedef struct {
    Binding bindings[MAX_BINDINGS];
    int count;
    Keyboard keyboard;
} Keymap;

const char *action_name(Action action);  /* as in crimsonrc: "fire_up" */
const char *action_title(Action action); /* "Fire up" */

/* Puts back the bindings that the game comes with. */
void keymap_reset(Keymap *keymap);

/* A key has one action for each player; ACTION_NONE frees it. False if there is no room. */
bool keymap_bind(Keymap *keymap, Binding binding);
Action keymap_action(const Keymap *keymap, int player, uint32_t key);

/*
 * Makes a key the same on every keyboard and terminal, before anything else sees it: `place` is
 * filled in, and `key` is the sign that was typed or, for another alphabet, the Latin key in its
 * place. Returns false if it is from a keyboard that is not known, and so can do nothing but type.
 */
bool keymap_read(Keymap *keymap, TermEvent *event);

/*
 * The `nth` key bound to an action, as the player's keyboard has it; or 0. Where a direction has
 * the place of an action's character, as it has Colemak's 'r', a free key nearby stands in.
 */
uint32_t keymap_key(const Keymap *keymap, int player, Action action, int nth);

/* The same on a pad. */
uint32_t keymap_button(const Keymap *keymap, int pad, Action action, int nth);

/*
 * What a key does in a run of so many players. Where both have it, it is the second's. Someone
 * alone has both pads.
 */
Binding keymap_lookup(const Keymap *keymap, const TermEvent *event, int players);

/* What it does where nobody is moving, so that a layout's directions hide no other action. */
Action keymap_command(const Keymap *keymap, const TermEvent *event);

/* What to bind so that the key just pressed does `action`. */
uint32_t keymap_key_for(const TermEvent *event, Action action);

/* The operands of `bind`, such as "p2:enter" and "reload", in any letter case. */
bool binding_parse(const char *key, const char *action, Binding *binding, SimError *error);
KeyName binding_key_name(Binding binding);
