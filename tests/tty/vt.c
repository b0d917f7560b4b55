/* A small terminal emulator. */
#include "tests/tty/vt.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { MAX_NUMBERS = 16, WRAP = 7, CURSOR = 25, ALTERNATE_SCREEN = 1049 };

static const Style plain_pen = {VT_OWN_COLOR, VT_OWN_COLOR, 0};

void vt_start(Vt *vt, int columns, int rows)
{
    grid_resize(&vt->screen, columns, rows);
    vt->pen = plain_pen;
    vt->modes[WRAP] = vt->modes[CURSOR] = true;
}

static void reply(Vt *vt, const char *text)
{
    if (!vt->mute)
        strncat(vt->replies, text, sizeof vt->replies - strlen(vt->replies) - 1);
}

static void print(Vt *vt, uint32_t glyph)
{
    if (vt->x >= vt->screen.width && vt->modes[WRAP]) {
        vt->x = 0;
        vt->y++;
    }
    if (rect_holds((Rect){0, 0, vt->screen.width, vt->screen.height}, vt->x, vt->y))
        *grid_cell(&vt->screen, vt->x, vt->y) = (Cell){glyph, vt->pen};
    vt->x += 1 + (vt->wide && glyph > 0x7f);
    vt->last_glyph = glyph;
}

static void erase(Vt *vt, Rect area)
{
    grid_fill(&vt->screen, area, ' ', (Style){vt->pen.ink, vt->pen.paper, 0});
}

static void set_pen(Vt *vt, const int *codes, int count)
{
    static const uint8_t attributes[10] = {
        [1] = ATTR_BOLD, [4] = ATTR_UNDERLINE, [7] = ATTR_REVERSE};

    for (int i = 0; i < count; i++) {
        const int tens = codes[i] / 10, units = codes[i] % 10;
        Color *color = tens == 3 || tens == 9 ? &vt->pen.ink : &vt->pen.paper;

        if (codes[i] == 0)
            vt->pen = plain_pen;
        else if (codes[i] == 22)
            vt->pen.attributes &= (uint8_t)~ATTR_BOLD;
        else if (tens == 0)
            vt->pen.attributes |= attributes[units];
        else if (tens >= 3 && units == 8 && codes[i + 1] == 2) {
            *color = COLOR_RGB | codes[i + 2] << 16 | codes[i + 3] << 8 | codes[i + 4];
            i += 4;
        } else if (tens >= 3 && units == 8)
            *color = (uint8_t)codes[i += 2];
        else if (tens >= 3)
            *color = (uint8_t)(units == 9 ? VT_OWN_COLOR : units + (tens >= 9 ? 8 : 0));
    }
}

static void private_sequence(Vt *vt, char prefix, char final, int number)
{
    int *key_flags = &vt->key_flags[vt->modes[ALTERNATE_SCREEN]];

    if (prefix == '?' && (final == 'h' || final == 'l') && number < VT_MODES) {
        vt->modes[number] = final == 'h';
        if (number >= 1000 && number <= 1003)
            vt->mouse_mode = final == 'h' ? number : 0;
    }
    if (final != 'u' || !vt->has_key_flags)
        return;
    if (prefix == '?')
        reply(vt, phrase("\033[?%du", *key_flags ? 31 & ~vt->refused_flags : 0).text);
    *key_flags += (prefix == '>') - (prefix == '<' && *key_flags > 0);
}

static void move_cursor(Vt *vt, char final, int first, int second)
{
    const int x = vt->x < vt->screen.width ? vt->x : vt->screen.width - 1;

    vt->x = final == 'H'   ? second - 1
            : final == 'G' ? first - 1
                           : x + first * ((final == 'C') - (final == 'D'));
    vt->y = final == 'H' || final == 'd' ? first - 1
                                         : vt->y + first * ((final == 'B') - (final == 'A'));
}

