/* Running until something happens: `continue`, `until` and `reverse-continue`. */
#include "debug/attachment.h"
#include "debug/interpreter.h"

enum { ALL_THE_WAY = INT32_MAX };

/* How a motion stands when it has had some ticks. */
typedef enum { UNDER_WAY, AT_STOP, ENDED, FAILED } Progress;

bool debugger_running(const Debugger *debugger)
{
    return debugger->motion.running;
}

bool debugger_reversing(const Debugger *debugger)
{
    return debugger->motion.backward;
}

void debugger_hold(Debugger *debugger)
{
    expr_free(debugger->motion.goal);
    debugger->motion = (Motion){0};
}

double debugger_pace(const Debugger *debugger)
{
    const Motion *motion = &debugger->motion;

    if (debugger->speed != SPEED_AUTO)
        return debugger->speed;
    if (motion->backward)
        return SPEED_MAX;
    if (debugger->config.attachment)
        return 1.0;
    return motion->goal || debugger->stops.list.count ? SPEED_MAX : 1.0;
}

/* Ends a motion that found nothing to stop for, which for `until` is a failure. */
static Progress give_up(Call *call, const char *reason, const char *text)
{
    const Motion *motion = &call->debugger->motion;
    const int32_t tick = world_of(call)->tick;

    reply_set(call, "reason", json_string(reason));
    if (motion->goal) {
        call->status = STATUS_FAILED;
        error_set(&call->error, "until: %.200s is still false at tick %d: %s",
                  expr_text(motion->goal), tick, text);
        return FAILED;
    }
    say(call, "stopped at tick %d: %s", tick, text);
    return ENDED;
}

static Progress give_up_at_limit(Call *call)
{
    const Debugger *debugger = call->debugger;
    const Phrase text =
        phrase("gave up after %d ticks", world_of(call)->tick - debugger->motion.from);

    if (debugger->motion.goal || !debugger->config.must_finish)
        return give_up(call, "limit", text.text);
    reply_set(call, "reason", json_string("limit"));
    call->status = STATUS_FAILED;
    error_set(&call->error, "continue: the run is not over at tick %d: %s", world_of(call)->tick,
              text.text);
    return FAILED;
}

static Progress give_up_at_end(Call *call)
{
    const Value outcome = {.names = NAMES_OUTCOME, .whole = world_of(call)->outcome};

    return give_up(call, "over", phrase("the run is over (%s)", value_name(&outcome).text).text);
}

/* Plays to the next tick, or to a stop before it. `until` pays no heed to stops. */
static bool take_tick(Call *call, bool *arrived)
{
    const Expr *goal = call->debugger->motion.goal;
    Run *run = run_of(call);

    if (goal)
        return !interrupted(call->debugger) && run_step(run, run_now(run))
                   ? expr_await(goal, site_of(call), arrived, &call->error)
                   : error_set(&call->error, "interrupted");
    do {
        if (!stops_step(call, run_now(run), arrived))
            return false;
    } while (!*arrived && run_world(run)->phase != 0);
    return true;
}

static Progress arrive(Call *call)
{
    if (!call->debugger->motion.goal)
        return AT_STOP;
    reply_set(call, "reason", json_string("met"));
    if (at_prompt(call))
        say(call, "%s", moment_phrase(world_of(call)).text);
    return ENDED;
}

/* Between phases, the tick to compare the next with is the one that was left. */
static void prime_here(Call *call)
{
    const Stops *stops = &call->debugger->stops;
    const Moment *now = run_now(run_of(call));

    if (now->world.phase == 0) {
        stops_prime(call, now);
    } else if (stops_have(stops, STOP_CONDITION) || stops_have(stops, STOP_WATCH)) {
        Moment *start = memory_zeroed(sizeof *start);

        if (run_seek(run_of(call), start, now->world.tick))
            stops_prime(call, start);
        free(start);
    }
}

/* Whether a screen grants the ticks. Anywhere else, a motion is seen to its end at once. */
static bool is_paced(const Call *call)
{
    return at_prompt(call) && !call->debugger->config.plain;
}

/* On a screen, which must not sleep, the motion stays under way. */
static bool waits_for_player(const Call *call)
{
    const Attachment *attachment = call->debugger->config.attachment;

    return attachment && is_paced(call) && attachment_must_wait(attachment);
}

static Progress play_ticks(Call *call, int ticks)
{
    const Motion *motion = &call->debugger->motion;
    const World *world = world_of(call);

    for (; ticks > 0 && !waits_for_player(call); ticks--) {
        const bool was_over = world_finished(world);
        bool arrived = false;

        if (was_over && world->tick >= run_timeline(run_of(call))->length)
            return give_up_at_end(call);
        if (world->tick >= motion->last)
            return give_up_at_limit(call);
        if (!take_tick(call, &arrived))
            return FAILED;
        if (arrived)
            return arrive(call);
        if (!was_over && world_finished(world))
            return give_up_at_end(call);
    }
    return UNDER_WAY;
}

static Progress travel(Call *call, int ticks)
{
    Attachment *attachment = call->debugger->config.attachment;

    prime_here(call); /* a command may have changed the world or the stops */
    attachment_give_back(attachment, true, !is_paced(call));

    const Progress progress = play_ticks(call, ticks);

    attachment_give_back(attachment, false, false);
    return progress;
}

