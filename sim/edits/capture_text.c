/* Pieces of a capture's JSON. */
#include "sim/edits/capture_text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "sim/error.h"
#include "sim/queries.h"

const char *const capture_final_names[FINAL_FIGURES] = {
    "score", "kills", "time", "outcome", "rng_state", "quest_final_ms",
};
const char *const capture_move_names[3] = {
    [SIM_MOVE_STICK] = "stick", [SIM_MOVE_WALK_TO] = "walk_to"};
const char *const capture_aim_names[3] = {
    [SIM_AIM_POINT] = "aim", [SIM_AIM_OFFSET] = "aim_offset", [SIM_AIM_MOUSE] = "mouse"};

double capture_final_figure(const World *world, FinalFigure figure)
{
    const double figures[FINAL_FIGURES] = {
        [FINAL_SCORE] = world->player[0].experience,
        [FINAL_KILLS] = world->kill_count,
        [FINAL_TIME] = world->elapsed_ms / 1000.0,
        [FINAL_OUTCOME] = world->outcome,
        [FINAL_RNG_STATE] = world->rng_state,
        [FINAL_QUEST_MS] =
            world->outcome == OUTCOME_QUEST_COMPLETED ? quest_time(world).final : (double)NAN,
    };

    return figures[figure];
}

PRINTF_LIKE(2) static void add(Piece *piece, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(piece->text + piece->length, sizeof piece->text - piece->length, format, arguments);
    va_end(arguments);
    piece->length += strlen(piece->text + piece->length);
}

static void add_float(Piece *piece, float value)
{
    char text[FIELD_TEXT_SIZE];

    float_format(value, text);
    add(piece, "%s", value == 0.0f && signbit(value) ? "-0.0" : text); /* "-0" reads as whole */
}

Piece piece_float(float value)
{
    Piece piece = {0};

    add_float(&piece, value);
    return piece;
}

Piece piece_metadata(const SimSettings *settings, int32_t rules, int32_t ticks, bool assisted)
{
    Piece piece = {0};

    add(&piece,
        "{\n\"metadata\":{\"version\":\"%s\",\"writer\":\"%s\",\"rules\":%d,\"mode\":\"%s\"",
        CAPTURE_VERSION, CAPTURE_WRITER, rules, name_of(NAMES_MODE, (int32_t)settings->mode));
    if (settings->mode == SIM_QUEST || settings->quest > QUEST_LAND_HOSTILE)
        add(&piece, ",\"quest\":\"%s\"", name_of(NAMES_QUEST, settings->quest));
    add(&piece, ",\"seed\":%u,\"tick_rate\":%d,\"duration_ticks\":%d,\"players\":%d",
        settings->seed, TICKS_PER_SECOND, ticks, settings->players);
    add(&piece, ",\"hardcore\":%s,\"retries\":%d,\"unlocked\":%d,\"unlocked_hardcore\":%d%s}",
        settings->hardcore ? "true" : "false", settings->retries, settings->unlocked,
        settings->unlocked_hardcore, assisted ? ",\"assisted\":true" : "");
    return piece;
}

static void add_point(Piece *piece, const char *name, float x, float y)
{
    add(piece, ",\"%s\":[", name);
    add_float(piece, x);
    add(piece, ",");
    add_float(piece, y);
    add(piece, "]");
}

Piece piece_input(const SimInput *input, int player)
{
    const char *separator = "";
    Piece piece = {0};

    add(&piece, "%s,\"keys\":[", player ? ",\"player\":1" : "");
    for (int32_t key = 1; key < names_limit(NAMES_KEY); key <<= 1) {
        if (input->keys & key) {
            add(&piece, "%s\"%s\"", separator, name_of(NAMES_KEY, key));
            separator = ",";
        }
    }
    add(&piece, "]");
    if (input->move != SIM_MOVE_KEYS)
        add_point(&piece, capture_move_names[input->move], input->move_x, input->move_y);
    add_point(&piece, capture_aim_names[input->aim], input->aim_x, input->aim_y);
    add(&piece, "}");
    return piece;
}

/* A command is printable ASCII, so only these two characters need an escape. */
Piece piece_command(const Edit *edit)
{
    char line[EDIT_LINE_SIZE];
    Piece piece = {0};

    edit_format(edit, line);
    add(&piece, ",\"command\":\"");
    for (const char *at = line; *at; at++) {
        if (*at == '"' || *at == '\\')
            piece.text[piece.length++] = '\\';
        piece.text[piece.length++] = *at;
    }
    add(&piece, "\"}");
    return piece;
}

Piece piece_final(const World *world)
{
    Piece piece = {0};

    for (FinalFigure figure = 0; figure < FINAL_FIGURES; figure++) {
        const double value = capture_final_figure(world, figure);

        if (!isnan(value))
            add(&piece, "%s\"%s\":%.10g", figure ? "," : ",\n\"final\":{",
                capture_final_names[figure], value);
    }
    add(&piece, "}");
    return piece;
}
