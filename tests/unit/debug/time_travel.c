/* Seeded properties of moving about in a run and changing it. */
#include <unistd.h>

#include "capture/compare.h"
#include "sim/array.h"
#include "tests/unit/debug/debugger_rig.h"

enum { SEEDS = 12, COMMANDS = 50, MAX_STOPS = 4000 };

static int roll(unsigned *seed, int limit)
{
    return rand_r(seed) % limit;
}

/* A command's words, then a number below each limit that is not 0. */
typedef struct {
    const char *words;
    int limits[3];
} Recipe;

static const Recipe moves[] = {
    {"step", {200}},   {"step", {3}},   {"back", {150}},         {"goto", {700}},
    {"goto end", {0}}, {"stepi", {30}}, {"reverse-stepi", {30}},
};

static const Recipe changes[] = {
    {"set player.health", {150}},
    {"give shotgun", {0}},
    {"give rocket_launcher", {0}},
    {"perk reflex_boosted", {0}},
    {"bonus nuke", {0}},
    {"drop freeze", {1024, 1024}},
    {"spawn alien_ring", {1024, 1024, 6}},
    {"spawn spider_den", {1024, 1024}},
    {"console open", {0}},
    {"console close", {0}},
    {"dt", {40}},
    {"keys W LMB", {0}},
    {"keys S D", {0}},
    {"aim", {1024, 1024}},
    {"walk", {1024, 1024}},
    {"bot on", {0}},
};

static void follow(Rig *rig, const Recipe *recipes, int count, unsigned *seed)
{
    const Recipe *recipe = &recipes[roll(seed, count)];
    Phrase line = phrase("%s", recipe->words);

    for (int i = 0; i < 3 && recipe->limits[i]; i++)
        line = phrase("%s %d", line.text, 1 + roll(seed, recipe->limits[i]));
    rig_do(rig, line.text);
}

static void finish_tick(Rig *rig)
{
    if (run_world(rig->run)->phase != 0)
        rig_do(rig, "step");
}

static void wander(Rig *rig, unsigned seed)
{
    static const char *const modes[] = {"survival", "rush", "quest 1.5", "survival players 2"};

    rig_do(rig, phrase("new %s seed %u", modes[seed % 4], seed).text);
    rig_do(rig, "spawn alien_ring 512 400"); /* so that there is biting and killing */
    rig_do(rig, "keys LMB");
    for (int i = 0; i < COMMANDS; i++) {
        const int kind = roll(&seed, 10);

        if (kind < 5) {
            follow(rig, moves, COUNT_OF(moves), &seed);
            continue;
        }
        finish_tick(rig);
        if (kind < 9)
            follow(rig, changes, COUNT_OF(changes), &seed);
        else
            rig_try(rig, "undo");
    }
    finish_tick(rig);
}

static void blame(FieldRef ref, void *context)
{
    (void)context;
    fail_msg("%s differs", path_phrase(ref).text);
}

/* The world that the debugger should show for a bare one: a copy, with its tick's edits. */
static void show(const Timeline *timeline, const World *bare, World *shown)
{
    *shown = *bare;
    timeline_apply_edits(timeline, shown);
}

static void save_and_read(Rig *rig, Capture *capture)
{
    char path[] = "time_travel.XXXXXX";
    SimError error;

    close(mkstemp(path));
    rig_do(rig, phrase("save %s", path).text);
    assert_true(capture_read(capture, path, READ_STRICT, &error));
    unlink(path);
}

static void any_mixture_ends_where_its_capture_does(void **state)
{
    static World bare, shown, reached;
    Capture capture;
    Rig rig;

    (void)state;
    rig_open(&rig, (DebuggerConfig){0});
    for (unsigned seed = 1; seed <= SEEDS; seed++) {
        wander(&rig, seed);
        reached = *run_world(rig.run);
        save_and_read(&rig, &capture);
        rig_do(&rig, "goto end");
        assert_int_equal(capture.timeline.length, rig_tick(&rig));
        for (timeline_start(&capture.timeline, &bare);;
             timeline_play_tick(&capture.timeline, &bare)) {
            assert_true(capture_compare(&capture, &bare, COMPARE_EXACT, NULL));
            show(&capture.timeline, &bare, &shown);
            if (bare.tick == reached.tick)
                fields_diff(&shown, &reached, blame, NULL);
            if (bare.tick == rig_tick(&rig))
                break;
        }
        fields_diff(&shown, run_world(rig.run), blame, NULL);
        capture_free(&capture);
    }
    rig_close(&rig);
}

