/* The sounds, the tunes and the mix, by what can be measured of them. */
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "sound/limiter.h"
#include "sound/mixer.h"
#include "sound/tunes.h"
#include "tests/unit/worlds.h"

enum { LEFT, RIGHT, SECOND = SAMPLE_RATE, MOST_FRAMES = 4 * SECOND };

static Mixer *mixer;
static int16_t out[MOST_FRAMES][CHANNELS];

static int start(void **state)
{
    (void)state;
    mixer = mixer_new((Volumes){FULL_VOLUME, FULL_VOLUME});
    return 0;
}

static int stop(void **state)
{
    (void)state;
    mixer_free(mixer);
    return 0;
}

/* Ends whatever another test began. */
static int hush(void **state)
{
    (void)state;
    mixer_set_volumes(mixer, (Volumes){FULL_VOLUME, FULL_VOLUME});
    mixer_hear(mixer, &(Heard){.rate = 1.0f}, 0);
    mixer_render(mixer, NULL, 3 * SECOND);
    mixer_render(mixer, out[0], SECOND);
    return 0;
}

static void play(Heard heard, int32_t wait, int32_t frames)
{
    mixer_hear(mixer, &heard, wait);
    mixer_render(mixer, out[0], frames);
}

static void play_ticks(Heard heard, int ticks)
{
    for (; heard.tick < ticks; heard.tick++) {
        mixer_hear(mixer, &heard, 0);
        mixer_render(mixer, out[heard.tick * FRAMES_PER_TICK], FRAMES_PER_TICK);
    }
}

static Heard just(int sound)
{
    Heard heard = {.rate = 1.0f};

    heard.volume[sound] = UINT8_MAX;
    return heard;
}

static int peak(int channel, int32_t from, int32_t to)
{
    int most = 0;

    for (int32_t i = from; i < to; i++)
        most = MAX(most, abs(out[i][channel]));
    return most;
}

static int32_t last_sounding(int32_t frames)
{
    while (frames > 0 && !out[frames - 1][LEFT])
        frames--;
    return frames;
}

static double loudest_tenth(int32_t frames)
{
    double sum = 0, most = 0;

    for (int32_t i = 0; i < frames; i++) {
        sum += pow(out[i][LEFT], 2) - (i < SECOND / 10 ? 0 : pow(out[i - SECOND / 10][LEFT], 2));
        most = MAX(most, sum);
    }
    return sqrt(most / (SECOND / 10));
}

static void every_sound_is_prompt_clean_and_about_as_loud_as_the_rest(void **state)
{
    (void)state;
    assert_int_equal(SOUND_IDS - 1, 37);
    for (int sound = SOUND_NONE + 1; sound < SOUND_IDS; sound++) {
        int64_t sum = 0;

        play(just(sound), 0, 5 * SECOND / 2);

        const int32_t end = last_sounding(5 * SECOND / 2);

        for (int32_t i = 0; i < end; i++)
            sum += out[i][LEFT];
        assert_in_range(end, 20 * FRAMES_PER_MS, 2 * SECOND);
        assert_int_equal(peak(LEFT, 0, BLOCK_FRAMES + 1), 0);
        assert_true(peak(LEFT, 0, 8 * FRAMES_PER_MS) > peak(LEFT, 0, end) / 10);
        assert_in_range(peak(LEFT, end - FRAMES_PER_MS, end), 1, 30);
        assert_in_range(llabs(sum) / end, 0, 40);
        assert_in_range(loudest_tenth(end), 2700, 9000); /* within about 5 dB of the middle */
    }
}

static void a_sound_waits_is_panned_and_slows(void **state)
{
    Heard heard = just(SOUND_BONUS);

    (void)state;
    play(heard, FRAMES_PER_TICK, SECOND);
    assert_int_equal(peak(LEFT, 0, FRAMES_PER_TICK + BLOCK_FRAMES), 0);
    assert_int_equal(peak(LEFT, 0, SECOND), peak(RIGHT, 0, SECOND));

    const int32_t length = last_sounding(SECOND) - FRAMES_PER_TICK;

    heard.pan[SOUND_BONUS] = -100;
    heard.rate = 0.5f;
    play(heard, 0, 2 * SECOND);
    assert_true(peak(LEFT, 0, SECOND) > 2 * peak(RIGHT, 0, SECOND));
    assert_in_range(last_sounding(2 * SECOND), 1.9 * length, 2.1 * length);
}

