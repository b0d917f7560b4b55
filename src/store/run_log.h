/* A run's log on disk: keeping it up to date as the run is played, and reading it after a crash. */
#pragma once

#include "store/log_file.h"
#include "wire/run_reader.h"
#include "wire/run_writer.h"

/* Set `file`; the rest starts as zero. */
typedef struct {
    LogFile *file;
    RunWriter writer;
    Party party;
    size_t bytes, fresh_bytes; /* in the file now, and when it was last written afresh */
    int64_t afresh_at;
} RunLog;

/* Writes what has changed. It fails while the disk does, and tries again now and then. */
bool run_log_update(RunLog *log, const Run *run, const Party *party, SimError *error);

typedef enum {
    LOG_READ,    /* all of it, but for a torn end */
    LOG_DAMAGED, /* up to some damage, which the error describes */
    LOG_UNREAD,  /* it can't be opened, or is a later release's */
} LogReading;

/* Leaves in the reader the run as last written whole, or NULL if no tick of it was. */
LogReading run_log_read(const char *path, RunReader *reader, Party *party, SimError *error);
