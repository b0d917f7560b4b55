/* What is made of a run's log that was left behind. */
#pragma once

#include "wire/run_reader.h"

typedef enum {
    LOG_READ,    /* all of it, but for a torn end */
    LOG_DAMAGED, /* up to some damage, which the error describes */
    LOG_UNREAD,  /* it can't be opened, or is a later release's */
} LogReading;

/* Leaves in the reader the run as last written whole, or NULL if no tick of it was. */
LogReading log_recover(const char *path, RunReader *reader, Party *party, SimError *error);
