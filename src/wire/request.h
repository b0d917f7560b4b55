/* All that a seat can ask of a run that is being played, besides holding keys. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    PRESENCE_PLAYING,
    PRESENCE_ARRIVING, /* seated, but not yet shown the run */
    PRESENCE_IN_MENU,
    PRESENCE_STALLED,
    PRESENCES,
} Presence;

typedef enum {
    REQUEST_PRESENCE, /* the value is a Presence */
    REQUEST_PAUSE,
    REQUEST_GO_ON,
    REQUEST_PERKS,
    REQUEST_CONSIDER, /* the value is an entry of the offer, from 1 */
    REQUEST_PICK,     /* the same, or 0 for none */
    REQUEST_TYPE,     /* a Typ-o keystroke: a letter, TYPED_SUBMIT or TYPED_ERASE */
    REQUEST_TUTORIAL, /* its last buttons: 0 finishes, and 1 repeats */

    /* From here on, only the first seat may. */
    REQUEST_STEP,
    REQUEST_BACK,
    REQUEST_RETRY, /* from where the run was taken over */
    REQUEST_GIVE_UP,
    REQUEST_AGAIN,
    REQUEST_AGAIN_INVITING,
    REQUEST_NEXT_QUEST,
    REQUEST_DISMISS,    /* the guest, and play on with the seat closed */
    REQUEST_PLAY_ALONE, /* with the seat empty, but open as it was */
    REQUEST_OPEN_SEAT,  /* to anyone */
    REQUEST_DETACH,     /* the debugger */
    REQUESTS,
} RequestKind;

enum { TYPED_SUBMIT = '\r', TYPED_ERASE = 127 };

typedef struct {
    uint8_t kind; /* a RequestKind */
    uint8_t value;
} Request;

/* A bit for each RequestKind. */
typedef uint32_t RequestSet;

static inline bool request_is_in(RequestSet set, RequestKind kind)
{
    return set >> kind & 1;
}
