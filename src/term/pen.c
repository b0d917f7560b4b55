/* Follows two pens through a frame: the one that curses has asked for, and the terminal's. */
#include "term/pen.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { MAX_CODES = 16, INDEXED = 256, DIRECT = 1 << 24, SGR_SIZE = 80 };
enum { SGR_BOLD = 1, SGR_LAST_ATTRIBUTE = 9, SGR_USUAL_FONT = 10, SGR_NOT_BOLD = 22 };
enum { SGR_INK = 38, SGR_PAPER = 48, BY_RGB = 2, BY_INDEX = 5 };

typedef struct {
    unsigned attributes; /* bit n for SGR code n */
    int ink, paper;      /* an SGR code, INDEXED or DIRECT plus a value, or 0 for the usual */
    bool colons;         /* the terminal's entry writes colours with them, so it may need them */
} Pen;

static void append(PenOutput *out, const char *bytes, size_t length)
{
    LIST_RESERVE(out, out->count + length + 1);
    memcpy(out->items + out->count, bytes, length);
    out->count += length;
}

/* The length of the CSI sequence or choice of character set at `bytes`, or else 1. */
static size_t token_length(const char *bytes, size_t length)
{
    size_t at = 2;

    if (length < 3 || bytes[0] != '\033' || (bytes[1] != '[' && bytes[1] != '('))
        return 1;
    while (bytes[1] == '[' && at + 1 < length && bytes[at] < '@')
        at++;
    return at + 1;
}

/* Returns how many numbers an SGR sequence has, or 0 if they aren't plain ones. */
static int parse_codes(const char *sgr, int codes[MAX_CODES], bool *colons)
{
    int count = 1;

    for (const char *at = sgr + 2; *at != 'm'; at++) {
        /* Colons join the parts of a colour, and "38:2::" has an empty one. */
        const bool in_color =
            codes[count - 1] == SGR_INK || codes[count - 1] == SGR_PAPER || *colons;

        if (at[0] == ':' && at[-1] == ':')
            continue;
        *colons |= *at == ':';
        if ((*at == ';' || (*at == ':' && in_color)) && count < MAX_CODES)
            count++;
        else if (*at >= '0' && *at <= '9' && codes[count - 1] < INDEXED)
            codes[count - 1] = codes[count - 1] * 10 + (*at - '0');
        else
            return 0;
    }
    return count;
}

static int direct_color(const int levels[3])
{
    return DIRECT + ((levels[0] & 0xff) << 16 | (levels[1] & 0xff) << 8 | (levels[2] & 0xff));
}

/* Returns false, changing nothing, if some code isn't understood. */
static bool apply(Pen *pen, const char *sgr)
{
    int codes[MAX_CODES + 4] = {0};
    bool colons = false;
    const int count = parse_codes(sgr, codes, &colons);
    Pen next = *pen;

    for (int i = 0; i < count; i++) {
        const int code = codes[i], tens = code / 10;
        int *color = tens == 3 || tens == 9 ? &next.ink : &next.paper;

        if (code == 0)
            next = (Pen){.colons = next.colons};
        else if (code <= SGR_LAST_ATTRIBUTE)
            next.attributes |= 1u << code;
        else if ((code == SGR_INK || code == SGR_PAPER) && codes[i + 1] == BY_INDEX)
            *color = INDEXED + codes[i += 2];
        else if ((code == SGR_INK || code == SGR_PAPER) && codes[i + 1] == BY_RGB)
            *color = direct_color(&codes[(i += 4) - 2]);
        else if ((tens == 3 || tens == 4 || tens == 9 || tens == 10) && code % 10 != 8)
            *color = code % 10 == 9 ? 0 : code;
        else if (code != SGR_USUAL_FONT)
            return false;
    }
    next.colons |= colons;
    *pen = next;
    return count > 0;
}

static int print_color(char *text, int lead, int color, bool colons)
{
    const int red = color >> 16 & 0xff, green = color >> 8 & 0xff, low = color & 0xff;

    if (color >= DIRECT)
        return sprintf(text, colons ? "%d:2::%d:%d:%d;" : "%d;2;%d;%d;%d;", lead, red, green, low);
    if (color >= INDEXED)
        return sprintf(text, colons ? "%d:5:%d;" : "%d;5;%d;", lead, low);
    return sprintf(text, "%d;", color);
}

/* A VT100 takes nothing off but by a reset. Any terminal with colours can take bold off alone. */
static void change_pen(PenOutput *out, Pen *pen, Pen to)
{
    if (to.attributes == pen->attributes && to.ink == pen->ink && to.paper == pen->paper)
        return;

    char text[SGR_SIZE] = "\033[";
    int length = 2;

    if ((pen->attributes & ~to.attributes) == 1u << SGR_BOLD && to.ink && to.paper) {
        pen->attributes &= to.attributes;
        length += sprintf(text + length, "%d;", SGR_NOT_BOLD);
    }
    if ((pen->attributes & ~to.attributes) || (pen->ink && !to.ink) || (pen->paper && !to.paper)) {
        *pen = (Pen){0};
        length += sprintf(text + length, "0;");
    }
    for (int code = 1; (to.attributes & ~pen->attributes) >> code; code++) {
        if (to.attributes & ~pen->attributes & 1u << code)
            length += sprintf(text + length, "%d;", code);
    }
    if (to.ink != pen->ink)
        length += print_color(text + length, SGR_INK, to.ink, to.colons);
    if (to.paper != pen->paper)
        length += print_color(text + length, SGR_PAPER, to.paper, to.colons);
    *pen = to;
    text[length - 1] = 'm';
    append(out, text, length);
}

/* The pen nearest to the terminal's that draws `token` just as `asked` would. */
static Pen pen_needed(const char *token, size_t length, Pen asked, Pen current)
{
    const bool moves = length > 1 ? strchr("ABCDGHd", token[length - 1]) != NULL
                                  : token[0] == '\r' || token[0] == '\n' || token[0] == '\b';
    const bool inks_blanks = (asked.attributes | current.attributes) & ~(1u << SGR_BOLD);

    if (moves)
        return current;
    if (token[0] == ' ' && !inks_blanks)
        return (Pen){current.attributes, current.ink, asked.paper, asked.colons};
    return asked;
}

/* Curses ends every reset by choosing the usual character set, and is never asked for another. */
static bool is_idle(const char *token, size_t length)
{
    return token[0] == '\017' || (length == 3 && memcmp(token, "\033(B", 3) == 0);
}

void pen_squeeze(const char *bytes, size_t length, PenOutput *out)
{
    Pen asked = {0}, current = {0};

    out->count = 0;
    for (size_t at = 0, size; at < length; at += size) {
        const char *token = bytes + at;

        size = token_length(token, length - at);
        if (size > 1 && token[1] == '[' && token[size - 1] == 'm') {
            if (apply(&asked, token))
                continue;
            change_pen(out, &current, asked);
            append(out, token, length - at);
            return;
        }
        if (!is_idle(token, size)) {
            change_pen(out, &current, pen_needed(token, size, asked, current));
            append(out, token, size);
        }
    }
    change_pen(out, &current, asked);
}
