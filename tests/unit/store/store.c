/* Saving: what is kept, what is pruned, and that no fault loses anything. */
#include "tests/unit/home.h"

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "capture/capture.h"
#include "sim/array.h"
#include "store/account.h"
#include "store/ending.h"
#include "store/suspended.h"

#define PROFILE(version, unlocked)                                                                 \
    "{\"format\": \"crimson-profile\", \"version\": " #version ",\r\n\r\n\"unlocked\": " #unlocked \
    ", \"unlocked_hardcore\": 0, \"tutorial_done\": false, \"best\": []}\r\n"

static const Board survival = {SIM_SURVIVAL, .players = 1};

static Run *run_of(SimMode mode, int32_t ticks)
{
    SimSettings settings = sim_default_settings(mode);

    settings.unlocked = settings.unlocked_hardcore = 0;

    Run *run = run_new(&settings, KEYFRAME_BYTES_PLAY / 8);

    run_seek(run, run_now(run), ticks);
    return run;
}

static bool add_score(int32_t experience)
{
    const Result result = {survival, OUTCOME_GAME_OVER, experience, .ranked = true};
    Run *run = run_of(SIM_SURVIVAL, 1);
    Scores scores = {0};
    const bool saved = scores_add(&store, &scores, result, run);

    free(scores.items);
    run_free(run);
    return saved;
}

static size_t count_scores(void)
{
    Scores scores = {0};

    scores_load(&store, &scores);
    free(scores.items);
    return scores.count;
}

static int32_t saved_unlocked(void)
{
    Profile profile = {0};

    profile_load(&store, &profile);
    return profile.unlocked;
}

static void folders_follow_xdg(void **state)
{
    (void)state;
    setenv("HOME", "/home/ann", 1);
    setenv("XDG_CONFIG_HOME", "/etc/ann", 1);
    setenv("XDG_DATA_HOME", "relative", 1);
    unsetenv("XDG_STATE_HOME");
    store_locate(&store);
    assert_string_equal(store.folders[FOLDER_CONFIG].text, "/etc/ann/crimson");
    assert_string_equal(store.folders[FOLDER_DATA].text, "/home/ann/.local/share/crimson");
    assert_string_equal(store.folders[FOLDER_STATE].text, "/home/ann/.local/state/crimson");
}

static void without_a_home_it_says_what_was_not_saved(void **state)
{
    (void)state;
    unsetenv("HOME");
    unsetenv("XDG_DATA_HOME");
    store_locate(&store);
    assert_int_equal(saved_unlocked(), 0);
    assert_string_equal(complaints, "");
    assert_false(profile_save(&store, &(Profile){.unlocked = 1}));
    assert_complained("could not save your progress: neither HOME nor XDG_DATA_HOME");
}

static void two_copies_add_their_progress_together(void **state)
{
    const SimSettings quest = {SIM_QUEST, .quest = 2, .players = 1};
    Profile one = {.unlocked = 7}, other = {.unlocked = 3, .tutorial_done = true}, sum = {0};

    (void)state;
    profile_note_win(&one, &quest, -500);
    profile_note_win(&other, &quest, 9000);
    assert_true(profile_save(&store, &one));
    assert_true(profile_save(&store, &other));
    profile_load(&store, &sum);
    assert_int_equal(sum.unlocked, 7);
    assert_true(sum.tutorial_done);
    assert_int_equal(profile_best(&sum, &quest), -500);
}

static void a_byte_order_mark_and_crlf_are_no_damage(void **state)
{
    (void)state;
    put_file("profile.json", "\xef\xbb\xbf" PROFILE(1, 12));
    assert_int_equal(saved_unlocked(), 12);
    assert_string_equal(complaints, "");
}

static void a_damaged_file_is_set_aside_and_named(void **state)
{
    (void)state;
    put_file("profile.json", PROFILE(1, 51));
    assert_true(profile_save(&store, &(Profile){.unlocked = 1}));
    assert_complained("/profile.json: unlocked: expected a whole number from 0 to 50; it was set "
                      "aside as profile.json.damaged-");
    assert_file("profile.json.damaged-*", PROFILE(1, 51));
    put_file("profile.json", "{\n\"format\": ");
    assert_int_equal(saved_unlocked(), 0);
    assert_complained("/profile.json:2: ");
    assert_int_equal(count_files("profile.json.damaged-*"), 2);
    put_file("profile.json", "\xff\xfe{");
    assert_int_equal(saved_unlocked(), 0);
    assert_complained("/profile.json: this is UTF-16");
}

static void a_newer_file_is_refused_and_left_alone(void **state)
{
    (void)state;
    put_file("profile.json", PROFILE(2, 12));
    assert_int_equal(saved_unlocked(), 0);
    assert_false(profile_save(&store, &(Profile){.unlocked = 1}));
    assert_complained("/profile.json: version 2 is from a newer release");
    assert_file("profile*", PROFILE(2, 12));
}

