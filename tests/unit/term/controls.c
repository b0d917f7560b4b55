/* Keys and the mouse, on their way to the core's inputs. */
#include "tests/unit/unit.h"

#include <string.h>

#include "input/controls.h"
#include "input/taps.h"
#include "sim/array.h"

typedef struct {
    World world;
    Keymap keymap;
    Controls controls[SIM_MAX_PLAYERS];
    Viewport view;
    bool snap;
    int64_t now;
} Rig;

static Rig rig;

static int set_up(void **state)
{
    const SimSettings settings = sim_default_settings(SIM_SURVIVAL);

    (void)state;
    memset(&rig, 0, sizeof rig);
    world_start(&rig.world, &settings);
    rig.world.player[0].pos = vec(512, 512);
    keymap_reset(&rig.keymap);
    rig.view = viewport_fit((Rect){0, 0, 64, 32}); /* a cell is 16 by 32 */
    rig.snap = true;
    return 0;
}

static TermEvent plain(uint32_t key)
{
    return (TermEvent){.kind = TERM_EVENT_KEY, .key = key, .text = key < 127 ? key : 0};
}

static void send(TermEvent event)
{
    const Binding binding = keymap_lookup(&rig.keymap, &event, rig.world.settings.players);

    controls_key(&rig.controls[binding.player], binding.action, &event);
}

static void tap_after(int milliseconds, uint32_t key)
{
    TermEvent event = plain(key);

    event.at = rig.now += milliseconds * 1000;
    send(event);
}

static void tap(uint32_t key)
{
    tap_after(200, key);
}

static void stroke(uint32_t key, Stroke how)
{
    send((TermEvent){TERM_EVENT_KEY, how, key, .will_release = true});
}

static void mouse(Button button, Stroke how, int x, int y)
{
    controls_mouse(&rig.controls[0], &rig.view,
                   &(TermEvent){TERM_EVENT_MOUSE, how, .button = button, .x = x, .y = y});
}

static SimInput input_of(int player)
{
    return controls_input(&rig.controls[player], &rig.world, player, &rig.view, rig.snap);
}

static unsigned keys(void)
{
    return input_of(0).keys;
}

static void assert_aim(SimAim kind, int x, int y)
{
    const SimInput input = input_of(0);

    assert_int_equal(input.aim, kind);
    assert_float_equal(input.aim_x, x, 0);
    assert_float_equal(input.aim_y, y, 0);
}

static Creature *add_creature(int slot, float x, float y)
{
    slots_add(&rig.world.active.creatures, slot);
    rig.world.creatures[slot] =
        (Creature){.pos = {x, y}, .health = 10, .size = 50, .death_timer = ALIVE};
    return &rig.world.creatures[slot];
}

static void a_tap_keeps_going_until_a_turn_or_a_stop(void **state)
{
    (void)state;
    tap('w');
    assert_int_equal(keys(), SIM_KEY_UP);
    tap('w');
    assert_int_equal(keys(), SIM_KEY_UP);
    tap('c');
    assert_int_equal(keys(), SIM_KEY_DOWN | SIM_KEY_RIGHT);
    tap('x');
    assert_int_equal(keys(), 0);
}

static void held_keys_add_up_and_end_with_their_release(void **state)
{
    (void)state;
    stroke('w', STROKE_PRESS);
    stroke('a', STROKE_PRESS);
    assert_int_equal(keys(), SIM_KEY_UP | SIM_KEY_LEFT);
    stroke('w', STROKE_RELEASE);
    assert_int_equal(keys(), SIM_KEY_LEFT);
    controls_let_go(&rig.controls[0], true);
    assert_int_equal(keys(), 0);
}

static void a_press_between_two_ticks_counts_once(void **state)
{
    (void)state;
    stroke('d', STROKE_PRESS);
    stroke('d', STROKE_RELEASE);
    mouse(BUTTON_LEFT, STROKE_PRESS, 1, 1);
    mouse(BUTTON_LEFT, STROKE_RELEASE, 1, 1);
    tap('r');
    assert_int_equal(keys(), SIM_KEY_RIGHT | SIM_KEY_FIRE | SIM_KEY_RELOAD);
    assert_int_equal(keys(), 0);
}

