/* The script language where a transcript cannot reach: limits, interrupts, sinks and pipes. */
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sim/array.h"
#include "tests/unit/debug/debugger_rig.h"

static volatile sig_atomic_t interrupt;

static Status run_text(Rig *rig, const char *text)
{
    rewind(rig->out);

    const Status status = debugger_run_text(rig->debugger, text, "script", 1);

    fputc('\0', rig->out);
    fflush(rig->out);
    return status;
}

static void an_owner_sets_variables_and_reads_values(void **state)
{
    Values values = {0};
    Words headings = {0};
    Rig rig;

    (void)state;
    rig_open(&rig, (DebuggerConfig){0});
    assert_true(debugger_headings("max($n, later) , nearest(bonuses).amount", &headings, NULL));
    assert_string_equal(headings.items[0], "max($n, later)");
    assert_false(debugger_headings("tick score", &headings, NULL));
    assert_false(debugger_headings("player.helth", &headings, NULL));
    assert_int_equal(headings.count, 2);

    assert_true(debugger_set_variable(rig.debugger, "n", "-3", NULL));
    assert_true(debugger_set_variable(rig.debugger, "w", "Shotgun", NULL));
    assert_false(debugger_set_variable(rig.debugger, "a b", "1", NULL));
    rig_do(&rig, "give $w");
    assert_true(debugger_values(rig.debugger, "$n * player.weapon_id, nearest(bonuses).amount",
                                &values, NULL));
    assert_int_equal(values.items[0].whole, -9);
    assert_int_equal(values.items[1].kind, VALUE_NOTHING);
    free(values.items);
    words_free(&headings);
    rig_close(&rig);
}

static void the_first_failure_has_its_place(void **state)
{
    Rig rig;

    (void)state;
    rig_open(&rig, (DebuggerConfig){.keep_going = true});
    assert_null(debugger_failure(rig.debugger));
    assert_int_equal(run_text(&rig, "for $i in 1..9\nstep\nassert tick < 4\nend\nstpe"),
                     STATUS_BAD_INPUT);

    const DebuggerFailure *failure = debugger_failure(rig.debugger);

    assert_int_equal(failure->status, STATUS_FAILED);
    assert_int_equal(failure->tick, 4);
    assert_int_equal(failure->line, 3);
    assert_string_equal(failure->file, "script");
    rig_close(&rig);
}

/* All but the first print a line in every round. */
static const char *const endless[] = {
    "while 1\nend",
    "while 1\nwhile 1\necho round\nend\nend",
    "for $i in 1..4000000000\necho round\nassert 0\nend",
    "break tick == 1\ncommands\nback\ncontinue\nend\ncontinue",
    "define f\nif $arg0\necho round\nf ($arg0-1)\nf ($arg0-1)\nend\nend\nf 60",
};

static void a_time_limit_ends_any_script(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(endless); i++) {
        Rig rig;

        rig_open(&rig, (DebuggerConfig){.keep_going = true, .time_limit_ms = 20});
        assert_int_equal(run_text(&rig, endless[i]), STATUS_BAD_INPUT);
        assert_non_null(strstr(rig.said, "the script was stopped after 0.02 s"));
        assert_true(debugger_finished(rig.debugger));
        rig_close(&rig);
    }
}

static void a_kiosk_ends_any_loop_and_goes_on(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(endless); i++) {
        Rig rig;

        rig_open(&rig, (DebuggerConfig){.keep_going = true, .kiosk = true, .horizon = 500});
        assert_int_equal(run_text(&rig, phrase("%s\necho after", endless[i]).text),
                         STATUS_BAD_INPUT);
        assert_non_null(strstr(rig.said, "after 500 steps\nafter\n"));
        rig_close(&rig);
    }
}

static void interrupt_at_tenth_line(void *context, ReplyKind kind, const char *text)
{
    int *lines = context;

    (void)kind;
    (void)text;
    interrupt = ++*lines >= 10;
}

static void an_interrupt_ends_any_loop(void **state)
{
    (void)state;
    for (int i = 1; i < COUNT_OF(endless); i++) {
        int lines = 0;
        Rig rig;

        rig_open(&rig,
                 (DebuggerConfig){.sink = {.line = interrupt_at_tenth_line, .context = &lines},
                                  .keep_going = true,
                                  .interrupt = &interrupt});
        assert_int_equal(run_text(&rig, endless[i]), STATUS_BAD_INPUT);
        assert_int_equal(lines, 11);
        interrupt = 0;
        assert_int_equal(run_text(&rig, "if 1\nstep\nend"), STATUS_OK);
        rig_close(&rig);
    }
}

static void a_kiosk_caps_variables_definitions_and_blocks(void **state)
{
    int accepted = 0;
    Rig rig;

    (void)state;
    rig_open(&rig, (DebuggerConfig){.interactive = true, .kiosk = true});
    while (accepted < 2000 && rig_try(&rig, phrase("set $v%d = 1", accepted).text) == STATUS_OK)
        accepted++;
    assert_int_equal(accepted, 100);
    rig_do(&rig, "set $v0 = 2");
    for (accepted = 0; run_text(&rig, phrase("define d%d\nend", accepted).text) == STATUS_OK;)
        accepted++;
    assert_int_equal(accepted, 50);
    rig_do(&rig, "if 1");
    for (accepted = 0; accepted < 100000 && rig_try(&rig, "step") == STATUS_OK;)
        accepted++;
    assert_non_null(strstr(rig.said, "the block is larger than 64 KiB"));
    assert_int_equal(debugger_open_blocks(rig.debugger), 0);
    assert_int_equal(rig_tick(&rig), 0);
    rig_close(&rig);
}

