/* For tests of `connect`: one or two players, each with both ends of a link, played by the bot. */
#pragma once

#include "tests/unit/home.h"

#include <math.h>

#include "capture/verify.h"
#include "sim/array.h"
#include "sim/bot/bot.h"
#include "tests/unit/remote/ends.h"

enum { HOURS = 10 };

static Ends *players[SIM_MAX_PLAYERS];
static bool is_resting; /* every player, so that the run ends */

/* The bot's, in whole units as a person's are. */
static inline SimInput steer(void *source, const World *world, int player)
{
    SimInput input = is_resting ? sim_idle_input() : bot_input(world, player);

    (void)source;
    input.aim_x = roundf(input.aim_x);
    input.aim_y = roundf(input.aim_y);
    return input;
}

static inline Ends *call_for(int seat, Errand errand, bool kiosk)
{
    Ends *ends = players[seat] = memory_zeroed(sizeof *ends);

    ends->hands[HOST] = ends->hands[GUEST] = (InputSource){steer, NULL};
    ends->uplink.ticket = errand;
    ends->now = (int64_t)HOURS * 3600 * SECOND;
    ends->delay_us = 150 * MS;
    ends->seed = 1;
    ends_connect(ends, &store, seat == HOST ? "ann" : "bob", kiosk);
    return ends;
}

static inline void step(void)
{
    for (int seat = 0; seat < SIM_MAX_PLAYERS; seat++) {
        if (players[seat])
            ends_step(players[seat]);
    }
}

#define UNTIL(condition)                       \
    for (int n = 0; !(condition); step(), n++) \
    assert_true(n < 300 * SECOND / STEP_US)

static inline void pass(int64_t span_us)
{
    for (; span_us > 0; span_us -= STEP_US)
        step();
}

static inline bool is_at(const Ends *ends, Halt halt)
{
    return ends->venue && ends->venue->run && ends->venue->status.halt == halt &&
           (halt == HALT_NONE || ends->venue->is_current);
}

static inline Errand errand_to_play(SimMode mode, uint32_t seed)
{
    Errand errand = {ERRAND_PLAY, .settings = sim_default_settings(mode), .keep_seed = true};

    errand.settings.seed = seed;
    return errand;
}

static inline Ends *begin_alone(SimMode mode, uint32_t seed)
{
    Ends *ends = call_for(HOST, errand_to_play(mode, seed), false);

    UNTIL(is_at(ends, HALT_NONE));
    return ends;
}

/* The guest calls first, since a server waits for the answer of every host that there is. */
static inline void begin_together(uint32_t seed)
{
    Errand errand = errand_to_play(SIM_SURVIVAL, seed);
    Ends *guest = call_for(GUEST, (Errand){0}, false);

    UNTIL(guest->session.has_begun);
    errand.settings.players = 2;
    errand.invites = true;

    const Ends *host = call_for(HOST, errand, false);

    UNTIL(is_at(host, HALT_NO_GUEST));
    app_push(&guest->app, &guest_screen, host->app.host.server.path.text);
    UNTIL(is_at(host, HALT_NONE) && is_at(guest, HALT_NONE));
}

static inline void hang_up(void)
{
    for (int seat = GUEST; seat >= HOST; seat--) {
        if (players[seat])
            ends_free(players[seat]);
        players[seat] = NULL;
    }
    is_resting = false;
}

static inline int end(void **state)
{
    hang_up();
    return home_remove(state);
}

#define LINK_TEST(name) cmocka_unit_test_setup_teardown(name, home_make, end)

static inline const Timeline *servers_timeline(void)
{
    return run_timeline(ends_servers_run(players[HOST]));
}

static inline void assert_same_timeline(const Timeline *a, const Timeline *b)
{
    assert_int_equal(a->length, b->length);
    assert_int_equal(timeline_parting(a, b), a->length + 1);
}

/* Every end has the server's timeline, and so has the replay that it saved, which verifies. */
static inline void assert_all_agree(void)
{
    const Ending *ending = players[HOST]->session.seat.venue->ending;
    Capture capture;
    Path path;

    assert_true(scores_find_replay(&store, &ending->result, &path));
    assert_true(capture_read(&capture, path.text, READ_STRICT, NULL));

    Verdict verdict = capture_verify(&capture, 0);

    assert_false(verdict.diverged);
    assert_true(capture.checkpoints.count > 1);
    for (int seat = 0; seat < SIM_MAX_PLAYERS && players[seat]; seat++) {
        const Venue *venue = players[seat]->venue;

        assert_same_timeline(run_timeline(venue->run), &capture.timeline);
        assert_int_equal(venue->ending->result.experience, ending->result.experience);
        assert_int_equal(venue->ending->place, ending->place);
        assert_false(venue->is_fault);
    }
    verdict_free(&verdict);
    capture_free(&capture);
    assert_string_equal(complaints, "");
}
