/* From a pad's readings to keys and inputs; and a helper that doesn't answer. */
#include <stdlib.h>
#include <unistd.h>

#include "base/descriptor.h"
#include "devices/devices.h"
#include "input/controls.h"
#include "tests/unit/worlds.h"

enum { DEAD_ZONE = 25, MS = 1000, FAR = 32767 };

static Keymap keymap;
static Pad pad;
static TermEvent event;

static void reads(PadState state, int64_t ms)
{
    state.present = true;
    pad_read(&pad, &state, DEAD_ZONE, ms * MS);
}

static void expect(PadControl control, Stroke stroke)
{
    assert_true(pad_next_event(&pad, 1, &event));
    assert_int_equal(event.place, pad_key(1, control));
    assert_int_equal(event.stroke, stroke);
}

static void expect_nothing(void)
{
    assert_false(pad_next_event(&pad, 1, &event));
}

static int plug_in(void **state)
{
    (void)state;
    keymap_reset(&keymap);
    pad = (Pad){0};
    reads((PadState){0}, 0);
    expect(PAD_COME, STROKE_PRESS);
    reads((PadState){0}, 0);
    expect(PAD_COME, STROKE_RELEASE);
    return 0;
}

static void a_trembling_trigger_is_pulled_once_and_repeats(void **state)
{
    (void)state;
    reads((PadState){.axes[AXIS_RIGHT_TRIGGER] = 9000}, 0);
    expect_nothing();
    reads((PadState){.axes[AXIS_RIGHT_TRIGGER] = 11000}, 10);
    expect(PAD_RIGHT_TRIGGER, STROKE_PRESS);
    reads((PadState){.axes[AXIS_RIGHT_TRIGGER] = 9000}, 400);
    expect_nothing();
    reads((PadState){.axes[AXIS_RIGHT_TRIGGER] = 9000}, 420);
    expect(PAD_RIGHT_TRIGGER, STROKE_REPEAT);
    reads((PadState){.axes[AXIS_RIGHT_TRIGGER] = 4000}, 430);
    expect(PAD_RIGHT_TRIGGER, STROKE_RELEASE);
    expect_nothing();
}

static void a_button_is_a_key_in_menus_and_its_binding_in_play(void **state)
{
    Binding binding;

    (void)state;
    reads((PadState){.buttons = 1 << PAD_A, .axes = {-30000, 25000}}, 0);
    expect(PAD_A, STROKE_PRESS);
    assert_int_equal(event.key, TERM_KEY_ENTER);
    assert_int_equal(keymap_command(&keymap, &event), ACTION_NONE);
    assert_true(binding_parse("P2:Pad:A", "reload", &binding, NULL));
    assert_string_equal(binding_key_name(binding).text, "p2:pad:a");
    keymap_bind(&keymap, binding);
    assert_int_equal(keymap_lookup(&keymap, &event, 2).action, ACTION_RELOAD);
    assert_int_equal(keymap_lookup(&keymap, &event, 2).player, 1);
    assert_int_equal(keymap_lookup(&keymap, &event, 1).player, 0);
    expect(PAD_LEAN_LEFT, STROKE_PRESS);
    assert_int_equal(event.key, TERM_KEY_LEFT);
    assert_int_equal(keymap_lookup(&keymap, &event, 2).action, ACTION_NONE);
    expect_nothing();
}

static void the_sticks_move_and_aim_outside_the_dead_zone(void **state)
{
    const World *world = world_of(SIM_SURVIVAL);
    Controls controls = {.sticks = &pad.sticks, .pointing = true};
    const Viewport view = viewport_fit((Rect){0, 0, 48, 24});

    (void)state;
    reads((PadState){.axes = {5000, -6000, 6000, 5000}}, 0);

    SimInput input = controls_input(&controls, world, 0, &view, false);

    assert_true(input.move == SIM_MOVE_KEYS && input.aim == SIM_AIM_POINT && !input.keys);
    reads((PadState){.axes = {9000, -12000, -32768, 0}}, 0);
    controls_key(&controls, ACTION_FIRE, &(TermEvent){.will_release = true});
    input = controls_input(&controls, world, 0, &view, false);
    assert_true(input.move == SIM_MOVE_STICK && input.move_x == 19 / 32.0f &&
                input.move_y == -26 / 32.0f);
    assert_true(input.aim == SIM_AIM_OFFSET && input.aim_x == -120 && input.aim_y == 0);
    assert_int_equal(input.keys, SIM_KEY_FIRE);
    reads((PadState){0}, 0);
    input = controls_input(&controls, world, 0, &view, false);
    assert_true(input.move == SIM_MOVE_KEYS && input.aim_x == -120);
}

/* The test holds the far ends of the pipes, and this process stands for the helper's. */
static void a_stuck_helper_blocks_nothing_and_its_pads_go(void **state)
{
    const DeviceReport report = {clock_now(), true, {{true, .axes = {FAR}}}};
    int orders[2], reports[2];

    (void)state;
    assert_int_equal(pipe(orders) | pipe(reports), 0);
    descriptor_unblock(orders[1]);
    descriptor_unblock(reports[0]);

    Devices devices = {.helper = {getpid(), orders[1], reports[0]}};

    assert_int_equal(write(reports[1], &report, sizeof report), sizeof report);
    while (devices_next_event(&devices, true, DEAD_ZONE, &event))
        assert_int_not_equal(keymap_command(&keymap, &event), ACTION_MENU);
    assert_true(devices_sticks(&devices, 0, 1)->move.x == 1.0f);
    for (int volume = 0; volume < 5000; volume++)
        devices_play(&devices, &(Audible){0}, (Volumes){volume, 0});
    devices.reported_at -= 2000 * MS;
    while (devices_next_event(&devices, true, DEAD_ZONE, &event))
        continue;
    assert_int_equal(keymap_command(&keymap, &event), ACTION_MENU);
    assert_true(devices_sticks(&devices, 0, 1)->move.x == 0.0f);
}

#define TEST(name) cmocka_unit_test_setup(name, plug_in)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_trembling_trigger_is_pulled_once_and_repeats),
        TEST(a_button_is_a_key_in_menus_and_its_binding_in_play),
        TEST(the_sticks_move_and_aim_outside_the_dead_zone),
        TEST(a_stuck_helper_blocks_nothing_and_its_pads_go),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