static void public_sequence(Vt *vt, char final, const int *numbers, int count)
{
    const int first = numbers[0] ? numbers[0] : 1, width = vt->screen.width;

    if (strchr("ABCDGHd", final))
        move_cursor(vt, final, first, numbers[1] ? numbers[1] : 1);
    if (final == 'K' || final == 'J')
        erase(vt,
              numbers[0] == 1 ? (Rect){0, vt->y, vt->x + 1, 1} : (Rect){vt->x, vt->y, width, 1});
    if (final == 'J')
        erase(vt, (Rect){0, numbers[0] == 2 ? 0 : vt->y + 1, width, vt->screen.height});
    if (final == 'X')
        erase(vt, (Rect){vt->x, vt->y, first, 1});
    for (int i = 0; final == 'b' && i < first; i++)
        print(vt, vt->last_glyph);
    if (final == '@' && vt->x + first < width)
        memmove(grid_cell(&vt->screen, vt->x + first, vt->y), grid_cell(&vt->screen, vt->x, vt->y),
                (width - vt->x - first) * sizeof(Cell));
    if (final == 'm')
        set_pen(vt, numbers, count);
    if (final == 'c')
        reply(vt, "\033[?62;22c");
    if (final == 'n') {
        reply(vt, phrase("\033[%d;%dR", vt->y + 1, vt->x + 1).text);
        vt->cursor_queries++;
    }
}

static void run_sequence(Vt *vt, char final)
{
    const bool prefixed = vt->held[2] >= '<' && vt->held[2] <= '?';
    char *at = vt->held + 2 + prefixed;
    int numbers[MAX_NUMBERS + 4] = {0}, count = 0;

    do
        numbers[count++] = (int)strtol(at, &at, 10);
    while (*at++ == ';' && count < MAX_NUMBERS);
    if (prefixed)
        private_sequence(vt, vt->held[2], final, numbers[0]);
    else
        public_sequence(vt, final, numbers, count);
}

static void run_character(Vt *vt)
{
    const char *text = vt->held;
    const uint32_t code = text_next(&text);

    if (code >= ' ')
        print(vt, code);
    else if (code == '\r')
        vt->x = 0;
    else if (code == '\t')
        vt->x = (vt->x / 8 + 1) * 8;
    else if (code == '\n' || code == '\b')
        move_cursor(vt, code == '\n' ? 'B' : 'D', 1, 1);
}

static void echo_pen(Vt *vt)
{
    const Color ink = vt->pen.ink;

    reply(
        vt,
        phrase("\033P1$r0;38:2::%u:%u:%um\033\\", ink >> 16 & 255, ink >> 8 & 255, ink & 255).text);
}

/* Returns whether what is held was whole. */
static bool run_held(Vt *vt)
{
    const char last = vt->held[vt->held_length - 1];

    if (vt->held[0] != '\033') {
        if (text_is_cut_short(vt->held, vt->held_length))
            return false;
        run_character(vt);
        return true;
    }
    if (vt->held[1] == 'P') {
        if (last == 'm' && vt->has_24bit)
            echo_pen(vt);
        return last == 'm';
    }
    if (vt->held_length < (strchr("[()", vt->held[1]) ? 3 : 2) ||
        (vt->held[1] == '[' && last < '@'))
        return false;
    if (vt->held[1] == '[')
        run_sequence(vt, last);
    vt->y -= vt->held[1] == 'M';
    vt->palette_touched |= vt->held[1] == ']';
    return true;
}

void vt_feed(Vt *vt, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] == '\033' || vt->held_length == sizeof vt->held - 1)
            vt->held_length = 0;
        vt->beyond_ascii |= (uint8_t)bytes[i] > 0x7f;
        vt->held[vt->held_length++] = bytes[i];
        vt->held[vt->held_length] = '\0';
        if (run_held(vt))
            vt->held_length = 0;
    }
}

bool vt_shows(const Vt *vt, const char *text)
{
    char *screen;
    size_t size;
    FILE *out = open_memstream(&screen, &size);

    grid_print(&vt->screen, out);
    fclose(out);

    const bool found = strstr(screen, text);

    free(screen);
    return found;
}

const char *vt_leftover(const Vt *vt)
{
    for (int mode = 1000; mode < VT_MODES; mode++) {
        if (vt->modes[mode])
            return "a mouse, focus, paste or screen mode";
    }
    if (vt->key_flags[0] || vt->key_flags[1])
        return "the keyboard protocol";
    if (!vt->modes[CURSOR] || !vt->modes[WRAP])
        return "a hidden cursor, or no wrapping";
    if (vt->palette_touched)
        return "a changed palette";
    return memcmp(&vt->pen, &plain_pen, sizeof plain_pen) == 0 ? NULL : "a colour";
}
