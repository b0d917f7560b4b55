/* Figures worked out from the rules: the generator, time, levels, spawning and scoring. */
#include "tests/unit/worlds.h"

#include "sim/array.h"
#include "sim/queries.h"
#include "sim/rng.h"

static void the_generator_is_microsofts(void **state)
{
    static const int32_t draws[] = {41, 18467, 6334, 26500, 19169};
    World *world = world_of(SIM_SURVIVAL);

    (void)state;
    assert_int_equal(world->rng_calls, 5493);
    assert_int_equal(world->rng_state, 221465972);
    world->rng_state = 1;
    for (int i = 0; i < COUNT_OF(draws); i++)
        assert_int_equal(rng_draw(world, DRAW_FRAME), draws[i]);
}

/* Three runs of the original program, recorded with Frida. */
static void the_generator_agrees_with_the_original(void **state)
{
    static const struct {
        SimMode mode;
        int32_t quest;
        uint32_t seed;
        int ticks;
        uint32_t rng_state;
    } runs[] = {
        {SIM_RUSH, 1, 2771571180, 0, 2090501283},
        {SIM_SURVIVAL, 1, 3651648305, 0, 3852145380},
        {SIM_QUEST, 23, 225510529, 62, 3318548289},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(runs); i++) {
        SimSettings settings = sim_default_settings(runs[i].mode);

        settings.quest = runs[i].quest;
        settings.seed = runs[i].seed;

        World *world = world_from(settings);

        step(world, runs[i].ticks);
        assert_int_equal(world->rng_state, runs[i].rng_state);
    }
}

static void slow_motions_multiply(void **state)
{
    World *world = world_of(SIM_SURVIVAL);

    (void)state;
    poke(world, "perk reflex_boosted");
    poke(world, "set reflex_boost_timer 0.5");
    poke(world, "set time_scale_active 1");
    step(world, 1);
    assert_same_float(world->clock.dt, 0.016666668f);
    assert_same_float(world->clock.dt_outer, 0.015000001f);
    assert_same_float(world->clock.time_scale, 0.65f);
    assert_same_float(world->clock.dt_sim, 0.00975f);
    assert_same_float(world->clock.dt_move, 0.009000001f);
    assert_int_equal(world->clock.dt_ms, 16);
    assert_int_equal(world->clock.dt_outer_ms, 15);
    assert_int_equal(world->clock.dt_sim_ms, 9);
}

static void milliseconds_are_truncated_and_frames_capped(void **state)
{
    World *world = world_of(SIM_SURVIVAL);

    (void)state;
    step(world, 60);
    assert_int_equal(world->elapsed_ms, 960);
    assert_int_equal(world->clock.game_time_ms, 944);
    poke(world, "dt 250");
    step(world, 1);
    assert_int_equal(world->elapsed_ms, 1060);
    poke(world, "dt 6.944"); /* a second at 144 Hz */
    step(world, 144);
    assert_int_equal(world->elapsed_ms, 1060 + 144 * 6);
}

static void levels_follow_the_x87_power(void **state)
{
    static const int32_t thresholds[][2] = {
        {1, 2000}, {2, 4482}, {3, 8224}, {4, 13125}, {5, 19119}, {107, 4497666}, {500, 72135976},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(thresholds); i++)
        assert_int_equal(level_threshold(thresholds[i][0]), thresholds[i][1]);
    assert_int_equal(level_threshold(3295), INT32_MAX);
}

static void the_run_down_is_31_more_ticks(void **state)
{
    World *world = world_of(SIM_SURVIVAL);

    (void)state;
    poke(world, "set player.health 0");
    while (world->outcome == OUTCOME_RUNNING)
        step(world, 1);
    assert_int_equal(world->outcome, OUTCOME_GAME_OVER);
    step(world, 30);
    assert_false(world_finished(world));
    step(world, 1);
    assert_true(world_finished(world));
}

