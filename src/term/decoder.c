/* The key and mouse sequences of xterm, tmux, screen, rxvt, Linux, the VT100 and kitty. */
#include "term/decoder.h"

#include <string.h>
#include <wctype.h>

#include "base/text.h"
#include "sim/array.h"
#include "sim/error.h"

enum { ESC = 0x1b, MAX_CODE = 0x10ffff, FIELDS = 3, PARTS = 3, OLD_MOUSE_BYTES = 6 };
enum { KITTY_KEYPAD = 57399, KITTY_LAST = 63743 };
enum { KITTY_CAPS_LOCK = 64, KITTY_SYSTEM_KEYS = 8 | 16 | 32 };
enum { MOUSE_MOTION = 32, MOUSE_WHEEL = 64, MOUSE_EXTRA = 128 };

/* CSI [prefix] field ; field ; field final, where a field is part : part : part. */
typedef struct {
    char prefix, final;
    uint32_t at[FIELDS][PARTS]; /* 0 where left out */
} Csi;

#define F(number) (TERM_KEY_F1 + (number)-1)

/* CSI A and ESC O A. */
static const uint32_t by_letter[128] = {
    ['A'] = TERM_KEY_UP,   ['B'] = TERM_KEY_DOWN, ['C'] = TERM_KEY_RIGHT, ['D'] = TERM_KEY_LEFT,
    ['H'] = TERM_KEY_HOME, ['F'] = TERM_KEY_END,  ['P'] = F(1),           ['Q'] = F(2),
    ['R'] = F(3),          ['S'] = F(4),          ['Z'] = TERM_KEY_TAB,   ['M'] = TERM_KEY_ENTER,
};

/* CSI 2 ~ */
static const uint32_t by_number[] = {
    [1] = TERM_KEY_HOME,
    [2] = TERM_KEY_INSERT,
    [3] = TERM_KEY_DELETE,
    [4] = TERM_KEY_END,
    [5] = TERM_KEY_PAGE_UP,
    [6] = TERM_KEY_PAGE_DOWN,
    [7] = TERM_KEY_HOME,
    [8] = TERM_KEY_END,
    [11] = F(1),
    F(2),
    F(3),
    F(4),
    F(5),
    [17] = F(6),
    F(7),
    F(8),
    F(9),
    F(10),
    [23] = F(11),
    F(12),
};

/* From KITTY_KEYPAD on. */
static const uint32_t keypad[] = {
    '0',
    '1',
    '2',
    '3',
    '4',
    '5',
    '6',
    '7',
    '8',
    '9',
    '.',
    '/',
    '*',
    '-',
    '+',
    TERM_KEY_ENTER,
    '=',
    ',',
    TERM_KEY_LEFT,
    TERM_KEY_RIGHT,
    TERM_KEY_UP,
    TERM_KEY_DOWN,
    TERM_KEY_PAGE_UP,
    TERM_KEY_PAGE_DOWN,
    TERM_KEY_HOME,
    TERM_KEY_END,
    TERM_KEY_INSERT,
    TERM_KEY_DELETE,
};

static bool is_text(uint32_t code)
{
    return code >= ' ' && code <= MAX_CODE && !(code >= 0x7f && code < 0xa0) &&
           !(code >= 0xd800 && code <= KITTY_LAST) && code != TEXT_INVALID;
}

static Decoded key_event(uint32_t key, unsigned modifiers, TermEvent *event)
{
    *event = (TermEvent){.kind = TERM_EVENT_KEY, .key = key, .modifiers = modifiers};
    return key ? DECODED_EVENT : DECODED_NOTHING;
}

/* A character that came as itself. */
static Decoded plain_key(uint32_t code, unsigned modifiers, TermEvent *event)
{
    if (code == '\r' || code == '\n')
        return key_event(TERM_KEY_ENTER, modifiers, event);
    if (code == '\b' || code == TERM_KEY_BACKSPACE)
        return key_event(TERM_KEY_BACKSPACE, modifiers, event);
    if (code == TERM_KEY_TAB || code == TERM_KEY_ESCAPE)
        return key_event(code, modifiers, event);
    if (code < ' ')
        return key_event(code ? towlower(code + '@') : ' ', modifiers | MOD_CTRL, event);
    if (!is_text(code))
        return DECODED_NOTHING;
    key_event(towlower(code), modifiers | (towlower(code) != code ? MOD_SHIFT : 0), event);
    event->text = modifiers ? 0 : code;
    return DECODED_EVENT;
}

