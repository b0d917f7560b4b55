/* What only a prompt asks of the debugger: completion, repeats, running, interrupts and kiosks. */
#include "sim/array.h"
#include "tests/unit/debug/debugger_rig.h"

static volatile sig_atomic_t interrupt;

static int open_prompt(void **state)
{
    static Rig rig;

    rig_open(&rig, (DebuggerConfig){.interactive = true, .kiosk = true, .interrupt = &interrupt});
    *state = &rig;
    return 0;
}

static int close_prompt(void **state)
{
    rig_close(*state);
    return 0;
}

static Phrase completions(const Rig *rig, const char *line)
{
    Candidates candidates = {0};
    const size_t start = debugger_complete(rig->debugger, line, &candidates);
    Phrase all = phrase("%.*s", (int)start, line);

    for (size_t i = 0; i < candidates.count; i++) {
        all = phrase("%s<%s>", all.text, candidates.items[i]);
        free(candidates.items[i]);
    }
    free(candidates.items);
    return all;
}

/* A line, and what it could become. */
static const char *const cases[][2] = {
    {"rev", "<reverse-continue><reverse-stepi>"},
    {"  WAT", "  <watch>"},
    {"print player.hea", "print player.<heading><health>"},
    {"p/x creatures[player.evil_eyes_target].max",
     "p/x creatures[player.evil_eyes_target].<max_health>"},
    {"print 1 + cloc", "print 1 + <clock.>"},
    {"print dis", "print <dist(>"},
    {"print count(creat", "print count(<creatures>"},
    {"print perk_counts[fasts", "print perk_counts[<fastshot>"},
    {"assert player.weapon_id == shot", "assert player.weapon_id == <shotgun>"},
    {"set player.weapon_id gauss_s", "set player.weapon_id <gauss_shotgun>"},
    {"list creatures wh", "list creatures <where>"},
    {"list creatures where contact", "list creatures where <contact_damage>"},
    {"break on d", "break on <death><divergence><draw><drop>"},
    {"break on draw if la", "break on draw if <label><last_shooter><last_shooter_weapon_id>"},
    {"break on draw if label == bl", "break on draw if label == <bleed><blood>"},
    {"draws 0 end where val", "draws 0 end where <value>"},
    {"draws wh", "draws <where>"},
    {"events 0 end hit wh", "events 0 end hit <where>"},
    {"events 0 end hit where cause_s", "events 0 end hit where <cause_slot>"},
    {"events 0 end where weapon_id == shot", "events 0 end where weapon_id == <shotgun>"},
    {"events ki", "events <kill>"},
    {"life projec", "life <projectiles[>"},
    {"plot score, flo", "plot score, <floor(>"},
    {"break on hurt if amo", "break on hurt if <amount>"},
    {"give ion_r", "give <ion_rifle>"},
    {"spawn zombie_", "spawn <zombie_brute><zombie_master>"},
    {"console ", "console <close><open>"},
    {"new sur", "new <survival>"},
    {"new rush hard", "new rush <hardcore>"},
    {"goto h", "goto <here>"},
    {"keys W +L", "keys W +<LMB>"},
    {"keys LMB at 5..he", "keys LMB at 5..<here>"},
    {"inputs st", "inputs <start>"},
    {"bot on ", "bot on <keep-weapon><no-perks>"},
    {"bot on no-p", "bot on <no-perks>"},
    {"switch ", "switch <main><other-way>"},
    {"compare main other-", "compare main <other-way>"},
    {"branch delete m", "branch delete <main>"},
    {"ghost o", "ghost <off><other-way>"},
    {"ret", "<retry>"},
    {"retry cloc", "retry <clock.>"},
    {"help reverse-c", "help <reverse-continue>"},
    {"give $", "give $<count><me.>"},
    {"print tick-$c", "print tick-$<count>"},
    {"print $me.hea", "print $me.<heading><health>"},
    {"set $count = cloc", "set $count = <clock.>"},
    {"while tick-cloc", "while tick-<clock.>"},
    {"for $w ", "for $w <in>"},
    {"for $w in rush ion_r", "for $w in rush <ion_rifle>"},
    {"print tick, sq", "print tick, <sqrt(>"},
    {"printf \"%d\", near", "printf \"%d\", <nearest(>"},
    {"print sum(cr", "print sum(<creatures>"},
    {"print sum(creatures, contact", "print sum(creatures, <contact_damage>"},
    {"print nearest(bonuses where 1).am", "print nearest(bonuses where 1).<amount>"},
    {"tbreak phase cre", "tbreak phase <creatures>"},
    {"break phase creatures if cloc", "break phase creatures if <clock.>"},
    {"csv score fro", "csv score <from>"},
    {"csv score to ", "csv score to <end><here><start>"},
    {"events 0 end d", "events 0 end <death><drop>"},
    {"print kill", "print <kill_count><kills>"},
    {"help expr", "help <expressions>"},
    {"phases creat", "phases <creatures>"},
    {"load /", "load "}, /* a kiosk shows no file's name */
    {"nonsense a", ""},
};