/* The tick before the one to go back to. At full speed it is a keyframe, which costs no more. */
static int32_t retreat_floor(const Call *call, int ticks)
{
    const int32_t floor = (int32_t)MAX(world_of(call)->tick - 1 - (int64_t)ticks, 0);

    if (debugger_pace(call->debugger) != SPEED_MAX)
        return floor;
    return call->debugger->stops.list.count ? run_keyframe_before(run_of(call), floor) : 0;
}

static Progress retreat(Call *call, int ticks)
{
    const int32_t floor = retreat_floor(call, ticks);
    bool found;

    if (!reverse_to_stop(call, floor, &found))
        return FAILED;
    if (found)
        return AT_STOP;
    if (!interpreter_seek(call->debugger, floor > 0 ? floor + 1 : 0, &call->error))
        return FAILED;
    return floor > 0 ? UNDER_WAY : give_up(call, "start", "the start of the run");
}

/* Returns the way that they ask the run to go on, or JUMP_NONE. */
static Jump run_commands_of_stop(Call *call, Body commands)
{
    Debugger *debugger = call->debugger;

    if (!commands.block || !script_goes_on(debugger, call->inner))
        return JUMP_NONE;
    body_run(call, commands, WITHIN_STOP, NULL);

    const Jump jump = debugger->jump;

    if (jump != JUMP_RUN_ON && jump != JUMP_RUN_BACK)
        return JUMP_NONE;
    debugger->jump = JUMP_NONE;
    return jump;
}

/* Reports the stops that fired and runs their commands. The run goes on only if all ask it to. */
static Jump heed_stops(Call *call)
{
    Stops *stops = &call->debugger->stops;
    LIST(Body) fired = {0}; /* apart from the stops, which commands may delete */
    Jump agreed = JUMP_NONE;

    stops_report(call);
    for (size_t i = stops->list.count; i-- > 0;) {
        Stop *stop = &stops->list.items[i];

        if (stop->fired)
            LIST_PUSH(&fired, body_retain(stop->commands));
        if (stop->fired && stop->once)
            stops_remove(stops, stop);
    }
    for (size_t i = fired.count; i-- > 0;) {
        const Jump jump = run_commands_of_stop(call, fired.items[i]);

        agreed = i == fired.count - 1 || jump == agreed ? jump : JUMP_NONE;
        body_release(fired.items[i]);
    }
    free(fired.items);
    return agreed;
}

/* Gives the motion up to `ticks` ticks, and holds the run if that ends it. */
static bool advance(Call *call, int ticks)
{
    Debugger *debugger = call->debugger;
    Motion motion = debugger->motion;
    const Progress progress = motion.backward ? retreat(call, ticks) : travel(call, ticks);

    if (progress != UNDER_WAY)
        debugger_hold(debugger);
    if (progress != AT_STOP)
        return progress != FAILED;

    const Jump jump = heed_stops(call);

    motion.backward = jump == JUMP_RUN_BACK;
    if (jump != JUMP_NONE)
        debugger->motion = motion;
    return !*call->error.text;
}

void debugger_advance(Debugger *debugger, int ticks)
{
    const char *command = debugger->motion.backward ? "reverse-continue" : "continue";
    Call call;

    if (!debugger->motion.running || ticks < 1)
        return;
    reply_begin(&call, debugger, "");
    interpreter_refuel(debugger);

    const bool succeeded = advance(&call, ticks);

    growth_report(&call);
    reply_end(&call, command, interpreter_sync(&call) && succeeded);
}

/* Starts a motion of at most `ticks` forwards. */
static bool set_off(Call *call, Motion motion, int32_t ticks)
{
    Debugger *debugger = call->debugger;
    bool going = true;

    motion.running = true;
    motion.from = world_of(call)->tick;
    motion.last = motion.from + MIN(ticks, interpreter_horizon(debugger) - motion.from);
    debugger->motion = motion;
    while (going && debugger->motion.running && !is_paced(call))
        going = advance(call, ALL_THE_WAY);
    return going;
}

static int32_t patience(const Call *call)
{
    return at_prompt(call) ? MAX_TICKS : SCRIPT_PATIENCE;
}

/* At a stop, it is the motion that stopped that goes on, so that motions never nest. */
static bool go_on(Call *call, bool backward)
{
    if (!args_end(call))
        return false;
    if (!within_stop(call))
        return set_off(call, (Motion){.backward = backward}, patience(call));
    call->debugger->jump = backward ? JUMP_RUN_BACK : JUMP_RUN_ON;
    return true;
}

bool cmd_continue(Call *call)
{
    return go_on(call, false);
}

bool cmd_reverse_continue(Call *call)
{
    return go_on(call, true);
}

bool cmd_until(Call *call)
{
    Expr *goal = args_expr(call, (ExprSyntax){0});
    int32_t ticks = patience(call);
    bool met;

    if (!goal ||
        (args_keyword(call, "max") && !args_int(call, "the count", 0, MAX_TICKS, &ticks)) ||
        !args_end(call) || !expr_await(goal, site_of(call), &met, &call->error))
        return false;
    if (!met) {
        warn_of_phase(call, goal);
        return set_off(call, (Motion){.goal = args_keep(call, goal)}, ticks);
    }
    reply_set(call, "reason", json_string("met"));
    if (at_prompt(call))
        say(call, "that is true already");
    return true;
}