static void undo_brings_the_future_back(void **state)
{
    static World end;
    Rig rig;

    (void)state;
    rig_open(&rig, (DebuggerConfig){0});
    for (unsigned seed = 1; seed <= SEEDS; seed++) {
        unsigned dice = seed;

        wander(&rig, seed);
        rig_do(&rig, "goto end");
        end = *run_world(rig.run);
        rig_do(&rig, phrase("goto %d", roll(&dice, end.tick + 1)).text);
        follow(&rig, changes, COUNT_OF(changes), &dice);
        rig_do(&rig, "step 900");
        rig_do(&rig, "undo");
        rig_do(&rig, phrase("goto %d", end.tick).text);
        fields_diff(&end, run_world(rig.run), blame, NULL);
    }
    rig_close(&rig);
}

/* The ticks that show a new value, found with no debugger and no keyframes. */
static int find_changes(const Timeline *timeline, const char *path, int32_t ticks[MAX_STOPS])
{
    static World bare, shown;
    double last = 0, value;
    int count = 0;

    for (timeline_start(timeline, &bare); bare.tick <= timeline->length;
         timeline_play_tick(timeline, &bare)) {
        show(timeline, &bare, &shown);
        assert_true(sim_read(&shown, path, &value, NULL));
        if (bare.tick > 0 && value != last && count < MAX_STOPS)
            ticks[count++] = bare.tick;
        last = value;
    }
    return count;
}

static void continue_to(Rig *rig, int32_t tick)
{
    do
        rig_do(rig, "continue");
    while (strstr(rig->said, "the run is over") && rig_tick(rig) < tick);
    assert_int_equal(rig_tick(rig), tick);
}

static void a_watch_stops_on_the_same_ticks_both_ways(void **state)
{
    static const char *const paths[] = {"player.health", "kill_count", "player.ammo"};
    static int32_t ticks[MAX_STOPS];
    int total = 0;
    Rig rig;

    (void)state;
    rig_open(&rig, (DebuggerConfig){0});
    for (unsigned seed = 1; seed <= SEEDS; seed++) {
        wander(&rig, seed);
        rig_do(&rig, "step 900");

        const int count = find_changes(run_timeline(rig.run), paths[seed % 3], ticks);

        rig_do(&rig, "delete");
        rig_do(&rig, phrase("watch %s", paths[seed % 3]).text);
        rig_do(&rig, "goto 0");
        for (int i = 0; i < count; i++)
            continue_to(&rig, ticks[i]);
        for (int i = count - 2; i >= -1; i--) {
            rig_do(&rig, "reverse-continue");
            assert_int_equal(rig_tick(&rig), i < 0 ? 0 : ticks[i]);
        }
        total += count;
    }
    assert_true(total > 5 * SEEDS);
    rig_close(&rig);
}

static void drop_run(void *context, Run *fresh)
{
    (void)fresh;
    run_free(context);
}

static void a_game_does_not_rank_after_a_solve_that_finds_nothing(void **state)
{
    (void)state;
    for (int is_game = 0; is_game < 2; is_game++) {
        Rig rig;

        rig_open(&rig, (DebuggerConfig){0});
        debugger_set_owner(rig.debugger, (RunOwner){is_game ? drop_run : NULL, rig.run});
        assert_int_equal(rig_try(&rig, "solve until player.health < 100 within 5"), STATUS_FAILED);
        assert_int_equal(run_timeline(rig.run)->assisted, is_game);
        rig_close(&rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_mixture_ends_where_its_capture_does),
        cmocka_unit_test(undo_brings_the_future_back),
        cmocka_unit_test(a_watch_stops_on_the_same_ticks_both_ways),
        cmocka_unit_test(a_game_does_not_rank_after_a_solve_that_finds_nothing),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