static void everything_at_once_never_clips(void **state)
{
    Heard heard = {.tune = TUNE_GAME, .rate = 1.0f};
    int at_ceiling = 0;

    (void)state;
    memset(heard.volume, UINT8_MAX, sizeof heard.volume);
    memset(heard.pan, INT8_MAX, sizeof heard.pan);
    play_ticks(heard, 2 * TICKS_PER_SECOND);
    assert_in_range(peak(RIGHT, 0, 2 * SECOND), LIMITER_CEILING - 100, LIMITER_CEILING);
    for (int32_t i = 0; i < 2 * SECOND; i++)
        at_ceiling += abs(out[i][RIGHT]) > LIMITER_CEILING - 100;
    assert_in_range(at_ceiling, 1, SECOND / 100); /* it was turned down, and not cut off */
}

static void voices_are_bounded_and_give_way_without_a_click(void **state)
{
    static float ones[SECOND];
    const Mix mix = {.loudness = 1, .most = 100};
    const Clip clip = {ones, SECOND, 0, &mix};
    Voices voices = {0};
    float last = MOST_VOICES;

    (void)state;
    for (int i = 0; i < SECOND; i++)
        ones[i] = 1.0f;
    for (int i = 0; i < 200; i++)
        voices_start(&voices, (Voice){&clip, 1.0f, .gain = 1.0f});
    assert_int_equal(voices.count, MOST_VOICES);
    voices_stop(&voices, NULL);
    while (voices.count) {
        Block block = {0};

        voices_play(&voices, 1.0f, &block);
        for (int i = 0; i < BLOCK_FRAMES; last = block.samples[i++][LEFT])
            assert_true(fabsf(block.samples[i][LEFT] - last) < 0.1f);
    }
    assert_true(last < 0.1f);
}

static void the_games_tune_holds_with_the_run_and_stops_on_its_cue(void **state)
{
    (void)state;
    play_ticks((Heard){.tune = TUNE_GAME, .rate = 1.0f}, TICKS_PER_SECOND);
    assert_true(peak(LEFT, 0, SECOND / 50) > 1000);
    mixer_render(mixer, out[0], 3 * SECOND);
    assert_in_range(last_sounding(3 * SECOND), 1, 2 * SECOND);
    play_ticks((Heard){.tune = TUNE_GAME, .rate = 1.0f}, TICKS_PER_SECOND / 2);
    assert_true(peak(LEFT, SECOND / 4, SECOND / 2) > 1000);
    play_ticks((Heard){.tune = TUNE_SILENCE, .rate = 1.0f}, TICKS_PER_SECOND);
    assert_in_range(last_sounding(SECOND), 1, 10 * FRAMES_PER_MS);
}

static void one_tune_goes_round_and_the_other_plays_out_once(void **state)
{
    (void)state;
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
        mixer_hear(mixer, &(Heard){.tune = TUNE_GAME, .rate = 1.0f}, 0);
        mixer_render(mixer, NULL, FRAMES_PER_TICK);
    }
    play_ticks((Heard){.tune = TUNE_GAME, .rate = 1.0f}, TICKS_PER_SECOND);
    assert_true(peak(LEFT, SECOND / 2, SECOND) > 1000);
    mixer_hear(mixer, &(Heard){.tune = TUNE_VICTORY, .rate = 1.0f}, 0);
    mixer_render(mixer, NULL, 6 * SECOND);
    mixer_render(mixer, out[0], MOST_FRAMES);
    assert_in_range(last_sounding(MOST_FRAMES), SECOND, 3 * SECOND);
}

static void every_note_is_near_its_instruments_pitch(void **state)
{
    int notes = 0;
    Step step;

    (void)state;
    for (int sound = SOUND_IDS; sound < CLIPS; sound++) {
        const Clip clip = synth_clip(sound);

        for (Tune tune = TUNE_GAME; tune <= TUNE_VICTORY; tune++) {
            for (int32_t index = 0; tune_step(tune, index, &step); index++) {
                for (const Note *note = step.notes; note < step.notes + step.count; note++) {
                    if (note->sound == sound && note->pitch > 0 && ++notes)
                        assert_in_range(100 * note->pitch / clip.pitch, 50, 300);
                }
            }
        }
        free(clip.samples);
    }
    assert_true(notes > 500);
    assert_true(tune_step(TUNE_GAME, 0, &step));
    assert_int_equal(step.notes[2].sound, SOUND_BASS);
    assert_int_equal(lroundf(step.notes[2].pitch * 100), 8241); /* E2 */
}

