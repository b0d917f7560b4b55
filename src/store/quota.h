/* What bounds the disk that saved runs take, above all in a kiosk, where anyone can make them. */
#pragma once

#include "run/run.h"
#include "store/store.h"

/* Bounds the memory of a kiosk's run, and the size of its replay. */
enum { KIOSK_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND };

/* False for a run in a kiosk that the debugger has made longer or busier than is worth keeping. */
bool quota_admits(const Store *store, const Run *run);

/* Writes a capture in little time, leaving out any checkpoints that would be slow to work out. */
bool quota_write(Run *run, const Path *path, SimError *error);

/* The most that the log of a run in play may take; 0 for no limit. */
size_t quota_log_bytes(const Store *store);

typedef struct {
    const char *owner;
    bool is_spared; /* it is the last of theirs to go */
} QuotaClaim;

/* Of a file in the replay folder, by its name. */
typedef QuotaClaim QuotaClaims(const void *context, const char *name);

/*
 * Deletes a kiosk's replays and unfinished runs until they fit in `Store.kiosk_bytes`. Each that
 * goes is the largest of whoever has the most, so a visitor who sets out to fill the disk loses
 * their own. Runs in play have a bound of their own, and count against nobody.
 */
void quota_enforce(const Store *store, QuotaClaims *claims, const void *context);
