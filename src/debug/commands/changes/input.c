/* Commands that say what the players hold: from now on, or on some ticks. */
#include <string.h>

#include "debug/interpreter.h"
#include "sim/array.h"
#include "sim/bot/bot.h"

enum { MOVE_KEYS = SIM_KEY_UP | SIM_KEY_LEFT | SIM_KEY_DOWN | SIM_KEY_RIGHT };

/* Whose input is meant, and when. */
typedef struct {
    int32_t player;
    bool has_ticks;
    int32_t from, to;
} Target;

typedef struct {
    bool whole; /* `pressed` are the only keys */
    uint8_t pressed, released;
} KeyChange;

static void note_dropped(Call *call, int32_t old_length)
{
    const int32_t dropped = old_length - run_timeline(run_of(call))->length;

    if (dropped > 0)
        reply_note(
            call,
            phrase("input in the past: the future (%d ticks) is dropped; 'undo' reverts", dropped)
                .text);
}

/* `at A..B` and `player N` end the line, in either order. */
static bool take_target(Call *call, Target *target)
{
    if (!args_player(call, &target->player))
        return false;
    target->has_ticks = args_keyword(call, "at");
    if (target->has_ticks &&
        (!args_range(call, &target->from, &target->to) || !args_player(call, &target->player)))
        return false;
    return args_end(call);
}

static bool change_from_now(Call *call, int player, InputEditor *edit, const void *context)
{
    Run *run = run_of(call);
    const int32_t length = run_timeline(run)->length;
    SimInput input = timeline_input(run_timeline(run), player, world_of(call)->tick);

    edit(&input, context);
    run_hold_input(run, player, &input);
    note_dropped(call, length);
    return true;
}

static bool change_ticks(Call *call, const Target *target, InputEditor *edit, const void *context)
{
    Run *run = run_of(call);
    const int32_t length = run_timeline(run)->length;

    if (!interpreter_may_reach(call->debugger, target->to + 1, &call->error))
        return false;
    run_edit_inputs(run, target->player, target->from, target->to, edit, context);
    if (run_timeline(run)->length > length)
        reply_aside(call, "the run now ends at tick %d", run_timeline(run)->length);
    return true;
}

static bool change(Call *call, InputEditor *edit, const void *context)
{
    Target target = {0};

    if (!take_target(call, &target))
        return false;
    return target.has_ticks ? change_ticks(call, &target, edit, context)
                            : change_from_now(call, target.player, edit, context);
}

static void change_keys(SimInput *input, const void *context)
{
    const KeyChange *keys = context;
    const bool stops = keys->whole && (!keys->pressed || input->move == SIM_MOVE_STICK);

    input->keys = (uint8_t)(((keys->whole ? 0 : input->keys) | keys->pressed) & ~keys->released);
    if (stops || keys->pressed & MOVE_KEYS) {
        input->move = SIM_MOVE_KEYS;
        input->move_x = input->move_y = 0.0f;
    }
}

static bool keys_left(Call *call)
{
    const char *rest = call->rest;
    const bool left = args_left(call) && !args_keyword(call, "player") && !args_keyword(call, "at");

    call->rest = rest;
    return left;
}

static bool cmd_keys(Call *call)
{
    KeyChange keys = {.whole = !keys_left(call)};

    while (keys_left(call)) {
        const char *word = args_word(call);
        int32_t key;

        if (!word)
            return false;

        const bool has_sign = *word == '+' || *word == '-';

        if (!name_lookup(NAMES_KEY, word + has_sign, &key, &call->error))
            return false;
        keys.whole |= !has_sign;
        *(*word == '-' ? &keys.released : &keys.pressed) |= (uint8_t)key;
    }
    return change(call, change_keys, &keys);
}

static void change_aim(SimInput *input, const void *context)
{
    const Vec2 *point = context;

    input->aim = SIM_AIM_POINT;
    input->aim_x = point->x;
    input->aim_y = point->y;
}

static bool cmd_aim(Call *call)
{
    Vec2 point;

    return args_point(call, &point) && change(call, change_aim, &point);
}

static void change_walk(SimInput *input, const void *context)
{
    const Vec2 *point = context;

    input->keys &= (uint8_t)~MOVE_KEYS;
    input->move = SIM_MOVE_WALK_TO;
    input->move_x = point->x;
    input->move_y = point->y;
}

static bool cmd_walk(Call *call)
{
    Vec2 point;

    return args_point(call, &point) && change(call, change_walk, &point);
}

static unsigned take_restraints(Call *call)
{
    unsigned restraints = 0;

    for (;;) {
        if (args_keyword(call, "keep-weapon"))
            restraints |= BOT_KEEP_WEAPON;
        else if (args_keyword(call, "no-perks"))
            restraints |= BOT_NO_PERKS;
        else
            return restraints;
    }
}

static bool cmd_bot(Call *call)
{
    const int32_t length = run_timeline(run_of(call))->length;
    const bool on = args_keyword(call, "on");
    const unsigned restraints = on ? take_restraints(call) : 0;

    if (!on && !args_keyword(call, "off"))
        return args_usage(call);
    if (!args_end(call))
        return false;
    if (on)
        run_start_bot(run_of(call), restraints);
    else
        run_set_bot(run_of(call), false);
    note_dropped(call, length);
    return true;
}

static bool cmd_truncate(Call *call)
{
    const int32_t dropped = run_timeline(run_of(call))->length - world_of(call)->tick;

    if (!args_end(call))
        return false;
    run_truncate(run_of(call));
    reply_set(call, "dropped", json_integer(dropped));
    if (at_prompt(call))
        say(call, "the run ends at tick %d; %d dropped", world_of(call)->tick, dropped);
    return true;
}

static const Command commands[] = {
    {"keys", NULL, "[KEY...] [at TICKS] [player N]", "hold these keys and no others",
     "The keys are W, A, S and D to move, LMB to fire, R to reload and G for the Fire Bullets "
     "cheat. With none, it lets go and keeps the aim. +LMB adds a key to those held, and -W takes "
     "one away. 'player 1' is the second player. Like 'aim' and 'walk', it holds from now on and "
     "drops the future; but with 'at 104..110' or 'at 104' it changes only those ticks, keeps "
     "everything before and after, and lengthens a run that is too short for them.",
     COMMAND_CHANGES, cmd_keys},
    {"aim", NULL, "X Y [at TICKS] [player N]", "aim at a point",
     "The arena is 1024 by 1024, with 0 0 at its top left.", COMMAND_CHANGES, cmd_aim},
    {"walk", NULL, "X Y [at TICKS] [player N]", "walk to a point",
     "This lasts until 'keys' is given a way to move, or no key at all.", COMMAND_CHANGES,
     cmd_walk},
    {"bot", NULL, "on [keep-weapon] [no-perks] | off", "let the bot play",
     "For fair comparisons, 'keep-weapon' keeps it to the weapon that it has, and 'no-perks' from "
     "taking any perk. Any other input from now on switches it off.",
     COMMAND_CHANGES, cmd_bot},
    {"truncate", NULL, "", "drop everything after this tick", NULL, COMMAND_CHANGES, cmd_truncate},
    {"inputs", NULL, "[FROM TO]", "list what the players hold",
     "Each row is a stretch of ticks with no change. An input at one tick is what the step to the "
     "next is made with.",
     0, cmd_inputs},
    {"edits", NULL, "[FROM TO]", "list the edits, as a capture holds them", NULL, 0, cmd_edits},
};

const CommandGroup input_commands = {"input", "Input", commands, COUNT_OF(commands)};
