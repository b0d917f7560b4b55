/* Pacing, against a simulated link and clock. */
#include "term/link.h"
#include "render/grid.h"
#include "tests/unit/unit.h"

enum { MS = 1000, SECOND = 1000 * MS, SECONDS = 20, FRAMES = 60 * SECONDS };

typedef struct {
    int64_t bytes_per_second, round_trip, jitter;
    size_t frame_bytes;
} Route;

typedef struct {
    int frames;
    int64_t worst_wait; /* of a frame behind others */
    bool spared, stalled;
    int thrift, thrift_changes; /* at the end, and after the first two seconds */
} Outcome;

/* Offers a frame sixty times a second. */
static Outcome play(Route route)
{
    static int64_t reply_at[FRAMES + 1] = {0};
    Link link = {0};
    Outcome outcome = {0};
    int64_t free_at = 0;
    int answered = 0;

    for (int64_t now = SECOND, offer = now; now < SECONDS * SECOND; now += MS) {
        while (answered < outcome.frames && reply_at[answered] <= now) {
            link_answer(&link, now);
            answered++;
        }

        const LinkState state = link_state(&link, now);
        const size_t bytes = outcome.frames ? route.frame_bytes : 8;

        outcome.thrift_changes += now > 3 * SECOND && link_thrift(&link, now) != outcome.thrift;
        outcome.thrift = link_thrift(&link, now);
        outcome.spared |= state == LINK_SLOW;
        outcome.stalled |= state == LINK_STALLED;
        if (now < offer || state >= LINK_BUSY)
            continue;
        offer = now + SECOND / 60;
        if (free_at - now > outcome.worst_wait)
            outcome.worst_wait = free_at - now;
        free_at =
            (free_at > now ? free_at : now) + (int64_t)bytes * SECOND / route.bytes_per_second;
        reply_at[outcome.frames] =
            free_at + route.round_trip + outcome.frames * 7919 % 100 * route.jitter / 100;
        assert_true(link_send(&link, bytes, now));
        outcome.frames++;
    }
    return outcome;
}

static void a_fast_link_gets_every_frame_however_far_it_goes(void **state)
{
    (void)state;
    for (int64_t round_trip = 0; round_trip <= 600 * MS; round_trip += 150 * MS) {
        const Outcome outcome = play((Route){10000000, round_trip, 12 * MS, 1500});

        assert_in_range(outcome.frames, FRAMES * 85 / 100, FRAMES);
        assert_false(outcome.spared || outcome.stalled);
    }
}

static void a_slow_link_is_kept_full_and_no_fuller(void **state)
{
    (void)state;
    for (size_t bytes = 400; bytes <= 3200; bytes *= 2) {
        const Outcome outcome = play((Route){16000, 300 * MS, 5 * MS, bytes});

        assert_in_range(outcome.frames * bytes / (SECONDS - 1), 14000, 16500);
        assert_in_range(outcome.worst_wait, 0, 200 * MS);
        assert_false(outcome.stalled);
        assert_true(outcome.spared || bytes < 1600);
    }
}

static void light_gives_way_by_steps_and_stays_there(void **state)
{
    static const int64_t speeds[] = {200000, 75000, 52000, 34000, 16000};

    (void)state;
    for (int thrift = 0; thrift <= THRIFT_MOST; thrift++) {
        const Outcome outcome = play((Route){speeds[thrift], 300 * MS, 3 * MS, 3000 >> thrift / 2});

        assert_int_equal(outcome.thrift, thrift);
        assert_int_equal(outcome.thrift_changes, 0);
    }
    assert_int_equal(play((Route){10000000, 50 * MS, 15 * MS, 1000}).thrift, 0);
}

/* A program begins with a few short questions, whose quick replies say nothing of the speed. */
static void the_first_screen_goes_alone(void **state)
{
    Link link = {0};
    int64_t now = SECOND;

    (void)state;
    for (int question = 0; question < 2; question++) {
        link_send(&link, 8, now);
        link_answer(&link, now += 300 * MS);
    }
    link_send(&link, 30000, now);
    assert_int_equal(link_state(&link, now + 33 * MS), LINK_BUSY);
    link_answer(&link, now += 301 * MS);
    assert_int_equal(link_state(&link, now), LINK_CLEAR);
    assert_int_equal(link_thrift(&link, now), 0);
}

static void a_larger_screen_needs_a_faster_link(void **state)
{
    (void)state;
    for (int large = 0; large < 2; large++) {
        Link link = {.cells = large ? 160 * 50 : 80 * 24};

        link_send(&link, 8, SECOND);
        link_answer(&link, SECOND + MS);
        link_send(&link, 8000, 2 * SECOND);
        link_answer(&link, 2 * SECOND + 100 * MS);
        assert_int_equal(link_thrift(&link, 3 * SECOND), large ? THRIFT_MOST : 0);
    }
}

