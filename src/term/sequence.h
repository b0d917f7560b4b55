/* What one whole sequence from a terminal means. */
#pragma once

#include "term/keys.h"

enum { ESC = 0x1b, OLD_MOUSE_BYTES = 6 };

typedef enum {
    TOKEN_NONE,
    TOKEN_EVENT,
    TOKEN_CURSOR,     /* the reply to CSI 6 n */
    TOKEN_ATTRIBUTES, /* to CSI c */
    TOKEN_KEY_FLAGS,  /* to CSI ? u, from a terminal with the kitty keyboard protocol */
    TOKEN_PEN,        /* to DCS $ q m ST, if it names a 24-bit colour */
    TOKEN_FOCUS,      /* it has come back */
    TOKEN_PASTE_START,
    TOKEN_PASTED,
    TOKEN_PASTE_END,
} TokenKind;

typedef struct {
    TokenKind kind;
    TermEvent event; /* a key in the kitty protocol's own form has `will_release` set */
    int x, y;        /* the cursor's cell, from 0 */
    uint32_t value;  /* the key flags, the pen's 0xrrggbb, or the byte pasted */
} Token;

/* A key that is no key, 0, is no token. */
Token key_token(uint32_t key, unsigned modifiers);

/* A character that came as itself. */
Token character_token(uint32_t code, unsigned modifiers);

/* Each takes what follows the two bytes that introduce it. */
Token csi_token(const char *body, int length);
Token ss3_token(const char *body, int length);
Token dcs_token(const char *body, int length);
