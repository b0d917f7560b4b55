/* sim_capture(), judged by the game's own reader and verifier. */
#include "tests/unit/worlds.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "capture/verify.h"
#include "sim/array.h"

enum { TICKS = 400 };

static SimInput inputs[TICKS][SIM_MAX_PLAYERS];
static char text[1 << 18];
static World replayed;

static SimRun idle_run(SimMode mode, size_t ticks)
{
    for (int tick = 0; tick < TICKS; tick++)
        inputs[tick][0] = inputs[tick][1] = sim_idle_input();
    return (SimRun){sim_default_settings(mode), inputs[0], .ticks = ticks};
}

static Capture verified(const SimRun *run)
{
    char path[] = P_tmpdir "/crimson-XXXXXX";
    SimError error = {""};
    const size_t length = sim_capture(&replayed, run, text, sizeof text, &error);
    const int file = mkstemp(path);
    Capture capture;

    assert_string_equal(error.text, "");
    assert_int_equal(strlen(text), length);
    assert_int_equal(write(file, text, length), length);
    close(file);

    const bool read = capture_read(&capture, path, READ_STRICT, &error);

    unlink(path);
    if (!read)
        fail_msg("%s", error.text);

    Verdict verdict = capture_verify(&capture, COMPARE_EXACT);

    assert_false(verdict.diverged);
    assert_int_equal(verdict.tick, run->ticks);
    verdict_free(&verdict);
    return capture;
}

static SimInput any_input(uint64_t *seed)
{
    SimInput input = {.keys = (uint8_t)dice(seed, 256)};

    input.move = (uint8_t)dice(seed, 3);
    input.aim = (uint8_t)dice(seed, 3);
    input.move_x = dice(seed, 3) ? dice_float(seed, -9, 999) : -0.0f;
    input.move_y = dice(seed, 3) ? dice_float(seed, -9, 999) : 0.0f;
    input.aim_x = dice_float(seed, -99, 1100);
    input.aim_y = dice_float(seed, -99, 1100);
    return input;
}

static void any_run_comes_back_as_it_was_played(void **state)
{
    static const SimMode modes[] = {SIM_SURVIVAL, SIM_RUSH, SIM_QUEST, SIM_TYPO, SIM_TUTORIAL};
    static const SimCommand commands[] = {
        {0, "GIVE Shotgun"},   {0, "spawn 36 500.25 300"},
        {60, "type \"a\\b\""}, {61, "submit"},
        {200, "dt 8.5"},       {TICKS, "set player.experience 77"},
    };
    uint64_t seed = 16;

    (void)state;
    for (int round = 0; round < 2 * COUNT_OF(modes); round++) {
        SimRun run = idle_run(modes[round / 2], TICKS);

        run.settings =
            (SimSettings){run.settings.mode, 4000000000u, 12, 1 + round % 2, 1, 30, 9, true};
        run.commands = commands;
        run.command_count = COUNT_OF(commands);

        World *world = world_from(run.settings);

        for (int tick = 0, next = 0; tick <= TICKS; tick++) {
            for (; next < COUNT_OF(commands) && commands[next].tick == tick; next++)
                poke(world, commands[next].text);
            for (int i = 0; tick < TICKS && i < SIM_MAX_PLAYERS; i++)
                inputs[tick][i] =
                    tick > 0 && dice(&seed, 4) ? inputs[tick - 1][i] : any_input(&seed);
            if (tick < TICKS)
                sim_step(world, inputs[tick]);
        }

        Capture capture = verified(&run);

        assert_int_equal(fields_diff(world, &replayed, NULL, NULL), 0);
        assert_int_equal(capture.checkpoints.count, 8);
        assert_int_equal(capture.timeline.edits.count, COUNT_OF(commands));
        assert_string_equal(TRACK_AT(&capture.timeline.edits, 2).edit.text, "\"a\\b\"");
        assert_true(capture.final[FINAL_RNG_STATE] == world->rng_state);
        capture_free(&capture);
    }
}

static void the_tutorial_keeps_an_absent_players_keys(void **state)
{
    const SimRun run = idle_run(SIM_TUTORIAL, TICKS);

    (void)state;
    inputs[9][1].keys = SIM_KEY_UP;

    Capture capture = verified(&run);

    assert_int_equal(timeline_input(&capture.timeline, 1, 9).keys, SIM_KEY_UP);
    capture_free(&capture);
}

static void it_names_its_rules_and_earns_nothing(void **state)
{
    const SimRun run = {.settings = sim_default_settings(SIM_RUSH)};
    Capture capture = verified(&run);

    (void)state;
    assert_non_null(strstr(text, "\"rules\":"));
    assert_int_equal(capture.timeline.rules, RULES_NEWEST);
    assert_true(capture.timeline.assisted);
    capture_free(&capture);
}

static void a_short_buffer_gets_what_fits(void **state)
{
    const SimRun run = idle_run(SIM_RUSH, 100);
    const size_t length = sim_capture(&replayed, &run, text, sizeof text, NULL);

    (void)state;
    assert_in_range(length, 500, 1000); /* an input that is held is written once */
    assert_int_equal(sim_capture(&replayed, &run, NULL, 0, NULL), length);
    for (size_t size = 1; size <= length + 1; size += size < length - 7 ? 7 : 1) {
        char *exact = test_malloc(size);

        assert_int_equal(sim_capture(&replayed, &run, exact, size, NULL), length);
        assert_int_equal(strlen(exact), size - 1);
        assert_memory_equal(exact, text, size - 1);
        test_free(exact);
    }
}

static void refuses(SimRun run, const char *why)
{
    SimError error;

    replayed.tick = -7;
    assert_int_equal(sim_capture(&replayed, &run, text, sizeof text, &error), 0);
    assert_string_equal(error.text, why);
    assert_string_equal(text, "");
    assert_int_equal(replayed.tick, -7);
}

static void a_bad_run_says_where(void **state)
{
    const SimRun run = idle_run(SIM_RUSH, 100);

    (void)state;
    refuses((SimRun){.ticks = 0}, "there is no mode 0");
    refuses((SimRun){run.settings, .ticks = 1}, "the run's inputs or commands are NULL");
    refuses((SimRun){run.settings, .ticks = SIZE_MAX}, "more than the limit of 5184000 ticks");
    refuses((SimRun){run.settings, .command_count = 2000001},
            "more than the limit of 2000000 commands");
    refuses((SimRun){run.settings, run.inputs, 100, (SimCommand[]){{5, "perks"}, {4, "perks"}}, 2},
            "commands[1]: its tick must be from 5 to 100, not 4");
    refuses((SimRun){run.settings, run.inputs, 100, (SimCommand[]){{101, "perks"}}, 1},
            "commands[0]: its tick must be from 0 to 100, not 101");
    refuses((SimRun){run.settings, run.inputs, 100, (SimCommand[]){{0, "pick 9"}}, 1},
            "commands[0]: a pick must be from 1 to 7, not 9");
    inputs[42][0].aim_y = NAN;
    refuses(run, "player 0 at tick 42: an aim and a move must be finite floats");
    inputs[41][0].move = 3;
    refuses(run, "player 0 at tick 41: move must be from 0 to 2, not 3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_run_comes_back_as_it_was_played),
        cmocka_unit_test(the_tutorial_keeps_an_absent_players_keys),
        cmocka_unit_test(it_names_its_rules_and_earns_nothing),
        cmocka_unit_test(a_short_buffer_gets_what_fits),
        cmocka_unit_test(a_bad_run_says_where),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