static void each_volume_is_its_own_and_glides(void **state)
{
    Heard heard = just(SOUND_EXPLOSION_LARGE);

    (void)state;
    play(heard, 0, SECOND / 10);
    mixer_set_volumes(mixer, (Volumes){0, FULL_VOLUME});
    mixer_render(mixer, out[0], SECOND);
    assert_in_range(last_sounding(SECOND), 15 * FRAMES_PER_MS, 25 * FRAMES_PER_MS);
    heard.tune = TUNE_GAME;
    play(heard, 0, SECOND / 10);
    assert_true(peak(LEFT, 0, SECOND / 10) > 1000);
}

static Run *run_of(int players)
{
    SimSettings settings = sim_default_settings(SIM_SURVIVAL);

    settings.players = players;
    return run_new(&settings, KEYFRAME_BYTES_PLAY);
}

static void a_sound_is_placed_from_the_listeners_seat(void **state)
{
    Run *run = run_of(2);
    Moment *now = run_now(run);
    SimInput fire = sim_idle_input();

    (void)state;
    run_seek(run, now, 60);
    poke(&now->world, "set player[0].pos_x 100");
    poke(&now->world, "set player[1].pos_x 900");
    fire.keys = SIM_KEY_FIRE;
    sim_step(&now->world, (SimInput[]){fire, sim_idle_input()});
    scene_absorb(&now->scene, &now->world);

    const Heard own = hearing_of(now, 61, 1), others = hearing_of(now, 61, 2);

    assert_in_range(own.volume[SOUND_PISTOL_FIRE], 250, 255);
    assert_in_range(abs(own.pan[SOUND_PISTOL_FIRE]), 0, 8);
    assert_in_range(others.volume[SOUND_PISTOL_FIRE], 55, 70);
    assert_int_equal(others.pan[SOUND_PISTOL_FIRE], -101);
    assert_int_equal(hearing_of(now, 60, 1).volume[SOUND_PISTOL_FIRE], 0);
    assert_true(own.rate == 1.0f);
    poke(&now->world, "bonus reflex_boost");
    step(&now->world, 2);
    assert_in_range(100 * hearing_of(now, 63, 1).rate, 54, 55);
    run_free(run);
}

static int heard_at(Ear *ear, Run *run, int32_t tick, bool playing)
{
    run_seek(run, run_now(run), tick);
    return ear_follow(ear, &(Audible){run, .playing = playing});
}

static void only_ticks_that_are_played_are_heard(void **state)
{
    Run *run = run_of(1), *other = run_of(1);
    Ear ear = {0};

    (void)state;
    assert_int_equal(heard_at(&ear, run, 0, true), 0);
    assert_int_equal(heard_at(&ear, run, 2, true), 2);
    assert_int_equal(heard_at(&ear, run, 3, false), 1); /* paused within the frame */
    assert_int_equal(heard_at(&ear, run, 2, false), 0);
    assert_int_equal(heard_at(&ear, run, 3, false), 0);
    assert_int_equal(heard_at(&ear, run, 300, true), 0);
    run_seek(run, run_now(run), 280);
    assert_int_equal(heard_at(&ear, run, 302, true), 2);
    step(&run_now(run)->world, 10); /* a guess */
    assert_int_equal(ear_follow(&ear, &(Audible){run, .playing = true}), 0);
    assert_int_equal(heard_at(&ear, other, 304, true), 0);
    run_free(run);
    run_free(other);
}

#define TEST(name) cmocka_unit_test_setup(name, hush)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_sound_is_prompt_clean_and_about_as_loud_as_the_rest),
        TEST(a_sound_waits_is_panned_and_slows),
        TEST(everything_at_once_never_clips),
        TEST(the_games_tune_holds_with_the_run_and_stops_on_its_cue),
        TEST(one_tune_goes_round_and_the_other_plays_out_once),
        TEST(each_volume_is_its_own_and_glides),
        cmocka_unit_test(voices_are_bounded_and_give_way_without_a_click),
        cmocka_unit_test(every_note_is_near_its_instruments_pitch),
        cmocka_unit_test(a_sound_is_placed_from_the_listeners_seat),
        cmocka_unit_test(only_ticks_that_are_played_are_heard),
    };

    return cmocka_run_group_tests(tests, start, stop);
}