static void completes_commands_paths_and_names(void **state)
{
    rig_do(*state, "mark here");
    rig_do(*state, "set $count = 1");
    rig_do(*state, "set $me = player");
    rig_do(*state, "define retry");
    rig_do(*state, "end");
    rig_do(*state, "branch other-way");
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(completions(*state, cases[i][0]).text, cases[i][1]);
}

static void an_empty_line_repeats_only_a_step(void **state)
{
    Rig *rig = *state;

    rig_do(rig, "step 5");
    rig_do(rig, "");
    rig_do(rig, " ");
    assert_string_equal(rig->said, "tick 15\n");
    rig_do(rig, "spawn weak_alien 0 0");
    rig_do(rig, "");
    assert_int_equal(rig_tick(rig), 15);
    assert_int_equal(run_timeline(rig->run)->edits.count, 1);
}

static void continue_runs_as_ticks_are_granted(void **state)
{
    Rig *rig = *state;

    rig_do(rig, "continue");
    assert_true(debugger_running(rig->debugger) && debugger_pace(rig->debugger) == 1);
    debugger_advance(rig->debugger, 10);
    rig_do(rig, "break tick == 25");
    assert_true(debugger_running(rig->debugger) && debugger_pace(rig->debugger) == 0);
    debugger_advance(rig->debugger, 100);
    assert_false(debugger_running(rig->debugger));
    assert_int_equal(rig_tick(rig), 25);

    rig_do(rig, "speed 0.5");
    rig_do(rig, "until tick == 100");
    assert_true(debugger_pace(rig->debugger) == 0.5);
    rig_do(rig, "hold");
    debugger_advance(rig->debugger, 100);
    assert_int_equal(rig_tick(rig), 25);
}

static void an_interrupt_ends_long_commands(void **state)
{
    static const char *const commands[] = {"step 100000", "why score", "plot score", "csv score",
                                           "events 0 end"};
    Rig *rig = *state;

    rig_do(rig, "step 100");
    rig_do(rig, "watch score");
    interrupt = 1;
    for (int i = 0; i < COUNT_OF(commands); i++) {
        assert_int_equal(rig_try(rig, commands[i]), STATUS_BAD_INPUT);
        assert_non_null(strstr(rig->said, "interrupted"));
    }
    rig_do(rig, "rc");
    debugger_advance(rig->debugger, 1);
    assert_false(debugger_running(rig->debugger));
    interrupt = 0;
    assert_int_equal(rig_tick(rig), 100);
}

static void a_kiosk_bounds_what_a_run_can_hold(void **state)
{
    Rig *rig = *state;
    int accepted = 0;

    assert_int_equal(rig_try(rig, "goto 216001"), STATUS_BAD_INPUT);
    while (accepted < 1000 && rig_try(rig, "set kill_count 1") == STATUS_OK)
        accepted++;
    assert_int_equal(accepted, 500);
    for (accepted = 0; accepted < 1000 && rig_try(rig, "display tick") == STATUS_OK;)
        accepted++;
    assert_int_equal(accepted, 100);
}

#define AT_PROMPT(test) cmocka_unit_test_setup_teardown(test, open_prompt, close_prompt)

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_PROMPT(completes_commands_paths_and_names), AT_PROMPT(an_empty_line_repeats_only_a_step),
        AT_PROMPT(continue_runs_as_ticks_are_granted), AT_PROMPT(an_interrupt_ends_long_commands),
        AT_PROMPT(a_kiosk_bounds_what_a_run_can_hold),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
