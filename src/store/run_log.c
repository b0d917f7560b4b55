/* What goes into a run's log, and what is made of one that was left behind. */
#include "store/run_log.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>

#include "net/channel.h"

enum {
    SLACK_BYTES = 1 << 20, /* over twice its fresh size, past which a log is written afresh */
    RETRY_US = 5000000,
    READ_BYTES = 256 << 10,
};

static bool same_party(const Party *a, const Party *b)
{
    return a->invited == b->invited && a->changed_hands == b->changed_hands &&
           strcmp(a->guest, b->guest) == 0;
}

/* The party goes first, so that no tick is recovered without the names that it was played by. */
static void write_changes(RunLog *log, const Run *run, const Party *party, Buffer *bytes)
{
    if (!same_party(party, &log->party))
        record_write(bytes, &(Record){RECORD_PARTY, .party = *party});
    if (run_writer_is_behind(&log->writer, run))
        run_writer_write(&log->writer, run, MAX_TICKS, bytes);
    log->party = *party;
    log->bytes += bytes->count;
}

static void write_afresh(RunLog *log, const Run *run, const Party *party)
{
    const Record hello = record_hello(ROLE_HOST, "");
    Buffer bytes = {0};

    *log = (RunLog){log->file, .afresh_at = clock_now()};
    record_write(&bytes, &hello);
    write_changes(log, run, party, &bytes);
    log->fresh_bytes = log->bytes;
    log_file_replace(log->file, &bytes);
}

bool run_log_update(RunLog *log, const Run *run, const Party *party, SimError *error)
{
    const int cause = log_file_error(log->file);
    Buffer bytes = {0};

    if (log->writer.run != run_id(run) || log->bytes > 2 * log->fresh_bytes + SLACK_BYTES ||
        (cause && clock_now() > log->afresh_at + RETRY_US))
        write_afresh(log, run, party);
    write_changes(log, run, party, &bytes);
    if (bytes.count)
        log_file_append(log->file, &bytes);
    return !cause || error_set(error, "%s", strerror(cause));
}

static RecordState next_record(Channel *file, Record *record, SimError *error)
{
    RecordState reading;

    while ((reading = channel_take(file, record, error)) == RECORD_PARTIAL &&
           channel_fill(file, READ_BYTES) > 0)
        continue;
    return reading;
}

/* A power cut can leave zeros where the last records were to go. */
static bool only_zeros_follow(Channel *file)
{
    do {
        for (; file->taken < file->in.count; file->taken++) {
            if (file->in.items[file->taken])
                return false;
        }
    } while (channel_fill(file, READ_BYTES) > 0);
    return true;
}

static LogReading read_records(Channel *file, RunReader *reader, Party *party, SimError *error)
{
    Record record;
    RecordState reading;

    while ((reading = next_record(file, &record, error)) == RECORD_WHOLE) {
        if (record.kind == RECORD_HELLO && record.hello.version > LOG_VERSION) {
            error_set(error, "it is from a newer release, %s", record.hello.release);
            return LOG_UNREAD;
        }
        if (record.kind == RECORD_PARTY)
            *party = record.party;
        else if (record.kind != RECORD_HELLO && !run_reader_take(reader, &record, error))
            return LOG_DAMAGED;
    }
    return reading == RECORD_PARTIAL || only_zeros_follow(file) ? LOG_READ : LOG_DAMAGED;
}

LogReading run_log_read(const char *path, RunReader *reader, Party *party, SimError *error)
{
    Channel file = {.fd = open(path, O_RDONLY | O_CLOEXEC)};
    LogReading reading = LOG_UNREAD;

    if (file.fd < 0)
        error_set(error, "%s", strerror(errno));
    else
        reading = read_records(&file, reader, party, error);
    if (reading != LOG_READ)
        error_locate(error, "%s", path);
    if (reader->run && (reading == LOG_UNREAD || run_timeline(reader->run)->length == 0)) {
        run_free(reader->run);
        reader->run = NULL;
    }
    run_reader_free(reader);
    channel_close(&file);
    return reading;
}
