/* A gamepad: its buttons become keys, and its sticks directions. Pure. */
#pragma once

#include "sim/vec.h"
#include "term/keys.h"

enum { PADS = 2 };

/* Those before the triggers are in SDL's order, as are the axes. */
typedef enum {
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_LEFT_BUMPER,
    PAD_RIGHT_BUMPER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_BUTTONS,               /* those above can be bound */
    PAD_LEAN_UP = PAD_BUTTONS, /* the left stick, for menus */
    PAD_LEAN_DOWN,
    PAD_LEAN_LEFT,
    PAD_LEAN_RIGHT,
    PAD_COME, /* pressed by plugging it in */
    PAD_GONE, /* and by unplugging it */
    PAD_CONTROLS,
} PadControl;

enum {
    AXIS_LEFT_X,
    AXIS_LEFT_Y,
    AXIS_RIGHT_X,
    AXIS_RIGHT_Y,
    AXIS_LEFT_TRIGGER,
    AXIS_RIGHT_TRIGGER,
    AXES
};

/* As it is read. All zero is no pad. */
typedef struct {
    uint16_t present;
    uint16_t buttons; /* a bit for each PadControl before the triggers */
    int16_t axes[AXES];
} PadState;

/* Each is of length 1, or zero within the dead zone. */
typedef struct {
    Vec2 move, aim;
} Sticks;

/* All zero is no pad. The sets have a bit for each PadControl. */
typedef struct {
    bool present;
    Sticks sticks;
    uint32_t down, told, repeating;
    int64_t repeat_at[PAD_CONTROLS];
} Pad;

enum { FIRST_PAD_KEY = TERM_KEY_F12 + 1 };

/* What stands for a control in a Binding, and in a TermEvent's `place`. */
static inline uint32_t pad_key(int pad, PadControl control)
{
    return FIRST_PAD_KEY + pad * PAD_CONTROLS + control;
}

static inline bool key_is_pad(uint32_t key)
{
    return key >= FIRST_PAD_KEY && key < pad_key(PADS, 0);
}

static inline int pad_of(uint32_t key)
{
    return (int)(key - FIRST_PAD_KEY) / PAD_CONTROLS;
}

static inline PadControl pad_control_of(uint32_t key)
{
    return (PadControl)((key - FIRST_PAD_KEY) % PAD_CONTROLS);
}

static inline bool pad_has_gone(const TermEvent *event)
{
    return key_is_pad(event->place) && pad_control_of(event->place) == PAD_GONE &&
           event->stroke == STROKE_PRESS;
}

/* The first pad's button that stands for a key in menus, or else that key. */
uint32_t pad_key_for(uint32_t key);

/* `dead_zone` is in percent of a stick's reach. A button repeats only if readings keep coming. */
void pad_read(Pad *pad, const PadState *state, int dead_zone, int64_t now);

/*
 * The next thing that pad `number` has done, as from a keyboard that reports releases. The event's
 * `key` is the one that the control stands for in a menu, if any.
 */
bool pad_next_event(Pad *pad, int number, TermEvent *event);