static void a_score_cannot_name_a_file_elsewhere(void **state)
{
    (void)state;
    put_file("scores.json",
             "{\"format\": \"crimson-scores\", \"version\": 1, \"runs\": [{\"mode\": \"Rush\", "
             "\"players\": 1, \"hardcore\": false, \"outcome\": \"game_over\", \"experience\": 1, "
             "\"kills\": 1, \"time_ms\": 1, \"ranked\": false, \"date\": 1, \"name\": \"\", "
             "\"replay\": \"../profile.json\"}]}");
    assert_int_equal(count_scores(), 0);
    assert_complained("runs[0]: replay: expected a file name without a folder");
}

static void old_runs_are_pruned_but_no_high_score_is(void **state)
{
    const Result *top[BOARD_SIZE];
    Scores scores = {0};
    Path replay;

    (void)state;
    for (int run = 0; run < BOARD_SIZE + RECENT_RUNS + 5; run++)
        assert_true(add_score(1000 - run / 2));
    scores_load(&store, &scores);
    assert_int_equal(scores.count, BOARD_SIZE + RECENT_RUNS);
    assert_int_equal(count_files("replays/*"), BOARD_SIZE + RECENT_RUNS);
    assert_int_equal(scores_top(&scores, survival, top), BOARD_SIZE);
    for (int place = 0; place < BOARD_SIZE; place++) {
        assert_ptr_equal(top[place], &scores.items[place]); /* a tie ranks after the older */
        assert_true(scores_find_replay(&store, top[place], &replay));
        assert_int_equal(access(replay.text, R_OK), 0);
    }
    free(scores.items);
}

/* Starts a process that exits with 0 if `work` returns true. */
static pid_t in_child(bool (*work)(void))
{
    const pid_t child = fork();

    if (child == 0)
        _exit(!work());
    return child;
}

static int status_of(pid_t child)
{
    int status = -1;

    waitpid(child, &status, 0);
    return status;
}

static bool add_ten_scores(void)
{
    bool saved = true;

    for (int i = 0; i < 10; i++)
        saved &= add_score(i);
    return saved;
}

static void copies_running_at_once_lose_no_score(void **state)
{
    pid_t children[4];

    (void)state;
    for (int i = 0; i < COUNT_OF(children); i++)
        children[i] = in_child(add_ten_scores);
    for (int i = 0; i < COUNT_OF(children); i++)
        assert_int_equal(status_of(children[i]), 0);
    assert_int_equal(count_scores(), 40);
}

static bool saves_fail_and_say_so(void)
{
    return !profile_save(&store, &(Profile){.unlocked = 9}) && !add_score(2) &&
           strstr(complaints, "could not save your progress: /") &&
           strstr(complaints, "could not save the replay: /") &&
           strstr(complaints, "could not save the score: /");
}

/* Past this limit a write fails as on a full disk, and unless SIGXFSZ is ignored, it kills. */
static bool save_with_little_room(void)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){40, 40});
    return saves_fail_and_say_so();
}

static bool save_on_a_full_disk(void)
{
    signal(SIGXFSZ, SIG_IGN);
    return save_with_little_room();
}

static bool save_without_permission(void)
{
    enum { NOBODY = 65534 };
    Path replays;

    path_join(&replays, home, "replays");
    chmod(replays.text, 0555);
    chmod(home, 0555);
    return (geteuid() != 0 || setuid(NOBODY) == 0) && saves_fail_and_say_so();
}

static int status_after_fault(bool (*fault)(void))
{
    Path replays;

    assert_true(profile_save(&store, &(Profile){.unlocked = 5}));
    assert_true(add_score(1));

    const int status = status_of(in_child(fault));

    path_join(&replays, home, "replays");
    chmod(home, 0700);
    chmod(replays.text, 0700);
    assert_int_equal(saved_unlocked(), 5);
    assert_int_equal(count_scores(), 1);
    assert_true(add_score(3));
    assert_string_equal(complaints, "");
    return status;
}

static void a_full_disk_loses_nothing(void **state)
{
    (void)state;
    assert_int_equal(status_after_fault(save_on_a_full_disk), 0);
}

static void a_read_only_home_loses_nothing(void **state)
{
    (void)state;
    assert_int_equal(status_after_fault(save_without_permission), 0);
}

static void being_killed_in_a_save_loses_nothing(void **state)
{
    const int status = status_after_fault(save_with_little_room);

    (void)state;
    assert_true(WIFSIGNALED(status));
}

static Ending end_run(Run *run, Profile *profile)
{
    Ending ending;

    while (!world_finished(run_world(run)))
        run_step(run, run_now(run));
    ending_record(&ending, &store, profile, run, (Credit){.name = ""});
    run_free(run);
    return ending;
}

