/* Reading the bars and patterns of data/sound. */
#include "sound/tunes.h"

#include <string.h>

#include "sim/array.h"
#include "sound/synth.h"

typedef enum {
#include "data/sound/patterns.ids"
} PatternId;

typedef struct {
    const char *name;
    int sound;
    bool follows;
    const char *steps;
} Pattern;

typedef struct {
    Tune tune;
    int tempo, root;
    PatternId kick, snare, metal, bass, chords, melody;
} Bar;

static const Pattern patterns[] = {
#include "data/sound/patterns.rows"
};

static const Bar bars[] = {
#include "data/sound/bars.rows"
};

enum { STEP_WIDTH = 3, STEPS_PER_BEAT = 4, OCTAVE = 12 };

#define C0_HZ 16.351598f
#define SEMITONE 1.0594631f
#define SOFT 0.5f

static float pitch_of(const char *note, int transposed)
{
    static const char scale[] = "cCdDefFgGaAb";
    const int semitones = (int)(strchr(scale, note[0]) - scale) + OCTAVE * (note[1] - '0');
    float pitch = C0_HZ;

    for (int i = 0; i < semitones + transposed; i++)
        pitch *= SEMITONE;
    return pitch;
}

static Note note_of(const Pattern *pattern, const char *text, int root)
{
    switch (*text) {
    case '-':
        return (Note){pattern->sound, 0.0f, 0.0f};
    case 'o':
        return (Note){pattern->sound, 0.0f, SOFT};
    case 'x':
        return (Note){pattern->sound, 0.0f, 1.0f};
    default:
        return (Note){pattern->sound, pitch_of(text, pattern->follows ? root : 0), 1.0f};
    }
}

static const Bar *find_bar(Tune tune, int32_t index)
{
    for (int i = 0; i < COUNT_OF(bars); i++) {
        if (bars[i].tune == tune && index-- == 0)
            return &bars[i];
    }
    return NULL;
}

bool tune_step(Tune tune, int32_t index, Step *step)
{
    const Bar *bar = find_bar(tune, index / BAR_STEPS);

    if (!bar)
        return false;

    const PatternId tracks[TUNE_TRACKS] = {bar->kick, bar->snare,  bar->metal,
                                           bar->bass, bar->chords, bar->melody};

    *step = (Step){.frames = 60 * SAMPLE_RATE / (bar->tempo * STEPS_PER_BEAT)};
    for (int track = 0; track < TUNE_TRACKS; track++) {
        const Pattern *pattern = &patterns[tracks[track]];
        const char *text = pattern->steps + index % BAR_STEPS * STEP_WIDTH;

        if (*text != '.')
            step->notes[step->count++] = note_of(pattern, text, bar->root);
    }
    return true;
}
