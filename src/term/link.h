/*
 * How far behind the terminal is. Each frame ends with a query, and the replies' times give the
 * link's delay and speed, and from those, how long a new frame would wait. Pure: times are given.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    LINK_CLEAR,
    LINK_SLOW,    /* draw, but leave decoration out */
    LINK_BUSY,    /* earlier frames are still on their way: skip this one */
    LINK_STALLED, /* silent for two seconds: hold the run */
} LinkState;

enum { LINK_FRAMES = 128, LINK_STALL_US = 2000000 };

/* A time for which something stays out of the picture. */
typedef struct {
    int64_t duration, until;
} LinkHold;

/* All zero is a link that has carried nothing. */
typedef struct {
    struct {
        int64_t sent_at;
        size_t bytes;
    } frames[LINK_FRAMES];
    unsigned sent, answered; /* the frames between are owed a reply */
    int64_t answered_at;     /* 0 until the terminal first answers */
    int64_t round_trip;      /* the least seen */
    double bytes, busy_us;   /* fading sums, whose ratio is the speed */
    int64_t usual_time;      /* that a frame takes to carry */
    double capacity;         /* bytes a second, as far as frames have shown */
    bool measured;           /* they have shown enough */
    int cells;               /* on the screen; 0 for the smallest */
    int thrift;
    int least_thrift;   /* while `dim` holds */
    LinkHold dim, bare; /* less light than the capacity suggests; and no decoration */
    unsigned fenced;    /* `sent` at the latest fence */
    int64_t fenced_at;
} Link;

/* Notes a frame, and returns whether to follow it with the query. */
bool link_send(Link *link, size_t bytes, int64_t now);
void link_answer(Link *link, int64_t now);

/* Whether a terminal that is known to answer has yet to. */
bool link_awaits_reply(const Link *link);

/* How long a frame sent now would queue behind the others. */
int64_t link_backlog(const Link *link, int64_t now);

LinkState link_state(const Link *link, int64_t now);

/* For Grid.thrift: light gives way before frames do. */
int link_thrift(const Link *link, int64_t now);

/*
 * A reply can be lost, and would be owed for ever. So a long wait ends in a fence: a query of
 * another kind, whose reply settles everything before it. Returns when one is due, or -1.
 */
int64_t link_fence_due(const Link *link);
void link_send_fence(Link *link, int64_t now);
void link_answer_fence(Link *link, int64_t now);
