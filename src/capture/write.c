/* Writing a run as a capture, an entry to a line. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>
#include <zlib.h>

#include "base/atomic_file.h"
#include "capture/entries.h"
#include "capture/print.h"

static void write_metadata(FILE *out, const Timeline *timeline)
{
    const SimSettings *settings = &timeline->settings;

    fprintf(out, "{\n\"metadata\":{\"version\":\"%s\",\"writer\":\"%s\",\"mode\":\"%s\"",
            CAPTURE_VERSION, CAPTURE_WRITER, name_of(NAMES_MODE, (int32_t)settings->mode));
    if (settings->mode == SIM_QUEST || settings->quest > QUEST_LAND_HOSTILE)
        fprintf(out, ",\"quest\":\"%s\"", name_of(NAMES_QUEST, settings->quest));
    fprintf(out, ",\"seed\":%u,\"tick_rate\":%d,\"duration_ticks\":%d,\"players\":%d",
            settings->seed, TICKS_PER_SECOND, timeline->length, settings->players);
    fprintf(out, ",\"hardcore\":%s,\"retries\":%d,\"unlocked\":%d,\"unlocked_hardcore\":%d%s},\n",
            settings->hardcore ? "true" : "false", settings->retries, settings->unlocked,
            settings->unlocked_hardcore, timeline->assisted ? ",\"assisted\":true" : "");
}

static void write_point(FILE *out, const char *name, float x, float y)
{
    fprintf(out, ",\"%s\":[", name);
    print_float(out, x);
    fputc(',', out);
    print_float(out, y);
    fputc(']', out);
}

static void write_input(FILE *out, const TimedInput *entry, int player)
{
    const SimInput *input = &entry->input;
    const char *separator = "";

    fprintf(out, "{\"tick\":%d%s,\"keys\":[", entry->tick, player ? ",\"player\":1" : "");
    for (int32_t key = 1; key < names_limit(NAMES_KEY); key <<= 1) {
        if (input->keys & key) {
            fprintf(out, "%s\"%s\"", separator, name_of(NAMES_KEY, key));
            separator = ",";
        }
    }
    fputc(']', out);
    if (input->move != SIM_MOVE_KEYS)
        write_point(out, capture_move_names[input->move], input->move_x, input->move_y);
    write_point(out, capture_aim_names[input->aim], input->aim_x, input->aim_y);
    fputc('}', out);
}

static void write_inputs(FILE *out, const InputList inputs[SIM_MAX_PLAYERS])
{
    size_t done[SIM_MAX_PLAYERS] = {0};

    fputs("\"inputs\":[", out);
    while (done[0] + done[1] < inputs[0].count + inputs[1].count) {
        const int player = done[0] == inputs[0].count ||
                           (done[1] < inputs[1].count &&
                            inputs[1].items[done[1]].tick < inputs[0].items[done[0]].tick);

        fputs(done[0] + done[1] > 0 ? ",\n" : "\n", out);
        write_input(out, &inputs[player].items[done[player]++], player);
    }
    fputs("\n],\n", out);
}

static void write_commands(FILE *out, const EditList *edits)
{
    fputs("\"commands\":[", out);
    for (size_t i = 0; i < edits->count; i++) {
        char line[EDIT_LINE_SIZE];

        edit_format(&edits->items[i].edit, line);

        json_t *command = json_string(line);

        fprintf(out, "%s\n{\"tick\":%d,\"command\":", i ? "," : "", edits->items[i].tick);
        json_dumpf(command, out, JSON_ENCODE_ANY);
        fputc('}', out);
        json_decref(command);
    }
    fputs("\n],\n", out);
}

/* Steps rather than seeks, since the interrupt that stops a seek may be why we are saving. */
static const World *reach(Run *run, Moment *moment, int32_t tick)
{
    const int32_t keyframe = run_keyframe_before(run, tick);

    if (!moment->revision || moment->world.tick < keyframe)
        run_seek_bare(run, moment, keyframe);
    while (moment->world.tick < tick)
        run_step_bare(run, moment);
    return &moment->world;
}

