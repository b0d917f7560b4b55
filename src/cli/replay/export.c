/* crimson replay export: a capture as a terminal would be sent it, or as it would be heard. */
#include <jansson.h>
#include <string.h>
#include <strings.h>
#include <sys/param.h>

#include "base/atomic_file.h"
#include "base/progress.h"
#include "capture/capture.h"
#include "cli/cli.h"
#include "cli/options.h"
#include "run/setup.h"
#include "screens/game/game_view.h"
#include "sound/wav.h"
#include "term/display.h"
#include "ui/settings.h"

static const char help[] =
    "Usage: crimson replay export [OPTION...] FILE -o OUT\n"
    "\n"
    "Writes a capture as an asciicast (version 2), which asciinema plays; or, if OUT\n"
    "ends in .wav, its sound.\n"
    "\n"
    "  -o, --output OUT   where to write; /dev/stdout for a pipe\n"
    "  --format FORMAT    cast or wav, whatever OUT is called\n"
    "  --from TICK        the first tick (default: 0)\n"
    "  --to TICK          the last tick (default: the end)\n"
    "\n"
    "For sound:\n"
    "  --music on|off     off leaves out the tunes\n"
    "\n"
    "For a cast:\n"
    "  --size COLSxROWS   from 80x24, the default, to 600x250\n"
    "  --zoom             follow the player closely\n"
    "  --look LOOK        letters (the default) or sprites\n"
    "  --blocks GRAIN     quadrant (the default), half or sextant, for sprites\n"
    "  --colors DEPTH     24bit (the default), 256, 8 or none\n"
    "  --theme THEME      crimson (the default), contrast or amber\n"
    "  --flashes on|off   off leaves out flashes and shaking of the whole field\n"
    "  --fps N            30 (the default) or 60 frames a second\n"
    "  --ascii            draw with ASCII alone\n";

#define OPENING "\033[?25l"
#define CLOSING "\033[m\033[%dH\033[?25h" /* on the last row */

enum { SETTING = 's', TO_THE_END = -1 };

typedef enum { FORMAT_CAST, FORMAT_WAV, FORMATS } Format;

static const char *const format_names[FORMATS] = {"cast", "wav"};

typedef struct {
    const char *file, *output;
    int32_t from, to, columns, rows;
    Settings settings; /* the defaults, and not the user's: a cast is for other people's eyes */
    int format;        /* a Format, or FORMATS until it is known */
    const char *particular[FORMATS]; /* an option that was given, and that only that format has */
    int music;
    bool zoomed, help;
} Invocation;

static bool take_size(Invocation *invocation, const char *text, SimError *error)
{
    const int split = (int)strcspn(text, "xX");

    if (!text[split])
        return error_set(error, "--size: '%.32s' is not COLSxROWS, such as 120x36", text);
    return option_number("--size: columns", phrase("%.*s", split, text).text, MIN_COLUMNS,
                         MAX_COLUMNS, &invocation->columns, error) &&
           option_number("--size: rows", text + split + 1, MIN_ROWS, MAX_ROWS, &invocation->rows,
                         error);
}

static bool take_either(const char *name, const char *text, const char *const words[2], int *index,
                        SimError *error)
{
    *index = strcasecmp(text, words[0]) != 0;
    return !strcasecmp(text, words[*index]) ||
           error_set(error, "%s: '%.40s' is not one of %s, %s", name, text, words[0], words[1]);
}

static bool take_option(Invocation *invocation, int option, const char *name, const char *argument,
                        SimError *error)
{
    static const char *const off_on[] = {"off", "on"};

    if (option == 'm' || option == 'x' || option == 'z' || option == SETTING)
        invocation->particular[option == 'm' ? FORMAT_WAV : FORMAT_CAST] = name;
    switch (option) {
    case 'F':
        return take_either(name, argument, format_names, &invocation->format, error);
    case 'm':
        return take_either(name, argument, off_on, &invocation->music, error);
    case 'o':
        invocation->output = argument;
        return true;
    case 'f':
        return option_number("--from", argument, 0, MAX_TICKS, &invocation->from, error);
    case 't':
        return option_number("--to", argument, 0, MAX_TICKS, &invocation->to, error);
    case 'x':
        return take_size(invocation, argument, error);
    case 'z':
        return invocation->zoomed = true;
    case SETTING:
        return settings_set(&invocation->settings, name, argument ? argument : "on", error);
    case 'h':
        return invocation->help = true;
    default:
        return option_error(option, argument, error);
    }
}

