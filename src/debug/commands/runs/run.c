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
    const char *quest = name_of(NAMES_QUEST, settings->quest);
    const Phrase mode = settings_are_arena(settings) ? phrase("%s", quest)
                        : settings->mode == SIM_QUEST
                            ? phrase("quest %s", quest)
                            : phrase("%s", name_of(NAMES_MODE, settings->mode));

    return phrase("%s seed %u%s%s", mode.text, settings->seed,
                  settings->players > 1 ? " players 2" : "", settings->hardcore ? " hardcore" : "");
}

/* What `new` has been told so far. */
typedef struct {
    SimSettings settings;
    int32_t quest; /* by number, or 0 */
    bool has_mode;
} Wish;

/* The mode, or the quest. Anything else is most likely a misspelling. */
static bool take_mode_or_quest(Call *call, Wish *wish)
{
    static const char *const keywords[] = {"seed", "players", "hardcore", "unlocked", "retries"};
    const char *word = args_word(call);
    Suggestion suggestion = {.wrong = word};

    if (!word)
        return false;
    if (isdigit((unsigned char)*word))
        return name_lookup(NAMES_QUEST, word, &wish->quest, &call->error);
    if (wish->has_mode) {
        for (int i = 0; i < COUNT_OF(keywords); i++)
            suggestion_offer(&suggestion, keywords[i]);
        return suggestion_fail(&suggestion, "option", &call->error);
    }
    wish->has_mode = true;
    return settings_take_mode(&wish->settings, word, &call->error);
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
    const SimSettings *defaults = call->debugger->config.defaults;
    Wish wish = {.settings = defaults ? *defaults : sim_default_settings(SIM_SURVIVAL)};

    wish.settings.quest = QUEST_LAND_HOSTILE;
    while (args_left(call)) {
        if (!take_wish(call, &wish))
            return false;
    }
    if (!wish.has_mode)
        return args_usage(call);
    if (wish.quest && (wish.settings.mode != SIM_QUEST || settings_are_arena(&wish.settings)))
        return error_set(&call->error, "only 'new quest' takes a quest's number");
    if (wish.quest)
        wish.settings.quest = wish.quest;
    if (!settings_check(&wish.settings, &call->error))
        return false;
    interpreter_replace_run(call->debugger,
                            open_run(call->debugger, &(Timeline){.settings = wish.settings}), NULL);
    if (call->debugger->config.default_bot)
        run_set_bot(run_of(call), true);
    if (at_prompt(call))
        say(call, "started %s", settings_phrase(&world_of(call)->settings).text);
    return true;
}

bool interpreter_load(Debugger *debugger, const char *path, SimError *error)
{
    Capture *capture = memory_zeroed(sizeof *capture);

    if (!capture_read_verbatim(capture, path, READ_STRICT, error)) {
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
    const int32_t bot_from = run_bot_waits_for(run_of(call));
    const bool running = debugger_running(call->debugger),
               bot = run_has_bot(run_of(call)) && !bot_from;
    const char *branch = run_branch_name(run_of(call), run_branch(run_of(call)));

    if (!args_end(call))
        return false;
    say(call, "%s, %d ticks played%s", settings_phrase(&world->settings).text, ticks,
        bot ? ", bot on" : "");
    if (bot_from) {
        say(call, "old inputs are replayed until tick %d, where the bot takes over", bot_from);
        reply_set(call, "bot_from", json_integer(bot_from));
    }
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
     "MODE is survival, rush, quest, typo, tutorial or arena, and QUEST is 1.1 to 5.10. An arena "
     "is "
     "a quest whose list is empty: see 'wave'. The words may come in any order. Unless told "
     "otherwise it has seed 1, one player and everything unlocked. "
     "Breakpoints and displays are kept, and marks are not.",
     COMMAND_MOVES | COMMAND_OPENS, cmd_new},
    {"load", NULL, "FILE", "open a capture, at tick 0",
     "Put a name that has spaces between double quotes.",
     COMMAND_MOVES | COMMAND_OPENS | COMMAND_FILES, cmd_load},
    {"save", NULL, "FILE [every N] [on EVENT...]", "write the whole run as a capture",
     "A name that ends in .gz is gzipped. A checkpoint that holds every field is written for each "
     "Nth tick, and after each tick with such an event. The current branch is written as the run, "
     "and the marks and other branches with it. A capture that was loaded keeps its note, and "
     "those "
     "of its checkpoints that still hold. A file that would lose any is first kept as FILE.~1~.",
     COMMAND_FILES, cmd_save},
    {"status", "where, bt", "", "say where the run is, and its gates", NULL, 0, cmd_status},
};

const CommandGroup run_commands = {"run", "Runs", commands, COUNT_OF(commands)};
