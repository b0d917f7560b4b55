/* Running until something happens: `continue`, `until` and `reverse-continue`. */
#include <string.h>

#include "debug/attachment.h"
#include "debug/interpreter.h"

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
    if (debugger->speed != SPEED_AUTO)
        return debugger->speed;
    if (debugger->config.attachment)
        return 1.0;
    return debugger->motion.goal || debugger->stops.list.count ? SPEED_MAX : 1.0;
}

/* Ends a motion that found nothing to stop for, which for `until` is a failure. */
static bool give_up(Call *call, const char *reason, const char *text)
{
    const Motion *motion = &call->debugger->motion;
    const int32_t tick = world_of(call)->tick;

    reply_set(call, "reason", json_string(reason));
    if (motion->goal) {
        call->status = STATUS_FAILED;
        return error_set(&call->error, "until: %.200s is still false at tick %d: %s",
                         expr_text(motion->goal), tick, text);
    }
    say(call, "stopped at tick %d: %s", tick, text);
    return true;
}

static bool give_up_at_end(Call *call)
{
    const Value outcome = {.names = NAMES_OUTCOME, .whole = world_of(call)->outcome};

    return give_up(call, "over", phrase("the run is over (%s)", value_name(&outcome).text).text);
}

/* Plays one tick. `until` pays no heed to stops. */
static bool take_tick(Call *call, bool *arrived)
{
    const Motion *motion = &call->debugger->motion;
    Run *run = run_of(call);

    if (!motion->goal)
        return stops_step(call, run_now(run), arrived);
    if (interrupted(call->debugger) || !run_step(run, run_now(run)))
        return error_set(&call->error, "interrupted");
    return expr_test(motion->goal, site_of(call), arrived, &call->error);
}

static void report_arrival(Call *call)
{
    if (!call->debugger->motion.goal) {
        stops_report(call);
        return;
    }
    reply_set(call, "reason", json_string("met"));
    if (at_prompt(call))
        say(call, "%s", moment_phrase(world_of(call)).text);
}

/* At a prompt, which must not sleep, the motion stays under way. */
static bool waits_for_player(const Call *call)
{
    const Attachment *attachment = call->debugger->config.attachment;

    return attachment && at_prompt(call) && attachment_must_wait(attachment);
}

/* Plays up to `ticks` ticks, and clears `running` if the motion ends. */
static bool travel(Call *call, int ticks)
{
    Motion *motion = &call->debugger->motion;
    const World *world = world_of(call);

    motion->running = false;
    for (; ticks > 0 && !waits_for_player(call); ticks--) {
        const bool was_over = world_finished(world);
        bool arrived = false;

        if (was_over && world->tick >= run_timeline(run_of(call))->length)
            return give_up_at_end(call);
        if (world->tick >= motion->last)
            return give_up(call, "limit",
                           phrase("gave up after %d ticks", world->tick - motion->from).text);
        if (!take_tick(call, &arrived))
            return false;
        if (arrived) {
            report_arrival(call);
            return true;
        }
        if (!was_over && world_finished(world))
            return give_up_at_end(call);
    }
    motion->running = true;
    return true;
}

static bool advance(Call *call, int ticks)
{
    attachment_give_back(call->debugger->config.attachment, true, !at_prompt(call));

    const bool succeeded = travel(call, ticks);

    attachment_give_back(call->debugger->config.attachment, false, false);
    if (!call->debugger->motion.running)
        debugger_hold(call->debugger);
    return succeeded;
}

/* Between phases, the tick to compare the next with is the one that was left. */
static void prime_here(Call *call)
{
    const Moment *now = run_now(run_of(call));

    if (now->world.phase == 0) {
        stops_prime(call, now);
        return;
    }

    Moment *start = memory_zeroed(sizeof *start);

    if (run_seek(run_of(call), start, now->world.tick))
        stops_prime(call, start);
    free(start);
}

void debugger_advance(Debugger *debugger, int ticks)
{
    Call call;

    if (!debugger->motion.running)
        return;
    reply_begin(&call, debugger, "");
    interpreter_refuel(debugger);
    prime_here(&call); /* a command may have changed the world or the stops */

    const bool succeeded = advance(&call, ticks);

    growth_report(&call);
    reply_end(&call, "continue", interpreter_sync(&call) && succeeded);
}

static bool set_off(Call *call, Expr *goal, int32_t ticks)
{
    const int32_t from = world_of(call)->tick, room = interpreter_horizon(call->debugger) - from;

    call->debugger->motion =
        (Motion){true, false, goal, from, from + (ticks < room ? ticks : room)};
    if (at_prompt(call))
        return true;
    prime_here(call);
    return advance(call, INT32_MAX);
}

static int32_t patience(const Call *call)
{
    return at_prompt(call) ? MAX_TICKS : SCRIPT_PATIENCE;
}

bool cmd_continue(Call *call)
{
    return args_end(call) && set_off(call, NULL, patience(call));
}

bool cmd_until(Call *call)
{
    Expr *goal = args_expr(call, (ExprSyntax){0});
    int32_t ticks = patience(call);
    bool met;

    if (!goal ||
        (args_keyword(call, "max") && !args_int(call, "the count", 0, MAX_TICKS, &ticks)) ||
        !args_end(call) || !expr_test(goal, site_of(call), &met, &call->error))
        return false;
    if (!met)
        return set_off(call, args_keep(call, goal), ticks);
    reply_set(call, "reason", json_string("met"));
    if (at_prompt(call))
        say(call, "that is true already");
    return true;
}

/* The search keeps what the stops saw at its latest find, so that it need not be played again. */
static void probe_prime(Call *call, const Moment *moment, void *context)
{
    (void)context;
    stops_prime(call, moment);
}

static bool probe_step(Call *call, Moment *moment, bool *found, void *context)
{
    const Stops *stops = &call->debugger->stops;

    if (!stops_step(call, moment, found))
        return false;
    if (*found)
        memcpy(context, stops->list.items, stops->list.count * sizeof(Stop));
    return true;
}

bool cmd_reverse_continue(Call *call)
{
    const Stops *stops = &call->debugger->stops;
    const World *world = world_of(call);
    Stop seen[LIST_LIMIT];
    const Probe probe = {probe_prime, probe_step, seen};
    int32_t tick = -1;

    if (!args_end(call) ||
        (stops->list.count &&
         !search_back(call, world->tick - (world->phase == 0), &probe, &tick)) ||
        !interpreter_seek(call->debugger, tick < 0 ? 0 : tick, &call->error))
        return false;
    if (tick < 0)
        return give_up(call, "start", "the start of the run");
    memcpy(stops->list.items, seen, stops->list.count * sizeof(Stop));
    stops_report(call);
    return true;
}
