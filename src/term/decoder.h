/* Cuts a terminal's bytes into keys, reports and replies. Pure, and safe in a signal handler. */
#pragma once

#include "term/sequence.h"

/* All zero is a decoder between sequences. */
typedef struct {
    char held[96]; /* the sequence so far */
    int length;
    bool overlong;
    bool doubled; /* an Esc came just before it, which is Alt or else the key */
    bool pasting;
    int escapes; /* presses of Esc that wait to be taken, */
    Token ready; /* and what came after them */
} Decoder;

/* Takes one byte. Call decoder_next() until it gives TOKEN_NONE before feeding another. */
void decoder_feed(Decoder *decoder, uint8_t byte);
Token decoder_next(Decoder *decoder);
bool decoder_has_next(const Decoder *decoder);

/* Whether what is held is a key as it stands, such as Esc, though it may be the start of more. */
bool decoder_may_hold_key(const Decoder *decoder);

/* Gives up waiting for the rest of a sequence or a paste. A lone Esc is then the key. */
void decoder_expire(Decoder *decoder);
