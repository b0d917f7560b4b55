/* Each exchange with the host sends what has changed here, and waits until that is done. */
#include "debug/attachment.h"

enum { TICK_US = 1000000 / TICKS_PER_SECOND, LATE_US = 100000, PATIENCE_US = 30000000 };

static Run *run_of(const Attachment *attachment)
{
    return attachment->follower.reader.run;
}

static bool is_interrupted(const Attachment *attachment)
{
    return attachment->interrupt && *attachment->interrupt;
}

static void give_up(Follower *follower, const char *cause)
{
    follower->is_gone = true;
    error_set(&follower->why, "%s", cause);
    channel_close(&follower->channel);
}

/* After hearing the host: the two runs are alike, or else the checksums will show it. */
static void note_agreement(Attachment *attachment)
{
    Follower *follower = &attachment->follower;
    const Timeline *timeline = run_timeline(run_of(attachment));
    SimError error;

    attachment->writer = run_writer_abreast(run_of(attachment));
    for (int player = 0; player < SIM_MAX_PLAYERS; player++)
        attachment->held[player] = timeline_input(timeline, player, timeline->length);
    if (follower->reader.checksum_tick &&
        !follower_catch_up(follower, follower->reader.checksum_tick, &error))
        give_up(follower, error.text);
}

static void note_steering(Attachment *attachment)
{
    const Timeline *timeline = run_timeline(run_of(attachment));

    for (int player = 0; player < SIM_MAX_PLAYERS; player++) {
        const SimInput input = timeline_input(timeline, player, timeline->length);

        attachment->is_steered |= !timeline_same_input(&input, &attachment->held[player]);
    }
}

static bool exchange(Attachment *attachment, int32_t tick, bool granted)
{
    Follower *follower = &attachment->follower;

    if (follower->is_gone)
        return false;
    if (run_writer_is_behind(&attachment->writer, run_of(attachment)))
        run_writer_write(&attachment->writer, run_of(attachment), MAX_TICKS,
                         &follower->channel.out);
    channel_put(&follower->channel, &(Record){RECORD_SHOW, tick, .granted = granted});
    attachment->orders++;
    for (const int64_t deadline = clock_now() + PATIENCE_US;
         !follower->is_gone && follower->status.heard != attachment->orders;) {
        if (clock_now() >= deadline ||
            (is_interrupted(attachment) && follower_is_unanswered(follower)))
            give_up(follower, "the host is not answering");
        follower_listen(follower, clock_sooner(deadline, clock_now() + LATE_US));
    }
    attachment->shown = follower->status.tick;
    note_agreement(attachment);
    return !follower->is_gone;
}

bool attachment_must_wait(const Attachment *attachment)
{
    const Run *run = run_of(attachment);

    return !attachment->follower.status.players_ready && !attachment->follower.is_gone &&
           run_world(run)->tick >= run_timeline(run)->length && !world_finished(run_world(run));
}

static bool await_turn(Attachment *attachment)
{
    Follower *follower = &attachment->follower;

    while (attachment_must_wait(attachment) || clock_now() < attachment->next_tick_at) {
        if (is_interrupted(attachment) || follower->is_gone)
            return false;
        follower_listen(follower, attachment_must_wait(attachment) ? clock_now() + LATE_US
                                                                   : attachment->next_tick_at);
        note_agreement(attachment);
    }
    if (attachment->next_tick_at < clock_now() - LATE_US)
        attachment->next_tick_at = clock_now();
    attachment->next_tick_at += TICK_US;
    return true;
}

/*
 * A new tick is the host's to play, with what the players hold. If it declines, as after the end,
 * or a command has set the inputs, the tick is played here and sent like any other change.
 */
static bool feed(void *context)
{
    Attachment *attachment = context;
    const int32_t last = run_timeline(run_of(attachment))->length;

    note_steering(attachment);
    attachment->is_steered &= !attachment->is_given_back;
    if (attachment->is_steered) {
        run_mark_assisted(run_of(attachment));
        return true;
    }
    if (attachment->is_given_back && attachment->keeps_time && !await_turn(attachment))
        return false;
    return exchange(attachment, last, true);
}

void attachment_give_back(Attachment *attachment, bool is_given_back, bool keeps_time)
{
    if (!attachment)
        return;
    attachment->is_given_back = is_given_back;
    attachment->keeps_time = keeps_time;
}

bool attachment_open(Attachment *attachment, const Path *socket, SimError *error)
{
    Follower *follower = &attachment->follower;

    *attachment = (Attachment){0};
    follower_open(follower, socket, ROLE_DEBUGGER, "", KEYFRAME_BYTES_DEBUG);
    if (!follower_settle(follower, error)) {
        follower_close(follower);
        return false;
    }

    Run *run = run_of(attachment);

    follower->reader.keyframe_bytes = 0; /* the debugger's run is not to be replaced under it */
    attachment->shown = follower->status.tick;
    note_agreement(attachment);
    run_seek(run, run_now(run), attachment->shown);
    run_set_feed(run, (RunFeed){feed, attachment});
    return true;
}

void attachment_close(Attachment *attachment)
{
    follower_close(&attachment->follower);
}

/* A player may pick a perk while the debugger has the run, and then the world here is behind. */
static void refresh(Attachment *attachment)
{
    Run *run = run_of(attachment);
    const int32_t tick = run_world(run)->tick, length = run_timeline(run)->length;

    if (run_world(run)->phase == 0 || run_now(run)->revision != run_revision(run))
        run_seek(run, run_now(run), tick < length ? tick : length);
}

bool attachment_sync(Attachment *attachment, SimError *error)
{
    Follower *follower = &attachment->follower;
    const int32_t tick = run_world(run_of(attachment))->tick;

    note_steering(attachment);
    if (tick != attachment->shown ||
        run_writer_is_behind(&attachment->writer, run_of(attachment))) {
        exchange(attachment, tick, false);
    } else {
        follower_listen(follower, 0);
        note_agreement(attachment);
    }
    refresh(attachment);
    return !follower->is_gone || error_set(error, "%s", follower->why.text);
}

bool attachment_serve(Attachment *attachment, const Wait *wait)
{
    const HostStatus before = attachment->follower.status;
    const RunWriter had = attachment->writer;

    if (!follower_serve(&attachment->follower, wait))
        return false;
    note_agreement(attachment);
    refresh(attachment);
    return attachment->follower.is_gone ||
           !host_status_equals(&before, &attachment->follower.status) ||
           run_writer_is_behind(&had, run_of(attachment));
}