static void an_assisted_run_is_kept_but_earns_nothing(void **state)
{
    Profile profile = {0};
    Run *run = run_of(SIM_QUEST, 0);

    (void)state;
    run_set_bot(run, true);

    const Ending ending = end_run(run, &profile);

    assert_int_equal(ending.result.outcome, OUTCOME_QUEST_COMPLETED);
    assert_int_equal(ending.top_count, 0);
    assert_int_equal(profile.unlocked, 0);
    assert_int_equal(count_files("replays/*"), 1);
    assert_int_equal(end_run(run_of(SIM_RUSH, 0), &profile).place, 0);
}

static void only_what_is_unlocked_counts(void **state)
{
    const Profile profile = {.unlocked = 3};

    (void)state;
    assert_true(profile_allows(&profile, &(SimSettings){SIM_QUEST, .quest = 4, .unlocked = 3}));
    assert_false(profile_allows(&profile, &(SimSettings){SIM_QUEST, .quest = 5}));
    assert_false(profile_allows(&profile, &(SimSettings){SIM_SURVIVAL, .unlocked = 4}));
    assert_false(profile_opens(&profile, 1, true));
    assert_true(profile_opens(&(Profile){.unlocked = 40}, 1, true));
}

static void the_latest_suspended_run_comes_back_as_it_was(void **state)
{
    Suspended files;

    (void)state;
    for (int32_t ticks = 1; ticks <= SUSPENDED_RUNS + 2; ticks++) {
        Run *run = run_of(SIM_SURVIVAL, ticks);

        run_mark_assisted(run);
        assert_true(suspended_name(&store, &files, NULL));
        assert_true(suspended_save(&store, &files, run));
        suspended_prune(&store);
        run_free(run);
    }
    assert_int_equal(count_files("suspended/*"), SUSPENDED_RUNS);
    assert_true(suspended_find(&store, 0, &files));

    Run *run = suspended_open(&store, &files);

    assert_int_equal(run_timeline(run)->length, SUSPENDED_RUNS + 2);
    assert_true(run_timeline(run)->assisted);
    run_free(run);
}

static void a_suspended_run_is_set_aside_only_if_damaged(void **state)
{
    Suspended files;

    (void)state;
    put_file("suspended/a.json.gz", "{\"metadata\": {\"version\": \"9.0\", \"mode\": \"rush\"}}");
    put_file("suspended/b.json.gz", "{\"metad");
    for (int attempt = 0; attempt < 2; attempt++) {
        assert_true(suspended_find(&store, 0, &files));
        assert_null(suspended_open(&store, &files));
    }
    assert_int_equal(count_files("suspended/a.json.gz"), 1);
    assert_int_equal(count_files("suspended/b.json.gz.damaged-*"), 1);
}

static void the_samples_of_release_1_open(void **state)
{
    Profile profile = {0};
    Scores scores = {0};
    Capture replay;
    Account account;
    Path path;
    Suspended files;

    (void)state;
    use_samples();
    profile_load(&store, &profile);
    assert_int_equal(profile.unlocked, 41);
    assert_int_equal(profile_best(&profile, &(SimSettings){.quest = 10, .players = 2}), 61250);
    scores_load(&store, &scores);
    assert_int_equal(scores.count, 2);
    assert_int_equal(scores.items[1].board.quest, 10);
    assert_true(scores_find_replay(&store, &scores.items[0], &path));
    assert_true(capture_read(&replay, path.text, READ_STRICT, NULL));
    assert_int_equal(replay.final[FINAL_KILLS], scores.items[0].kills);
    assert_true(suspended_find(&store, 0, &files));

    Run *run = suspended_open(&store, &files);

    run_seek(run, run_now(run), run_timeline(run)->length);
    assert_true(run_world(run)->shots_fired > 0);
    assert_true(account_enter(&store, "ann", "k7wq2m9xcd", &account));
    assert_string_equal(complaints, "");
    run_free(run);
    capture_free(&replay);
    free(scores.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOME_TEST(folders_follow_xdg),
        HOME_TEST(without_a_home_it_says_what_was_not_saved),
        HOME_TEST(two_copies_add_their_progress_together),
        HOME_TEST(a_byte_order_mark_and_crlf_are_no_damage),
        HOME_TEST(a_damaged_file_is_set_aside_and_named),
        HOME_TEST(a_newer_file_is_refused_and_left_alone),
        HOME_TEST(a_score_cannot_name_a_file_elsewhere),
        HOME_TEST(old_runs_are_pruned_but_no_high_score_is),
        HOME_TEST(copies_running_at_once_lose_no_score),
        HOME_TEST(a_full_disk_loses_nothing),
        HOME_TEST(a_read_only_home_loses_nothing),
        HOME_TEST(being_killed_in_a_save_loses_nothing),
        HOME_TEST(an_assisted_run_is_kept_but_earns_nothing),
        HOME_TEST(only_what_is_unlocked_counts),
        HOME_TEST(the_latest_suspended_run_comes_back_as_it_was),
        HOME_TEST(a_suspended_run_is_set_aside_only_if_damaged),
        HOME_TEST(the_samples_of_release_1_open),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
