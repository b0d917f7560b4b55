/* Custom quests: setting one up, listing them, and what playing one earns. */
#include "tests/unit/match/attempt_rig.h"

#include <sys/stat.h>

#include "capture/capture.h"
#include "match/custom_quests.h"
#include "run/setup.h"
#include "sim/array.h"

#define DUEL "new arena\nperk radioactive\nset templates[38].health 1\nwave 38 512 450\n"

enum { SHIPPED = 5 };

static Timeline set_up(const char *text)
{
    const Scenario scenario = {"dir/duel.crimson", text,
                               .settings = sim_default_settings(SIM_SURVIVAL)};
    Timeline setup;
    SimError error;

    if (!scenario_set_up(&scenario, &setup, &error))
        fail_msg("%s", error.text);
    return setup;
}

static Board board_of_script(const char *text)
{
    Timeline setup = set_up(text);
    const Board board = board_of_run(&setup);

    timeline_free(&setup);
    return board;
}

static void a_board_goes_by_what_is_set_up(void **state)
{
    static const char *const same[] = {
        BYTE_ORDER_MARK "# Title: Duel \r\nnew arena\r\n\r\nperk radioactive\r\nset "
                        "templates[38].health 1\r\nwave 38 512 450",
        "new arena seed 1\nwave pale_alien 512 450 at 0\nset templates[38].health 9\nset "
        "templates[38].health 1\nperk 13\necho hi\n",
    };
    static const char *const others[] = {
        DUEL "wave 38 0 0",
        DUEL "set weapons[3].shots 2",
        DUEL "step",
        DUEL "set player.health 99",
        "new arena seed 2\nperk radioactive\nset templates[38].health 1\nwave 38 512 450\n",
    };
    const Board duel = board_of_script(DUEL);

    (void)state;
    assert_int_equal(duel.setup,
                     0xb2c617552b322404); /* in every release, or saved times are lost */
    assert_string_equal(duel.title, "duel");
    assert_string_equal(board_of_script(same[0]).title, "Duel");
    for (int i = 0; i < COUNT_OF(same); i++)
        assert_int_equal(board_of_script(same[i]).setup, duel.setup);
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_int_not_equal(board_of_script(others[i]).setup, duel.setup);
}

static void a_label_is_plain_and_fits(void **state)
{
    const ScenarioLabel label = scenario_label(
        "x", "new arena\n  #about:  A \033[2Jtrap.\r\n# title: "
             "12345678901234567890123456789012345678901234567890123456789012\xc3\xa9\n");

    (void)state;
    assert_string_equal(label.about.text, "A ?[2Jtrap.");
    assert_int_equal(strlen(label.title), 62);
    assert_string_equal(scenario_label("x", "# titles: A\n# Title : B\n").title, "B");
    assert_string_equal(scenario_label("a/.crimson", "# title:").title, "Untitled");
}

static CustomQuest checked(CustomQuests *quests, int index)
{
    while (custom_quests_get(quests, index).state == CUSTOM_UNCHECKED)
        usleep(1000);
    return custom_quests_get(quests, index);
}

static void the_list_names_each_mistake_and_no_script_gets_out(void **state)
{
    static const char *const files[][3] = {
        {"quests/a.crimson", "# title: A\nnew arena\nwave 38 0\n", "a.crimson:3: missing argument"},
        {"quests/b.CRIMSON", "save stolen.json\n",
         "b.CRIMSON:1: 'save' is switched off in a custom quest"},
        {"quests/c.crimson", "\nsource a.crimson\n", "c.crimson:2: 'source' is switched off"},
        {"quests/d.crimson", "option fps 30\n", "d.crimson:1: there are no settings"},
        {"quests/e.crimson", "while 1\nend\n", "e.crimson:1: "},
        {"quests/f.crimson", "new rush\nstep 1000\n", "f.crimson: the run is over"},
        {"quests/g.crimson", "if 1\n", "g.crimson:1: "},
        {"quests/h.crimson", NULL, "h.crimson: not a regular file"},
    };
    Path fifo;

    (void)state;
    put_file("quests/z.crimson", "# about: Sound.\n" DUEL);
    put_file("quests/notes.txt", "");
    put_file("quests/.#z.crimson", "");
    for (int i = 0; i < COUNT_OF(files); i++) {
        if (files[i][1])
            put_file(files[i][0], files[i][1]);
        else
            assert_true(path_join(&fifo, home, files[i][0]) && mkfifo(fifo.text, 0600) == 0);
    }

    CustomQuests *quests = custom_quests_open(&store, 2);

    assert_int_equal(custom_quests_count(quests), SHIPPED + COUNT_OF(files) + 1);
    assert_string_equal(custom_quests_get(quests, SHIPPED).label.title, "A");
    for (int i = 0; i < COUNT_OF(files); i++) {
        const CustomQuest quest = checked(quests, SHIPPED + i);

        assert_int_equal(quest.state, CUSTOM_MISTAKEN);
        assert_string_equal(phrase("%.*s", (int)strlen(files[i][2]), quest.mistake.text).text,
                            files[i][2]);
    }

    const CustomQuest sound = checked(quests, SHIPPED + COUNT_OF(files));

    assert_int_equal(sound.state, CUSTOM_SOUND);
    assert_string_equal(sound.label.about.text, "Sound.");
    assert_int_equal(sound.board.players, 2);
    custom_quests_close(quests);
}

static void assert_wins_place(int place)
{
    const Ending *ending = finish();

    assert_int_equal(ending->result.outcome, OUTCOME_QUEST_COMPLETED);
    assert_null(ending->unranked);
    assert_int_equal(ending->result.board.setup, board_of_script(DUEL).setup);
    assert_int_equal(ending->place, place);
}

