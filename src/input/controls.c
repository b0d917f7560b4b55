/* Both ways of moving, and the three ways of aiming. */
#include "input/controls.h"

#include "base/clamp.h"
#include "render/arena/canvas.h"
#include "sim/queries.h"

/* Only a player's own actions have a bit. */
#define BIT(action) ((action) < ACTION_PERKS ? UINT32_C(1) << (action) : 0)
_Static_assert(ACTION_PERKS <= 32, "a set of a player's actions is one word");

enum { DIRECTIONS = 8, ALL_DIRECTIONS = (1 << DIRECTIONS) - 1 };

#define MOVING ((uint32_t)ALL_DIRECTIONS << ACTION_UP)
#define FIRING ((uint32_t)ALL_DIRECTIONS << ACTION_FIRE_UP)

#define UP_OR_DOWN (BIT(ACTION_UP) | BIT(ACTION_DOWN))
#define SIDEWAYS (BIT(ACTION_LEFT) | BIT(ACTION_RIGHT))

/* Two fingers that mean to land together do so within this, and a held key repeats as fast. */
enum { TOGETHER_US = 90000 };

static const float KEY_AIM_REACH = 120.0f;
static const float ARRIVED = 20.0f;          /* the rules stop a walker this near */
static const float STICK_STEPS = 32.0f;      /* few, to keep a recording small */
static const float SNAP_COSINE = 0.9238795f; /* of 22.5 degrees */

static const uint8_t direction_keys[DIRECTIONS] = {
    SIM_KEY_UP,
    SIM_KEY_LEFT,
    SIM_KEY_DOWN,
    SIM_KEY_RIGHT,
    SIM_KEY_UP | SIM_KEY_LEFT,
    SIM_KEY_UP | SIM_KEY_RIGHT,
    SIM_KEY_DOWN | SIM_KEY_LEFT,
    SIM_KEY_DOWN | SIM_KEY_RIGHT,
};

/* The SimKey bits of the eight actions from `first`. */
static uint8_t keys_of(uint32_t actions, Action first)
{
    uint8_t keys = 0;

    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (actions & BIT(first + direction))
            keys |= direction_keys[direction];
    }
    return keys;
}

static Vec2 direction_of(uint8_t keys)
{
    return vec_normalize(vec((float)(!!(keys & SIM_KEY_RIGHT) - !!(keys & SIM_KEY_LEFT)),
                             (float)(!!(keys & SIM_KEY_DOWN) - !!(keys & SIM_KEY_UP))));
}

/* Whole units keep a recording small. Adding zero turns -0 into 0. */
static Vec2 rounded(Vec2 point)
{
    return vec(roundf(point.x) + 0.0f, roundf(point.y) + 0.0f);
}

bool controls_toggles(Action action, const TermEvent *event)
{
    return action == ACTION_AUTO_AIM || (BIT(action) & FIRING && !event->will_release);
}

/*
 * A tap replaces the last of its kind. Tapping the same way to fire again stops firing. A direction
 * that is tapped lasts, so it ends auto-aim; one that is held only borrows the gun.
 */
static void latch(Controls *controls, uint32_t bit)
{
    const uint32_t kind = bit & MOVING ? MOVING : FIRING;
    const bool again = bit & FIRING & controls->latched;

    controls->latched = (controls->latched & ~kind) | (again ? 0 : bit);
    controls->held &= ~kind;
    controls->auto_aim &= kind != FIRING;
}

/*
 * Two ways tapped together make the diagonal. If both stay down, only the later repeats: its first
 * repeat can't be told from a tap, but the next can, and brings the diagonal back.
 */
static uint32_t way_tapped(Controls *controls, uint32_t bit, int64_t now)
{
    const bool together = now - controls->tapped_at <= TOGETHER_US;
    const uint32_t pair = controls->tapped | bit;

    if (bit != controls->tapped)
        controls->chord = pair & UP_OR_DOWN && pair & SIDEWAYS && together ? pair : 0;
    else if (!together && (controls->latched & MOVING) != controls->chord)
        controls->chord = 0;
    controls->tapped = bit;
    controls->tapped_at = now;
    return together && controls->chord ? controls->chord : bit;
}

static void press(Controls *controls, Action action, const TermEvent *event)
{
    const uint32_t bit = BIT(action) & MOVING && !event->will_release
                             ? way_tapped(controls, BIT(action), event->at)
                             : BIT(action);

    if (action == ACTION_STOP)
        controls->tapped = 0;
    if (bit & MOVING || action == ACTION_STOP) {
        controls->walking = false;
        controls->latched &= ~MOVING;
    }
    if (bit & FIRING)
        controls->pointing = false;
    if (event->will_release) {
        controls->latched &= bit & FIRING ? ~FIRING : UINT32_MAX;
        controls->held |= bit;
        controls->struck |= bit;
    } else if (bit & (MOVING | FIRING)) {
        latch(controls, bit);
    } else {
        controls->struck |= bit;
    }
}

