/* Where each sequence ends. */
#include "term/decoder.h"

#include <string.h>

#include "base/text.h"

enum { BELL = 7 };

static bool holds(const Decoder *decoder, const char *start)
{
    return decoder->length >= (int)strlen(start) &&
           memcmp(decoder->held, start, strlen(start)) == 0;
}

static bool holds_lone_escape(const Decoder *decoder)
{
    return decoder->length == 1 && decoder->held[0] == ESC;
}

static bool in_sequence(const Decoder *decoder)
{
    return holds(decoder, "\033[") || holds(decoder, "\033O");
}

/* DCS, OSC, APC, PM or SOS: text of any length, which is never typing. */
static bool in_string(const Decoder *decoder)
{
    return decoder->length >= 2 && decoder->held[0] == ESC && decoder->held[1] &&
           strchr("P]_^X", decoder->held[1]);
}

static char last_held(const Decoder *decoder)
{
    return decoder->held[decoder->length - 1];
}

/* Whether `byte` cannot belong to what is held, and so begins something else. */
static bool breaks_in(const Decoder *decoder, uint8_t byte)
{
    if (holds(decoder, "\033[M"))
        return byte == ESC;
    if (in_sequence(decoder))
        return byte < ' ' || byte > '~';
    if (in_string(decoder))
        return last_held(decoder) == ESC ? byte != '\\' : byte < ' ' && byte != ESC && byte != BELL;
    if (holds_lone_escape(decoder))
        return byte == ESC;
    return (byte & 0xc0) != 0x80;
}

static bool is_whole(const Decoder *decoder)
{
    const char last = last_held(decoder);
    const int alt = decoder->held[0] == ESC;

    if (holds(decoder, "\033[M"))
        return decoder->length == OLD_MOUSE_BYTES;
    if (holds(decoder, "\033[["))
        return decoder->length == 4;
    if (in_sequence(decoder)) /* rxvt ends a shifted key with $, but a mode report goes on */
        return decoder->length > 2 &&
               (last >= '@' || (last == '$' && !memchr(decoder->held, ';', decoder->length)));
    if (in_string(decoder))
        return last == BELL || (last == '\\' && decoder->held[decoder->length - 2] == ESC);
    return !text_is_cut_short(decoder->held + alt, (size_t)(decoder->length - alt));
}

static Token held_token(const Decoder *decoder)
{
    const bool alt = decoder->held[0] == ESC;
    const char *text = decoder->held + alt;

    if (decoder->overlong)
        return (Token){0};
    if (holds(decoder, "\033["))
        return csi_token(decoder->held + 2, decoder->length - 2);
    if (holds(decoder, "\033O"))
        return ss3_token(decoder->held + 2, decoder->length - 2);
    if (in_string(decoder) && decoder->length > 2)
        return holds(decoder, "\033P") ? dcs_token(decoder->held + 2, decoder->length - 2)
                                       : (Token){0};
    return character_token(text_next(&text), alt ? MOD_ALT : 0);
}

/* Empties the hold. An Esc that came before it, and has found no use, is the key. */
static void let_go(Decoder *decoder)
{
    decoder->escapes += decoder->doubled;
    memset(decoder->held, 0, sizeof decoder->held);
    decoder->length = 0;
    decoder->overlong = decoder->doubled = false;
}

/* rxvt and others put an Esc before a key's sequence for Alt. No report or reply comes so. */
static bool takes_alt(const Decoder *decoder, const Token *token)
{
    return in_sequence(decoder) && token->kind == TOKEN_EVENT &&
           token->event.kind == TERM_EVENT_KEY && !token->event.will_release;
}

static void finish(Decoder *decoder)
{
    Token token = held_token(decoder);

    if (decoder->doubled && takes_alt(decoder, &token)) {
        token.event.modifiers |= MOD_ALT;
        token.event.text = 0;
        decoder->doubled = false;
    }
    /* Replies can land inside a paste, but nothing in one is a key or a click. */
    if (decoder->pasting ? token.kind == TOKEN_EVENT || token.kind == TOKEN_PASTE_START
                         : token.kind == TOKEN_PASTE_END)
        token = (Token){0};
    if (token.kind == TOKEN_PASTE_START || token.kind == TOKEN_PASTE_END)
        decoder->pasting = token.kind == TOKEN_PASTE_START;
    decoder->ready = token;
    let_go(decoder);
}

/* Drops what is held, but for an Esc at its end, which may belong with `next`. */
static void start_afresh(Decoder *decoder, uint8_t next)
{
    const bool lone = holds_lone_escape(decoder);
    const bool cut_string = in_string(decoder) && last_held(decoder) == ESC;

    let_go(decoder);
    if (cut_string && next != ESC)
        decoder->held[decoder->length++] = ESC;
    decoder->doubled = (lone || (cut_string && next == ESC)) && !decoder->pasting;
}

void decoder_feed(Decoder *decoder, uint8_t byte)
{
    if (decoder->length && breaks_in(decoder, byte))
        start_afresh(decoder, byte);
    if (decoder->pasting && !decoder->length && byte != ESC) {
        decoder->ready = (Token){TOKEN_PASTED, .value = byte};
        return;
    }
    if (decoder->length == (int)sizeof decoder->held - 1) {
        decoder->overlong = true;
        decoder->held[decoder->length - 2] = last_held(decoder);
        decoder->length--;
    }
    decoder->held[decoder->length++] = (char)byte;
    if (is_whole(decoder))
        finish(decoder);
}

Token decoder_next(Decoder *decoder)
{
    const Token token = decoder->ready;

    if (decoder->escapes) {
        decoder->escapes--;
        return key_token(TERM_KEY_ESCAPE, 0);
    }
    decoder->ready = (Token){0};
    return token;
}

bool decoder_has_next(const Decoder *decoder)
{
    return decoder->escapes || decoder->ready.kind;
}

bool decoder_may_hold_key(const Decoder *decoder)
{
    return !decoder->pasting &&
           (holds_lone_escape(decoder) || (decoder->length == 2 && in_string(decoder)));
}

void decoder_expire(Decoder *decoder)
{
    if (decoder->pasting)
        decoder->ready = (Token){.kind = TOKEN_PASTE_END};
    else if (holds_lone_escape(decoder))
        decoder->escapes++;
    else if (decoder_may_hold_key(decoder))
        decoder->ready = held_token(decoder);
    decoder->pasting = false;
    let_go(decoder);
}
