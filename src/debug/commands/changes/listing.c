/* `inputs` and `edits`. Either may have millions of rows, so they are written as they are made. */
#include <string.h>

#include "capture/entries.h"
#include "debug/interpreter.h"

enum { ROWS_PER_FLUSH = 1000 };

/* "W LMB", or "-" for none. */
static Phrase keys_phrase(const SimInput *input)
{
    Phrase keys = {""};

    for (int32_t key = 1; key < names_limit(NAMES_KEY); key <<= 1) {
        if (input->keys & key)
            keys = phrase("%s%s%s", keys.text, *keys.text ? " " : "", name_of(NAMES_KEY, key));
    }
    return input->keys ? keys : phrase("-");
}

static Phrase point_phrase(const char *name, float x, float y)
{
    char x_text[FIELD_TEXT_SIZE], y_text[FIELD_TEXT_SIZE];

    float_format(x, x_text);
    float_format(y, y_text);
    return phrase("%s %s %s", name, x_text, y_text);
}

static Phrase points_phrase(const SimInput *input)
{
    const Phrase aim = point_phrase(capture_aim_names[input->aim], input->aim_x, input->aim_y);

    if (input->move == SIM_MOVE_KEYS)
        return aim;
    return phrase("%s, %s",
                  point_phrase(capture_move_names[input->move], input->move_x, input->move_y).text,
                  aim.text);
}

Phrase input_phrase(const SimInput *input)
{
    return phrase("%s%s, %s", input->keys ? "keys " : "no keys",
                  input->keys ? keys_phrase(input).text : "", points_phrase(input).text);
}

static json_t *point_json(float x, float y)
{
    const Value first = value_real(VALUE_FLOAT, x), second = value_real(VALUE_FLOAT, y);

    return json_pack("[oo]", value_json(&first), value_json(&second));
}

/* As a capture has it, but for the ticks. */
static json_t *input_json(const SimInput *input, int player, int32_t from, int32_t to)
{
    json_t *keys = json_array();
    json_t *object =
        json_pack("{si si si so}", "from", from, "to", to, "player", player, "keys", keys);

    for (int32_t key = 1; key < names_limit(NAMES_KEY); key <<= 1) {
        if (input->keys & key)
            json_array_append_new(keys, json_string(name_of(NAMES_KEY, key)));
    }
    if (input->move != SIM_MOVE_KEYS)
        json_object_set_new(object, capture_move_names[input->move],
                            point_json(input->move_x, input->move_y));
    json_object_set_new(object, capture_aim_names[input->aim],
                        point_json(input->aim_x, input->aim_y));
    return object;
}

/* Takes FROM TO, A..B, one tick, or nothing for the whole run. */
static bool take_stretch(Call *call, int32_t *from, int32_t *to)
{
    const int32_t length = run_timeline(run_of(call))->length;

    *from = 0;
    *to = length;
    if (!args_left(call))
        return true;
    if (!args_played_tick(call, from))
        return false;
    *to = *from;
    if (((args_symbol(call, "..") || args_left(call)) && !args_tick(call, to)) || !args_end(call))
        return false;
    *to = MIN(*to, length);
    return range_check(*from, *to, &call->error);
}

static bool end_row(Call *call, size_t row)
{
    if (row % ROWS_PER_FLUSH != ROWS_PER_FLUSH - 1)
        return true;
    reply_flush(call);
    return interpreter_proceed(call) && !debugger_finished(call->debugger);
}

static int digits_of(int32_t number)
{
    return snprintf(NULL, 0, "%d", number);
}

/* One player's entries, and how many of them have been listed. */
typedef struct {
    InputList stretch;
    size_t done;
} Cursor;

static void say_input(Call *call, Cursor *cursor, int player, int32_t last, int width)
{
    const TimedInput *entry = &TRACK_AT(&cursor->stretch, cursor->done++);
    const int32_t to = MIN(TIMELINE_TICK_AT(&cursor->stretch, cursor->done) - 1, last);
    const Phrase ticks = phrase(to > entry->tick ? "%d..%d" : "%d", entry->tick, to);

    say(call, "%-*s  %s%-11s  %s", width, ticks.text,
        world_of(call)->settings.players > 1 ? phrase("%-8d", player).text : "",
        keys_phrase(&entry->input).text, points_phrase(&entry->input).text);
    if (call->debugger->config.json)
        reply_append(call, "inputs", input_json(&entry->input, player, entry->tick, to));
}

static bool say_inputs(Call *call, Cursor cursors[SIM_MAX_PLAYERS], int32_t to)
{
    const size_t rows = cursors[0].stretch.count + cursors[1].stretch.count;
    const int width = MAX(2 * digits_of(to) + 2, (int)strlen("ticks"));

    if (!reply_may_list(call, rows))
        return false;
    say(call, "%-*s  %s%-11s  %s", width, "ticks", cursors[1].stretch.count ? "player  " : "",
        "keys", "points");
    for (size_t row = 0; row < rows; row++) {
        const int player = TIMELINE_TICK_AT(&cursors[1].stretch, cursors[1].done) <
                           TIMELINE_TICK_AT(&cursors[0].stretch, cursors[0].done);

        say_input(call, &cursors[player], player, to, width);
        if (!end_row(call, row))
            return false;
    }
    return true;
}

bool cmd_inputs(Call *call)
{
    const Timeline *timeline = run_timeline(run_of(call));
    Cursor cursors[SIM_MAX_PLAYERS] = {0};
    int32_t from, to;

    if (!take_stretch(call, &from, &to))
        return false;
    for (int player = 0; player < timeline->settings.players; player++)
        cursors[player].stretch = timeline_stretch(timeline, player, from, to);

    const bool listed = say_inputs(call, cursors, to);

    for (int player = 0; player < SIM_MAX_PLAYERS; player++)
        TRACK_FREE(&cursors[player].stretch);
    return listed;
}

bool cmd_edits(Call *call)
{
    const Timeline *timeline = run_timeline(run_of(call));
    int32_t from, to;

    if (!take_stretch(call, &from, &to))
        return false;

    const size_t first = timeline_edits_before(timeline, from);
    const size_t rows = timeline_edits_before(timeline, to + 1) - first;
    const int width = MAX(digits_of(to), (int)strlen("tick"));

    if (!reply_may_list(call, rows))
        return false;
    reply_set(call, "edits", json_array());
    say(call, "%s", rows > 0 ? phrase("%-*s  edit", width, "tick").text : "no edits");
    for (size_t row = 0; row < rows; row++) {
        const TimedEdit *entry = &TRACK_AT(&timeline->edits, first + row);
        char line[EDIT_LINE_SIZE];

        edit_format(&entry->edit, line);
        say(call, "%-*d  %s", width, entry->tick, line);
        if (call->debugger->config.json)
            reply_append(call, "edits",
                         json_pack("{si so}", "tick", entry->tick, "edit", text_json(line)));
        if (!end_row(call, row))
            return false;
    }
    return true;
}
