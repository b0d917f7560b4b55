/* The one writer of crimson-capture(5), which the game and sim_capture() share. */
#pragma once

#include "sim/edits/edit.h"
#include "sim/error.h"

#define CAPTURE_VERSION "1.0"
#define CAPTURE_WRITER PACKAGE_STRING

/* Past any of these, a capture is neither read nor written. */
enum {
    MAX_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND,
    CAPTURE_MAX_BYTES = 512 << 20, /* once unzipped */
    CAPTURE_MAX_COMMANDS = 2000000,
};

typedef enum {
    FINAL_SCORE,
    FINAL_KILLS,
    FINAL_TIME,
    FINAL_OUTCOME,
    FINAL_RNG_STATE,
    FINAL_QUEST_MS,
    FINAL_FIGURES,
} FinalFigure;

extern const char *const capture_final_names[FINAL_FIGURES];

/* By SimMove and SimAim. Moving by keys has no name. */
extern const char *const capture_move_names[3], *const capture_aim_names[3];

/* What `final` would say of a run that ended on this world; NAN for an unfinished quest's time. */
double capture_final_figure(const World *world, FinalFigure figure);

/* It hands its text to `take`, a piece at a time. Write the metadata first, and close it last. */
typedef struct {
    void (*take)(void *context, const char *text, size_t size);
    void *context;
    size_t entries; /* so far in the list that is open */
} CaptureWriter;

typedef struct {
    const SimSettings *settings;
    int32_t rules, ticks;
    bool assisted;
    bool anonymous; /* the checkpoints are another writer's, so this release doesn't sign it */
} CaptureHead;

/* The text is no more than a few names and numbers. */
void writer_format(CaptureWriter *writer, const char *format, ...) PRINTF_LIKE(2);
void writer_put(CaptureWriter *writer, const char *text);

/* A finite float, in the shortest form that reads back the same. */
void writer_float(CaptureWriter *writer, float value);

/* Each of these leaves an object open for more members, which begin with a comma. */
void writer_open_metadata(CaptureWriter *writer, const CaptureHead *head);
void writer_open_checkpoint(CaptureWriter *writer, int32_t tick, uint32_t rng_calls,
                            uint32_t rng_state);
void writer_close_object(CaptureWriter *writer);

/* A list has an entry to a line. writer_entry() comes before each. */
void writer_open_list(CaptureWriter *writer, const char *name);
void writer_entry(CaptureWriter *writer);
void writer_close_list(CaptureWriter *writer);

/* `branch` is NULL for the run's own. */
void writer_input(CaptureWriter *writer, const char *branch, int32_t tick, int player,
                  const SimInput *input);
void writer_command(CaptureWriter *writer, const char *branch, int32_t tick, const Edit *edit);

void writer_final(CaptureWriter *writer, const World *world);
void writer_close(CaptureWriter *writer);