static void a_right_click_walks_until_a_key_takes_over(void **state)
{
    (void)state;
    tap('a');
    mouse(BUTTON_RIGHT, STROKE_PRESS, 10, 5);

    const SimInput input = input_of(0);

    assert_int_equal(input.move, SIM_MOVE_WALK_TO);
    assert_int_equal(input.keys, 0);
    assert_float_equal(input.move_x, 168, 0);
    assert_float_equal(input.move_y, 176, 0);
    tap('x');
    assert_int_equal(input_of(0).move, SIM_MOVE_KEYS);
}

static void play_ticks(int count)
{
    for (int tick = 0; tick < count; tick++)
        sim_step(&rig.world, (SimInput[SIM_MAX_PLAYERS]){input_of(0), sim_idle_input()});
}

/* At 80x24 the middle of a cell can be further from a bonus than a walker's reach. */
static void a_right_click_on_a_bonus_collects_it(void **state)
{
    (void)state;
    rig.view = viewport_fit((Rect){0, 0, 48, 24});
    rig.world.bonuses[0] = (Bonus){BONUS_POINTS, 500, {532, 257}, 100.0f, 100.0f, false};
    mouse(BUTTON_RIGHT, STROKE_PRESS, 23, 6);
    play_ticks(4 * TICKS_PER_SECOND);
    assert_int_equal(rig.world.player[0].experience, 500);
}

static void a_walker_can_reload_and_walks_on(void **state)
{
    (void)state;
    mouse(BUTTON_RIGHT, STROKE_PRESS, 32, 0);
    play_ticks(TICKS_PER_SECOND);

    const Player *player = &rig.world.player[0];
    const float speed = player->move_speed;

    tap('r');
    play_ticks(1);
    assert_true(player->weapon.reload_timer > 0.0f);
    assert_true(player->move_speed >= speed);
    assert_int_equal(input_of(0).move, SIM_MOVE_WALK_TO);
}

static void a_right_click_passes_the_lesson_in_walking(void **state)
{
    const SimSettings settings = sim_default_settings(SIM_TUTORIAL);

    (void)state;
    world_start(&rig.world, &settings);
    play_ticks(12 * TICKS_PER_SECOND);
    assert_int_equal(rig.world.tutorial.stage, LESSON_WALKING);
    mouse(BUTTON_RIGHT, STROKE_PRESS, 50, 16);
    play_ticks(2 * TICKS_PER_SECOND);
    assert_int_equal(rig.world.tutorial.stage, LESSON_BONUSES);
}

static void a_tapped_arrow_fires_until_it_is_tapped_again(void **state)
{
    (void)state;
    assert_aim(SIM_AIM_OFFSET, 0, -120);
    tap(TERM_KEY_LEFT);
    assert_int_equal(keys(), SIM_KEY_FIRE);
    tap(TERM_KEY_DOWN);
    assert_int_equal(keys(), SIM_KEY_FIRE);
    tap(TERM_KEY_DOWN);
    assert_int_equal(keys(), 0);
    assert_aim(SIM_AIM_OFFSET, 0, 120);
}

static void an_arrow_snaps_within_an_eighth_of_a_half_turn(void **state)
{
    (void)state;
    tap(TERM_KEY_RIGHT);
    add_creature(0, 612, 512 + 43); /* 23.3 degrees off */
    assert_aim(SIM_AIM_OFFSET, 120, 0);
    add_creature(1, 912, 512);
    add_creature(2, 712.4f, 512 + 80.6f); /* 21.9 degrees off, and nearer */
    assert_aim(SIM_AIM_POINT, 712, 593);
    rig.snap = false;
    assert_aim(SIM_AIM_OFFSET, 120, 0);
}

static void the_mouse_snaps_to_a_creature_beside_its_cell(void **state)
{
    (void)state;
    add_creature(3, 181.2f, 170.7f);
    mouse(BUTTON_NONE, STROKE_REPEAT, 10, 5);
    assert_aim(SIM_AIM_POINT, 181, 171);
    rig.snap = false;
    assert_aim(SIM_AIM_POINT, 168, 176);
    mouse(BUTTON_NONE, STROKE_REPEAT, 75, 5); /* over the HUD */
    assert_aim(SIM_AIM_POINT, 1016, 176);
}