static void write_checkpoints(FILE *out, Run *run, Moment *moment, int32_t full_every)
{
    const int32_t length = run_timeline(run)->length;

    fputs("\"checkpoints\":[", out);
    for (int32_t tick = 0; tick <= length && !ferror(out); tick++) {
        const bool full = full_every > 0 && (tick % full_every == 0 || tick == length);

        if (!full && tick % TICKS_PER_SECOND != 0 && tick != length)
            continue;
        fputs(tick ? ",\n" : "\n", out);
        if (full) {
            capture_print_world(out, reach(run, moment, tick));
        } else {
            const Seal seal =
                run_seal(run, tick) ? *run_seal(run, tick) : seal_of(reach(run, moment, tick));

            print_seal(out, tick, &seal);
        }
    }
    fputs("\n],\n", out);
}

static void write_final(FILE *out, const World *world)
{
    for (FinalFigure figure = 0; figure < FINAL_FIGURES; figure++) {
        const double value = capture_final_figure(world, figure);

        if (!isnan(value))
            fprintf(out, "%s\"%s\":%.10g", figure ? "," : "\"final\":{",
                    capture_final_names[figure], value);
    }
    fputs("}\n}\n", out);
}

static void write_run(FILE *out, Run *run, int32_t full_every)
{
    const Timeline *timeline = run_timeline(run);
    Moment *moment = memory_zeroed(sizeof *moment);

    write_metadata(out, timeline);
    write_inputs(out, timeline->inputs);
    write_commands(out, &timeline->edits);
    write_checkpoints(out, run, moment, full_every);
    if (!ferror(out))
        write_final(out, reach(run, moment, timeline->length));
    free(moment);
}

/* Where the text goes: through zlib, which may only pass it on, up to the size a reader takes. */
typedef struct {
    gzFile file;
    size_t bytes;
    int cause; /* the errno of the first failure */
} Sink;

static ssize_t sink_write(void *cookie, const char *text, size_t size)
{
    Sink *sink = cookie;

    if (sink->cause == 0 && (sink->bytes += size) > CAPTURE_MAX_BYTES)
        sink->cause = EFBIG;
    if (sink->cause == 0 && gzfwrite(text, 1, size, sink->file) != size)
        sink->cause = errno;
    return sink->cause == 0 ? (ssize_t)size : 0;
}

static bool write_through_zlib(int descriptor, bool zipped, Run *run, int32_t full_every,
                               SimError *error)
{
    Sink sink = {.file = gzdopen(dup(descriptor), zipped ? "wb" : "wbT")};
    FILE *out =
        sink.file ? fopencookie(&sink, "w", (cookie_io_functions_t){.write = sink_write}) : NULL;

    if (out) {
        write_run(out, run, full_every);
        fclose(out);
    }
    if ((gzclose(sink.file) != Z_OK || !out) && sink.cause == 0)
        sink.cause = errno;
    if (sink.bytes > CAPTURE_MAX_BYTES)
        return error_set(error, "it would pass the limit of %d MiB", CAPTURE_MAX_BYTES >> 20);
    return sink.cause == 0 || error_set(error, "%s", strerror(sink.cause));
}

bool capture_write(Run *run, const char *path, int32_t full_every, SimError *error)
{
    const char *extension = strrchr(path, '.');
    const bool zipped = extension && strcasecmp(extension, ".gz") == 0;
    AtomicFile file;

    if (run_timeline(run)->edits.count > CAPTURE_MAX_COMMANDS)
        return error_set(error, "%s: cannot be written: more than the limit of %d commands", path,
                         CAPTURE_MAX_COMMANDS);
    if (!atomic_file_open(&file, path, error))
        return false;
    if (write_through_zlib(fileno(file.stream), zipped, run, full_every, error))
        return atomic_file_commit(&file, error);
    atomic_file_abandon(&file);
    return error_locate(error, "%s: cannot be written", path);
}