/* On or off, it is the latest word on what the gun does. */
static void turn_auto_aim(Controls *controls)
{
    controls->auto_aim = !controls->auto_aim;
    controls->latched &= ~FIRING;
    if (controls->auto_aim) {
        controls->held &= ~FIRING;
        controls->struck &= ~FIRING;
        controls->trigger = controls->clicked = false;
    }
}

void controls_key(Controls *controls, Action action, const TermEvent *event)
{
    if (event->stroke == STROKE_RELEASE)
        controls->held &= ~BIT(action);
    else if (action == ACTION_AUTO_AIM && event->stroke == STROKE_PRESS)
        turn_auto_aim(controls);
    else if (action != ACTION_NONE && action != ACTION_AUTO_AIM && action < ACTION_PERKS)
        press(controls, action, event);
}

/* Outside the arena, the pointer stands for the nearest cell inside. */
static void pointed_cell(const Controls *controls, const Viewport *view, int *x, int *y)
{
    *x = clamp(controls->pointer_x, view->area.x, view->area.x + view->area.width - 1);
    *y = clamp(controls->pointer_y, view->area.y, view->area.y + view->area.height - 1);
}

void controls_mouse(Controls *controls, const Viewport *view, const TermEvent *event)
{
    const bool down = event->stroke != STROKE_RELEASE;
    int x, y;

    controls->pointer_x = event->x;
    controls->pointer_y = event->y;
    controls->pointing = true;
    if (event->button == BUTTON_LEFT) {
        controls->trigger = down;
        controls->clicked |= down;
        controls->latched &= ~FIRING;
        controls->held &= event->stroke == STROKE_PRESS ? ~FIRING : UINT32_MAX;
    } else if (event->button == BUTTON_RIGHT && down) {
        pointed_cell(controls, view, &x, &y);
        controls->destination = rounded(viewport_point(view, x, y));
        controls->walking = controls->sent_off = true;
        controls->latched &= ~MOVING;
    } else if (event->button == BUTTON_NONE) {
        controls->trigger = false; /* it was let go outside the window */
    }
}

void controls_let_go(Controls *controls, bool stop)
{
    controls->held = controls->struck = 0;
    controls->trigger = controls->clicked = false;
    if (stop) {
        controls->latched = 0;
        controls->walking = false;
    }
}

static bool is_target(const Creature *creature)
{
    const Vec2 pos = creature->pos;

    return creature->health > 0.0f && pos.x >= 0.0f && pos.x <= ARENA_SIZE && pos.y >= 0.0f &&
           pos.y <= ARENA_SIZE;
}

/* The nearest living creature in the arena; if `along` isn't NULL, the nearest roughly that way. */
static int nearest_target(const World *world, Vec2 from, const Vec2 *along)
{
    float least = INFINITY;
    int nearest = NO_SLOT;

    FOR_EACH_SLOT (slot, &world->active.creatures) {
        const Vec2 offset = vec_sub(world->creatures[slot].pos, from);
        const float distance = vec_length(offset);

        if (distance < least && is_target(&world->creatures[slot]) &&
            (!along || offset.x * along->x + offset.y * along->y >= distance * SNAP_COSINE)) {
            least = distance;
            nearest = slot;
        }
    }
    return nearest;
}

static void set_aim(SimInput *input, SimAim kind, Vec2 aim)
{
    const Vec2 point = rounded(aim);

    input->aim = (uint8_t)kind;
    input->aim_x = point.x;
    input->aim_y = point.y;
}

/* Up, until a key has said otherwise. */
static void aim_ahead(Controls *controls, SimInput *input)
{
    if (vec_length(controls->facing) == 0.0f)
        controls->facing = direction_of(SIM_KEY_UP);
    set_aim(input, SIM_AIM_OFFSET, vec_scale(controls->facing, KEY_AIM_REACH));
}

/* Each of these aims without help, and returns the creature that was probably meant. */

static int aim_by_keys(Controls *controls, const World *world, int player, uint8_t keys,
                       SimInput *input)
{
    if (vec_length(direction_of(keys)) > 0.0f) /* opposite keys leave the aim where it was */
        controls->facing = direction_of(keys);
    aim_ahead(controls, input);
    return nearest_target(world, world->player[player].pos, &controls->facing);
}

static int aim_by_mouse(const Controls *controls, const World *world, const Viewport *view,
                        SimInput *input)
{
    int x, y;

    pointed_cell(controls, view, &x, &y);
    set_aim(input, SIM_AIM_POINT, viewport_point(view, x, y));
    return viewport_creature_at(view, world, x, y);
}