static void a_late_first_screen_puts_the_lights_out(void **state)
{
    Link link = {0};
    int64_t now = SECOND;

    (void)state;
    link_send(&link, 8, now);
    link_answer(&link, now += 300 * MS);
    link_send(&link, 30000, now);
    assert_int_equal(link_state(&link, now + 2100 * MS), LINK_BUSY);
    link_answer(&link, now += 4600 * MS);
    assert_int_equal(link_thrift(&link, now), THRIFT_MOST);
}

static void heavy_frames_lose_light_a_step_at_a_time_and_then_decoration(void **state)
{
    Link link = {0};
    int64_t now = SECOND;
    int thrift = 0;

    (void)state;
    link_send(&link, 8, now);
    link_answer(&link, now += MS);
    for (int frames = 0; link_state(&link, now) == LINK_CLEAR; frames++) {
        assert_in_range(frames, 0, 100);
        link_send(&link, 40000, now);
        link_answer(&link, now += 100 * MS);
        assert_in_range(link_thrift(&link, now), thrift, thrift + 1);
        thrift = link_thrift(&link, now);
    }
    assert_int_equal(thrift, THRIFT_MOST);
    assert_int_equal(link_thrift(&link, now + 9 * SECOND), 0);
}

static void a_frame_that_takes_seconds_to_carry_is_no_stall(void **state)
{
    (void)state;
    assert_false(play((Route){16000, 300 * MS, 0, 50000}).stalled);
}

static void neither_a_new_screen_nor_a_hiccup_makes_a_link_slow(void **state)
{
    Link link = {0};

    (void)state;
    for (int64_t i = 1; i < 40; i++) {
        const int64_t now = i * 2 * SECOND, took = i == 30 ? SECOND : i % 2 * MS;

        link_send(&link, i == 20 ? 40000 : 20, now);
        link_answer(&link, now + took);
        assert_int_equal(link_state(&link, now + took), LINK_CLEAR);
    }
}

static void two_silent_seconds_are_a_stall_and_a_fence_ends_it(void **state)
{
    Link link = {0};

    (void)state;
    link_send(&link, 100, SECOND);
    link_answer(&link, SECOND + MS);
    assert_int_equal(link_fence_due(&link), -1);
    link_send(&link, 100, 5 * SECOND);
    assert_int_equal(link_state(&link, 7 * SECOND - 1), LINK_BUSY);
    assert_int_equal(link_state(&link, 7 * SECOND + 10 * MS), LINK_STALLED);
    assert_in_range(link_fence_due(&link), 5 * SECOND, 6 * SECOND);
    link_answer_fence(&link, 8 * SECOND);
    assert_int_equal(link_state(&link, 8 * SECOND), LINK_STALLED);
    link_send_fence(&link, 8 * SECOND);
    link_answer_fence(&link, 9 * SECOND);
    assert_int_equal(link_state(&link, 9 * SECOND), LINK_CLEAR);
}

static void a_terminal_that_never_answers_is_soon_not_waited_for(void **state)
{
    Link link = {0};

    (void)state;
    for (int i = 0; i < LINK_FRAMES; i++)
        assert_true(link_send(&link, 1000, SECOND));
    assert_false(link_send(&link, 1000, SECOND));
    assert_int_equal(link_state(&link, 3 * SECOND), LINK_CLEAR);
    assert_int_equal(link_thrift(&link, 3 * SECOND), 0);
    assert_int_equal(link_fence_due(&link), -1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_link_gets_every_frame_however_far_it_goes),
        cmocka_unit_test(a_slow_link_is_kept_full_and_no_fuller),
        cmocka_unit_test(light_gives_way_by_steps_and_stays_there),
        cmocka_unit_test(the_first_screen_goes_alone),
        cmocka_unit_test(a_larger_screen_needs_a_faster_link),
        cmocka_unit_test(a_late_first_screen_puts_the_lights_out),
        cmocka_unit_test(heavy_frames_lose_light_a_step_at_a_time_and_then_decoration),
        cmocka_unit_test(a_frame_that_takes_seconds_to_carry_is_no_stall),
        cmocka_unit_test(neither_a_new_screen_nor_a_hiccup_makes_a_link_slow),
        cmocka_unit_test(two_silent_seconds_are_a_stall_and_a_fence_ends_it),
        cmocka_unit_test(a_terminal_that_never_answers_is_soon_not_waited_for),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
