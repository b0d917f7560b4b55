/*
 * The records that a run's log and its sockets carry. Each is a byte for its kind, three for its
 * length, its fields, and a CRC-32 of all that. Numbers are little-endian.
 */
#pragma once

#include "base/memory.h"
#include "run/checksum.h"
#include "run/names.h"
#include "sim/edits/edit.h"
#include "wire/host_status.h"

enum { LOG_VERSION = 2 };

/* The numbers are saved, and HELLO and GOODBYE must be understood by every release. */
typedef enum {
    RECORD_HELLO = 1,
    RECORD_GOODBYE,

    RECORD_RUN, /* another run begins, at tick 0 */
    RECORD_CUT, /* from `tick` on, the inputs and edits are those that follow... */
    RECORD_INPUT,
    RECORD_EDIT,
    RECORD_PLAYED, /* ...once this has come, which says that the run goes up to `tick` */
    RECORD_CHECKSUM,
    RECORD_PARTY,
    RECORD_UNMARK, /* the run has no marks... */
    RECORD_MARK,   /* ...but for those that follow */
    RECORD_BRANCH, /* the run as it stands is this branch */

    /* These are never saved. */
    RECORD_KEYFRAME,
    RECORD_STATUS,
    RECORD_HANDS, /* a guest's input, from `tick` on or as soon as may be */
    RECORD_REQUEST,
    RECORD_MESSAGE,
    RECORD_SHOW, /* a debugger's: go to `tick`, and then play one more if it is granted */
    RECORD_KINDS,
} RecordKind;

typedef enum {
    ROLE_HOST,
    ROLE_LISTER,
    ROLE_WATCHER,
    ROLE_GUEST,
    ROLE_DEBUGGER,
    ROLE_HEIR, /* the host's own player, back at another terminal */
    ROLES,
} Role;

enum { MESSAGE_SIZE = 121 };

typedef struct {
    char from[PLAYER_NAME_SIZE]; /* the host's to say; empty for its own remarks */
    char text[MESSAGE_SIZE];
} Message;

typedef struct {
    int32_t version; /* of the log */
    char release[32];
    uint8_t role; /* a Role */
    char name[PLAYER_NAME_SIZE];
} Hello;

typedef struct {
    RecordKind kind;
    int32_t tick;
    union {
        Hello hello;
        char reason[200];
        struct {
            SimSettings settings;
            int32_t rules;
        } run;
        struct {
            SimInput input;
            uint8_t player; /* of RECORD_INPUT */
        };
        Edit edit;
        struct {
            bool assisted;
            uint8_t bot; /* as run_bot_code() */
        };
        Checksum checksum;
        Party party;
        struct {
            char name[RUN_NAME_SIZE]; /* of a mark or a branch */
            uint8_t place;            /* of a branch, among them all */
        };
        const void *world; /* unchecked and unaligned, in the bytes that it was read from */
        HostStatus status;
        Request request;
        Message message;
        bool granted;
    };
} Record;

typedef LIST(uint8_t) Buffer;

Record record_hello(Role role, const char *name);

void record_write(Buffer *buffer, const Record *record);

typedef enum { RECORD_WHOLE, RECORD_PARTIAL, RECORD_BAD } RecordState;

/* Takes the record at `*offset` of the buffer, with every field checked, and moves past it. */
RecordState record_read(const Buffer *buffer, size_t *offset, Record *record, SimError *error);