/* Creatures appear on just these ticks, this many at a time. */
static void assert_schedule(World *world, const int (*schedule)[2], int entries)
{
    for (int i = 0, total = 0; i < entries; i++) {
        step(world, schedule[i][0] - 1 - world->tick);
        assert_int_equal(count_creatures(world), total);
        step(world, 1);
        total += schedule[i][1];
        assert_int_equal(count_creatures(world), total);
    }
}

static void each_mode_spawns_on_time(void **state)
{
    SimSettings two = sim_default_settings(SIM_SURVIVAL);

    (void)state;
    two.players = 2;
    assert_schedule(world_of(SIM_SURVIVAL), (const int[][2]){{1, 1}, {32, 1}, {63, 1}, {94, 1}}, 4);
    assert_schedule(world_from(two), (const int[][2]){{1, 1}, {16, 1}, {32, 1}, {47, 1}}, 4);
    assert_schedule(world_of(SIM_RUSH), (const int[][2]){{1, 2}, {16, 2}, {32, 2}, {47, 2}}, 4);
    assert_schedule(world_of(SIM_TYPO), (const int[][2]){{1, 2}, {219, 2}}, 2);
    assert_schedule(world_of(SIM_QUEST), (const int[][2]){{32, 1}, {157, 2}, {407, 3}}, 3);
}

static void late_survival_spawns_extras(void **state)
{
    World *world = world_of(SIM_SURVIVAL);

    (void)state;
    poke(world, "set elapsed_ms 907200"); /* a gap of -4: three creatures for each millisecond */
    step(world, 1);
    assert_int_equal(count_creatures(world), 48);
}

static void the_tutorial_waits_for_its_lessons(void **state)
{
    World *world = world_of(SIM_TUTORIAL);

    (void)state;
    step(world, 62);
    assert_int_equal(world->tutorial.stage, -1);
    step(world, 1);
    assert_int_equal(world->tutorial.stage, LESSON_WELCOME);
    step(world, 1000);
    assert_int_equal(world->tutorial.stage, LESSON_WALKING);
    step_holding(world, 1, SIM_KEY_UP);
    assert_int_equal(world->bonuses[1].amount, 1000);
    assert_int_equal(count_creatures(world), 0);
}

static void a_rings_head_knows_its_health_but_a_dens_does_not(void **state)
{
    World *world = world_of(SIM_SURVIVAL);

    (void)state;
    poke(world, "spawn alien_ring 100 100");
    poke(world, "spawn guarded_lizard_den 900 900");
    assert_same_float(world->creatures[0].max_health, 200.0f);
    assert_same_float(world->creatures[9].max_health, 0.0f);
}

static void a_quest_scores_its_time_less_bonuses(void **state)
{
    SimSettings settings = sim_default_settings(SIM_QUEST);

    (void)state;
    settings.players = 2;

    World *world = world_from(settings);

    poke(world, "set quest_timeline_ms 30000");
    poke(world, "set perk_pending_count 2");
    poke(world, "set player[0].health 80.9");
    poke(world, "set player[1].health 10.5");
    assert_int_equal(quest_time(world).final, 30000 - 2000 - 4000 - 525);
    poke(world, "set player[1].health -10");
    assert_int_equal(quest_time(world).final, 30000 - 2000 - 4000 + 500);
    poke(world, "set quest_timeline_ms 5500");
    assert_int_equal(quest_time(world).final, 1);
    poke(world, "set quest_timeline_ms 5499");
    assert_int_equal(quest_time(world).final, -1);
}

