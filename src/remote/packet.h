/* All that `connect` and `serve` say to each other, once they have greeted. */
#pragma once

#include "match/match.h"
#include "render/grid.h"
#include "store/ending.h"
#include "term/keys.h"
#include "wire/record.h"

/* It goes up with any change to a packet, to a record that packets carry, or to a World. */
enum { PROTOCOL_VERSION = 1 };

typedef enum {
    /* Either way. */
    PACKET_RECORD,
    PACKET_PING,    /* the client's, which the server sends back */
    PACKET_BYE,     /* there is to be no other connection: `remark` says why */
    PACKET_TURN,    /* the server's, which the client sends back once it has acted on it */
    PACKET_DIFFERS, /* the worlds do, at `tick` */

    /* To the server. */
    PACKET_ERRAND,
    PACKET_VIEW,
    PACKET_EVENT,
    PACKET_JOIN,  /* a watcher takes the seat */
    PACKET_LEAVE, /* the run */

    /* To the client. */
    PACKET_CELLS,
    PACKET_FRAME, /* the cells are all there */
    PACKET_OPEN,
    PACKET_GHOST, /* the run that has just come is to be raced, and another follows */
    PACKET_EARNINGS,
    PACKET_NOTICE,
    PACKET_TROUBLE, /* what the server's own venue has, or that it has none */
    PACKET_GONE,    /* the run is, and `remark` says why */
    PACKET_TICKET,
    PACKET_KINDS,
} PacketKind;

/* The client's own screens, which the server's menus lead to. */
typedef enum {
    PAGE_PLAY,
    PAGE_JOIN,
    PAGE_WATCH,
    PAGE_REPLAY, /* of the run that has just come */
    PAGE_OPTIONS,
    PAGE_HELP,
    PAGES,
} Page;

typedef enum {
    ERRAND_TITLE,
    ERRAND_PLAY,
    ERRAND_JOIN,
    ERRAND_WATCH,
    ERRAND_RESUME,
    ERRAND_KINDS,
} ErrandKind;

enum { ERRAND_ID_SIZE = 64 };

/*
 * What a client has come for. The server hands out others as tickets, each good for coming back to
 * where the client is now. An id is only ever compared with those that the server has listed.
 */
typedef struct {
    ErrandKind kind;
    bool is_ticket;
    char name[PLAYER_NAME_SIZE], code[PLAYER_NAME_SIZE]; /* a kiosk's, or empty to be asked */
    char live_id[ERRAND_ID_SIZE];                        /* empty for the only one */
    char run_id[STAMPED_NAME_SIZE];                      /* of the run to resume */

    bool invites;

    SimSettings settings; /* this and the rest are of ERRAND_PLAY */
    bool keep_seed, keep_unlocked, is_daily, bot;
} Errand;

/* What the server's menus are drawn for. */
typedef struct {
    int width, height;
    bool ascii;
    ColorDepth colors;
    int theme, look, blocks;
    uint32_t help_key;
    bool unlisted; /* `option spectators off` */
} View;

/*
 * Says whose clock the run goes by from now on, and is followed by the whole run and its status.
 * What the client says of a run before it has caught up with them is dropped.
 */
typedef struct {
    uint32_t number;
    Role role;
    bool is_clients;
    Opening opening; /* these two are for the client's own match */
    int32_t last_tick;
} ClockTurn;

enum { SPAN_CELLS = 64, REMARK_SIZE = 400 };

typedef struct {
    int x, y, count;
    Cell cells[SPAN_CELLS];
} Span;

typedef struct {
    int width, height, cursor_x, cursor_y;
} Frame;

typedef struct {
    bool is_fault;
    char text[REMARK_SIZE];
} Remark;

/* An Ending with no `unranked`, which is in the status; and the progress that it has led to. */
typedef struct {
    Ending ending;
    int32_t unlocked, unlocked_hardcore;
} Earnings;

typedef struct {
    PacketKind kind;
    union {
        Record record;
        struct {
            uint32_t sent_ms;
            bool is_touched; /* the player has pressed something since the last */
        } ping;
        Remark remark;
        ClockTurn turn;
        int32_t tick;
        Errand errand;
        View view;
        TermEvent event; /* a key or the mouse */
        Span span;
        Frame frame;
        Page page;
        Earnings earnings;
    };
} Packet;

/* Ticks and inputs go as differences from the last that went the same way. All zero at first. */
typedef struct {
    int32_t tick;
    SimInput inputs[SIM_MAX_PLAYERS];
} PacketContext;

Packet packet_remark(PacketKind kind, bool is_fault, const char *text);

/* Whether they would be written alike. */
bool packet_equals(const Packet *a, const Packet *b);

void packet_write(Buffer *buffer, PacketContext *context, const Packet *packet);

/* Takes the packet at `*offset` of the buffer, with every field checked, and moves past it. */
RecordState packet_read(const Buffer *buffer, size_t *offset, PacketContext *context,
                        Packet *packet);
