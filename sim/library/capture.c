/* A run that a program has played, as the text of a capture. */
#include <string.h>
#include <sys/param.h>

#include "sim/edits/capture_text.h"
#include "sim/error.h"
#include "sim/library/c_locale.h"

/* The caller's buffer. */
typedef struct {
    CaptureWriter writer;
    char *text;
    size_t capacity;
    size_t length; /* of the whole text, which may be more than fits */
} Page;

static void take(void *context, const char *text, size_t size)
{
    Page *page = context;

    if (page->length < page->capacity) {
        const size_t kept = MIN(size, page->capacity - page->length - 1);

        memcpy(page->text + page->length, text, kept);
        page->text[page->length + kept] = '\0';
    }
    page->length += size;
}

static bool check_size(const Page *page, SimError *error)
{
    return page->length <= CAPTURE_MAX_BYTES ||
           error_set(error, "the capture would pass the limit of %d MiB", CAPTURE_MAX_BYTES >> 20);
}

static bool check_run(const SimRun *run, SimError *error)
{
    if (run->ticks > MAX_TICKS)
        return error_set(error, "more than the limit of %d ticks", MAX_TICKS);
    if (run->command_count > CAPTURE_MAX_COMMANDS)
        return error_set(error, "more than the limit of %d commands", CAPTURE_MAX_COMMANDS);
    if ((run->ticks > 0 && !run->inputs) || (run->command_count > 0 && !run->commands))
        return error_set(error, "the run's inputs or commands are NULL");
    return settings_check(&run->settings, error);
}

static bool check_input(const SimInput *input, SimError *error)
{
    const bool has_move = input->move != SIM_MOVE_KEYS;

    if (!isfinite(input->aim_x) || !isfinite(input->aim_y) ||
        (has_move && (!isfinite(input->move_x) || !isfinite(input->move_y))))
        return error_set(error, "an aim and a move must be finite floats");
    return error_check_range("move", input->move, 0, SIM_MOVE_WALK_TO, error) &&
           error_check_range("aim", input->aim, 0, SIM_AIM_MOUSE, error);
}

/* Bit for bit, less the padding: the rules can tell a stick's -0 from 0. */
static bool same_input(const SimInput *a, const SimInput *b)
{
    const size_t floats = offsetof(SimInput, move_x);

    return a->keys == b->keys && a->move == b->move && a->aim == b->aim &&
           memcmp((const char *)a + floats, (const char *)b + floats, sizeof *a - floats) == 0;
}

/* Oddity: the tutorial's lessons take the keys of a second player who is not in the run. */
static int players_heard(const SimSettings *settings)
{
    if (settings->mode == SIM_TUTORIAL)
        return SIM_MAX_PLAYERS;
    return settings->mode == SIM_TYPO ? 1 : settings->players;
}

static bool put_inputs(Page *page, const SimRun *run, int players, SimError *error)
{
    writer_open_list(&page->writer, "inputs");
    for (int32_t tick = 0; tick < (int32_t)run->ticks; tick++) {
        for (int player = 0; player < players; player++) {
            const SimInput *input = &run->inputs[tick * SIM_MAX_PLAYERS + player];

            if (tick > 0 && same_input(input, input - SIM_MAX_PLAYERS))
                continue;
            if (!check_input(input, error))
                return error_locate(error, "player %d at tick %d", player, tick);
            writer_entry(&page->writer);
            writer_input(&page->writer, NULL, tick, player, input);
        }
        if (!check_size(page, error))
            return false;
    }
    writer_close_list(&page->writer);
    return true;
}

static bool put_commands(Page *page, const SimRun *run, SimError *error)
{
    writer_open_list(&page->writer, "commands");
    for (size_t i = 0; i < run->command_count; i++) {
        const SimCommand *command = &run->commands[i];
        const int32_t earliest = i > 0 ? command[-1].tick : 0;
        Edit edit;

        if (!error_check_range("its tick", command->tick, earliest, (int32_t)run->ticks, error) ||
            !edit_parse(command->text ? command->text : "", &edit, error))
            return error_locate(error, "commands[%zu]", i);
        writer_entry(&page->writer);
        writer_command(&page->writer, NULL, command->tick, &edit);
    }
    writer_close_list(&page->writer);
    return check_size(page, error);
}

/* Digests would need zlib. Nearly any difference soon shows in the draws or in the hash of cues. */
static void put_checkpoint(CaptureWriter *writer, const World *world)
{
    writer_entry(writer);
    writer_open_checkpoint(writer, world->tick, world->rng_calls, world->rng_state);
    writer_format(writer, ",\"score\":%d,\"kill_count\":%d,\"command_hash\":%u",
                  world->player[0].experience, world->kill_count, world->command_hash);
    writer_close_object(writer);
}

/* Applies the commands of the world's tick, from `next` on. Returns the first of a later tick. */
static size_t apply_commands(World *world, const SimRun *run, size_t next)
{
    for (Edit edit; next < run->command_count && run->commands[next].tick == world->tick; next++) {
        if (edit_parse(run->commands[next].text, &edit, NULL))
            edit_apply(world, &edit);
    }
    return next;
}

static void play(CaptureWriter *writer, World *world, const SimRun *run)
{
    size_t next = 0;

    writer_open_list(writer, "checkpoints");
    while (world->tick < (int32_t)run->ticks) {
        if (world->tick % TICKS_PER_SECOND == 0)
            put_checkpoint(writer, world);
        next = apply_commands(world, run, next);
        sim_step(world, &run->inputs[world->tick * SIM_MAX_PLAYERS]);
    }
    put_checkpoint(writer, world);
    writer_close_list(writer);
    writer_final(writer, world);
    writer_close(writer);
    apply_commands(world, run, next);
}

static bool put_run(Page *page, World *world, const SimRun *run, SimError *error)
{
    if (!check_run(run, error))
        return false;

    const SimSettings *settings = &run->settings;

    /* A program played it, so it is assisted and earns no score. */
    writer_open_metadata(&page->writer, &(CaptureHead){settings, RULES_NEWEST, (int32_t)run->ticks,
                                                       .assisted = true});
    writer_close_object(&page->writer);
    if (!put_inputs(page, run, players_heard(settings), error) || !put_commands(page, run, error))
        return false;
    world_start(world, settings);
    play(&page->writer, world, run);
    return check_size(page, error);
}

size_t sim_capture(World *world, const SimRun *run, char *text, size_t capacity, SimError *error)
{
    Page page = {{take, .context = &page}, .text = text, .capacity = capacity};
    locale_t callers = c_locale_enter(error);
    const bool written = callers && put_run(&page, world, run, error);

    if (callers)
        c_locale_leave(callers);
    if (!written && capacity > 0)
        text[0] = '\0';
    return written ? page.length : 0;
}
