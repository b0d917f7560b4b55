/* The pieces of crimson-capture(5) that both the game and sim_capture() write. */
#pragma once

#include "sim/edits/edit.h"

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

/* JSON, with room for the longest of these. */
typedef struct {
    size_t length;
    char text[384];
} Piece;

/* A finite float, in the shortest form that reads back the same. */
Piece piece_float(float value);

/* The file's opening brace and its metadata. */
Piece piece_metadata(const SimSettings *settings, int32_t rules, int32_t ticks, bool assisted);

/* The rest of an entry, after its tick. */
Piece piece_input(const SimInput *input, int player);
Piece piece_command(const Edit *edit);

/* The member `final`, with the comma before it. */
Piece piece_final(const World *world);
