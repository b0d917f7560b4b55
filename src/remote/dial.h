/* One call to a server: the process that carries it, ssh as a rule, up to the server's greeting. */
#pragma once

#include <sys/types.h>

#include "base/text.h"
#include "remote/tunnel.h"

/* What ssh asks the far end to run, and a kiosk knows it by. */
#define SERVE_COMMAND "crimson serve"

/* One of the two is NULL. */
typedef struct {
    const char *host; /* for ssh */
    const char *via;  /* a command for sh */
} Route;

/* For messages. */
const char *route_name(const Route *route);

typedef enum {
    DIAL_RINGING,
    DIAL_ANSWERED,
    DIAL_UNANSWERED, /* a later call may do better */
    DIAL_DENIED,     /* a login was refused; one that can ask for a password may do better */
    DIAL_REFUSED,    /* the far end is not one to play with */
} DialState;

typedef struct {
    Route route;
    DialState state;
    SimError why; /* it was not answered */

    pid_t child;      /* or 0 */
    bool is_attended; /* what it complains of is shown */
    bool has_terminal;
    int complaints; /* its standard error, which may be the server's; or -1 */
    Phrase line, last_line;
    int lines;
    int64_t deadline;
    bool is_doubtful;
} Dial;

/* Opens the tunnel, and greets through it. dial_settle() must follow if it is attended. */
void dial_begin(Dial *dial, const Route *route, bool is_attended, Tunnel *tunnel);

/* For as long as the call lasts, beside the tunnel's own. */
void dial_await(const Dial *dial, Wait *wait);
void dial_serve(Dial *dial, Tunnel *tunnel, const Wait *wait);

/* Sleeps for as long as it is ringing. */
void dial_settle(Dial *dial, Tunnel *tunnel);

/* Closes the tunnel, and ends the process. */
void dial_end(Dial *dial, Tunnel *tunnel);
