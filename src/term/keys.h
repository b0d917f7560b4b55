/* What the person at the terminal did, whichever way the terminal said it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A key is its unshifted, lower-case code point, or one of these. */
typedef enum {
    TERM_KEY_TAB = 9,
    TERM_KEY_ENTER = 13,
    TERM_KEY_ESCAPE = 27,
    TERM_KEY_BACKSPACE = 127,
    TERM_KEY_UP = 0x110000,
    TERM_KEY_DOWN,
    TERM_KEY_LEFT,
    TERM_KEY_RIGHT,
    TERM_KEY_HOME,
    TERM_KEY_END,
    TERM_KEY_PAGE_UP,
    TERM_KEY_PAGE_DOWN,
    TERM_KEY_INSERT,
    TERM_KEY_DELETE,
    TERM_KEY_F1,
    TERM_KEY_F12 = TERM_KEY_F1 + 11,
} TermKey;

enum { TERM_PASTE_LIMIT = 1 << 20 };

/* A key that goes down with Super, Hyper or Meta is the desktop's, and makes no event. */
typedef enum { MOD_SHIFT = 1 << 0, MOD_ALT = 1 << 1, MOD_CTRL = 1 << 2 } Modifier;

typedef enum { STROKE_PRESS, STROKE_REPEAT, STROKE_RELEASE } Stroke;

typedef enum {
    BUTTON_NONE, /* the pointer only moved */
    BUTTON_LEFT,
    BUTTON_MIDDLE,
    BUTTON_RIGHT,
    BUTTON_WHEEL_UP,
    BUTTON_WHEEL_DOWN,
} Button;

typedef enum {
    TERM_EVENT_KEY,
    TERM_EVENT_MOUSE,
    TERM_EVENT_PASTE,
    TERM_EVENT_FOCUS_LOST, /* also a suspend or a detach: let go of every key */
    TERM_EVENT_RESIZE,     /* or anything else that calls for a new picture */
    TERM_EVENT_INTERRUPT,  /* Ctrl-C, as a key or a signal */
    TERM_EVENT_HANG_UP,    /* SIGHUP, SIGTERM, or the end of the terminal's input */
} TermEventKind;

typedef struct {
    TermEventKind kind;
    Stroke stroke; /* of a key or a button; a drag is STROKE_REPEAT */
    uint32_t key;
    uint32_t place; /* the key at that place on a US keyboard, or 0 if it wasn't reported */
    uint32_t text;  /* the character it types, or 0 */
    unsigned modifiers;
    bool will_release; /* a release will be reported; if not, a repeat looks like a press */
    Button button;
    int64_t at; /* when it was read */
    int x, y;   /* the pointer's cell, from 0 */
    /* Good until the next event. Lines end in \n and the whole in a NUL. NULL if past the limit. */
    const char *paste;
    size_t paste_length;
} TermEvent;

/* The key if Ctrl was held with it, and otherwise 0. */
static inline uint32_t control_key(const TermEvent *event)
{
    return event->modifiers & MOD_CTRL ? event->key : 0;
}
