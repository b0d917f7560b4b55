/* What goes into a run's log, and when it is written afresh. */
#include "store/run_log.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "run/branches.h"

enum {
    SLACK_BYTES = 1 << 20, /* over twice its fresh size, past which a log is written afresh */
    RETRY_US = 5000000,
};

static bool same_party(const Party *a, const Party *b)
{
    return a->invited == b->invited && a->changed_hands == b->changed_hands &&
           strcmp(a->guest, b->guest) == 0;
}

static void write_party(RunLog *log, const Party *party, Buffer *bytes)
{
    if (!same_party(party, &log->party))
        record_write(bytes, &(Record){RECORD_PARTY, .party = *party});
    log->party = *party;
}

static bool has_marks(const RunLog *log, const NamedTicks *marks)
{
    bool same = log->mark_count == marks->count;

    for (size_t i = 0; same && i < marks->count; i++)
        same = log->marks[i].tick == marks->items[i].tick &&
               strcmp(log->marks[i].name, marks->items[i].name) == 0;
    return same;
}

static void write_marks(RunLog *log, const NamedTicks *marks, Buffer *bytes)
{
    if (has_marks(log, marks))
        return;
    record_write(bytes, &(Record){.kind = RECORD_UNMARK});
    for (size_t i = 0; i < marks->count; i++) {
        Record record = {RECORD_MARK, .tick = marks->items[i].tick};

        memcpy(record.name, marks->items[i].name, sizeof record.name);
        record_write(bytes, &record);
        log->marks[i] = marks->items[i];
    }
    log->mark_count = marks->count;
}

/* The party goes first, so that no tick is recovered without the names that it was played by. */
static void write_changes(RunLog *log, Run *run, const Party *party, Buffer *bytes)
{
    write_party(log, party, bytes);
    if (run_writer_is_behind(&log->writer, run))
        run_writer_write(&log->writer, run, MAX_TICKS, bytes);
    write_marks(log, run_marks(run), bytes);
    log->bytes += bytes->count;
}

/* It must leave room to grow, or it would be written afresh for every frame. */
static void write_afresh(RunLog *log, Run *run, const Party *party)
{
    const Record hello = record_hello(ROLE_HOST, "");
    Buffer bytes = {0};

    *log = (RunLog){log->file, log->most_bytes, .branch_changes = run_branch_changes(run),
                    .afresh_at = clock_now()};
    record_write(&bytes, &hello);
    write_party(log, party, &bytes);
    log->writer = run_writer_write_branches(run, &bytes);
    write_changes(log, run, party, &bytes);
    log->fresh_bytes = log->bytes;
    log->is_full = log->most_bytes && log->bytes > log->most_bytes / 4 * 3;
    if (!log->is_full)
        log_file_replace(log->file, &bytes);
    free(bytes.items);
}

static bool is_bloated(const RunLog *log)
{
    return log->bytes > 2 * log->fresh_bytes + SLACK_BYTES ||
           (log->most_bytes && log->bytes > log->most_bytes);
}

/* Returns false if the changes can't be told that way. */
static bool append_changes(RunLog *log, Run *run, const Party *party)
{
    Buffer bytes = {0};

    if (log->writer.run != run_id(run) || log->branch_changes != run_branch_changes(run))
        return false;
    write_changes(log, run, party, &bytes);
    if (bytes.count && !is_bloated(log))
        log_file_append(log->file, &bytes);
    free(bytes.items);
    return !is_bloated(log);
}

bool run_log_update(RunLog *log, Run *run, const Party *party, SimError *error)
{
    const int cause = log_file_error(log->file);

    if (cause || log->is_full ? clock_now() > log->afresh_at + RETRY_US
                              : !append_changes(log, run, party))
        write_afresh(log, run, party);
    if (log->is_full)
        return error_set(error, "the run has outgrown one visitor's share of the disk");
    return !cause || error_set(error, "%s", strerror(cause));
}
