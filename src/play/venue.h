/*
 * A run that is being played, as one terminal sees it from its seat. The screens send requests to a
 * venue and draw what it shows, and can't tell whether the match is in this process or another.
 */
#pragma once

#include "base/wait.h"
#include "match/match.h"
#include "net/chat.h"
#include "store/ending.h"

typedef struct Venue Venue;

/* Each may change any of what the venue shows. */
typedef struct {
    /* Once, at first: where this terminal's input comes from, for each player who shares it. */
    void (*sit)(Venue *venue, const InputSource hands[SIM_MAX_PLAYERS]);
    void (*request)(Venue *venue, Request request);
    void (*say)(Venue *venue, const char *text);

    /* Before the loop's poll, and after. `serve` returns whether there is something new to show. */
    void (*await)(Venue *venue, Wait *wait);
    bool (*serve)(Venue *venue, const Wait *wait);

    /* Before each frame. Returns whether it wants another without any event. */
    bool (*advance)(Venue *venue, int64_t elapsed_us);

    /*
     * The run for a dialog or the console to have until `take_back`: the match's own, or a copy.
     * NULL, with `news`, if it can't be had.
     */
    Run **(*lend)(Venue *venue, bool to_console);
    void (*replace)(Venue *venue, Run *run); /* the console's `new` or `load`; it frees the old */
    void (*take_back)(Venue *venue);

    /* For a watcher: a new venue, for the guest's seat in the same run. */
    Venue *(*join)(Venue *venue);

    /* Leaves the run, and hands it over to be watched. Only `close` may follow. */
    Run *(*retire)(Venue *venue);

    /* Frees the venue. Returns whether a run was kept, to be resumed from the title. */
    bool (*close)(Venue *venue);
} VenueKind;

/* The first member of each kind's own struct. The screens only read it, but for `news`. */
struct Venue {
    const VenueKind *kind;
    Role role;            /* ROLE_HOST, ROLE_GUEST or ROLE_WATCHER */
    Run *run;             /* at the tick to draw; NULL until there is one */
    Run *ghost;           /* that is being raced; or NULL */
    HostStatus status;    /* the latest */
    bool is_current;      /* the status goes with the run, and answers every request so far */
    const Ending *ending; /* at HALT_OVER */
    const Chat *chat;
    const char *address; /* what `crimson join` takes, to reach it; or NULL */
    Phrase trouble;      /* for the band over the arena, before all else; or empty */
    Phrase opening;      /* for that band, in a run's first seconds; or empty */
    SimError news;       /* to be said once, by whoever then empties it */
    bool is_fault;       /* that news is of something that went wrong */
    bool is_gone;        /* the host is, for the reason in `why` */
    SimError why;
};

static inline int venue_seat(const Venue *venue)
{
    return venue->role == ROLE_GUEST ? GUEST : HOST;
}

static inline void venue_ask(Venue *venue, RequestKind kind, int value)
{
    venue->kind->request(venue, (Request){(uint8_t)kind, (uint8_t)value});
}

static inline bool venue_allows(const Venue *venue, RequestKind kind)
{
    return venue->role != ROLE_WATCHER && !venue->is_gone &&
           request_is_in(venue->status.allowed[venue_seat(venue)], kind);
}