static Csi parse_csi(const char *body, int length)
{
    Csi csi = {.final = body[length - 1]};
    int field = 0, part = 0;

    for (int i = 0; i < length - 1; i++) {
        if (body[i] == ';') {
            field++;
            part = 0;
        } else if (body[i] == ':') {
            part++;
        } else if (body[i] < '0' || body[i] > '9') {
            csi.prefix = body[i];
        } else if (field < FIELDS && part < PARTS && csi.at[field][part] <= MAX_CODE) {
            csi.at[field][part] = csi.at[field][part] * 10 + (body[i] - '0');
        }
    }
    return csi;
}

static unsigned modifier_bits(const Csi *csi)
{
    return csi->at[1][0] ? csi->at[1][0] - 1 : 0;
}

/* A key with `mods:event` in its second field. */
static Decoded csi_key(const Csi *csi, uint32_t key, TermEvent *event)
{
    const uint32_t stroke = csi->at[1][1];
    const Decoded decoded =
        key_event(key, modifier_bits(csi) & (MOD_SHIFT | MOD_ALT | MOD_CTRL), event);

    event->stroke = stroke == 3 ? STROKE_RELEASE : stroke == 2 ? STROKE_REPEAT : STROKE_PRESS;
    event->will_release = stroke != 0 || csi->final == 'u';
    return decoded;
}

/* What a key types, for a terminal that doesn't say. */
static uint32_t implied_text(const Csi *csi, uint32_t key)
{
    const bool shift = modifier_bits(csi) & MOD_SHIFT, caps = modifier_bits(csi) & KITTY_CAPS_LOCK;

    if (!is_text(key) || (modifier_bits(csi) & (MOD_ALT | MOD_CTRL | KITTY_SYSTEM_KEYS)))
        return 0;
    if (iswalpha(key))
        return shift != caps ? towupper(key) : key;
    return shift && is_text(csi->at[0][1]) ? csi->at[0][1] : key;
}

static uint32_t kitty_code(uint32_t code)
{
    if (code >= KITTY_KEYPAD && code - KITTY_KEYPAD < COUNT_OF(keypad))
        return keypad[code - KITTY_KEYPAD];
    if (code == TERM_KEY_TAB || code == TERM_KEY_ENTER || code == TERM_KEY_ESCAPE ||
        code == TERM_KEY_BACKSPACE)
        return code;
    return is_text(code) ? towlower(code) : 0;
}

static Decoded kitty_key(const Csi *csi, TermEvent *event)
{
    const uint32_t key = kitty_code(csi->at[0][0]);
    const Decoded decoded = csi_key(csi, key, event);

    event->place = kitty_code(csi->at[0][2]);
    if (event->stroke != STROKE_RELEASE)
        event->text = is_text(csi->at[2][0]) ? csi->at[2][0] : implied_text(csi, key);
    return decoded;
}

static Decoded mouse_event(uint32_t code, int column, int row, bool released, TermEvent *event)
{
    static const Button buttons[] = {BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT, BUTTON_NONE};

    if (code >= MOUSE_EXTRA || ((code & MOUSE_WHEEL) && (code & 2)) || column < 1 || row < 1)
        return DECODED_NOTHING;
    *event = (TermEvent){
        .kind = TERM_EVENT_MOUSE,
        .stroke = released ? STROKE_RELEASE : (code & MOUSE_MOTION ? STROKE_REPEAT : STROKE_PRESS),
        .modifiers = code >> 2 & (MOD_SHIFT | MOD_ALT | MOD_CTRL),
        .will_release = !(code & MOUSE_WHEEL),
        .button = code & MOUSE_WHEEL ? BUTTON_WHEEL_UP + (code & 1) : buttons[code & 3],
        .x = column - 1,
        .y = row - 1,
    };
    return DECODED_EVENT;
}

/* CSI M and three bytes, from a terminal without mode 1006. Its releases name no button. */
static Decoded old_mouse_event(const uint8_t bytes[3], TermEvent *event)
{
    const uint32_t code = (uint8_t)(bytes[0] - ' ');
    const bool released = (code & (MOUSE_WHEEL | MOUSE_MOTION | 3)) == 3;

    return mouse_event(released ? code & ~3u : code, bytes[1] - ' ', bytes[2] - ' ', released,
                       event);
}