static void auto_aim_fires_at_the_nearest_living_creature_in_the_arena(void **state)
{
    (void)state;
    tap('f');
    add_creature(0, -20, 512);
    add_creature(1, 520, 512)->health = 0;
    assert_int_equal(keys(), 0);
    add_creature(2, 900, 900);
    add_creature(3, 300, 400);
    assert_int_equal(keys(), SIM_KEY_FIRE);
    assert_aim(SIM_AIM_POINT, 300, 400);
    stroke('f', STROKE_REPEAT);
    assert_int_equal(keys(), SIM_KEY_FIRE);
    tap('f');
    assert_int_equal(keys(), 0);
}

static void the_second_player_has_the_arrows(void **state)
{
    (void)state;
    rig.world.settings.players = 2;
    tap('a');
    tap(TERM_KEY_DOWN);
    tap('l');
    assert_int_equal(keys(), SIM_KEY_LEFT);
    assert_int_equal(input_of(1).keys, SIM_KEY_DOWN | SIM_KEY_FIRE);
}

static void auto_aim_takes_the_gun_from_whatever_had_it(void **state)
{
    for (int way = 0; way < 3; way++) {
        set_up(state);
        add_creature(0, 900, 900);
        if (way == 0)
            tap(TERM_KEY_UP);
        else if (way == 1)
            stroke(TERM_KEY_UP, STROKE_PRESS);
        else
            mouse(BUTTON_LEFT, STROKE_PRESS, 1, 1);
        tap('f');
        assert_aim(SIM_AIM_POINT, 900, 900);
        tap('f');
        assert_int_equal(keys(), 0);
    }
}

static void a_tapped_direction_ends_auto_aim_and_a_held_one_borrows_the_gun(void **state)
{
    (void)state;
    add_creature(0, 900, 900);
    tap('f');
    stroke(TERM_KEY_UP, STROKE_PRESS);
    assert_aim(SIM_AIM_OFFSET, 0, -120);
    stroke(TERM_KEY_UP, STROKE_RELEASE);
    tap('w');
    assert_aim(SIM_AIM_POINT, 900, 900);
    tap(TERM_KEY_LEFT);
    assert_aim(SIM_AIM_OFFSET, -120, 0);
    assert_false(rig.controls[0].auto_aim);
    tap(TERM_KEY_LEFT);
    assert_int_equal(keys(), SIM_KEY_UP);
}

static void a_click_takes_the_gun_from_a_direction(void **state)
{
    (void)state;
    tap(TERM_KEY_UP);
    mouse(BUTTON_LEFT, STROKE_PRESS, 10, 5);
    assert_aim(SIM_AIM_POINT, 168, 176);
    stroke(TERM_KEY_UP, STROKE_PRESS);
    assert_aim(SIM_AIM_OFFSET, 0, -120);
    mouse(BUTTON_LEFT, STROKE_PRESS, 10, 5);
    assert_aim(SIM_AIM_POINT, 168, 176);
}

/* How many times a toggling key acts, when it arrives at these milliseconds. */
static int toggles(const int *times, int count)
{
    const TermEvent key = plain('p');
    TermEvent late;
    Taps taps = {0};
    int acted = 0;

    for (int i = 0; i < count; i++) {
        acted += taps_release(&taps, &key, times[i] * 1000LL, &late);
        acted += taps_admit(&taps, &key, true, times[i] * 1000LL);
    }
    return acted + taps_release(&taps, NULL, INT32_MAX, &late);
}