static void a_gate_stops_what_it_should(void **state)
{
    static const struct {
        const char *gate;
        int32_t dt_sim_ms, play_time_ms;
        bool audio_runs, creatures_act, player_acts;
    } gates[] = {
        {"console open", 16, 0, true, true, false},
        {"pause on", 0, 16, true, false, false},
        {"freeze on", 0, 0, false, true, true},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(gates); i++) {
        World *world = world_of(SIM_SURVIVAL);

        poke(world, "spawn green_alien 512 537");
        poke(world, "give pistol");
        poke(world, gates[i].gate);
        step_holding(world, 1, SIM_KEY_FIRE | SIM_KEY_UP);
        assert_same_float(world->clock.dt_sim, 0.0f);
        assert_same_float(world->player[0].pos.y, 512.0f);
        assert_int_equal(world->elapsed_ms, 0);
        assert_int_equal(world->clock.dt_sim_ms, gates[i].dt_sim_ms);
        assert_int_equal(world->clock.play_time_ms, gates[i].play_time_ms);
        assert_int_equal(world->clock.dt_audio > 0.0f, gates[i].audio_runs);
        assert_same_float(world->player[0].health, gates[i].creatures_act ? 96.0f : 100.0f);
        assert_int_equal(world->shots_fired, gates[i].player_acts);
    }
}

static void a_bite_names_the_biter(void **state)
{
    World *world = world_of(SIM_SURVIVAL);
    char text[128] = "";

    (void)state;
    poke(world, "spawn green_alien 512 537");
    step(world, 1);
    for (int i = 0; i < world->journal.event_count; i++) {
        if (world->journal.events[i].kind == EVENT_HURT)
            event_describe(&world->journal.events[i], text, sizeof text);
    }
    assert_string_equal(text, "player 0 lost 4 health to a bite from creature 0 (alien)");
}

/* Both are a second from reloaded, and only player two presses fire. */
static const Player *after_a_press(int32_t rules, const char *command)
{
    static World world;
    SimSettings settings = sim_default_settings(SIM_SURVIVAL);
    SimInput inputs[] = {sim_idle_input(), sim_idle_input()};

    settings.players = 2;
    world_start_under(&world, &settings, rules);
    poke(&world, "perk anxious_loader");
    poke(&world, command);
    world.player[0].weapon.reload_timer = world.player[1].weapon.reload_timer = 1.0f;
    inputs[1].keys = SIM_KEY_FIRE;
    sim_step(&world, inputs);
    return world.player;
}

static void the_first_living_player_takes_the_fire_press(void **state)
{
    const float hurried = 0.93333334f, unhurried = 0.98333335f;
    const Player *players = after_a_press(RULES_NEWEST, "set player[0].health 100");

    (void)state;
    assert_same_float(players[0].weapon.reload_timer, hurried);
    assert_same_float(players[1].weapon.reload_timer, unhurried);
    players = after_a_press(RULES_NEWEST, "set player[0].health 0");
    assert_same_float(players[0].weapon.reload_timer, 1.0f);
    assert_same_float(players[1].weapon.reload_timer, hurried);
    players = after_a_press(RULES_1_0_0, "set player[0].health 100");
    assert_same_float(players[0].weapon.reload_timer, unhurried);
    assert_same_float(players[1].weapon.reload_timer, hurried);
    assert_int_equal(world_of(SIM_SURVIVAL)->rules, RULES_NEWEST);
}

/* The timer, a second from reloaded, after one tick past a gate. `keys`: before, under, under. */
static float after_a_gate(int32_t rules, const char *shut, const char *open, const uint8_t keys[3])
{
    World *world = world_of(SIM_SURVIVAL);

    world_start_under(world, &world->settings, rules);
    poke(world, "perk anxious_loader");
    step_holding(world, 1, keys[0]);
    poke(world, shut);
    step_holding(world, 1, keys[1]);
    step_holding(world, 1, keys[2]);
    poke(world, open);
    poke(world, "set player.reload_timer 1");
    step_holding(world, 1, SIM_KEY_FIRE);
    return world->player[0].weapon.reload_timer;
}

