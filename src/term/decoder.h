/* Bytes from a terminal, into keys, mouse reports and replies. Pure, and safe in a signal handler.
 */
#pragma once

#include "term/keys.h"

typedef enum {
    DECODED_NOTHING,
    DECODED_EVENT,
    DECODED_CURSOR,     /* the reply to CSI 6 n */
    DECODED_ATTRIBUTES, /* to CSI c */
    DECODED_KEY_FLAGS,  /* to CSI ? u: the terminal has the kitty keyboard protocol */
} Decoded;

/* All zero is a decoder between sequences. */
typedef struct {
    char held[96]; /* the sequence so far */
    int length;
    bool overlong;
} Decoder;

/* Takes one byte. A key in the kitty protocol's own form has `will_release` set. */
Decoded decoder_feed(Decoder *decoder, uint8_t byte, TermEvent *event);

/* Whether all that is held is an Esc, which may be the key or the start of a sequence. */
bool decoder_holds_escape(const Decoder *decoder);

/* Gives up waiting for the rest of a sequence. A lone Esc is then the key. */
Decoded decoder_expire(Decoder *decoder, TermEvent *event);
