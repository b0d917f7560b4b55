/* Commands that start, open and save a run. */
#include <ctype.h>
#include <string.h>

#include "debug/interpreter.h"
#include "sim/array.h"

static size_t keyframe_bytes(const Debugger *debugger)
{
    return keyframe_bytes_to_seek(debugger->config.kiosk);
}

static Run *open_run(const Debugger *debugger, Timeline *timeline)
{
    return debugger->config.headless ? run_open_headless(timeline, keyframe_bytes(debugger))
                                     : run_open(timeline, keyframe_bytes(debugger));
}

static Phrase settings_phrase(const SimSettings *settings)
{
    const bool quest = settings->mode == SIM_QUEST;

    return phrase("%s%s%s seed %u%s%s", name_of(NAMES_MODE, settings->mode), quest ? " " : "",
                  quest ? name_of(NAMES_QUEST, settings->quest) : "", settings->seed,
                  settings->players > 1 ? " players 2" : "", settings->hardcore ? " hardcore" : "");
}

/* What `new` has been told so far. */
typedef struct {
    SimSettings settings;
    bool has_mode, has_quest;
} Wish;

/* The mode, or the quest. Anything else is most likely a misspelling. */
static bool take_mode_or_quest(Call *call, Wish *wish)
{
    static const char *const keywords[] = {"seed", "players", "hardcore", "unlocked", "retries"};
    const char *word = args_word(call);
    Suggestion suggestion = {.wrong = word};
    int32_t mode;

    if (!word)
        return false;
    if (isdigit((unsigned char)*word)) {
        wish->has_quest = true;
        return name_lookup(NAMES_QUEST, word, &wish->settings.quest, &call->error);
    }
    if (wish->has_mode) {
        for (int i = 0; i < COUNT_OF(keywords); i++)
            suggestion_offer(&suggestion, keywords[i]);
        return suggestion_fail(&suggestion, "option", &call->error);
    }
    if (!name_lookup(NAMES_MODE, word, &mode, &call->error))
        return false;
    wish->settings.mode = (SimMode)mode;
    wish->has_mode = true;
    return true;
}

static bool take_wish(Call *call, Wish *wish)
{
    SimSettings *settings = &wish->settings;
    int64_t seed;

    if (args_keyword(call, "seed")) {
        if (!args_whole(call, "the seed", 0, UINT32_MAX, &seed))
            return false;
        settings->seed = (uint32_t)seed;
        return true;
    }
    if (args_keyword(call, "hardcore")) {
        settings->hardcore = true;
        return true;
    }
    if (args_keyword(call, "players"))
        return args_int(call, "the number of players", 1, SIM_MAX_PLAYERS, &settings->players);
    if (args_keyword(call, "unlocked"))
        return args_int(call, "the number unlocked", 0, QUEST_COUNT, &settings->unlocked);
    if (args_keyword(call, "retries"))
        return args_int(call, "the number of retries", 0, INT32_MAX, &settings->retries);
    return take_mode_or_quest(call, wish);
}

static bool cmd_new(Call *call)
{
    Wish wish = {.settings = sim_default_settings(SIM_SURVIVAL)};

    while (args_left(call)) {
        if (!take_wish(call, &wish))
            return false;
    }
    if (!wish.has_mode)
        return args_usage(call);
    if (wish.has_quest && wish.settings.mode != SIM_QUEST)
        return error_set(&call->error, "only 'new quest' takes a quest's number");
    if (!settings_check(&wish.settings, &call->error))
        return false;
    interpreter_replace_run(call->debugger,
                            open_run(call->debugger, &(Timeline){.settings = wish.settings}), NULL);
    if (at_prompt(call))
        say(call, "started %s", settings_phrase(&world_of(call)->settings).text);
    return true;
}

bool interpreter_load(Debugger *debugger, const char *path, SimError *error)
{
    Capture *capture = memory_zeroed(sizeof *capture);

    if (!capture_read(capture, path, READ_STRICT, error)) {
        free(capture);
        return false;
    }

    Run *run = open_run(debugger, &capture->timeline);

    capture_furnish_run(capture, run);
    interpreter_replace_run(debugger, run, capture);
    return true;
}

static bool cmd_load(Call *call)
{
    const char *path = args_file(call);

    if (!path || !args_end(call) || !interpreter_load(call->debugger, path, &call->error))
        return false;

    const Timeline *timeline = run_timeline(run_of(call));

    if (at_prompt(call))
        say(call, "loaded %s, %d ticks", settings_phrase(&timeline->settings).text,
            timeline->length);
    reply_set(call, "ticks", json_integer(timeline->length));
    return true;
}

static bool cmd_status(Call *call)
{
    const World *world = world_of(call);
    const Gates *gates = &world->gates;
    const int32_t ticks = run_timeline(run_of(call))->length;
    const bool running = debugger_running(call->debugger), bot = run_has_bot(run_of(call));
    const char *branch = run_branch_name(run_of(call), run_branch(run_of(call)));

    if (!args_end(call))
        return false;
    say(call, "%s, %d ticks played%s", settings_phrase(&world->settings).text, ticks,
        bot ? ", bot on" : "");
    if (run_branch_count(run_of(call)) > 1)
        say(call, "on branch %s", branch);
    say(call, "%s at %s", running ? "running" : "held", moment_phrase(world).text);
    say(call, "console %s, pause %s, freeze %s, dt %s", gates->console_open ? "open" : "closed",
        gates->paused ? "on" : "off", gates->engine_frozen ? "on" : "off",
        frame_phrase(gates).text);
    reply_set(call, "ticks", json_integer(ticks));
    reply_set(call, "next_phase", json_string(phase_name(world, world->phase)));
    reply_set(call, "branch", json_string(branch));
    reply_set(call, "bot", json_boolean(bot));
    reply_set(call, "gates",
              json_pack("{sb sb sb}", "console", gates->console_open, "pause", gates->paused,
                        "freeze", gates->engine_frozen));
    return true;
}

static const Command commands[] = {
    {"new", NULL, "MODE [QUEST] [seed N] [players N] [hardcore] [unlocked N] [retries N]",
     "start a run",
     "MODE is survival, rush, quest, typo or tutorial, and QUEST is 1.1 to 5.10. The words may "
     "come "
     "in any order. Unless told otherwise it has seed 1, one player and everything unlocked. "
     "Breakpoints and displays are kept, and marks are not.",
     COMMAND_MOVES | COMMAND_OPENS, cmd_new},
    {"load", NULL, "FILE", "open a capture, at tick 0",
     "Put a name that has spaces between double quotes.",
     COMMAND_MOVES | COMMAND_OPENS | COMMAND_FILES, cmd_load},
    {"save", NULL, "FILE [every N]", "write the whole run as a capture",
     "A name that ends in .gz is gzipped. With 'every', each Nth tick's checkpoint holds every "
     "field. The current branch is written as the run, and the marks and other branches with it. "
     "Saving over a capture that diverges replaces its checkpoints, with a warning.",
     COMMAND_FILES, cmd_save},
    {"status", "where, bt", "", "say where the run is, and its gates", NULL, 0, cmd_status},
};

const CommandGroup run_commands = {"run", "Runs", commands, COUNT_OF(commands)};
