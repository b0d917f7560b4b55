/* Commands that say what the players hold from now on. */
#include "debug/interpreter.h"
#include "sim/array.h"

enum { MOVE_KEYS = SIM_KEY_UP | SIM_KEY_LEFT | SIM_KEY_DOWN | SIM_KEY_RIGHT };

static void note_dropped(Call *call, int32_t old_length)
{
    const int32_t dropped = old_length - run_timeline(run_of(call))->length;

    if (dropped > 0)
        reply_note(
            call,
            phrase("input in the past: the future (%d ticks) is dropped; 'undo' reverts", dropped)
                .text);
}

/* Takes the optional player that ends the line, and gives what they hold now. */
static bool take_player(Call *call, int32_t *player, SimInput *input)
{
    if (!args_player(call, player) || !args_end(call))
        return false;
    *input = timeline_input(run_timeline(run_of(call)), *player, world_of(call)->tick);
    return true;
}

static bool hold(Call *call, int player, const SimInput *input)
{
    const int32_t length = run_timeline(run_of(call))->length;

    run_hold_input(run_of(call), player, input);
    note_dropped(call, length);
    return true;
}

static bool cmd_keys(Call *call)
{
    int32_t player = 0, keys = 0, key;
    SimInput input;

    for (const char *before = call->rest; args_left(call); before = call->rest) {
        if (args_keyword(call, "player")) {
            call->rest = before;
            break;
        }

        const char *name = args_word(call);

        if (!name || !name_lookup(NAMES_KEY, name, &key, &call->error))
            return false;
        keys |= key;
    }
    if (!take_player(call, &player, &input))
        return false;
    input.keys = (uint8_t)keys;
    if (!keys || keys & MOVE_KEYS || input.move == SIM_MOVE_STICK) {
        input.move = SIM_MOVE_KEYS;
        input.move_x = input.move_y = 0.0f;
    }
    return hold(call, player, &input);
}

static bool cmd_aim(Call *call)
{
    int32_t player = 0;
    SimInput input;
    Vec2 point;

    if (!args_point(call, &point) || !take_player(call, &player, &input))
        return false;
    input.aim = SIM_AIM_POINT;
    input.aim_x = point.x;
    input.aim_y = point.y;
    return hold(call, player, &input);
}

static bool cmd_walk(Call *call)
{
    int32_t player = 0;
    SimInput input;
    Vec2 point;

    if (!args_point(call, &point) || !take_player(call, &player, &input))
        return false;
    input.keys &= (uint8_t)~MOVE_KEYS;
    input.move = SIM_MOVE_WALK_TO;
    input.move_x = point.x;
    input.move_y = point.y;
    return hold(call, player, &input);
}

static bool cmd_bot(Call *call)
{
    const int32_t length = run_timeline(run_of(call))->length;
    const bool on = args_keyword(call, "on");

    if (!on && !args_keyword(call, "off"))
        return args_usage(call);
    if (!args_end(call))
        return false;
    run_set_bot(run_of(call), on);
    note_dropped(call, length);
    return true;
}

static const Command commands[] = {
    {"keys", NULL, "[KEY...] [player N]", "hold these keys and no others",
     "The keys are W, A, S and D to move, LMB to fire, R to reload and G for the Fire Bullets "
     "cheat. With none, it lets go and keeps the aim. 'player 1' is the second player.",
     COMMAND_CHANGES, cmd_keys},
    {"aim", NULL, "X Y [player N]", "aim at a point",
     "The arena is 1024 by 1024, with 0 0 at its top left.", COMMAND_CHANGES, cmd_aim},
    {"walk", NULL, "X Y [player N]", "walk to a point",
     "This lasts until 'keys' is given a way to move, or no key at all.", COMMAND_CHANGES,
     cmd_walk},
    {"bot", NULL, "on|off", "let the bot play", "Any other input switches it off.", COMMAND_CHANGES,
     cmd_bot},
};

const CommandGroup input_commands = {"input", "Input", commands, COUNT_OF(commands)};