static Decoded decode_csi(const Csi *csi, TermEvent *event)
{
    const uint32_t number = csi->at[0][0];

    if (csi->prefix == '<' && (csi->final == 'M' || csi->final == 'm'))
        return mouse_event(number, (int)csi->at[1][0], (int)csi->at[2][0], csi->final == 'm',
                           event);
    if (csi->prefix == '?' && (csi->final == 'c' || csi->final == 'u'))
        return csi->final == 'c' ? DECODED_ATTRIBUTES : DECODED_KEY_FLAGS;
    if (csi->prefix)
        return DECODED_NOTHING;
    switch (csi->final) {
    case 'R': /* also F3 with a modifier, which is given up */
        return DECODED_CURSOR;
    case 'O':
        *event = (TermEvent){.kind = TERM_EVENT_FOCUS_LOST};
        return DECODED_EVENT;
    case 'Z':
        return key_event(TERM_KEY_TAB, MOD_SHIFT, event);
    case 'u':
        return kitty_key(csi, event);
    case '~':
        return csi_key(csi, number < COUNT_OF(by_number) ? by_number[number] : 0, event);
    default:
        return csi_key(csi, by_letter[csi->final & 0x7f], event);
    }
}

static bool holds(const Decoder *decoder, const char *start)
{
    return decoder->length >= (int)strlen(start) &&
           memcmp(decoder->held, start, strlen(start)) == 0;
}

static bool in_sequence(const Decoder *decoder)
{
    return holds(decoder, "\033[") || holds(decoder, "\033O");
}

/* Whether `byte` cannot belong to what is held, and so begins something else. */
static bool breaks_in(const Decoder *decoder, uint8_t byte)
{
    if (holds(decoder, "\033[M"))
        return byte == ESC;
    if (in_sequence(decoder))
        return byte < ' ' || byte > '~';
    return !decoder_holds_escape(decoder) && (byte & 0xc0) != 0x80;
}

static bool is_whole(const Decoder *decoder)
{
    const char last = decoder->held[decoder->length - 1];
    const int alt = decoder->held[0] == ESC;

    if (holds(decoder, "\033[M"))
        return decoder->length == OLD_MOUSE_BYTES;
    if (holds(decoder, "\033[["))
        return decoder->length == 4;
    if (in_sequence(decoder)) /* rxvt ends a shifted key with $ */
        return decoder->length > 2 && (last >= '@' || last == '$');
    return !text_is_cut_short(decoder->held + alt, (size_t)(decoder->length - alt));
}

static Decoded decode(const Decoder *decoder, TermEvent *event)
{
    const char last = decoder->held[decoder->length - 1];
    const bool alt = decoder->held[0] == ESC;
    const char *text = decoder->held + alt;

    if (holds(decoder, "\033[M"))
        return old_mouse_event((const uint8_t *)decoder->held + 3, event);
    if (holds(decoder, "\033[[")) /* the Linux console */
        return key_event(last >= 'A' && last <= 'E' ? F(1 + last - 'A') : 0, 0, event);
    if (holds(decoder, "\033O"))
        return key_event(by_letter[last & 0x7f], 0, event);
    if (holds(decoder, "\033[")) {
        const Csi csi = parse_csi(decoder->held + 2, decoder->length - 2);

        return decode_csi(&csi, event);
    }
    return plain_key(text_next(&text), alt ? MOD_ALT : 0, event);
}

Decoded decoder_feed(Decoder *decoder, uint8_t byte, TermEvent *event)
{
    if (byte == ESC && decoder_holds_escape(decoder))
        return key_event(TERM_KEY_ESCAPE, 0, event);
    if (breaks_in(decoder, byte))
        *decoder = (Decoder){0};
    if (decoder->length == (int)sizeof decoder->held) {
        decoder->overlong = true;
        decoder->length--;
    }
    decoder->held[decoder->length++] = (char)byte;
    if (!is_whole(decoder))
        return DECODED_NOTHING;

    const Decoded decoded = decoder->overlong ? DECODED_NOTHING : decode(decoder, event);

    *decoder = (Decoder){0};
    return decoded;
}

bool decoder_holds_escape(const Decoder *decoder)
{
    return decoder->length == 1 && decoder->held[0] == ESC;
}

Decoded decoder_expire(Decoder *decoder, TermEvent *event)
{
    const bool escape = decoder_holds_escape(decoder);

    *decoder = (Decoder){0};
    return key_event(escape ? TERM_KEY_ESCAPE : 0, 0, event);
}
