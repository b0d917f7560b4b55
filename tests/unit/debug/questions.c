/* What the debugger hears by playing ticks again, and how seldom it does so. */
#include "run/scan.h"
#include "sim/array.h"
#include "sim/rng.h"
#include "tests/unit/debug/debugger_rig.h"
#include "tests/unit/dice.h"

static void rig_script(Rig *rig, const char *text)
{
    rewind(rig->out);
    assert_int_equal(debugger_run_text(rig->debugger, text, "test", 1), STATUS_OK);
    fputc('\0', rig->out);
    fflush(rig->out);
}

static int count_of(const char *text, const char *part)
{
    int count = 0;

    while ((text = strstr(text, part)))
        count++, text++;
    return count;
}

static const char *const fights[] = {
    "new survival seed 3\nperk bloody_mess\ngive blade_gun\nbot on keep-weapon\nstep 500",
    "new quest 2.1 players 2\ngive rocket_launcher\ngive flamethrower player 1\nbot on "
    "keep-weapon\n"
    "step 300\nbonus freeze\nstep 200\nbonus nuke\nstep 20",
    "new rush seed 9\nbot on\nstep 400",
    "new typo\nbot on\nstep 300",
};

/* Each draw follows from the last, from the seed on, and they add up to the world's own counts. */
static void every_draw_is_heard_once(void **state)
{
    Scan *scan = scan_new(SCAN_DRAWS);
    const World *world = &scan->moment.world;
    Rig rig;

    (void)state;
    rig_open(&rig, (DebuggerConfig){0});
    for (int i = 0; i < COUNT_OF(fights); i++) {
        rig_script(&rig, fights[i]);

        Draw last = {.state = run_timeline(rig.run)->settings.seed};
        int32_t counts[DRAW_LABELS] = {0};

        for (bool going = scan_to(scan, rig.run, 0); going;
             going = scan_next(scan, rig.run, MAX_TICKS)) {
            const size_t stepped = scan->draws.count;

            scan_edits(scan, rig.run);
            for (size_t d = 0; d < stepped; d++)
                counts[scan->draws.items[d].label]++;
            assert_memory_equal(counts, world->journal.draws, sizeof counts);
            memcpy(counts, world->journal.draws_pending, sizeof counts);
            for (size_t d = 0; d < scan->draws.count; last = scan->draws.items[d++]) {
                assert_int_equal(scan->draws.items[d].state, rng_next(last.state));
                assert_int_equal(scan->draws.items[d].number, last.number + 1);
            }
            assert_int_equal(last.state, world->rng_state);
        }
        assert_int_equal(last.number, run_world(rig.run)->rng_calls);
        assert_memory_equal((const char *)world, (const char *)run_world(rig.run), sizeof *world);
    }
    scan_free(scan);
    rig_close(&rig);
}

/* 300 spawns, and then as many hits and kills, where the journal has room for 256 or 384. */
static void nothing_is_lost_in_a_horde(void **state)
{
    Rig rig;

    (void)state;
    rig_open(&rig, (DebuggerConfig){0});
    rig_script(&rig,
               "new arena\nstep\nfor $i in 1..300\nspawn weak_alien 512 412\nend\nbonus nuke");
    assert_true(run_world(rig.run)->journal.events_dropped > 0);
    rig_do(&rig, "events 0 end spawn hit kill");
    assert_int_equal(count_of(rig.said, "appeared"), 300);
    assert_int_equal(count_of(rig.said, "health to the bonus nuke"), 300);
    assert_int_equal(count_of(rig.said, "killed by the bonus nuke"), 300);
    rig_do(&rig, "life creatures[299]");
    assert_int_equal(count_of(rig.said, "creature 299"), 3);
    rig_do(&rig, "why creatures[299].health");
    assert_non_null(strstr(rig.said, "was killed by the bonus nuke"));
    rig_script(&rig, "goto 0\nbreak on hit if slot == 299\ncontinue");
    assert_non_null(strstr(rig.said, "breakpoint 1 at tick 1: creature 299"));
    rig_close(&rig);
}

/* It reads backwards a span at a time, which must come to the same as one pass from the start. */
static void a_life_is_the_same_whatever_is_cached(void **state)
{
    Rig cached, bare;

    (void)state;
    rig_open(&cached, (DebuggerConfig){0});
    rig_open(&bare, (DebuggerConfig){.headless = true});
    for (int i = 0; i < 12; i++) {
        const char *pools[] = {"creatures", "projectiles", "bonuses"};
        const Phrase question = phrase("life %s[%d]", pools[i % 3], i / 3);
        const char *fight = "new quest 1.3\nbot on\nstep 1500";

        if (i == 0)
            rig_script(&cached, fight);
        rig_script(&bare, fight);
        rig_do(&cached, question.text);
        rig_do(&bare, question.text);
        assert_string_equal(cached.said, bare.said);
        assert_true(i > 2 || count_of(cached.said, "\n") > 2);
    }
    rig_close(&cached);
    rig_close(&bare);
}

static void count_tick(void *context, const Draw *draw)
{
    *(int *)context += draw->label == DRAW_FRAME;
}

/* At the prompt each change is worked out at once, and in a script when the world is looked at. */
static void changes_in_any_order_cost_a_few_replays(void **state)
{
    enum { TICKS = 400, ROUNDS = 100, MOST_REPLAYS = 6 };
    static const char *const changes[] = {
        "keys +LMB at $t",
        "aim $t 100 at $t..$t+3",
        "keys W at tick - 1\nundo\nredo",
        "goto $t\ngive shotgun",
        "goto $t\nset player.health 90\nstep",
        "goto end",
    };
    int played = 0;
    const Listener counter = {.draw = count_tick, .context = &played};
    uint64_t seed = 1;
    Rig lazy, eager;

    (void)state;
    rig_open(&lazy, (DebuggerConfig){0});
    rig_open(&eager, (DebuggerConfig){0});
    rig_do(&lazy, phrase("step %d", TICKS).text);
    rig_do(&eager, phrase("step %d", TICKS).text);
    run_now(lazy.run)->heard.listener = &counter;
    for (int round = 0; round < ROUNDS; round++) {
        Phrase lines = phrase("set $t = %u\n%s", 1 + dice(&seed, TICKS - 10),
                              changes[dice(&seed, COUNT_OF(changes))]);

        rig_script(&lazy, lines.text);
        for (char *rest = lines.text; rest;)
            rig_do(&eager, strsep(&rest, "\n"));
        assert_false(run_is_behind(eager.run));
        assert_int_equal(run_tick(lazy.run), rig_tick(&eager));
    }
    assert_memory_equal((const char *)run_world(lazy.run), (const char *)run_world(eager.run),
                        sizeof(World));
    assert_in_range(played, 1, MOST_REPLAYS * TICKS);
    rig_close(&lazy);
    rig_close(&eager);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_draw_is_heard_once),
        cmocka_unit_test(nothing_is_lost_in_a_horde),
        cmocka_unit_test(a_life_is_the_same_whatever_is_cached),
        cmocka_unit_test(changes_in_any_order_cost_a_few_replays),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