static void keep_line(void *context, ReplyKind kind, const char *text)
{
    Phrase *log = context;

    *log = phrase("%s%s[%s]", log->text, kind == REPLY_TEXT ? "" : "!", text);
}

static void a_sink_gets_whole_lines_from_a_block_at_the_prompt(void **state)
{
    static const char *const lines[] = {"for $i in 1..2", "printf \"%d\\t\", $i", "", "end"};
    Phrase log = {""};
    Rig rig;

    (void)state;
    rig_open(&rig,
             (DebuggerConfig){.sink = {.line = keep_line, .context = &log}, .interactive = true});
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_int_equal(debugger_open_blocks(rig.debugger), i > 0);
        rig_do(&rig, lines[i]);
    }
    rig_do(&rig, "while 1");
    debugger_abandon_block(rig.debugger);
    rig_do(&rig, "echo free");
    assert_string_equal(log.text, "[1       2       ][free]");
    rig_close(&rig);
}

static int place_of(const Rig *rig)
{
    return rig_tick(rig) * 100 + run_world(rig->run)->phase;
}

static int run_until_held(Rig *rig, const char *line, int ticks)
{
    rig_do(rig, line);
    while (debugger_running(rig->debugger))
        debugger_advance(rig->debugger, ticks);
    return place_of(rig);
}

/* The stops fall on keyframes and on both sides of them, where one span meets the next. */
static void both_ways_stop_at_the_same_places(void **state)
{
    static const char *const speeds[] = {"speed max", "speed 1"};
    int places[19];
    Rig rig;

    (void)state;
    rig_open(&rig, (DebuggerConfig){.interactive = true});
    assert_int_equal(run_text(&rig, "break phase world_delta if tick % 256 == 0\n"
                                    "break phase close if (tick + 1) % 256 < 2\n"
                                    "watch (tick + 1) % 256 < 3 ? tick : 0"),
                     STATUS_OK);
    for (int i = 0; i < COUNT_OF(places); i++)
        places[i] = run_until_held(&rig, "continue", 5);
    assert_int_equal(rig_tick(&rig), 767);
    for (int s = 0; s < COUNT_OF(speeds); s++) {
        for (int ticks = 1; ticks < 100; ticks *= 7) {
            rig_do(&rig, speeds[s]);
            rig_do(&rig, "goto 767");
            for (int i = COUNT_OF(places) - 1; i-- > 0;)
                assert_int_equal(run_until_held(&rig, "rc", ticks), places[i]);
            assert_int_equal(run_until_held(&rig, "rc", ticks), 0);
        }
    }
    rig_close(&rig);
}

static void reverse_continue_runs_as_ticks_are_granted(void **state)
{
    Rig rig;

    (void)state;
    rig_open(&rig, (DebuggerConfig){.interactive = true});
    rig_do(&rig, "step 100");
    rig_do(&rig, "speed 1");
    rig_do(&rig, "rc");
    debugger_advance(rig.debugger, 10);
    assert_true(debugger_running(rig.debugger) && debugger_reversing(rig.debugger));
    assert_int_equal(rig_tick(&rig), 90);
    rig_do(&rig, "hold");
    assert_false(debugger_reversing(rig.debugger));
    rig_do(&rig, "speed auto");
    rig_do(&rig, "rc");
    debugger_advance(rig.debugger, 1);
    assert_false(debugger_running(rig.debugger));
    assert_int_equal(rig_tick(&rig), 0);
    rig_close(&rig);
}

enum { QUESTIONS = 200 };

/* Each line is written only once the last has been answered, so the pipe is mostly empty. */
static void write_late(int questions, int answers)
{
    static const char question[] = "step\necho\n";
    char answer;

    for (int i = 0; i < QUESTIONS; i++) {
        if (write(questions, question, strlen(question)) < 0 || read(answers, &answer, 1) != 1)
            break;
    }
    _exit(0);
}

static void a_pipe_that_does_not_block_is_waited_for(void **state)
{
    const SimSettings settings = sim_default_settings(SIM_RUSH);
    int questions[2], answers[2];

    (void)state;
    assert_int_equal(pipe(questions) | pipe(answers), 0);
    fcntl(questions[0], F_SETFL, O_NONBLOCK);

    const pid_t writer = fork();

    if (writer == 0) {
        close(answers[1]);
        write_late(questions[1], answers[0]);
    }
    close(questions[1]);

    FILE *in = fdopen(questions[0], "r"), *out = fdopen(answers[1], "w");
    Run *run = run_new(&settings, KEYFRAME_BYTES_PLAY);
    Debugger *debugger = debugger_new(&run, &(DebuggerConfig){.out = out, .err = stderr});

    assert_int_equal(debugger_run_stream(debugger, in, "pipe"), STATUS_OK);
    assert_int_equal(run_world(run)->tick, QUESTIONS);
    debugger_free(debugger);
    run_free(run);
    fclose(in);
    fclose(out);
    close(answers[0]);
    waitpid(writer, NULL, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_owner_sets_variables_and_reads_values),
        cmocka_unit_test(the_first_failure_has_its_place),
        cmocka_unit_test(a_time_limit_ends_any_script),
        cmocka_unit_test(a_kiosk_ends_any_loop_and_goes_on),
        cmocka_unit_test(an_interrupt_ends_any_loop),
        cmocka_unit_test(a_kiosk_caps_variables_definitions_and_blocks),
        cmocka_unit_test(a_sink_gets_whole_lines_from_a_block_at_the_prompt),
        cmocka_unit_test(both_ways_stop_at_the_same_places),
        cmocka_unit_test(reverse_continue_runs_as_ticks_are_granted),
        cmocka_unit_test(a_pipe_that_does_not_block_is_waited_for),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
