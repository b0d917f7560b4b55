/* Writing a capture's JSON. */
#include "sim/edits/capture_text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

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

void writer_put(CaptureWriter *writer, const char *text)
{
    writer->take(writer->context, text, strlen(text));
}

void writer_format(CaptureWriter *writer, const char *format, ...)
{
    char text[160];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    writer_put(writer, text);
}

void writer_float(CaptureWriter *writer, float value)
{
    char text[FIELD_TEXT_SIZE];

    float_format(value, text);
    writer_put(writer, value == 0.0f && signbit(value) ? "-0.0" : text); /* "-0" reads as whole */
}

void writer_open_metadata(CaptureWriter *writer, const CaptureHead *head)
{
    const SimSettings *settings = head->settings;

    writer_put(writer, "{\n\"metadata\":{\"version\":\"" CAPTURE_VERSION "\"");
    if (!head->anonymous)
        writer_put(writer, ",\"writer\":\"" CAPTURE_WRITER "\"");
    writer_format(writer, ",\"rules\":%d,\"mode\":\"%s\"", head->rules,
                  name_of(NAMES_MODE, (int32_t)settings->mode));
    if (settings->mode == SIM_QUEST || settings->quest > QUEST_LAND_HOSTILE)
        writer_format(writer, ",\"quest\":\"%s\"", name_of(NAMES_QUEST, settings->quest));
    writer_format(writer, ",\"seed\":%u,\"tick_rate\":%d,\"duration_ticks\":%d,\"players\":%d",
                  settings->seed, TICKS_PER_SECOND, head->ticks, settings->players);
    writer_format(writer,
                  ",\"hardcore\":%s,\"retries\":%d,\"unlocked\":%d,\"unlocked_hardcore\":%d",
                  settings->hardcore ? "true" : "false", settings->retries, settings->unlocked,
                  settings->unlocked_hardcore);
    if (head->assisted)
        writer_put(writer, ",\"assisted\":true");
}

void writer_open_checkpoint(CaptureWriter *writer, int32_t tick, uint32_t rng_calls,
                            uint32_t rng_state)
{
    writer_format(writer, "{\"tick\":%d,\"rng_calls\":%u,\"rng_state\":%u", tick, rng_calls,
                  rng_state);
}

void writer_close_object(CaptureWriter *writer)
{
    writer_put(writer, "}");
}

void writer_open_list(CaptureWriter *writer, const char *name)
{
    writer_format(writer, ",\n\"%s\":[", name);
    writer->entries = 0;
}

void writer_entry(CaptureWriter *writer)
{
    writer_put(writer, writer->entries++ > 0 ? ",\n" : "\n");
}

void writer_close_list(CaptureWriter *writer)
{
    writer_put(writer, "\n]");
}

static void open_timed(CaptureWriter *writer, const char *branch, int32_t tick)
{
    if (branch)
        writer_format(writer, "{\"branch\":\"%s\",\"tick\":%d", branch, tick);
    else
        writer_format(writer, "{\"tick\":%d", tick);
}

static void put_point(CaptureWriter *writer, const char *name, float x, float y)
{
    writer_format(writer, ",\"%s\":[", name);
    writer_float(writer, x);
    writer_put(writer, ",");
    writer_float(writer, y);
    writer_put(writer, "]");
}

void writer_input(CaptureWriter *writer, const char *branch, int32_t tick, int player,
                  const SimInput *input)
{
    const char *separator = "";

    open_timed(writer, branch, tick);
    writer_put(writer, player ? ",\"player\":1,\"keys\":[" : ",\"keys\":[");
    for (int32_t key = 1; key < names_limit(NAMES_KEY); key <<= 1) {
        if (input->keys & key) {
            writer_format(writer, "%s\"%s\"", separator, name_of(NAMES_KEY, key));
            separator = ",";
        }
    }
    writer_put(writer, "]");
    if (input->move != SIM_MOVE_KEYS)
        put_point(writer, capture_move_names[input->move], input->move_x, input->move_y);
    put_point(writer, capture_aim_names[input->aim], input->aim_x, input->aim_y);
    writer_close_object(writer);
}

/* A command has no control codes, so only these two characters need an escape. */
void writer_command(CaptureWriter *writer, const char *branch, int32_t tick, const Edit *edit)
{
    char line[EDIT_LINE_SIZE], escaped[2 * EDIT_LINE_SIZE] = "", *end = escaped;

    edit_format(edit, line);
    for (const char *at = line; *at; at++) {
        if (*at == '"' || *at == '\\')
            *end++ = '\\';
        *end++ = *at;
    }
    open_timed(writer, branch, tick);
    writer_put(writer, ",\"command\":\"");
    writer_put(writer, escaped);
    writer_put(writer, "\"}");
}

void writer_final(CaptureWriter *writer, const World *world)
{
    for (FinalFigure figure = 0; figure < FINAL_FIGURES; figure++) {
        const double value = capture_final_figure(world, figure);

        if (!isnan(value))
            writer_format(writer, "%s\"%s\":%.10g", figure ? "," : ",\n\"final\":{",
                          capture_final_names[figure], value);
    }
    writer_close_object(writer);
}

void writer_close(CaptureWriter *writer)
{
    writer_put(writer, "\n}\n");
}