static Grid dressed_grid(const Invocation *invocation)
{
    Grid grid = {.colors = COLORS_24BIT};

    settings_dress(&invocation->settings, &grid);
    return grid;
}

static bool check(const Invocation *invocation, SimError *error)
{
    const Grid grid = dressed_grid(invocation);
    const Format other = invocation->format == FORMAT_WAV ? FORMAT_CAST : FORMAT_WAV;

    if (!invocation->file)
        return error_set(error, "there is no file to export");
    if (!invocation->output)
        return error_set(error, "-o OUT must say where to write");
    if (invocation->to != TO_THE_END && invocation->to < invocation->from)
        return error_set(error, "--to %d is before --from %d", invocation->to, invocation->from);
    if (invocation->particular[other])
        return error_set(error, "--%s is only for a %s, and %s would be a %s",
                         invocation->particular[other], format_names[other], invocation->output,
                         format_names[invocation->format]);
    if (grid.look == ARENA_SPRITES && !grid_shows_sprites(&grid))
        return error_set(error, "sprites need 256 colours or more, and no --ascii");
    if (is_same_file(invocation->file, invocation->output))
        return error_set(error, "%s is the capture itself: give -o another name",
                         invocation->output);
    return true;
}

static bool parse(Invocation *invocation, int argc, char **argv, SimError *error)
{
    static const struct option options[] = {
        {"output", required_argument, NULL, 'o'},
        {"format", required_argument, NULL, 'F'},
        {"music", required_argument, NULL, 'm'},
        {"from", required_argument, NULL, 'f'},
        {"to", required_argument, NULL, 't'},
        {"size", required_argument, NULL, 'x'},
        {"zoom", no_argument, NULL, 'z'},
        {"look", required_argument, NULL, SETTING},
        {"blocks", required_argument, NULL, SETTING},
        {"colors", required_argument, NULL, SETTING},
        {"theme", required_argument, NULL, SETTING},
        {"flashes", required_argument, NULL, SETTING},
        {"fps", required_argument, NULL, SETTING},
        {"ascii", no_argument, NULL, SETTING},
        HELP_OPTION,
        {0},
    };

    for (int option, row = 0; (option = getopt_long(argc, argv, ":o:h", options, &row)) != -1;) {
        if (!take_option(invocation, option, options[row].name, option_argument(option, argv),
                         error))
            return false;
    }
    if (optind < argc)
        invocation->file = argv[optind++];
    if (optind < argc)
        return error_set(error, "unexpected '%s': one file is exported at a time", argv[optind]);
    if (invocation->format == FORMATS)
        invocation->format = invocation->output && text_ends_with(invocation->output, ".wav")
                                 ? FORMAT_WAV
                                 : FORMAT_CAST;
    return invocation->help || check(invocation, error);
}

static void print_line(FILE *out, json_t *value)
{
    json_dumpf(value, out, JSON_COMPACT | JSON_REAL_PRECISION(9));
    fputc('\n', out);
    json_decref(value);
}

static double seconds_of(int32_t ticks)
{
    return round(1000.0 * ticks / TICKS_PER_SECOND) / 1000;
}

static void print_header(FILE *out, const Invocation *invocation, const Timeline *timeline)
{
    const TimedEdit *custom = setup_end(timeline);
    const Phrase mode = mode_title(timeline->settings.mode, timeline->settings.quest);

    print_line(out, json_pack("{si si si sf ss s{ss}}", "version", 2, "width", invocation->columns,
                              "height", invocation->rows, "duration",
                              seconds_of(invocation->to - invocation->from), "title",
                              phrase("crimson: %s", custom ? custom->edit.text : mode.text).text,
                              "env", "TERM", DISPLAY_FALLBACK));
}

