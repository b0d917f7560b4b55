/* Hearing a host, and believing nothing of it unchecked. */
#include "net/follower.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "sim/fields/admit.h"

enum { READ_BYTES = 256 << 10, UNANSWERED_US = 2000000, PATIENCE_US = 10000000 };

void follower_begin(Follower *follower, int fd, Role role, const char *name, size_t keyframe_bytes)
{
    const Record hello = record_hello(role, name);

    *follower = (Follower){
        .channel.fd = fd, .reader.keyframe_bytes = keyframe_bytes, .heard_at = clock_now()};
    channel_put(&follower->channel, &hello);
}

void follower_open(Follower *follower, const Path *socket, Role role, const char *name,
                   size_t keyframe_bytes)
{
    const int fd = address_connect(socket), cause = errno;

    follower_begin(follower, fd, role, name, keyframe_bytes);
    if (fd >= 0)
        return;
    follower->is_gone = follower->channel.ended = true;
    error_set(&follower->why, "%s",
              address_is_vacant(cause) ? "nobody is playing there"
              : cause == EAGAIN        ? "the host is not answering"
                                       : strerror(cause));
    errno = cause;
}

void follower_close(Follower *follower)
{
    channel_flush(&follower->channel);
    channel_close(&follower->channel);
    run_reader_free(&follower->reader);
    run_free(follower->reader.run);
    free(follower->front);
    follower->reader.run = NULL;
    follower->front = NULL;
}

static bool take_hello(Follower *follower, const Record *record, SimError *error)
{
    if (record->kind != RECORD_HELLO)
        return error_set(error, "this is not a host of " PACKAGE_STRING);
    follower->is_greeted = strcmp(record->hello.release, PACKAGE_STRING) == 0;
    return follower->is_greeted ||
           error_set(error,
                     "the host has %s, and you have " PACKAGE_STRING "; both need the same release",
                     record->hello.release);
}

/* One that is refused costs only time: the run is then played from its start. */
void follower_take_keyframe(RunReader *reader, const void *bytes)
{
    World *world = memcpy(memory_resize(NULL, sizeof *world), bytes, sizeof *world);

    if (world_admit(world, run_keyframe(reader->run, 0), NULL) &&
        world->tick <= run_timeline(reader->run)->length) {
        run_borrow_keyframe(reader->run, world);
        reader->checksum_tick = reader->checksum_tick < world->tick ? 0 : reader->checksum_tick;
    }
    free(world);
}

static bool take_status(Follower *follower, const HostStatus *status, SimError *error)
{
    const Run *run = follower->reader.run;
    const bool has_run = status->halt != HALT_BETWEEN_RUNS;

    if (has_run && (!name_of(NAMES_MODE, status->mode) ||
                    (status->mode == SIM_QUEST && !name_of(NAMES_QUEST, status->quest)) ||
                    (run && status->tick > run_timeline(run)->length)))
        return error_set(error, "its status is out of range");
    follower->status = *status;
    follower->has_status = true;
    return true;
}

static bool take_news(Follower *follower, const Record *record, SimError *error)
{
    if (record->kind == RECORD_STATUS)
        return take_status(follower, &record->status, error);
    if (record->kind == RECORD_MESSAGE) {
        chat_add(&follower->chat, &record->message, clock_now());
        return true;
    }
    if (record->kind == RECORD_KEYFRAME && follower->reader.run) {
        follower_take_keyframe(&follower->reader, record->world);
        return true;
    }
    /* Until the next status, the run may be shorter than the last one said. */
    follower->has_status &= record->kind != RECORD_RUN && record->kind != RECORD_PLAYED;
    if (record->kind == RECORD_RUN && follower->front)
        follower->front->revision = 0;
    return run_reader_take(&follower->reader, record, error);
}

static bool take_records(Follower *follower, SimError *why)
{
    Record record;
    RecordState reading;

    while ((reading = channel_take(&follower->channel, &record, why)) == RECORD_WHOLE) {
        follower->was_dismissed = record.kind == RECORD_GOODBYE;
        if (follower->was_dismissed)
            return error_set(why, "%s", record.reason);
        if (!follower->is_greeted) {
            if (!take_hello(follower, &record, why))
                return false;
        } else if (!take_news(follower, &record, why)) {
            break;
        }
    }
    if (reading != RECORD_PARTIAL)
        return error_locate(why, "the host is talking nonsense");
    return !follower->channel.ended || error_set(why, "the host has gone");
}

void follower_await(Follower *follower, Wait *wait)
{
    if (follower->is_gone)
        return;
    channel_await(&follower->channel, wait);
    if (!follower_is_unanswered(follower))
        wait_until(wait, follower->heard_at + UNANSWERED_US);
}

bool follower_serve(Follower *follower, const Wait *wait)
{
    if (follower->is_gone || !(wait_result(wait, follower->channel.fd) & ~POLLOUT))
        return false;
    channel_fill(&follower->channel, READ_BYTES);
    follower->heard_at = clock_now();
    follower->is_gone = !take_records(follower, &follower->why);
    if (follower->is_gone)
        channel_close(&follower->channel);
    return true;
}

void follower_listen(Follower *follower, int64_t deadline)
{
    Wait wait = {0};

    wait_begin(&wait, deadline);
    follower_await(follower, &wait);
    if (!follower->is_gone)
        wait_sleep(&wait);
    follower_serve(follower, &wait);
    wait_free(&wait);
}

bool follower_settle(Follower *follower, SimError *error)
{
    while (!follower->has_status && !follower->is_gone) {
        if (clock_now() >= follower->heard_at + PATIENCE_US)
            return error_set(error, "the host is not answering");
        follower_listen(follower, follower->heard_at + PATIENCE_US);
    }
    if (follower->has_status && follower->status.halt == HALT_BETWEEN_RUNS)
        return error_set(error, "the run has ended");
    if (follower->has_status && !follower->reader.run)
        return error_set(error, "the host has sent no run");
    return follower->has_status || error_set(error, "%s", follower->why.text);
}

bool follower_catch_up(Follower *follower, int32_t tick, SimError *error)
{
    if (!follower->front)
        follower->front = memory_zeroed(sizeof *follower->front);
    return run_reader_seek(&follower->reader, follower->front, tick, error);
}

bool follower_is_unanswered(const Follower *follower)
{
    return !follower->is_gone && clock_now() >= follower->heard_at + UNANSWERED_US;
}