static void auto_repeat_never_toggles_and_a_double_tap_does(void **state)
{
    (void)state;
    assert_int_equal(toggles((int[]){0, 660, 700, 740, 780}, 5), 1);
    assert_int_equal(toggles((int[]){0, 250, 340, 430}, 4), 1);
    assert_int_equal(toggles((int[]){0, 180}, 2), 2);
    assert_int_equal(toggles((int[]){0, 500, 533, 566, 900}, 5), 2);
    assert_int_equal(toggles((int[]){0, 2000}, 2), 2);
    assert_int_equal(toggles((int[]){0, 70}, 2), 2);
    assert_int_equal(toggles((int[]){0, 0}, 2), 2);
    assert_int_equal(toggles((int[]){0, 0, 0, 0, 30, 60}, 6), 1); /* held, behind a slow link */
}

static void what_a_terminal_says_of_a_stroke_is_believed_at_any_pace(void **state)
{
    (void)state;
    for (int will_release = 0; will_release < 2; will_release++) {
        TermEvent key = {TERM_EVENT_KEY, .key = 'f', .will_release = will_release};
        Taps taps = {0};

        for (int now = 0; now < 3; now++) {
            key.stroke = STROKE_PRESS;
            assert_true(taps_admit(&taps, &key, true, now));
            key.stroke = STROKE_REPEAT;
            assert_false(taps_admit(&taps, &key, true, now));
            assert_int_equal(taps_deadline(&taps), -1);
            key.stroke = STROKE_RELEASE;
            taps_admit(&taps, &key, true, now);
        }
    }
}

static void a_tap_kept_back_comes_before_the_next_key(void **state)
{
    const TermEvent first = plain('f'), next = plain('w');
    TermEvent late;
    Taps taps = {0};

    (void)state;
    assert_true(taps_admit(&taps, &first, true, 0));
    assert_false(taps_admit(&taps, &first, true, 300000));
    assert_true(taps_release(&taps, &next, 310000, &late));
    assert_int_equal(late.key, 'f');
}

#define TEST(name) cmocka_unit_test_setup(name, set_up)

static void two_ways_tapped_together_make_the_diagonal(void **state)
{
    enum { W = SIM_KEY_UP, A = SIM_KEY_LEFT, S = SIM_KEY_DOWN, D = SIM_KEY_RIGHT };
    static const struct {
        int after_ms;
        char key;
        unsigned keys;
    } taps[] = {
        {500, 'w', W}, {30, 'd', W | D}, {500, 'a', A}, {0, 's', S | A},  /* in either order */
        {500, 'w', W}, {150, 'd', D},    {30, 'a', A},  {30, 'e', W | D}, /* not these */
        {500, 's', S}, {30, 'd', S | D}, {500, 'd', D}, {33, 'd', S | D}, /* both held */
        {500, 'd', D}, {500, 'd', D},    {33, 'd', D},                    /* then one alone */
        {500, 'w', W}, {20, 'x', 0},     {20, 'd', D},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(taps); i++) {
        tap_after(taps[i].after_ms, taps[i].key);
        assert_int_equal(keys(), taps[i].keys);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_tap_keeps_going_until_a_turn_or_a_stop),
        TEST(two_ways_tapped_together_make_the_diagonal),
        TEST(held_keys_add_up_and_end_with_their_release),
        TEST(a_press_between_two_ticks_counts_once),
        TEST(a_right_click_walks_until_a_key_takes_over),
        TEST(a_right_click_on_a_bonus_collects_it),
        TEST(a_walker_can_reload_and_walks_on),
        TEST(a_right_click_passes_the_lesson_in_walking),
        TEST(a_tapped_arrow_fires_until_it_is_tapped_again),
        TEST(an_arrow_snaps_within_an_eighth_of_a_half_turn),
        TEST(the_mouse_snaps_to_a_creature_beside_its_cell),
        TEST(auto_aim_fires_at_the_nearest_living_creature_in_the_arena),
        TEST(the_second_player_has_the_arrows),
        TEST(auto_aim_takes_the_gun_from_whatever_had_it),
        TEST(a_tapped_direction_ends_auto_aim_and_a_held_one_borrows_the_gun),
        TEST(a_click_takes_the_gun_from_a_direction),
        TEST(what_a_terminal_says_of_a_stroke_is_believed_at_any_pace),
        TEST(auto_repeat_never_toggles_and_a_double_tap_does),
        TEST(a_tap_kept_back_comes_before_the_next_key),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
