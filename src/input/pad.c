/* Dead zones, thresholds and auto-repeat. */
#include "input/pad.h"

#define BIT(control) (UINT32_C(1) << (control))

enum { REPEAT_DELAY_US = 400000, REPEAT_GAP_US = 90000 };

/* An axis is let go well short of where it is pressed, so that a trembling finger presses once. */
enum { PULLED = 30, LEANT = 65, SLACK = 15 };

static const uint32_t menu_keys[PAD_CONTROLS] = {
    [PAD_A] = TERM_KEY_ENTER,
    [PAD_B] = TERM_KEY_ESCAPE,
    [PAD_X] = ' ',
    [PAD_Y] = TERM_KEY_TAB,
    [PAD_START] = TERM_KEY_ESCAPE,
    [PAD_LEFT_BUMPER] = TERM_KEY_PAGE_UP,
    [PAD_RIGHT_BUMPER] = TERM_KEY_PAGE_DOWN,
    [PAD_UP] = TERM_KEY_UP,
    [PAD_DOWN] = TERM_KEY_DOWN,
    [PAD_LEFT] = TERM_KEY_LEFT,
    [PAD_RIGHT] = TERM_KEY_RIGHT,
    [PAD_LEAN_UP] = TERM_KEY_UP,
    [PAD_LEAN_DOWN] = TERM_KEY_DOWN,
    [PAD_LEAN_LEFT] = TERM_KEY_LEFT,
    [PAD_LEAN_RIGHT] = TERM_KEY_RIGHT,
};

uint32_t pad_key_for(uint32_t key)
{
    for (PadControl button = 0; button < PAD_BUTTONS; button++) {
        if (menu_keys[button] == key)
            return pad_key(0, button);
    }
    return key;
}

static int percent(int axis)
{
    return axis * 100 / INT16_MAX;
}

/* The dead zone is round, so that no direction is favoured. */
static Vec2 direction(const int16_t axes[2], int dead_zone)
{
    const Vec2 push = vec(axes[0], axes[1]);

    return percent((int)vec_length(push)) > dead_zone ? vec_normalize(push) : vec(0.0f, 0.0f);
}

static uint32_t past(const Pad *pad, PadControl control, int axis, int threshold)
{
    return percent(axis) > threshold - (pad->down & BIT(control) ? SLACK : 0) ? BIT(control) : 0;
}

/* Only along the axis that it is nearer to, or one push would both choose and change. */
static uint32_t leaning(const Pad *pad, int x, int y)
{
    if (x * x > y * y)
        return past(pad, PAD_LEAN_LEFT, -x, LEANT) | past(pad, PAD_LEAN_RIGHT, x, LEANT);
    return past(pad, PAD_LEAN_UP, -y, LEANT) | past(pad, PAD_LEAN_DOWN, y, LEANT);
}

void pad_read(Pad *pad, const PadState *state, int dead_zone, int64_t now)
{
    const int16_t *axes = state->axes;
    const uint32_t down =
        state->buttons | leaning(pad, axes[AXIS_LEFT_X], axes[AXIS_LEFT_Y]) |
        past(pad, PAD_LEFT_TRIGGER, axes[AXIS_LEFT_TRIGGER], PULLED) |
        past(pad, PAD_RIGHT_TRIGGER, axes[AXIS_RIGHT_TRIGGER], PULLED) |
        (pad->present == (bool)state->present ? 0 : BIT(pad->present ? PAD_GONE : PAD_COME));

    for (PadControl control = 0; control < PAD_CONTROLS; control++) {
        if (!(down & pad->down & BIT(control))) {
            pad->repeat_at[control] = now + REPEAT_DELAY_US;
        } else if (now >= pad->repeat_at[control]) {
            pad->repeat_at[control] = now + REPEAT_GAP_US;
            pad->repeating |= BIT(control);
        }
    }
    pad->present = state->present;
    pad->down = down;
    pad->sticks = (Sticks){direction(axes + AXIS_LEFT_X, dead_zone),
                           direction(axes + AXIS_RIGHT_X, dead_zone)};
}

bool pad_next_event(Pad *pad, int number, TermEvent *event)
{
    const uint32_t changed = pad->down ^ pad->told, news = changed | pad->repeating;

    if (!news)
        return false;

    const PadControl control = (PadControl)__builtin_ctz(news);
    const uint32_t bit = BIT(control), key = pad_key(number, control);

    *event = (TermEvent){
        .kind = TERM_EVENT_KEY,
        .stroke = !(changed & bit)  ? STROKE_REPEAT
                  : pad->down & bit ? STROKE_PRESS
                                    : STROKE_RELEASE,
        .key = menu_keys[control] ? menu_keys[control] : key,
        .place = key,
        .will_release = true,
    };
    pad->told ^= changed & bit;
    pad->repeating &= ~bit;
    return true;
}
