/*
 * The file of a run's log. Threads of its own write it at once and sync it every few seconds, so
 * that the disk never stalls a frame. It is locked for as long as it is open.
 */
#pragma once

#include "store/store.h"
#include "wire/record.h"

typedef struct LogFile LogFile;

/* `lock` is the file there, locked, which this takes; or -1. Begin with log_file_replace(). */
LogFile *log_file_open(const Path *path, int lock);

/* Each takes the buffer's bytes. The old file stands until all of its replacement is safe. */
void log_file_append(LogFile *file, Buffer *bytes);
void log_file_replace(LogFile *file, Buffer *bytes);

/* The errno of a write that failed, or 0. Nothing more is appended until the file is replaced. */
int log_file_error(LogFile *file);

/* Writes what is waiting and frees it. Returns the descriptor that holds the lock, or -1. */
int log_file_close(LogFile *file);