static void print_output(FILE *out, int32_t ticks, Bytes bytes)
{
    if (bytes.length > 0)
        print_line(out, json_pack("[fss%]", seconds_of(ticks), "o", bytes.start, bytes.length));
}

static void print_text(FILE *out, int32_t ticks, const char *text)
{
    print_output(out, ticks, (Bytes){text, strlen(text)});
}

/* The last frame stays on the screen, so it is shown until its colours are exact. */
static void print_frames(FILE *out, const Invocation *invocation, Run *run)
{
    const int32_t stride = invocation->settings.options[OPTION_FPS] ? 1 : 2;
    const int32_t length = invocation->to - invocation->from;
    GameView view = {.zoomed = invocation->zoomed};
    Grid grid = dressed_grid(invocation);

    grid_resize(&grid, invocation->columns, invocation->rows);
    game_view_arrange(&view, (Rect){0, 0, grid.width, grid.height});
    for (int32_t done = 0; !ferror(out); done = MIN(done + stride, length)) {
        run_seek(run, run_now(run), invocation->from + done);
        grid_clear(&grid);
        game_view_draw_moment(&view, &grid, run_now(run), false);
        display_show(&grid);
        print_output(out, done, display_flush());
        if (done == length && display_is_settled())
            break;
        if (done % TICKS_PER_SECOND == 0)
            progress_count("Drawing ticks", done, length);
    }
    progress_clear();
    grid_free(&grid);
}

static void print_cast(FILE *out, const Invocation *invocation, Run *run)
{
    display_open_ansi();
    print_header(out, invocation, run_timeline(run));
    print_text(out, 0, OPENING);
    print_frames(out, invocation, run);
    print_text(out, invocation->to - invocation->from, phrase(CLOSING, invocation->rows).text);
    display_close();
}

static void print_wav(FILE *out, const Invocation *invocation, Run *run)
{
    wav_write(out, run, invocation->from, invocation->to,
              (Volumes){USUAL_SOUND_VOLUME, invocation->music ? USUAL_MUSIC_VOLUME : 0});
}

static bool export(Invocation *invocation, Capture *capture, SimError *error)
{
    AtomicFile file;

    if (MAX(invocation->from, invocation->to) > capture->duration)
        return error_set(error, "%s ends at tick %d, before tick %d", invocation->file,
                         capture->duration, MAX(invocation->from, invocation->to));
    if (invocation->to == TO_THE_END)
        invocation->to = capture->duration;
    if (invocation->format == FORMAT_WAV && invocation->to - invocation->from > WAV_MOST_TICKS)
        return error_set(error, "a wav holds at most %d ticks: choose some with --from and --to",
                         WAV_MOST_TICKS);
    if (!atomic_file_open(&file, invocation->output, error))
        return false;

    Run *run = run_open(&capture->timeline, KEYFRAME_BYTES_PLAY);

    (invocation->format == FORMAT_WAV ? print_wav : print_cast)(file.stream, invocation, run);
    run_free(run);
    return atomic_file_commit(&file, error);
}

Status replay_export_main(int argc, char **argv)
{
    Invocation invocation = {.to = TO_THE_END,
                             .columns = MIN_COLUMNS,
                             .rows = MIN_ROWS,
                             .format = FORMATS,
                             .music = true};
    Capture capture;
    SimError error;

    settings_reset(&invocation.settings);
    if (!parse(&invocation, argc, argv, &error))
        return usage_error("crimson replay export", &error);
    if (invocation.help) {
        fputs(help, stdout);
        return STATUS_OK;
    }

    bool ok = capture_read(&capture, invocation.file, READ_STRICT, &error);

    if (ok) {
        ok = export(&invocation, &capture, &error);
        capture_free(&capture);
    }
    if (!ok)
        text_complain("%s", error.text);
    return ok ? STATUS_OK : STATUS_BAD_INPUT;
}
