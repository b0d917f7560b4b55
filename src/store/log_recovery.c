/* Reading a log's records, and putting its marks and branches back. */
#include "store/log_recovery.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "run/branches.h"

enum { READ_BYTES = 256 << 10 };

typedef struct {
    char name[RUN_NAME_SIZE]; /* empty if there is none at this place */
    Timeline timeline;
} Kept;

typedef struct {
    FILE *file;
    Buffer bytes;
    size_t taken;
    RunReader *reader;
    Party *party;
    Kept branches[MAX_BRANCHES];
    size_t branch_bytes;
    int current; /* the place of the latest */
} Recovery;

static bool read_more(Recovery *recovery)
{
    Buffer *bytes = &recovery->bytes;

    bytes->count -= recovery->taken;
    LIST_RESERVE(bytes, bytes->count + READ_BYTES);
    memmove(bytes->items, bytes->items + recovery->taken, bytes->count);
    recovery->taken = 0;

    const size_t length = fread(bytes->items + bytes->count, 1, READ_BYTES, recovery->file);

    bytes->count += length;
    return length > 0;
}

static RecordState next_record(Recovery *recovery, Record *record, SimError *error)
{
    RecordState reading;

    do
        reading = record_read(&recovery->bytes, &recovery->taken, record, error);
    while (reading == RECORD_PARTIAL && read_more(recovery));
    return reading;
}

/* A power cut can leave zeros where the last records were to go. */
static bool only_zeros_follow(Recovery *recovery)
{
    do {
        for (; recovery->taken < recovery->bytes.count; recovery->taken++) {
            if (recovery->bytes.items[recovery->taken])
                return false;
        }
    } while (read_more(recovery));
    return true;
}

static bool keep_branch(Recovery *recovery, const Record *record, SimError *error)
{
    const Timeline *timeline = run_timeline(recovery->reader->run);
    Kept *kept = &recovery->branches[record->place];

    for (int i = 0; i < MAX_BRANCHES; i++) {
        if (kept->name[0] || !strcasecmp(recovery->branches[i].name, record->name))
            return error_set(error, "a branch is given twice");
    }
    recovery->branch_bytes += timeline_bytes(timeline);
    if (recovery->branch_bytes > MAX_BRANCH_BYTES)
        return error_set(error, "its branches are too large");
    if (!name_check("branch", record->name, error))
        return false;
    memcpy(kept->name, record->name, sizeof kept->name);
    kept->timeline = timeline_copy(timeline);
    recovery->current = record->place;
    return true;
}

static bool take_record(Recovery *recovery, const Record *record, SimError *error)
{
    Run *run = recovery->reader->run;

    if (record->kind == RECORD_PARTY)
        *recovery->party = record->party;
    else if (record->kind == RECORD_UNMARK && run)
        run_marks(run)->count = 0;
    else if (record->kind == RECORD_MARK && run)
        return named_ticks_set(run_marks(run), record->name, record->tick, error);
    else if (record->kind == RECORD_BRANCH && run)
        return keep_branch(recovery, record, error);
    else if (record->kind != RECORD_HELLO)
        return run_reader_take(recovery->reader, record, error);
    return true;
}

static LogReading read_records(Recovery *recovery, SimError *error)
{
    Record record;
    RecordState reading;

    while ((reading = next_record(recovery, &record, error)) == RECORD_WHOLE) {
        if (record.kind == RECORD_HELLO && record.hello.version > LOG_VERSION) {
            error_set(error, "it is from a newer release, %s", record.hello.release);
            return LOG_UNREAD;
        }
        if (!take_record(recovery, &record, error))
            return LOG_DAMAGED;
    }
    return reading == RECORD_PARTIAL || only_zeros_follow(recovery) ? LOG_READ : LOG_DAMAGED;
}

/* The current branch is the run itself, which has gone on since it was named. */
static void restore_branches(Recovery *recovery, Run *run)
{
    for (int place = 0, index = 0; place < MAX_BRANCHES; place++) {
        Kept *kept = &recovery->branches[place];

        if (run && kept->name[0] && place == recovery->current)
            run_rename_branch(run, index++, kept->name);
        else if (run && kept->name[0])
            run_add_branch(run, index++, kept->name, &kept->timeline);
        timeline_free(&kept->timeline);
    }
}

static bool has_no_tick(const Run *run)
{
    for (int i = 0; i < run_branch_count(run); i++) {
        if (run_branch_timeline(run, i)->length > 0)
            return false;
    }
    return true;
}

LogReading log_recover(const char *path, RunReader *reader, Party *party, SimError *error)
{
    Recovery recovery = {fopen(path, "re"), .reader = reader, .party = party};
    LogReading reading = LOG_UNREAD;

    if (recovery.file) {
        reading = read_records(&recovery, error);
        fclose(recovery.file);
    } else {
        error_set(error, "%s", strerror(errno));
    }
    if (reading != LOG_READ)
        error_locate(error, "%s", path);
    restore_branches(&recovery, reader->run);
    if (reader->run && (reading == LOG_UNREAD || has_no_tick(reader->run))) {
        run_free(reader->run);
        reader->run = NULL;
    }
    run_reader_free(reader);
    free(recovery.bytes.items);
    return reading;
}
