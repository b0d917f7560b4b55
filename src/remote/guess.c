/* The guesser's clock, and the guess. */
#include "remote/guess.h"

#include <math.h>
#include <string.h>
#include <sys/param.h>

enum { MOST_BEHIND = 8 }; /* ticks, that are made up by going faster and not by a jump */

static const double MOST_HASTE = 0.2;

void guess_free(Guess *guess)
{
    timeline_free(&guess->timeline);
    *guess = (Guess){.seat = guess->seat};
}

/* Ticks that are jumped over get no input, so the last is held through them, as on the server. */
int guess_pace(Guess *guess, int32_t truth, double lead, int64_t elapsed_us)
{
    if (guess->tick > truth + MOST_GUESSED)
        guess_free(guess); /* the run has been taken back */

    const double wanted = truth + fmin(lead, MOST_GUESSED);
    const double frame = (double)elapsed_us * TICKS_PER_SECOND / 1e6;

    if (guess->tick + frame < wanted - MOST_BEHIND)
        guess->tick = (int32_t)(wanted - frame);
    guess->tick = MAX(guess->tick, truth);

    const double haste = (wanted - frame - guess->tick) / MOST_GUESSED;
    const int due =
        pacer_grant(&guess->pacer, elapsed_us, 1.0 + fmax(-MOST_HASTE, fmin(haste, MOST_HASTE)));

    return MIN(due, MIN(truth + MOST_GUESSED, MAX_TICKS) - guess->tick);
}

void guess_hold(Guess *guess, const SimInput *input)
{
    timeline_set_input(&guess->timeline, guess->seat, guess->tick++, input);
}

/* Of the player's own inputs, the last before the truth is still in force. */
static void follow_truth(Guess *guess, const Timeline *played, int32_t truth)
{
    for (int player = 0; player < SIM_MAX_PLAYERS; player++) {
        InputList *inputs = &guess->timeline.inputs[player];
        const size_t before = timeline_inputs_before(inputs, truth + 1);

        if (player != guess->seat) {
            inputs->count = 0;
            TRACK_PUSH(inputs, (TimedInput){0, timeline_input(played, player, truth)});
        } else if (before > 1) {
            TRACK_SPLICE(inputs, 0, before - 1, 0);
        }
    }
}

static bool is_fateful(const World *world, const World *truth)
{
    FOR_EACH_PLAYER (player, world) {
        if ((world->player[player].health > 0.0f) != (truth->player[player].health > 0.0f))
            return true;
    }
    return world->outcome != truth->outcome || world_finished(world);
}

/* Returns the last tick that could be shown, which `shown` is past if it is less than `tick`. */
static int32_t play_to(const Guess *guess, const Moment *truth, Moment *shown, int32_t tick)
{
    World *world = &shown->world;

    *shown = *truth;
    while (world->tick < tick) {
        timeline_play_tick(&guess->timeline, world);
        if (is_fateful(world, &truth->world))
            return world->tick - 1;
        scene_absorb(&shown->scene, world);
    }
    return tick;
}

void guess_play(Guess *guess, const Timeline *played, const Moment *truth, Moment *shown)
{
    follow_truth(guess, played, truth->world.tick);

    const int32_t safe = play_to(guess, truth, shown, guess->tick);

    if (safe < guess->tick)
        play_to(guess, truth, shown, safe);
    shown->revision = 0; /* it is no place in the run */
    shown->world.perks.pending_count = truth->world.perks.pending_count;
    shown->scene.news_made = truth->scene.news_made;
    memcpy(shown->scene.news, truth->scene.news, sizeof truth->scene.news);
    memcpy(shown->scene.heard_ms, truth->scene.heard_ms, sizeof truth->scene.heard_ms);
}