static void it_ranks_when_resumed_played_again_or_raced(void **state)
{
    (void)state;
    begin(plan_custom(set_up(DUEL)));
    match_grant(attempt.match);
    attempt_end(&attempt);
    resume_newest();
    assert_wins_place(0);
    attempt_again(&attempt, REQUEST_AGAIN);
    assert_wins_place(1);

    Run *ghost = attempt_retire(&attempt);

    attempt_end(&attempt);
    begin(plan_race(ghost));
    assert_wins_place(2);
    attempt_end(&attempt);
}

static void an_arena_from_the_debugger_is_raced_with_its_waves(void **state)
{
    Timeline untitled = set_up(DUEL);

    (void)state;
    untitled.edits.count--;
    begin(plan_race(run_open(&untitled, KEYFRAME_BYTES_PLAY)));
    assert_int_equal(run_world(match_run(attempt.match))->quest.spawn_count, 1);
    assert_wins_place(0);
    attempt_end(&attempt);
}

static void it_unlocks_nothing_and_a_poke_unranks_it(void **state)
{
    (void)state;
    begin(plan_custom(
        set_up("new quest 1.1 unlocked 0\nfor $i in 0..3\nset quest_spawns[$i].count 0\nend\n")));
    assert_int_equal(finish()->result.outcome, OUTCOME_QUEST_COMPLETED);
    assert_int_equal(attempt.ending.place, 0);
    assert_int_equal(profile.unlocked, 0);
    assert_int_equal(count_files("profile.json") + count_files("statistics.json"), 0);
    attempt_again(&attempt, REQUEST_AGAIN);
    match_grant(attempt.match);
    run_poke(match_run(attempt.match), &(Edit){EDIT_GIVE, .id = WEAPON_SHOTGUN});
    attempt_end(&attempt);
    resume_newest();
    assert_non_null(finish()->unranked);
    attempt_end(&attempt);
}

/* Only what a player could do is taken from the capture, and played on the quest as it is now. */
static void assert_won_by(Timeline *quest, const char *path)
{
    static World world;
    Capture capture;
    SimError error;

    if (!capture_read(&capture, path, READ_STRICT, &error))
        fail_msg("%s", error.text);
    for (size_t i = 0; i < capture.timeline.edits.count; i++) {
        const TimedEdit *edit = &TRACK_AT(&capture.timeline.edits, i);

        if (edit->edit.kind == EDIT_PERKS || edit->edit.kind == EDIT_PICK)
            timeline_add_edit(quest, edit->tick, &edit->edit);
    }
    for (size_t i = 0; i < capture.timeline.inputs[0].count; i++) {
        const TimedInput *input = &TRACK_AT(&capture.timeline.inputs[0], i);

        timeline_set_input(quest, 0, input->tick, &input->input);
    }
    for (timeline_start(quest, &world); world.tick < capture.timeline.length;)
        timeline_play_tick(quest, &world);
    if (world.outcome != OUTCOME_QUEST_COMPLETED)
        fail_msg("%s does not win %s", path, world.title);
    capture_free(&capture);
}

static void each_shipped_quest_is_won(void **state)
{
    CustomQuests *quests = custom_quests_open(&store, 1);

    (void)state;
    assert_int_equal(custom_quests_count(quests), SHIPPED);
    for (int i = 0; i < SHIPPED; i++) {
        char *path = memory_format("%s/tests/wins/%d.json.gz", getenv("TOP_SRCDIR"), i + 1);
        Timeline quest;
        SimError error;

        if (!custom_quests_set_up(quests, i, &quest, &error))
            fail_msg("%s", error.text);
        assert_won_by(&quest, path);
        timeline_free(&quest);
        free(path);
    }
    custom_quests_close(quests);
}

static void the_scores_of_version_3_open(void **state)
{
    const Result *top[BOARD_SIZE];
    Scores scores = {0};

    (void)state;
    use_samples_of("3");
    scores_load(&store, &scores);
    assert_string_equal(complaints, "");
    assert_int_equal(scores_top(&scores, board_of_script(DUEL), top), 1);
    assert_string_equal(top[0]->board.title, "Duel");
    free(scores.items);
}

static void older_scores_are_kept_beside_a_custom_quests(void **state)
{
    char older[4096] = "";
    Scores scores = {0};
    Path sample;

    (void)state;
    path_join(&sample, getenv("TOP_SRCDIR"), "tests/samples/2/scores.json");

    FILE *file = fopen(sample.text, "r");

    assert_true(file && fread(older, 1, sizeof older - 1, file) > 0);
    fclose(file);
    put_file("scores.json", older);
    begin(plan_custom(set_up(DUEL)));
    assert_wins_place(0);
    attempt_end(&attempt);
    scores_load(&store, &scores);
    assert_int_equal(scores.count, 3);
    assert_int_equal(scores.items[1].board.setup, 0);
    assert_string_equal(scores.items[1].partner, "Bob");
    free(scores.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_goes_by_what_is_set_up),
        cmocka_unit_test(a_label_is_plain_and_fits),
        HOME_TEST(the_list_names_each_mistake_and_no_script_gets_out),
        HOME_TEST(it_ranks_when_resumed_played_again_or_raced),
        HOME_TEST(an_arena_from_the_debugger_is_raced_with_its_waves),
        HOME_TEST(it_unlocks_nothing_and_a_poke_unranks_it),
        HOME_TEST(each_shipped_quest_is_won),
        HOME_TEST(the_scores_of_version_3_open),
        HOME_TEST(older_scores_are_kept_beside_a_custom_quests),
    };

    text_use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