static void the_fire_latch_stands_still_under_the_gates(void **state)
{
    static const char *const gates[][2] = {{"pause on", "pause off"},
                                           {"console open", "console close"}};
    static const uint8_t pressed[] = {0, SIM_KEY_FIRE, SIM_KEY_FIRE},
                         let_go[] = {SIM_KEY_FIRE, 0, 0};
    const float hurried = 0.93333334f, unhurried = 0.98333335f;

    (void)state;
    for (int i = 0; i < COUNT_OF(gates); i++) {
        assert_same_float(after_a_gate(RULES_NEWEST, gates[i][0], gates[i][1], pressed), hurried);
        assert_same_float(after_a_gate(RULES_NEWEST, gates[i][0], gates[i][1], let_go), unhurried);
        for (int32_t rules = RULES_1_0_0; rules <= RULES_1_1_0; rules++) {
            assert_same_float(after_a_gate(rules, gates[i][0], gates[i][1], pressed), unhurried);
            assert_same_float(after_a_gate(rules, gates[i][0], gates[i][1], let_go), hurried);
        }
    }
    assert_same_float(after_a_gate(RULES_NEWEST, "freeze on", "freeze off", pressed), unhurried);
}

static void assert_is_somewhere(Vec2 pos)
{
    assert_true(isfinite(pos.x) && isfinite(pos.y));
}

static void no_input_puts_anything_nowhere(void **state)
{
    static const float wild[] = {INFINITY, -INFINITY, NAN, 3e38f, -3e38f, 1e-45f};

    (void)state;
    for (int i = 0; i < 4 * COUNT_OF(wild); i++) {
        const float x = wild[i / 4], y = wild[i % COUNT_OF(wild)];
        const SimInput inputs[SIM_MAX_PLAYERS] = {
            {0x9f, (uint8_t)(i % 4), (uint8_t)(i % 4), x, y, x, y}};
        World *world = world_of(SIM_RUSH);

        for (int tick = 0; tick < 60; tick++) {
            sim_step(world, inputs);
            assert_is_somewhere(world->player[0].pos);
            FOR_EACH_SLOT (slot, &world->active.projectiles)
                assert_is_somewhere(world->projectiles[slot].pos);
        }
        assert_true(world->shots_fired > 0);
    }
}

static void an_infinite_stick_is_a_direction(void **state)
{
    const SimInput inputs[SIM_MAX_PLAYERS] = {{.move = SIM_MOVE_STICK, .move_x = INFINITY}};
    World *world = world_of(SIM_RUSH);

    (void)state;
    while (world->tick < 3000 && world->outcome == OUTCOME_RUNNING)
        sim_step(world, inputs);
    assert_true(world->player[0].pos.x > 900.0f);
    assert_int_equal(world->outcome, OUTCOME_GAME_OVER);
}

static void a_poked_speed_leaves_the_player_somewhere(void **state)
{
    World *world = world_of(SIM_SURVIVAL);

    (void)state;
    poke(world, "set player.speed_multiplier 3e38");
    poke(world, "freeze on");
    poke(world, "set player.move_speed 2");
    step_holding(world, 5, SIM_KEY_UP);
    assert_is_somewhere(world->player[0].pos);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generator_is_microsofts),
        cmocka_unit_test(the_generator_agrees_with_the_original),
        cmocka_unit_test(slow_motions_multiply),
        cmocka_unit_test(milliseconds_are_truncated_and_frames_capped),
        cmocka_unit_test(levels_follow_the_x87_power),
        cmocka_unit_test(the_run_down_is_31_more_ticks),
        cmocka_unit_test(each_mode_spawns_on_time),
        cmocka_unit_test(late_survival_spawns_extras),
        cmocka_unit_test(the_tutorial_waits_for_its_lessons),
        cmocka_unit_test(a_rings_head_knows_its_health_but_a_dens_does_not),
        cmocka_unit_test(a_quest_scores_its_time_less_bonuses),
        cmocka_unit_test(a_gate_stops_what_it_should),
        cmocka_unit_test(a_bite_names_the_biter),
        cmocka_unit_test(the_first_living_player_takes_the_fire_press),
        cmocka_unit_test(the_fire_latch_stands_still_under_the_gates),
        cmocka_unit_test(no_input_puts_anything_nowhere),
        cmocka_unit_test(an_infinite_stick_is_a_direction),
        cmocka_unit_test(a_poked_speed_leaves_the_player_somewhere),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