/* Firing by hand comes before auto-aim, which comes before merely pointing. */
static void aim(Controls *controls, const World *world, int player, const Viewport *view, bool snap,
                SimInput *input)
{
    const uint32_t actions = controls->held | controls->latched | controls->struck;
    const uint8_t arrows = keys_of(actions, ACTION_FIRE_UP);
    bool firing = arrows || actions & BIT(ACTION_FIRE) || controls->trigger || controls->clicked;
    int target = NO_SLOT;

    if (arrows || (firing && !controls->pointing))
        target = aim_by_keys(controls, world, player, arrows, input);
    else if (controls->pointing)
        target = aim_by_mouse(controls, world, view, input);
    else
        aim_ahead(controls, input);
    if (!snap)
        target = NO_SLOT;
    if (!firing && controls->auto_aim) {
        target = nearest_target(world, world->player[player].pos, NULL);
        firing = target != NO_SLOT;
    }
    if (target != NO_SLOT && isfinite(vec_length(world->creatures[target].pos)))
        set_aim(input, SIM_AIM_POINT, world->creatures[target].pos);
    input->keys |= firing ? SIM_KEY_FIRE : 0;
}

/* A bonus is drawn three cells wide, and the middle of one may be out of its reach. */
static Vec2 destination_meant(const World *world, const Viewport *view, Vec2 clicked)
{
    const Spot cell = viewport_spot(view, clicked);
    float least = INFINITY;
    Vec2 meant = clicked;

    for (const Bonus *bonus = world->bonuses; bonus < world->bonuses + MAX_BONUSES; bonus++) {
        const Spot spot = viewport_spot(view, bonus->pos);
        const float distance = vec_distance(bonus->pos, clicked);

        if (bonus_is_lying(bonus) && distance < least &&
            rect_holds((Rect){cell.x - 1, cell.y, 3, 1}, spot.x, spot.y)) {
            least = distance;
            meant = rounded(bonus->pos);
        }
    }
    return meant;
}

/* The tutorial waits for a key of a direction, however the player moves. */
static uint8_t key_for_lesson(const World *world)
{
    return world->settings.mode == SIM_TUTORIAL && world->tutorial.stage == LESSON_WALKING
               ? SIM_KEY_UP
               : 0;
}

/* The rules ignore the reload key of one who walks to a point, so that is sent with a stick. */
static void walk(const Controls *controls, const World *world, int player, SimInput *input)
{
    const Vec2 way = vec_sub(controls->destination, world->player[player].pos);
    const bool on_the_way = vec_length(way) > ARRIVED;
    const bool reloads = input->keys & SIM_KEY_RELOAD;
    const Vec2 stick = on_the_way ? rounded(way) : vec(0.0f, 0.0f);
    const Vec2 move = reloads ? vec_normalize(stick) : controls->destination;

    input->move = reloads ? SIM_MOVE_STICK : SIM_MOVE_WALK_TO;
    input->move_x = move.x;
    input->move_y = move.y;
    input->keys |= on_the_way ? key_for_lesson(world) : 0;
}

/* A stick that is pushed takes over from the mouse, and from whatever was tapped. */
static void follow_sticks(Controls *controls, const World *world, SimInput *input)
{
    const Sticks *sticks = controls->sticks;
    const Vec2 steps = rounded(vec_scale(sticks->move, STICK_STEPS));

    if (vec_length(sticks->aim) > 0.0f) {
        controls->facing = sticks->aim;
        controls->pointing = false;
        controls->latched &= ~FIRING;
    }
    if (vec_length(steps) > 0.0f) {
        controls->walking = false;
        controls->latched &= ~MOVING;
        input->move = SIM_MOVE_STICK;
        input->move_x = steps.x / STICK_STEPS;
        input->move_y = steps.y / STICK_STEPS;
        input->keys |= key_for_lesson(world);
    }
}

SimInput controls_input(Controls *controls, const World *world, int player, const Viewport *view,
                        bool snap)
{
    SimInput input = sim_idle_input();

    if (controls->sticks)
        follow_sticks(controls, world, &input);

    const uint32_t actions = controls->held | controls->latched | controls->struck;

    if (controls->sent_off)
        controls->destination = destination_meant(world, view, controls->destination);
    input.keys |= actions & BIT(ACTION_RELOAD) ? SIM_KEY_RELOAD : 0;
    if (controls->walking)
        walk(controls, world, player, &input);
    else
        input.keys |= keys_of(actions, ACTION_UP);
    aim(controls, world, player, view, snap, &input);
    controls->struck = 0;
    controls->clicked = controls->sent_off = false;
    return input;
}
