/* The key and mouse sequences of xterm, tmux, screen, rxvt, Linux, the VT100 and kitty. */
#include "term/sequence.h"

#include <string.h>
#include <wctype.h>

#include "base/text.h"
#include "sim/array.h"
#include "sim/error.h"

enum { MAX_CODE = 0x10ffff, FIELDS = 3, PARTS = 3 };
enum { XTERM_OTHER_KEY = 27, PASTE_START = 200, PASTE_END = 201 };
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

Token key_token(uint32_t key, unsigned modifiers)
{
    return (Token){key ? TOKEN_EVENT : TOKEN_NONE,
                   .event = {.kind = TERM_EVENT_KEY, .key = key, .modifiers = modifiers}};
}

Token character_token(uint32_t code, unsigned modifiers)
{
    if (code == '\r' || code == '\n')
        return key_token(TERM_KEY_ENTER, modifiers);
    if (code == '\b' || code == TERM_KEY_BACKSPACE)
        return key_token(TERM_KEY_BACKSPACE, modifiers);
    if (code == TERM_KEY_TAB || code == TERM_KEY_ESCAPE)
        return key_token(code, modifiers);
    if (code < ' ')
        return key_token(code ? towlower(code + '@') : ' ', modifiers | MOD_CTRL);
    if (!is_text(code))
        return (Token){0};

    Token token =
        key_token(towlower(code), modifiers | ((uint32_t)towlower(code) != code ? MOD_SHIFT : 0));

    token.event.text = modifiers & (MOD_ALT | MOD_CTRL) ? 0 : code;
    return token;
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
static Token csi_key(const Csi *csi, uint32_t key)
{
    const uint32_t stroke = csi->at[1][1];
    Token token = key_token(key, modifier_bits(csi) & (MOD_SHIFT | MOD_ALT | MOD_CTRL));

    if (modifier_bits(csi) & KITTY_SYSTEM_KEYS && stroke != 3)
        return (Token){0};
    token.event.stroke = stroke == 3 ? STROKE_RELEASE : stroke == 2 ? STROKE_REPEAT : STROKE_PRESS;
    token.event.will_release = stroke != 0 || csi->final == 'u';
    return token;
}

/* What a key types, for a terminal that doesn't say. */
static uint32_t implied_text(const Csi *csi, uint32_t key)
{
    const bool shift = modifier_bits(csi) & MOD_SHIFT, caps = modifier_bits(csi) & KITTY_CAPS_LOCK;
    const uint32_t shifted = is_text(csi->at[0][1]) ? csi->at[0][1] : towupper(key);

    if (!is_text(key) || (modifier_bits(csi) & (MOD_ALT | MOD_CTRL)))
        return 0;
    return shift != (caps && shifted == (uint32_t)towupper(key)) ? shifted : key;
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

/* What a dead key or an input method makes has text, and no key. */
static Token kitty_key(const Csi *csi)
{
    const uint32_t text = is_text(csi->at[2][0]) ? csi->at[2][0] : 0;
    const uint32_t key = kitty_code(csi->at[0][0] ? csi->at[0][0] : text);
    Token token = csi_key(csi, key);

    token.event.place = kitty_code(csi->at[0][2]);
    if (token.event.stroke != STROKE_RELEASE)
        token.event.text = text ? text : implied_text(csi, key);
    return token;
}

static Token numbered_key(const Csi *csi)
{
    const uint32_t number = csi->at[0][0];

    if (number == PASTE_START || number == PASTE_END)
        return (Token){.kind = number == PASTE_START ? TOKEN_PASTE_START : TOKEN_PASTE_END};
    if (number == XTERM_OTHER_KEY && csi->at[2][0] && !(modifier_bits(csi) & KITTY_SYSTEM_KEYS))
        return character_token(csi->at[2][0],
                               modifier_bits(csi) & (MOD_SHIFT | MOD_ALT | MOD_CTRL));
    return csi_key(csi, number < COUNT_OF(by_number) ? by_number[number] : 0);
}

/* rxvt says the modifiers with a key's last byte. */
static Token rxvt_key(Csi csi, unsigned modifiers)
{
    csi.at[1][0] = modifiers + 1;
    return csi.final >= 'a' ? csi_key(&csi, by_letter[csi.final - 'a' + 'A']) : numbered_key(&csi);
}

static Token mouse_token(uint32_t code, int column, int row, bool released)
{
    static const Button buttons[] = {BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT, BUTTON_NONE};
    const TermEvent event = {
        .kind = TERM_EVENT_MOUSE,
        .stroke = released ? STROKE_RELEASE : (code & MOUSE_MOTION ? STROKE_REPEAT : STROKE_PRESS),
        .modifiers = code >> 2 & (MOD_SHIFT | MOD_ALT | MOD_CTRL),
        .will_release = !(code & MOUSE_WHEEL),
        .button = code & MOUSE_WHEEL ? BUTTON_WHEEL_UP + (code & 1) : buttons[code & 3],
        .x = column - 1,
        .y = row - 1,
    };

    if (code >= MOUSE_EXTRA || ((code & MOUSE_WHEEL) && (code & 2)) || column < 1 || row < 1)
        return (Token){0};
    return (Token){TOKEN_EVENT, .event = event};
}

/* CSI M and three bytes, from a terminal without mode 1006. Its releases name no button. */
static Token old_mouse_token(const uint8_t bytes[3])
{
    const uint32_t code = (uint8_t)(bytes[0] - ' ');
    const bool released = (code & (MOUSE_WHEEL | MOUSE_MOTION | 3)) == 3;

    return mouse_token(released ? code & ~3u : code, bytes[1] - ' ', bytes[2] - ' ', released);
}

static Token private_token(const Csi *csi)
{
    const uint32_t number = csi->at[0][0];

    if (csi->prefix == '<' && (csi->final == 'M' || csi->final == 'm'))
        return mouse_token(number, (int)csi->at[1][0], (int)csi->at[2][0], csi->final == 'm');
    if (csi->prefix == '?' && (csi->final == 'c' || csi->final == 'u'))
        return (Token){csi->final == 'c' ? TOKEN_ATTRIBUTES : TOKEN_KEY_FLAGS, .value = number};
    return (Token){0};
}

static bool is_rxvt_arrow(const char *body, int length)
{
    return length == 1 && *body >= 'a' && *body <= 'd';
}

Token csi_token(const char *body, int length)
{
    if (*body == 'M')
        return old_mouse_token((const uint8_t *)body + 1);
    if (*body == '[') /* the Linux console */
        return key_token(body[1] >= 'A' && body[1] <= 'E' ? F(1 + body[1] - 'A') : 0, 0);

    const Csi csi = parse_csi(body, length);

    if (csi.prefix)
        return private_token(&csi);
    if (is_rxvt_arrow(body, length))
        return rxvt_key(csi, MOD_SHIFT);
    switch (csi.final) {
    case 'R': /* also F3 with a modifier, which is given up */
        return (Token){TOKEN_CURSOR, .x = (int)csi.at[1][0] - 1, .y = (int)csi.at[0][0] - 1};
    case 'O':
        return (Token){TOKEN_EVENT, .event.kind = TERM_EVENT_FOCUS_LOST};
    case 'I':
        return (Token){.kind = TOKEN_FOCUS};
    case 'M': /* a mouse report in urxvt's form, which nobody asked for */
        return (Token){0};
    case 'Z':
        return key_token(TERM_KEY_TAB, MOD_SHIFT);
    case 'u':
        return kitty_key(&csi);
    case '~':
        return numbered_key(&csi);
    case '$':
        return rxvt_key(csi, MOD_SHIFT);
    case '^':
        return rxvt_key(csi, MOD_CTRL);
    case '@':
        return rxvt_key(csi, MOD_CTRL | MOD_SHIFT);
    default:
        return csi_key(&csi, by_letter[csi.final & 0x7f]);
    }
}

Token ss3_token(const char *body, int length)
{
    Csi csi = parse_csi(body, length);

    if (is_rxvt_arrow(body, length))
        return rxvt_key(csi, MOD_CTRL);
    if (length == 1 && *body >= 'j' && *body <= 'y') /* the keypad, in its application mode */
        return character_token((uint32_t)(*body - 'j' + '*'), 0);
    if (!csi.at[1][0]) /* the modifiers may come alone */
        csi.at[1][0] = csi.at[0][0];
    return csi_key(&csi, by_letter[csi.final & 0x7f]);
}

/* 1 $ r 0;38:2::R:G:B m, with colons or semicolons, and perhaps a colour space. */
Token dcs_token(const char *body, int length)
{
    uint32_t color = 0, number = 0;
    int count = 0;

    if (length < 3 || memcmp(body + 1, "$r", 2) != 0)
        return (Token){0};
    for (int i = 3; i < length && body[i - 1] != 'm'; i++) {
        if (body[i] >= '0' && body[i] <= '9') {
            number = number * 10 + (uint32_t)(body[i] - '0');
        } else {
            color = (color << 8 | (number & 0xff)) & 0xffffff;
            number = 0;
            count++;
        }
    }
    return (Token){count >= 5 ? TOKEN_PEN : TOKEN_NONE, .value = color};
}
